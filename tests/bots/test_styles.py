from dataclasses import replace

import pytest

from game.bots import OPPONENTS, create_bot
from game.bots.opponents import ROSTER, Style
from game.bots.search.search import Search
from game.bots.styles import HABITS, fitting_cards
from game.bots.weights import shipped_weights
from game.rules.cards import parse_cards
from tests.bots.tables import ending, random_round, round_between, turn_in
from tests.rules.talk import after, card, dealt, redealt
from tests.sweeps import sampled


def cards(text):
    return set(parse_cards(text))


def test_each_opponent_has_a_style_of_their_own():
    assert sorted(opponent.style for opponent in ROSTER.values()) == sorted(HABITS) == sorted(Style)


@pytest.mark.parametrize(
    ("style", "leads"),
    [
        (Style.DRAWS_TRUMPS, "3D"),
        (Style.LEADS_HEARTS, "QH 4H"),
        (Style.FLUSHES_KNAVES, "4H"),
        (Style.EMPTIES_SHORT_SUITS, "5S"),
    ],
)
def test_the_leads_that_a_style_likes(style, leads):
    view = ending("3D QH 4H 5S", "JH 6C 7C 8C", "9C TC 7S 8S", turned_up="2D")
    assert fitting_cards(style, view) == cards(leads)


def test_a_show_off_likes_the_highest_winner_and_no_lone_one():
    view = ending("AH TH 3H", "7S QH", "9S 4H", "9H 5H")
    assert fitting_cards(Style.SHOWS_OFF, view) == cards("AH")
    assert not fitting_cards(Style.SHOWS_OFF, ending("AH 3H", "7S", "9S", "9H 5H"))


@pytest.mark.parametrize(("standing", "right"), [((19, 9, 5), "JH"), ((19, 5, 9), "3H")])
def test_a_knave_is_saved_for_whichever_of_the_others_is_ahead(standing, right):
    view = ending("JH 3H", "5D", "AD", "AS 4S", turned_up="2C", standing=standing)
    assert fitting_cards(Style.HUNTS_THE_LEADER, view) == cards(right)


def test_a_grudge_is_against_the_seat_that_gave_the_last_knave():
    round_ = dealt("AH 2S KC 3C", "JH AS 9C 4C", "3H 3S TC 5C")
    by_the_giver = after(round_, "AH JH 3H  2S AS 3S  9C 5C").view(0)
    by_the_other = after(round_, "AH JH 3H  2S AS 3S  4C TC").view(0)
    assert fitting_cards(Style.HOLDS_A_GRUDGE, by_the_giver) & cards("KC 3C") == cards("KC")
    assert fitting_cards(Style.HOLDS_A_GRUDGE, by_the_other) & cards("KC 3C") == cards("3C")
    assert not fitting_cards(
        Style.HOLDS_A_GRUDGE, replace(by_the_giver, tricks=by_the_giver.tricks[1:])
    )


def test_aces_are_hoarded_until_late():
    opening = dealt("AH AS").view(0)
    assert fitting_cards(Style.HOARDS_ACES, opening) == {
        held for held in opening.hand if held.rank < 14
    }
    assert not fitting_cards(Style.HOARDS_ACES, ending("AH 3H", "7S 8S", "9S TS"))


@pytest.mark.parametrize("key", sampled(OPPONENTS, quick=OPPONENTS.keys() - {"mirza", "khatun"}))
def test_an_opponent_leaves_the_plain_card_for_the_habit_and_sees_no_hidden_card(key):
    opponent = ROSTER[key]
    styled, plain = create_bot(key), create_bot(opponent.level)
    for seed in range(40):
        finished = round_between(["medium"] * 3, seed, 36)
        for round_ in map(finished.rewind, reversed(range(36))):
            view = turn_in(round_)
            fitting = fitting_cards(opponent.style, view)
            if fitting and plain.choose(view) not in fitting and styled.choose(view) in fitting:
                assert styled.choose(turn_in(redealt(round_, view.seat))) == styled.choose(view)
                return
    pytest.fail(f"{key} never showed the habit")


@pytest.mark.parametrize("key", [key for key in OPPONENTS if OPPONENTS[key] != "easy"])
def test_no_style_takes_a_costly_knave_that_it_can_duck(key):
    view = ending("AH QH 3H 5S", "7S 8S KH", "9S TC 4H", "9H JH", turned_up="2C")
    assert create_bot(key).choose(view) == card("3H")


@pytest.mark.slow
def test_one_search_answers_for_each_style_as_a_fresh_one_would():
    view = turn_in(random_round(3, 33))
    shared = Search(shipped_weights(), view)
    for name, style in (("mirza", Style.FLUSHES_KNAVES), ("expert", None)):
        assert shared.best(style) == create_bot(name).choose(view)


@pytest.mark.slow
def test_kaveh_and_tahmineh_differ_in_one_choice_of_twenty_or_more():
    rounds = [round_between(["medium"] * 3, seed, 48) for seed in range(10)]
    views = [turn_in(round_.rewind(plays)) for round_ in rounds for plays in range(0, 48, 2)]
    choices = [view for view in views if len(view.legal_plays) > 1][:150]
    kaveh, tahmineh = create_bot("kaveh"), create_bot("tahmineh")
    assert len(choices) == 150
    assert sum(kaveh.choose(view) != tahmineh.choose(view) for view in choices) >= 0.05 * 150
