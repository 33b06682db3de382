"""The review: the decisions that mattered, and a grade for each of the player's cards."""
