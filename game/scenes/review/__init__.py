"""The review: a match with all hands open, and a grade for each of the player's cards."""
