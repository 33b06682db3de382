"""The window and its loop: builds the parts, and hands them to the scenes."""

from game.app.launch import run

__all__ = ["run"]
