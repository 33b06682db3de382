"""Measures one player against two copies of another, behind `python -m tools.tournament`."""
