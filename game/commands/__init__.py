"""The commands that need no window. Each is imported only when it is run, for a quick start."""
