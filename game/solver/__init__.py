"""Exact answers about the last tricks of a round. Standard library only."""
