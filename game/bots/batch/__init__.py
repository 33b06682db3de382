"""Many rounds at once, as arrays: the form of the rules that the networks and the search use."""
