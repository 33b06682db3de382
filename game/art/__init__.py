"""The deck, the ornaments and the portraits, drawn as vectors at the size asked for."""
