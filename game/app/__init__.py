"""The window and its loop: builds the parts, hands them to the scenes, and routes between them."""

from game.app.launch import run

__all__ = ["run"]
