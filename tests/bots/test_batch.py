from dataclasses import replace

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.batch.bitboards import CARDS_UNDER, decks_of, number_of
from game.bots.batch.rounds import FARTHEST, needs_of
from game.bots.network.inputs.play_evidence import play_with_evidence, position_of
from game.bots.network.inputs.policy_inputs import seat_inputs
from game.bots.weights import shipped_weights
from game.rules import Suit
from tests.bots.tables import any_rules, batch_of, cards_in, hands_in, random_round, turn_in

seeds = st.integers(0, 10**9)


def are_same(one, other):
    """The card odds are sums, which may be taken in another order."""
    return one.shape == other.shape and np.allclose(one, other, rtol=0, atol=1e-4)


def side_by_side(finished):
    """Each position of some finished rounds, by the rules and as a batch."""
    rounds, batch = [round_.rewind(0) for round_ in finished], batch_of(finished)
    for cards in zip(*(round_.plays for round_ in finished), strict=True):
        yield rounds, batch
        pairs = list(zip(rounds, cards, strict=True))
        numbers = np.array([number_of(card, round_.trump) for round_, card in pairs])
        play_with_evidence(shipped_weights(), batch, numbers)
        rounds = [round_.play(card) for round_, card in pairs]
    yield rounds, batch


@settings(max_examples=15)
@given(st.lists(seeds, min_size=1, max_size=4), any_rules)
def test_a_batch_plays_by_the_rules(numbers, rules):
    finished = [random_round(number, 51, rules) for number in numbers]
    for rounds, batch in side_by_side(finished):
        for index, round_ in enumerate(rounds):
            trump, leader = round_.trump, batch.leader[index]
            assert batch.to_play[index] == round_.to_play
            assert hands_in(batch, index, trump) == [set(hand) for hand in round_.hands]
            assert cards_in(decks_of(batch.legal)[index], trump) == set(round_.legal_plays)
            assert tuple(20 - batch.by_seat(batch.needs)[:, index]) == round_.scores
            assert batch.points_left[index] == sum(finished[index].scores) - sum(round_.scores)
            for seat, voids in enumerate(round_.view(0).voids):
                shown = np.flatnonzero(batch.voids[(seat - leader) % 3, :, index])
                assert {CARDS_UNDER[trump][13 * suit].suit for suit in shown} == voids


def are_equal(round_, low, high):
    trick = round_.trick
    standing = [card for hand in round_.hands for card in hand]
    standing += [trick.winning_card] if trick.cards else []
    between = [c for c in standing if c.suit == low.suit and low.rank <= c.rank <= high.rank]
    return all(card in round_.legal_plays and not card.is_knave for card in between) or low == high


@settings(max_examples=15)
@given(seeds)
def test_each_card_is_stood_for_by_the_lowest_of_its_equals(seed):
    for (round_,), batch in side_by_side([random_round(seed, 51)]):
        legal, trump = round_.legal_plays, round_.trump
        for card in legal:
            lower = [low for low in legal if low.suit == card.suit and low.rank <= card.rank]
            lowest = [low for low in lower if are_equal(round_, low, card)][-1]
            option = batch.option_for(np.array([number_of(card, trump)]))[0]
            assert CARDS_UNDER[trump][option] == lowest
            equals = cards_in(batch.equals_of(np.array([option]))[0], trump)
            assert {card, lowest} <= equals
            assert all(are_equal(round_, lowest, other) for other in equals)


@settings(max_examples=10)
@given(seeds, any_rules)
def test_the_policy_is_told_the_same_from_a_view_as_from_the_real_hands(seed, rules):
    for (round_,), batch in side_by_side([random_round(seed, 51, rules)]):
        if not round_.is_over:
            seen = position_of(shipped_weights(), turn_in(round_))
            told, real = seat_inputs(seen, seen.options), seat_inputs(batch, batch.options)
            assert are_same(told.suits, real.suits)
            assert are_same(told.cards, real.cards)
            assert np.array_equal(told.table, real.table)
            assert np.array_equal(told.numbers, real.numbers)


@settings(max_examples=5)
@given(seeds, st.lists(st.integers(-40, 40), min_size=3, max_size=3))
def test_the_policy_is_told_the_same_of_a_round_alone_as_among_others(seed, totals):
    for (round_,), batch in side_by_side([random_round(seed, 51)]):
        if not round_.is_over:
            alone = replace(batch, needs=batch.needs - np.array(totals)[:, None])
            twice = alone.take(np.array([0, 0]))
            one, many = seat_inputs(alone, alone.options), seat_inputs(twice, twice.options)
            assert are_same(one.suits, many.suits[::2])
            assert np.array_equal(one.table, many.table[:1])
            assert np.array_equal(one.numbers, many.numbers[many.rounds == 0])
            assert are_same(one.cards, many.cards[many.rounds == 0])


def test_the_trump_suit_comes_first():
    assert {card.suit for card in CARDS_UNDER[Suit.CLUBS][:13]} == {Suit.CLUBS}


def test_a_huge_target_keeps_the_gaps_between_the_seats():
    assert needs_of((5, 2, -4), 20) == [15, 18, 24]
    assert needs_of((5, 2, -4), 10**30) == [FARTHEST, FARTHEST + 3, FARTHEST + 9]
