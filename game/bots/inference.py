"""How well a guess at the hidden hands explains the cards that the other two have played."""

from typing import NamedTuple

import numpy as np

from game.bots.arrays import Flags, Ints, Shares, Weights
from game.bots.batch import EACH_PLACE, PLACES, Batch, needs_of
from game.bots.habits import blended
from game.bots.holdings import COSTS_UNDER, KNAVE, RANKS, deck_of, decks_of, holdings_of, number_of
from game.bots.network import Turn, policy_stage, rated_options
from game.rules import SeatView
from game.rules.seats import SEATS, left_of


class Style(NamedTuple):
    """One way in which a seat may choose its cards. Its plays show which way fits it."""

    prior: float
    habit: float  # how far it goes by rules of thumb, and not by the policy: 0 to 1
    sharpness: float  # multiplies its ratings, as logits
    lowest: float  # how often it takes care to play the lowest of equal cards
    eagerness: float  # to drop a knave at the first chance: added to its sharpened logit


STYLES = (
    Style(0.16, 0, 1.6, 0.9, 0),
    Style(0.2, 0.2, 0.25, 0, 0.5),
    Style(0.16, 0.3, 0.4, 0.3, 2),
    Style(0.2, 0.6, 0.2, 0.3, 2),
    Style(0.12, 0.6, 0.1, 0.9, 2),
    Style(0.16, 1, 0.8, 0.9, 0),
)
SLIPS = 0.03  # how often a seat of any style plays any legal card
# The power to which a likelihood is taken. A player who is unlike the policy is so in the same way
# at every turn, so the plays are not independent witnesses.
CREDENCE = 0.55
_LONGEST_ODDS = 30  # as a logarithm: slips explain a card that is rated lower still


class History:
    """The round so far. A world is named by `lefts`: the unseen cards that are on the left."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._unseen = deck_of(view.unseen, view.trump)
        batch = _first_moment(view)
        kinds: dict[tuple[int, str], list[tuple[Batch, int]]] = {}
        for card in view.plays:
            number = number_of(card, view.trump)
            if batch.to_play[0] != view.seat:
                moment = batch.take(np.array([0]))
                kinds.setdefault((batch.place, policy_stage(batch)), []).append((moment, number))
            batch.play(np.array([number]))
        self._now = batch
        # All the plays from one place and stage go through the network together.
        self._plays = [
            (Batch.joined([moment for moment, _ in plays]), np.array([card for _, card in plays]))
            for plays in kinds.values()
        ]

    def now(self, lefts: Ints) -> Batch:
        return self._in_worlds(self._now, lefts)

    def fits(self, weights: Weights, lefts: Ints) -> Shares:
        """(seat, style, world): the log of the chance of that style and of the seat's plays."""
        fits = np.zeros((len(SEATS), len(STYLES), len(lefts)))
        for moments, cards in self._plays:
            chances = _chances(weights, self._in_worlds(moments, lefts), cards.repeat(len(lefts)))
            logs = np.log(chances).reshape(len(STYLES), len(cards), len(lefts))
            np.add.at(fits, moments.to_play, logs.swapaxes(0, 1))
        fits += np.log([[style.prior] for style in STYLES])
        return fits

    def _in_worlds(self, moments: Batch, lefts: Ints) -> Batch:
        """Each moment in each world."""
        hidden = np.stack([np.zeros_like(lefts), lefts, lefts ^ self._unseen])
        from_seat = (moments.leader + EACH_PLACE - self._view.seat) % PLACES
        batch = moments.take(np.arange(len(moments)).repeat(len(lefts)))
        batch.hands |= holdings_of(hidden[from_seat].reshape(PLACES, -1))
        return batch


def log_likelihoods(fits: Shares) -> Shares:
    """Of each world."""
    likelihoods: Shares = np.logaddexp.reduce(fits, axis=1).sum(axis=0)
    return CREDENCE * likelihoods


def likely_habits(fits: Shares) -> Shares:
    """(seat, world): how far the seat seems to go by rules of thumb."""
    odds = np.exp(fits - fits.max(axis=1, keepdims=True))
    habits: Shares = np.array([style.habit for style in STYLES]) @ odds / odds.sum(axis=1)
    return habits


def _first_moment(view: SeatView) -> Batch:
    """The deal, without the cards that are still unseen."""
    dealt = [list(view.hand) if seat == view.seat else [] for seat in SEATS]
    for trick in (*view.tricks, view.trick):
        for place, card in enumerate(trick.cards):
            dealt[left_of(trick.leader, place)].append(card)
    seats = [left_of(view.dealer, 1 + place) for place in range(PLACES)]
    hands = holdings_of(np.array([[deck_of(dealt[seat], view.trump)] for seat in seats]))
    costs = np.array(COSTS_UNDER[view.trump])[:, None]
    needs = np.array(needs_of(view.totals, view.target))[seats, None]
    return Batch.deal(hands, costs, needs, np.array(seats[:1]))


def _drops_a_knave(batch: Batch, rounds: Ints, cards: Ints) -> Flags:
    drops: Flags = (cards % RANKS == KNAVE) & ~batch.would_win(rounds, cards)
    return drops


def _chances(weights: Weights, batch: Batch, cards: Ints) -> Shares:
    """(style, round): the chance that the seat that is to play chooses the card."""
    turn = Turn.of(batch)
    legal, option = decks_of(batch.legal), batch.option_for(cards)
    equals = np.bitwise_count(batch.equals_of(option))
    _, habit, sharpness, lowest, eagerness = np.array(STYLES, np.float32).T[..., None]
    chances = np.ones((len(STYLES), len(batch)))
    for rounds, logits in rated_options(weights, batch, turn):
        rows, options = np.nonzero(np.isfinite(logits))
        ratings = blended(batch, rounds[rows], options, logits[rows, options], habit) * sharpness
        ratings += eagerness * _drops_a_knave(batch, rounds[rows], options)
        played = ratings[:, options == option[rounds[rows]]]
        odds = np.exp(np.minimum(ratings - played[:, rows], _LONGEST_ODDS))
        firsts = np.searchsorted(rows, np.arange(len(rounds)))
        chances[:, rounds] = 1 / np.add.reduceat(odds, firsts, axis=1)
    chances *= (1 - SLIPS) * (lowest * (cards == option) + (1 - lowest) / equals)
    chances += SLIPS / np.bitwise_count(legal)
    return chances
