"""The puzzles at the table: the shipped ones, and the player's own mistakes."""
