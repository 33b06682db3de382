"""Keys, pointer and pads, as commands."""
