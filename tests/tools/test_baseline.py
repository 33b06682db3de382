"""The baseline's code runs here as plain Python: slowly, but with nothing to compile."""

import sys
from importlib import import_module
from types import SimpleNamespace

import numpy as np
import pytest

from game.bots.batch.bitboards import CARDS_UNDER
from game.bots.medium import Count
from tests.bots.tables import cards_in, ending, random_round, turn_in
from tests.rules.talk import card

MODULES = ("table", "rollout", "ismcts")


@pytest.fixture(scope="module")
def baseline():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "numba", SimpleNamespace(njit=lambda **_: lambda code: code))
        modules = {name: import_module(f"tools.baseline.{name}") for name in MODULES}
    yield SimpleNamespace(**modules)
    for module in modules.values():
        del sys.modules[module.__name__]


def turns(seed):
    finished = random_round(seed, 51)
    round_ = finished.rewind(0)
    for played in finished.plays:
        yield turn_in(round_)
        round_ = round_.play(played)


@pytest.mark.parametrize("seed", range(8))
def test_it_plays_by_the_rules_and_by_mediums_rules_of_thumb(baseline, seed):
    for view in turns(seed):
        table = baseline.table.table_of(view)
        assert table[baseline.table.TO_PLAY] == view.seat
        assert tuple(table[baseline.table.SCORES :][:3]) == view.scores
        assert cards_in(baseline.table.legal_cards(table), view.trump) == set(view.legal_plays)
        chosen, count = CARDS_UNDER[view.trump][baseline.rollout.medium_card(table)], Count(view)
        assert count.rating(chosen) == pytest.approx(max(map(count.rating, view.legal_plays)))


def test_its_deals_fit_the_view(baseline):
    dice = np.array([1])
    for view in turns(1):
        seen, table = baseline.table.table_of(view), np.empty(baseline.table.SIZE, np.int64)
        baseline.ismcts.deal_unseen(seen, table, view.hand_sizes[(view.seat + 1) % 3], dice)
        hands = [cards_in(deck, view.trump) for deck in table[:3]]
        assert tuple(map(len, hands)) == view.hand_sizes
        assert set.union(*hands) == {*view.hand, *view.unseen}
        for hand, voids in zip(hands, view.voids, strict=True):
            assert not {held.suit for held in hand} & voids


def test_its_search_ducks_a_knave(baseline):
    view = ending("AH 3H 5S 6C", "7S 8S 9C", "9S TC 4H", "9H JH", turned_up="2C")
    assert baseline.ismcts.BaselinePlayer(rollouts=100).choose(view) == card("3H")
