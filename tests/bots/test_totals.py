"""The same cards, and another right play when the totals are different."""

import pytest

from game.bots import create_bot
from tests.bots.tables import ending
from tests.rules.talk import card

pytestmark = pytest.mark.parametrize("level", ["hard", "expert"])


@pytest.mark.parametrize(("standing", "right"), [((15, 19, 8), "JH"), ((15, 8, 20), "3H")])
def test_the_knave_is_kept_for_whoever_is_about_to_win(level, standing, right):
    # Seat 1 takes this trick. Seat 2 may take the last one.
    view = ending("JH 3H", "5D", "AD", "AS 4S", turned_up="2C", standing=standing)
    assert create_bot(level).choose(view) == card(right)


@pytest.mark.parametrize(("standing", "right"), [((14, 18, 8), "JH"), ((14, 8, 18), "JS")])
def test_the_dearer_knave_goes_to_the_leader(level, standing, right):
    view = ending("JH JS", "5D", "AD", "KD 4D", turned_up="2C", standing=standing)
    assert create_bot(level).choose(view) == card(right)


@pytest.mark.parametrize(("standing", "right"), [((15, 8, 19), "JD"), ((15, 20, 8), "3D")])
def test_a_knave_is_not_wasted_on_the_seat_that_trails(level, standing, right):
    # Seat 2 takes this trick. Seat 1 may take the last one.
    view = ending("JD 3D", "AH", "5H", "4S AS", turned_up="2C", standing=standing)
    assert create_bot(level).choose(view) == card(right)
