"""`expert`'s search: sample the hidden hands, and roll the likely cards out in them."""
