"""Short ways to lay out a trick, a round or a match, for the tests of the logic side."""

import random
from functools import cache
from pathlib import Path

from game.rules import Card, Match, Round, Suit
from game.rules.cards import DECK, parse_cards
from game.rules.trick import Trick

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format_1"

card = Card.parse


def trick(cards, trump, leader=0):
    return Trick(leader, Suit(trump), parse_cards(cards))


def dealt(first="", second="", third="", turned_up="2D", dealer=2):
    """The seats hold the given cards, and take turns at the rest."""
    hands = [list(parse_cards(hand)) for hand in (first, second, third)]
    named = {*hands[0], *hands[1], *hands[2], card(turned_up)}
    for spare in DECK:
        if spare not in named:
            min(hands, key=len).append(spare)
    return Round.from_hands(hands, card(turned_up), dealer)


def after(round_, plays):
    for played in parse_cards(plays):
        round_ = round_.play(played)
    return round_


def at_random(match, luck):
    """Every position from here to the end of the match, with any legal card played."""
    yield match
    while match.winner is None:
        if match.round.is_over:
            match = match.next_round()
        else:
            match = match.play(luck.choice(match.round.legal_plays))
        yield match


@cache
def positions(seed, target=20):
    """Of a match that no change to a bot can alter."""
    return tuple(at_random(Match.new(seed, target), random.Random(seed)))


def finished(seed, target=20):
    return positions(seed, target)[-1]


def redealt(round_, seat, seed=0):
    """The same plays and the same hand for `seat`, with the hidden cards lying another way."""
    luck, voids = random.Random(seed), round_.view(seat).voids
    left, right = (seat + 1) % 3, (seat + 2) % 3
    mine = [held for held in round_.hands[left] if held.suit not in voids[right]]
    yours = [held for held in round_.hands[right] if held.suit not in voids[left]]
    count = (min(len(mine), len(yours)) + 1) // 2
    swapped = {*luck.sample(mine, count), *luck.sample(yours, count)}
    hands = [
        hand if place == seat else tuple(set(hand) ^ swapped)
        for place, hand in enumerate(round_.dealt)
    ]
    other = Round.from_hands(hands, round_.turned_up, round_.dealer)
    for played in round_.plays:
        other = other.play(played)
    return other
