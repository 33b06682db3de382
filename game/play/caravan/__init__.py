"""A caravan in play: its moves, the search for a way to win, and what its end brings."""
