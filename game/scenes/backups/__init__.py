"""Backing up and restoring, and quitting while progress is unsaved."""
