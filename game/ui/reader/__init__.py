"""The game for a screen reader: what a scene says, what is announced, and the way to the system."""
