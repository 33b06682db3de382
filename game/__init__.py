"""Knaves: a three-player trick-taking game where tricks score and jacks cost."""
