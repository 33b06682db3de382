"""The deck: faces, backs and the knaves' medals."""
