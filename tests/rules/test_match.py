import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise

import pytest

from game.rules import IllegalPlay, Match
from game.rules.cards import DECK, serialise_cards
from game.rules.shuffle import first_dealer, shuffled_deck
from game.rules.step import Happening, steps_of
from tests.rules.talk import at_random, card, finished, positions, redealt
from tests.sweeps import sampled

KNAVE_COSTS = {card("JH"): 4, card("JD"): 3, card("JC"): 2, card("JS"): 1}


def ending_on(*totals):
    """A match whose round has just ended with these totals."""
    match = positions(1)[51]
    scores = match.round.scores
    return replace(match, carried=tuple(totals[seat] - scores[seat] for seat in range(3)))


def test_a_number_deals_the_same_cards_for_ever():
    assert serialise_cards(shuffled_deck(7, 1)) == (
        "TH 9H 4H AD TS 6D 3D 3S QD AH 9S QS JD 8H QH 5D JS JH 8C KD 5S TC 7D JC 5C 8S "
        "4D 2S 7H QC KH 6C 7C 6S TD KS 4C 4S KC AC 2C 5H 3C 2D 8D 2H 3H 9C 6H 9D 7S AS"
    )
    assert serialise_cards(shuffled_deck(20261225, 2)[:6]) == "TC 5C 3D QS AC 7C"
    assert [first_dealer(seed) for seed in range(10)] == [2, 0, 1, 0, 2, 0, 2, 1, 0, 1]
    assert serialise_cards(Match.new(7).round.hands[0]) == (
        "JS TS 9S 8S 4S 3S 9H 8H 7H 3H KD TD 9D 7D 2D 6C 2C"
    )


def test_any_seat_may_deal_first_and_any_card_may_be_turned_up():
    rounds = [Match.new(seed).round for seed in range(600)]
    assert all(160 < count < 240 for count in Counter(r.dealer for r in rounds).values())
    assert {round_.turned_up for round_ in rounds} == set(DECK)


def test_later_deals_do_not_depend_on_how_the_cards_were_played():
    second_deal = next(islice(at_random(Match.new(1), random.Random(0)), 52, None))
    assert second_deal.rounds[0] != positions(1)[52].rounds[0]
    assert second_deal.round == positions(1)[52].round


@pytest.mark.parametrize(
    ("totals", "winner"),
    [
        ((19, 19, 5), None),
        ((3, 20, 5), 1),
        ((21, 5, 23), 2),
        ((22, 22, 5), None),
        ((20, 20, 20), None),
        ((20, 20, 21), 2),
    ],
)
def test_the_winner_is_alone_at_the_top_on_20_or_more(totals, winner):
    assert ending_on(*totals).winner == winner


def test_after_a_tie_at_the_top_all_three_play_on():
    match = ending_on(22, 22, 5).next_round()
    assert match.totals == (22, 22, 5)
    assert [len(hand) for hand in match.round.hands] == [17, 17, 17]


def test_totals_count_only_when_a_round_ends():
    match = replace(positions(1)[50], carried=(40, 0, 0))
    assert (match.totals, match.winner) == ((40, 0, 0), None)


def test_no_round_starts_in_the_middle_of_one_or_after_the_win():
    with pytest.raises(IllegalPlay, match="not over"):
        Match.new(1).next_round()
    with pytest.raises(IllegalPlay, match="seat 1 has won"):
        ending_on(3, 20, 5).next_round()


@pytest.mark.parametrize("seed", sampled(range(12), quick=range(4)))
def test_a_whole_match_keeps_every_rule(seed):
    target = (10, 20, 30)[seed % 3]
    for before, match in pairwise(at_random(Match.new(seed, target), random.Random(seed))):
        round_ = match.round
        held = [card for hand in round_.hands for card in hand]
        assert Counter([*held, *round_.plays, round_.turned_up]) == Counter(DECK)
        if before.round.is_over:
            assert round_.dealer == (before.round.dealer + 1) % 3
            continue
        played, table = round_.plays[-1], before.round.trick.cards
        hand = before.round.hands[before.round.to_play]
        assert played in hand
        if table and played.suit != table[0].suit:
            assert table[0].suit not in {card.suit for card in hand}
        if round_.is_over:
            assert sum(round_.scores) == 7 + KNAVE_COSTS.get(round_.turned_up, 0)
            for seat in range(3):
                assert match.totals[seat] == before.totals[seat] + round_.scores[seat]
    first, second, _ = sorted(match.totals, reverse=True)
    assert match.totals[match.winner] == first >= max(target, second + 1)
    assert match.standings[0] == match.winner


@pytest.mark.parametrize("seed", range(3))
def test_a_view_is_the_same_however_the_hidden_cards_lie(seed):
    moved = 0
    for number, match in enumerate(positions(seed)[::2]):
        seat = number % 3
        other = redealt(match.round, seat, seed=number)
        moved += other.hands != match.round.hands
        assert other.view(seat, match.totals, match.target) == match.view(seat)
    assert moved > 50


def test_a_view_carries_no_hidden_card_and_no_seed_to_the_worker():
    match = positions(123456789)[10]
    view = pickle.loads(pickle.dumps(match.view(0)))
    assert "123456789" not in repr(view)
    assert not any(repr(hidden) in repr(view) for hidden in match.round.hands[1])
    assert set(view.unseen) == {*match.round.hands[1], *match.round.hands[2]}
    assert view.hand_sizes == tuple(map(len, match.round.hands))


def test_rewinding_gives_the_match_as_it_stood():
    for match in positions(2)[::7]:
        assert finished(2).rewind(len(match.rounds) - 1, len(match.round.plays)) == match


def test_the_race_has_the_totals_after_each_round():
    ends = [match.totals for match in positions(2) if match.round.is_over]
    assert finished(2).race == ((0, 0, 0), *ends)


def test_the_third_card_of_a_trick_is_played_and_then_taken():
    happenings = [
        [step.happening for step in steps_of(match, match.round.legal_plays[0])]
        for match in positions(1)[:3]
    ]
    assert happenings == [[Happening.PLAY], [Happening.PLAY], [Happening.PLAY, Happening.TAKE]]
