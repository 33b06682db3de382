"""The trained networks: what they are told, how they are computed, and what they give."""
