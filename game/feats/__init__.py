"""Feats: what each asks of the player, how far they have come, and what that opens."""
