"""Plain functions that several plugins need. Public: third-party plugins may use every module."""
