"""What the opponents say."""

from collections import Counter
from dataclasses import replace

import pytest

from game.rules import Match, Round
from game.rules.seats import PLAYER
from game.rules.view import HAND_SIZE
from game.table.reactions.talk import Seen, parting_quips, quips
from game.words.talk import Occasion
from tools.fill_history import played_out

MATCHES = [played_out(Match.new(seed)) for seed in range(8)]


def two_lines(_seat, _occasion):
    return 2


def talk_of(match):
    return quips(Seen.of(match), two_lines)


@pytest.mark.parametrize("match", MATCHES)
def test_no_line_comes_twice_and_the_player_says_none(match):
    said = list(talk_of(match).values())
    assert len(set(said)) == len(said)
    assert PLAYER not in {quip.seat for quip in said}


def test_talk_is_rare_but_every_occasion_comes_up():
    said = Counter(quip.occasion for match in MATCHES for quip in talk_of(match).values())
    assert 1 < said.total() / sum(len(match.rounds) for match in MATCHES) < 3
    assert set(said) == set(Occasion) - {Occasion.WON, Occasion.LOST}


@pytest.mark.parametrize("match", MATCHES[:3])
def test_a_resumed_match_knows_just_what_had_been_said(match):
    whole = talk_of(match)
    for index in range(len(match.rounds)):
        for tricks in (1, 8, HAND_SIZE):
            so_far = {place: quip for place, quip in whole.items() if place <= (index, tricks)}
            assert talk_of(match.rewind(index, 3 * tricks)) == so_far


def test_talk_is_the_same_whoever_holds_the_hidden_cards():
    match = MATCHES[0].rewind(1, 12)
    round_ = match.round
    one, other = next(
        (one, other)
        for one in round_.hands[1]
        for other in round_.hands[2]
        if one.suit == other.suit
    )
    swap = {one: other, other: one}
    hands = [[swap.get(card, card) for card in hand] for hand in round_.dealt]
    twin = Round.from_hands(hands, round_.turned_up, round_.dealer)
    for card in round_.plays:
        twin = twin.play(card)
    assert twin.hands != round_.hands
    assert Seen.of(replace(match, seed=99, rounds=(match.rounds[0], twin))) == Seen.of(match)


@pytest.mark.parametrize("match", MATCHES)
def test_what_is_said_of_a_knave_is_true(match):
    for (index, count), (seat, occasion, _) in talk_of(match).items():
        trick = match.rounds[index].tricks[count - 1]
        if occasion is Occasion.TOOK_KNAVE:
            assert trick.knaves
            assert trick.taker == seat
        if occasion is Occasion.GAVE_KNAVE:
            assert seat in set(map(trick.seat_of, trick.knaves)) - {trick.taker}


def test_only_the_winner_crows():
    said = parting_quips(Seen.of(MATCHES[0]), 2, two_lines)
    assert [(it.seat, it.occasion) for it in said] == [(1, Occasion.LOST), (2, Occasion.WON)]


def test_a_speaker_with_no_lines_keeps_quiet():
    assert quips(Seen.of(MATCHES[0]), lambda _seat, _occasion: 0) == {}
