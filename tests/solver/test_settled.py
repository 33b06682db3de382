"""The offer to play out a round, against every deal and every line of play."""

from random import Random

import pytest

from game.rules import Match, Round, Rules
from game.rules.cards import DECK
from game.rules.scoring import trick_value
from game.rules.seats import SEATS
from game.rules.trick import Trick
from game.solver.position import positions_fitting
from game.solver.settled import settled_scores


def endings(view, hands, trick, scores):
    """The final scores after each way of playing on."""
    if trick.is_complete:
        value = trick_value(trick, view.rules)
        scores = tuple(scores[seat] + value * (seat == trick.taker) for seat in SEATS)
        kitty = view.rules.kitty(view.turned_up) if len(hands[0]) == 1 else None
        trick = Trick(trick.taker, trick.trump, kitty=kitty)
    if not any(hands):
        yield scores
    for card in trick.allows(hands[trick.to_play]):
        rest = tuple(tuple(held for held in hand if held != card) for hand in hands)
        yield from endings(view, rest, trick.add(card), scores)


def the_only_ending(view):
    found = set()
    for position in positions_fitting(view):
        for scores in endings(view, position.hands, position.trick, view.scores):
            found.add(scores)
            if len(found) > 1:
                return None
    return found.pop()


def random_view(seed, cards_left):
    chance = Random(seed)
    rules = Rules(*chance.choices((0, 0, 1, 4, 9), k=4), chance.random() < 0.5)
    deck = chance.sample(DECK, len(DECK))
    if chance.random() < 0.3:
        deck.sort(key=lambda card: card == rules.knaves[0])  # it is turned up
    round_ = Round.deal(deck, chance.choice(SEATS), rules)
    for _ in range(51 - cards_left):
        round_ = round_.play(chance.choice(round_.legal_plays))
    return round_.view(round_.to_play)


def test_it_agrees_with_every_deal_and_line_in_the_last_three_tricks():
    views = [random_view(seed, 1 + seed % 9) for seed in range(450)]
    truths = list(map(the_only_ending, views))
    assert list(map(settled_scores, views)) == truths
    assert 100 < truths.count(None) < 350


@pytest.mark.slow
def test_what_it_proves_in_longer_endings_is_true():
    views = [random_view(seed, 10 + seed % 2) for seed in range(300)]
    proved = [view for view in views if settled_scores(view)]
    assert len(proved) >= 5
    for view in proved[:5]:
        assert settled_scores(view) == the_only_ending(view)


def test_a_hand_of_sure_winners_is_settled_however_long():
    spades, hearts = DECK[:13], DECK[13:26]
    round_ = Round.from_hands(
        [[*spades[1:], *hearts[8:]], [*hearts[:8], *DECK[26:35]], DECK[35:]], spades[0], dealer=2
    )
    assert settled_scores(round_.view(0)) == (17 - 10, 0, 0)


def test_an_ordinary_deal_is_not_settled():
    match = Match.new(7)
    assert settled_scores(match.view(match.round.to_play)) is None
