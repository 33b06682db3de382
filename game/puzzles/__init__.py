"""Puzzles, and the player's own mistakes as puzzles: immutable values, with no screen or disk."""
