"""Every level plays by the rules that its view carries."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots import LEVELS, OPPONENTS, create_bot
from game.bots.appraisal import Appraiser, chances_between_rounds
from game.bots.network.win_chance import endings_under
from game.rules import Rules
from tests.bots.tables import any_rules, ending, random_round, turn_in
from tests.rules.talk import card

REVERSED = Rules(1, 2, 3, 4)
FREE = Rules(0, 0, 0, 0)
KITTY = Rules(last_trick_takes_turned_up=True)
QUICK = [name for name in (*LEVELS, *OPPONENTS) if OPPONENTS.get(name, name) != "expert"]


@settings(max_examples=20)
@given(st.integers(0, 10**9), any_rules, st.tuples(*[st.sampled_from(QUICK)] * 3))
def test_bots_play_a_round_out_under_any_rules(seed, rules, names):
    bots, round_ = [*map(create_bot, names)], random_round(seed, 0, rules)
    while not round_.is_over:
        round_ = round_.play(bots[round_.to_play].choose(turn_in(round_)))
    assert list(round_.scores[:2]) in endings_under(rules).T.tolist()


@pytest.mark.slow
@settings(max_examples=10)
@given(st.integers(0, 10**9), any_rules, st.integers(0, 47))
def test_a_position_is_appraised_under_any_rules(seed, rules, plays):
    view = turn_in(random_round(seed, plays, rules))
    appraiser = Appraiser(view)
    assert appraiser.best() in view.legal_plays
    assert sum(appraiser.win_chances()) == pytest.approx(1)
    assert np.isfinite([*appraiser.appraise().chances.values()]).all()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("rules", "costliest"), [(Rules(), "JH"), (REVERSED, "JS")])
def test_the_knave_that_costs_most_is_dropped_first(level, rules, costliest):
    # The others hold only low hearts and spades, so the knave that is kept is likely to come home.
    view = ending("JH JS AH", "5H 5S", "6H 6S", "KD 4D", turned_up="2C", rules=rules)
    assert create_bot(level).choose(view) == card(costliest)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("rules", "right"), [(Rules(), "3H"), (FREE, "AH")])
def test_a_knave_that_costs_nothing_is_not_ducked(level, rules, right):
    view = ending("AH 3H", "7C", "9C", "9H JH", turned_up="2C", rules=rules)
    assert create_bot(level).choose(view) == card(right)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_top_trump_is_not_kept_for_a_last_trick_that_takes_the_turned_up_knave(level):
    # Seat 0 can take both tricks, by trumping low, or lose the last one, by trumping high.
    def choice(rules):
        view = ending("AH 2H", "5H", "7C", "KD 4D", turned_up="JH", rules=rules)
        return create_bot(level).choose(view)

    assert (choice(Rules()), choice(KITTY)) == (card("2H"), card("AH"))


@pytest.mark.parametrize(("rules", "totals"), [(Rules(), (2, 0, 0)), (KITTY, (-2, 0, 0))])
def test_the_appraisal_charges_the_turned_up_knave_to_the_last_trick(rules, totals):
    view = ending("AH KH", "5S 6S", "7C 8C", turned_up="JH", rules=rules)
    assert Appraiser(view).win_chances() == pytest.approx(chances_between_rounds(totals, 20, 0))


def test_a_seat_that_must_take_every_trick_is_charged_the_turned_up_knave_from_afar():
    spades, clubs = (" ".join(rank + suit for rank in "23456789") for suit in "SC")
    view = ending("AH KH QH TH 9H 8H 7H 6H", spades, clubs, turned_up="JH", rules=KITTY)
    appraiser = Appraiser(view)
    rated = appraiser.appraise()
    assert rated.points[rated.best] == pytest.approx(view.scores[0] + 8 - 4)
    assert appraiser.win_chances() == pytest.approx(chances_between_rounds((4, 0, 0), 20, 0))


def test_the_turned_up_knave_decides_a_match():
    view = ending("AH", "3S", "4S", turned_up="JH", standing=(19, 20, 5), rules=KITTY)
    assert Appraiser(view).win_chances() == (0, 1, 0)
