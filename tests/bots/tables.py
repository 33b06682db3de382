"""Positions for the bots' tests."""

import random
from functools import cache

import numpy as np
from hypothesis import strategies as st

from game.bots import create_bot
from game.bots.batch.bitboards import CARDS_UNDER, costs_under, deck_of, decks_of, holdings_of
from game.bots.batch.rounds import Batch
from game.bots.search.sampling import Worlds
from game.bots.weights import shipped_weights
from game.rules import Card, Match, Round, Rules
from game.rules.cards import DECK, in_order, parse_cards
from game.rules.house_rules import STANDARD
from game.rules.trick import Trick

any_rules = st.builds(Rules, *[st.integers(0, 9)] * 4, st.booleans())


def random_round(seed, plays, rules=STANDARD):
    """After so many cards, any legal ones. A knave is turned up if the rules make that matter."""
    while rules.last_trick_takes_turned_up and not Match.new(seed).round.turned_up.is_knave:
        seed += 1
    round_, luck = Match.new(seed, rules=rules).round, random.Random(seed)
    for _ in range(plays):
        round_ = round_.play(luck.choice(round_.legal_plays))
    return round_


def round_between(levels, seed, plays):
    """After so many cards, by a bot of that level in each seat."""
    return _round_between(tuple(levels), seed, plays)


@cache
def _round_between(levels, seed, plays):
    bots, round_ = [*map(create_bot, levels)], Match.new(seed).round
    for _ in range(plays):
        round_ = round_.play(bots[round_.to_play].choose(turn_in(round_)))
    return round_


def turn_in(round_, totals=(0, 0, 0)):
    return round_.view(round_.to_play, totals)


def worlds_of(view, waves=(64, 64, 128), size=256):
    worlds = Worlds(shipped_weights(), view, np.random.default_rng(1))
    worlds.deal(waves)
    return worlds.drawn(size)


def batch_of(rounds):
    """Their deals, with 20 points to go."""
    leaders = [(round_.dealer + 1) % 3 for round_ in rounds]
    decks = [
        [deck_of(round_.dealt[(round_.dealer + 1 + place) % 3], round_.trump) for round_ in rounds]
        for place in range(3)
    ]
    costs = np.array([costs_under(round_.trump, round_.rules) for round_ in rounds]).T
    needs = np.full((3, len(rounds)), 20)
    rules = rounds[0].rules
    kitty = [rules.cost(round_.turned_up) * rules.last_trick_takes_turned_up for round_ in rounds]
    return Batch.deal(holdings_of(np.array(decks)), costs, needs, np.array(leaders), kitty)


def cards_in(deck, trump):
    return {card for number, card in enumerate(CARDS_UNDER[trump]) if deck >> number & 1}


def hands_in(batch, index, trump):
    """By seat."""
    return [cards_in(deck, trump) for deck in batch.by_seat(decks_of(batch.hands))[:, index]]


def ending(hand, left, right, trick="", turned_up="2D", standing=(0, 0, 0), rules=STANDARD):
    """Seat 0's turn late in a round, with `trick` on the table and these cards still in hand.

    The other cards have been played, legally. `standing` is the totals with this round's scores.
    """
    held = [parse_cards(cards) for cards in (hand, left, right)]
    on_table, up = parse_cards(trick), Card.parse(turned_up)
    leader = -len(on_table) % 3
    for place, card in enumerate(on_table):
        held[(leader + place) % 3] += (card,)
    gone = [card for card in DECK if card != up and not any(card in cards for cards in held)]
    for seed in range(10_000):
        round_ = _played_down(held, gone, up, random.Random(seed), rules)
        if round_ and round_.to_play == leader:
            for card in on_table:
                round_ = round_.play(card)
            totals = [total - score for total, score in zip(standing, round_.scores, strict=True)]
            return round_.view(0, totals)
    raise ValueError("no legal round ends so")


def _played_down(held, gone, up, luck, rules):
    """Three of a suit to each trick while they last, then the odd cards; None if that revokes."""
    shuffled = luck.sample(gone, len(gone))
    whole, odd = [], []
    for suit in dict.fromkeys(card.suit for card in shuffled):
        cards = [card for card in shuffled if card.suit == suit]
        whole, odd = whole + cards[len(cards) % 3 :], odd + cards[: len(cards) % 3]
    plays, hands, trick = whole + luck.sample(odd, len(odd)), [*map(list, held)], Trick(0, up.suit)
    for card in plays:
        hands[trick.to_play].append(card)
        trick = trick.add(card)
        if trick.is_complete:
            trick = Trick(trick.taker, up.suit)
    round_ = Round.from_hands([*map(in_order, hands)], up, dealer=2, rules=rules)
    for card in plays:
        if card not in round_.legal_plays:
            return None
        round_ = round_.play(card)
    return round_
