"""Words, numbers, dates and the direction of a line."""

from game.i18n.bidi import visual_runs

__all__ = ["visual_runs"]
