"""The book of fair deals, which `tools.caravan.book` makes."""

import json
from functools import cache

from game.caravan.luck import draw
from game.resources import ASSETS
from game.rules import Round, Rules
from game.rules.shuffle import first_dealer, shuffled_deck

BOOK_FILE = ASSETS / "caravan_deals.json"
PLAIN, KNAVE_TURNED_UP = "plain", "knave_turned_up"
_STOPS_APART = 50  # more than any road has, so a new deal at one stop is no other stop's


@cache
def book() -> dict[str, list[int]]:
    """Each chapter lists the numbers of its shuffles."""
    chapters: dict[str, list[int]] = json.loads(BOOK_FILE.read_text(encoding="utf-8"))
    return chapters


def numbered_deal(shuffle: int, rules: Rules) -> Round:
    return Round.deal(shuffled_deck(shuffle, 1), first_dealer(shuffle), rules)


def deal_for(number: int, road: int, stop: int, turn: int, rules: Rules) -> Round:
    """`turn` is how many deals the stop has had before.

    A run strides through a chapter, whose length is a prime, so it meets no deal twice.
    """
    chapter = book()[KNAVE_TURNED_UP if rules.last_trick_takes_turned_up else PLAIN]
    stride = 1 + draw(number, road, "stride") % (len(chapter) - 1)
    place = draw(number, road, "first deal") + stride * (stop + _STOPS_APART * turn)
    return numbered_deal(chapter[place % len(chapter)], rules)
