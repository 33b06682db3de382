"""Backups: the file, the folder of them, and restoring one."""
