"""The speed and memory benchmark. docs/performance.md has the method."""
