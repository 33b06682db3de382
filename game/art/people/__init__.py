"""How people are drawn: the opponents, and the faces that the player may wear."""
