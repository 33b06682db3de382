"""How well a guess at the hidden hands explains the cards that the other two have played."""

from typing import NamedTuple

import numpy as np

from game.bots.arrays import Flags, Ints, Shares, Weights
from game.bots.batch import EACH_PLACE, PLACES, Batch, needs_of
from game.bots.habits import blended
from game.bots.holdings import (
    CARDS,
    COSTS_UNDER,
    KNAVE,
    RANKS,
    deck_of,
    decks_of,
    holdings_of,
    number_of,
)
from game.bots.network import Turn, policy_stage, rated_options
from game.bots.tells import play_in_sight
from game.rules import SeatView
from game.rules.seats import SEATS, left_of


class Style(NamedTuple):
    """One way in which a seat may rate its cards. Its plays show which way fits it."""

    habit: float  # how far it goes by rules of thumb, and not by the policy: 0 to 1
    sharpness: float  # multiplies its ratings, as logits
    eagerness: float  # to drop a knave at the first chance: added to its sharpened logit


STYLES = (
    Style(0, 1.6, 0),
    Style(0, 0.4, 0),
    Style(0.1, 0.2, 0),
    Style(0.3, 0.12, 0.5),
    Style(0.6, 0.1, 2),
    Style(1, 0.8, 0),
)
# How often a seat takes care to play the lowest of equal cards. Any of these goes with any style.
TIDINESS = (0, 0.6, 0.97)
SLIPS = 0.03  # how often a seat of any style plays any legal card
# The power to which a likelihood is taken. A player who is unlike the policy is so in the same way
# at every turn, so the plays are not independent witnesses.
CREDENCE = 0.65
TELLS_CREDENCE = 0.2  # the tells know less, but they err in other ways
_LONGEST_ODDS = 30  # as a logarithm: slips explain a card that is rated lower still


class History:
    """The round so far. A world is named by `lefts`: the unseen cards that are on the left."""

    def __init__(self, weights: Weights, view: SeatView) -> None:
        self._weights, self._view = weights, view
        self._unseen = deck_of(view.unseen, view.trump)
        batch = _first_moment(view)
        kinds: dict[tuple[int, str], list[tuple[Batch, int]]] = {}
        for card in view.plays:
            number = number_of(card, view.trump)
            if batch.to_play[0] != view.seat:
                moment = batch.take(np.array([0]))
                moment.leans[:] = 0  # a person does not read the plays as the tells do
                stage = policy_stage(batch.tricks_left[0], batch.place)
                kinds.setdefault((batch.place, stage), []).append((moment, number))
            play_in_sight(weights, batch, np.array([number]))
        self._now = batch
        # All the plays from one place and stage go through the network together.
        self._plays = [
            (Batch.joined([moment for moment, _ in plays]), np.array([card for _, card in plays]))
            for plays in kinds.values()
        ]

    def now(self, lefts: Ints) -> Batch:
        return self._in_worlds(self._now, lefts)

    @property
    def leans(self) -> Shares:
        """By the tells alone: the log of the odds that each card is on the left."""
        left = (self._view.seat + 1 - self._now.leader[0]) % PLACES
        halves = self._now.leans[left] - self._now.leans[(left + 1) % PLACES]
        leans: Shares = 2 * halves.ravel().astype(float)
        return leans

    def weigh(self, lefts: Ints) -> tuple[Shares, Shares]:
        """The log of each world's weight, and (seat, world): how far the seat goes by habit."""
        logs = np.zeros((len(SEATS), len(STYLES), len(TIDINESS), len(lefts)))
        for moments, cards in self._plays:
            batch = self._in_worlds(moments, lefts)
            chances = _chances(self._weights, batch, cards.repeat(len(lefts)))
            by_play = np.log(chances).reshape(*logs.shape[1:3], len(cards), len(lefts))
            for seat in set(moments.to_play.tolist()):
                logs[seat] += by_play[:, :, moments.to_play == seat].sum(axis=2)
        most = logs.max(axis=(1, 2))
        odds = np.exp(logs - most[:, None, None]).sum(axis=2)  # (seat, style, world)
        fits = CREDENCE * (most + np.log(odds.sum(axis=1))).sum(axis=0)
        fits += TELLS_CREDENCE * (lefts[:, None] >> np.arange(CARDS) & 1) @ self.leans
        return fits, np.array([style.habit for style in STYLES]) @ odds / odds.sum(axis=1)

    def _in_worlds(self, moments: Batch, lefts: Ints) -> Batch:
        """Each moment in each world."""
        rights = lefts ^ self._unseen
        moved = np.stack([np.zeros_like(rights), rights, rights])
        from_seat = (moments.leader + EACH_PLACE - self._view.seat) % PLACES
        batch = moments.take(np.arange(len(moments)).repeat(len(lefts)))
        batch.hands ^= holdings_of(moved[from_seat].reshape(PLACES, -1))
        return batch


def _first_moment(view: SeatView) -> Batch:
    """The deal, with the cards that are still unseen all on the seat's left."""
    dealt = [list(view.hand) if seat == view.seat else [] for seat in SEATS]
    dealt[left_of(view.seat)] += view.unseen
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
    """(style, tidiness, round): the chance that the seat that is to play chooses the card."""
    turn = Turn.of(batch)
    legal, option = decks_of(batch.legal), batch.option_for(cards)
    equals = np.bitwise_count(batch.equals_of(option))
    habit, sharpness, eagerness = np.array(STYLES, np.float32).T[..., None]
    chances = np.ones((len(STYLES), len(batch)))
    for rounds, logits in rated_options(weights, batch, turn):
        rows, options = np.nonzero(np.isfinite(logits))
        ratings = blended(batch, rounds[rows], options, logits[rows, options], habit) * sharpness
        ratings += eagerness * _drops_a_knave(batch, rounds[rows], options)
        played = ratings[:, options == option[rounds[rows]]]
        odds = np.exp(np.minimum(ratings - played[:, rows], _LONGEST_ODDS))
        firsts = np.searchsorted(rows, np.arange(len(rounds)))
        chances[:, rounds] = 1 / np.add.reduceat(odds, firsts, axis=1)
    tidiness = np.array(TIDINESS)[:, None]
    among_equals = tidiness * (cards == option) + (1 - tidiness) / equals
    by_style: Shares = chances[:, None] * ((1 - SLIPS) * among_equals)
    return by_style + SLIPS / np.bitwise_count(legal)
