"""The music: `pieces` are the scores, `performance` plays them."""
