"""The scenes. None imports another: each asks the house for the next."""
