import pytest

from game.bots import signs
from game.bots.holdings import WHOLE_SUIT, number_of
from game.rules import Suit
from game.rules.scoring import cost
from game.rules.trick import Trick
from tests.rules.talk import card

RANKS = "23456789TJQKA"


def signs_after(spelt):
    """Of the last card, with clubs as trumps."""
    *before, last = map(card, spelt.split())
    trick = Trick(0, Suit.CLUBS)
    for played in before:
        trick = trick.add(played)
    last, first, top = (number_of(c, Suit.CLUBS) for c in (last, before[0], trick.winning_card))
    return signs.signs_of(len(before), last, first // 13, top, sum(map(cost, before)))


def ranks_in(shown, field):
    return "".join(r for n, r in enumerate(RANKS) if (shown >> field & WHOLE_SUIT) >> n & 1)


@pytest.mark.parametrize(
    ("trick", "denied", "ducked", "under"),
    [
        ("QH 3H 5H", "KA", "", "234"),  # let a clean trick go
        ("QH 5H", "", "KA", "234"),
        ("8H 3H QH", "9TJ", "", ""),  # took it more dearly than need be
        ("JH 3H KH", "23456789TJ", "", ""),  # took a knave
        ("QH JH 2H", "", "", ""),  # anyone would duck
        ("QH 3H JH", "", "", ""),  # a knave is dropped whatever else is held
    ],
)
def test_what_following_suit_suggests(trick, denied, ducked, under):
    in_suit, in_trumps = signs_after(trick)
    fields = (signs.DENIED, signs.DUCKED, signs.UNDER)
    assert [ranks_in(in_suit, field) for field in fields] == [denied, ducked, under]
    assert in_trumps == 0


@pytest.mark.parametrize(
    ("trick", "denied"),
    [("QH 3H 5S", RANKS), ("QH KC 5S", "A"), ("QH JH 5S", ""), ("QC 3C 5S", "")],
)
def test_a_discard_on_a_clean_trick_denies_the_trumps_that_would_take_it(trick, denied):
    in_suit, in_trumps = signs_after(trick)
    assert in_suit >> signs.DISCARDED == 1
    assert ranks_in(in_trumps, signs.DENIED) == denied
