"""The bazaar before each stop, and the prizes that are chosen in it."""
