"""The built-in plugins. They load through entry points, exactly as third-party ones do."""
