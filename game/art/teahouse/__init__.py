"""The tea house: its room, its table cloth and its signs."""
