"""Caravan goals that need no playouts, and that random cards usually make."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from game.caravan.deals import Deal, Slot


def _easy_deal(slot: Slot) -> Deal:
    goal = 1 if slot.draw("is real") % 4 == 0 else -12
    return Deal(slot, 0, (goal,), goal)


@contextmanager
def easy_goals() -> Iterator[None]:
    with (
        patch("game.play.caravan.find_deal", _easy_deal),
        patch("tools.caravan.find_deal", _easy_deal),
    ):
        yield
