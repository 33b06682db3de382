"""The puzzles at the table: open endings, and the player's own mistakes."""
