"""Guesses at the hidden hands: each fits all that a seat has seen, and has a likelihood."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from game.bots.arrays import Ints, Shares, Weights
from game.bots.batch import (
    COSTS_UNDER,
    PLACES,
    RANKS,
    Batch,
    holdings_of,
    needs_of,
    number_of,
)
from game.bots.network import logits_of, softmax
from game.rules import SeatView
from game.rules.seats import SEATS, left_of



@dataclass(frozen=True, slots=True)
class Style:
    """One way in which another seat may choose its cards. Its plays show which way fits."""

    prior: float
    sharpness: float  # multiplies the policy's logits
    slips: float  # how often it plays any legal card


STYLES = (Style(0.5, 1.0, 0.02), Style(0.5, 0.3, 0.2))
_PRIORS = np.array([style.prior for style in STYLES])
_FAINT = 0.5  # of the mean likelihood


@dataclass(frozen=True, slots=True)
class Worlds:
    batch: Batch  # different worlds, in random order, at the view's moment
    shares: Shares  # they add up to 1
    draws: Ints  # how many times each was dealt

    def __len__(self) -> int:
        return len(self.shares)

    def thinned(self, size: int, rng: np.random.Generator) -> Worlds:
        """At most `size` of them, which stand for all."""
        if len(self) <= size:
            return self
        falling = np.sort(self.shares)[::-1]
        floors = np.cumsum(falling[::-1])[::-1][:size] / np.arange(size, 0, -1)
        kept, boosts = _survivors(self.shares, float(floors.min()), rng)
        shares = self.shares[kept] * boosts
        return Worlds(self.batch.take(kept), shares / shares.sum(), self.draws[kept])


def likely_worlds(weights: Weights, view: SeatView, deals: int, rng: np.random.Generator) -> Worlds:
    """Deal the unseen cards `deals` times, replay the round in each, and weigh the others' plays."""
    batch, draws = _fitting_deals(view, deals, rng)
    counts = draws.astype(np.float64)
    fits = np.ones((PLACES, len(STYLES), len(batch)))  # by seat
    shares = counts
    for card in view.plays:
        number, seat = number_of(card, view.trump), int(batch.to_play[0])
        if seat != view.seat and len(batch) > 1:
            fits[seat] *= _likelihoods(weights, batch, number)
            shares = counts * (_PRIORS @ fits).prod(axis=0)
            # Most of the time would otherwise go on worlds that no longer count.
            kept, boosts = _survivors(shares, _FAINT * float(shares.mean()), rng)
            batch, fits, draws = batch.take(kept), fits[..., kept], draws[kept]
            counts, shares = counts[kept] * boosts, shares[kept] * boosts
        batch.play(np.full(len(batch), number))
    return Worlds(batch, shares / shares.sum(), draws)


def _fitting_deals(view: SeatView, deals: int, rng: np.random.Generator) -> tuple[Batch, Ints]:
    """Rounds before their first card, and how often each came up. All that fit are as likely."""
    left, right = left_of(view.seat), left_of(view.seat, 2)
    known = [0 for _ in SEATS]
    for card in view.hand:
        known[view.seat] |= 1 << number_of(card, view.trump)
    for trick in (*view.tricks, view.trick):
        for place, card in enumerate(trick.cards):
            known[left_of(trick.leader, place)] |= 1 << number_of(card, view.trump)
    voids, room, loose = view.voids, view.hand_sizes[left], []
    for card in view.unseen:
        bit = 1 << number_of(card, view.trump)
        if card.suit in voids[left]:
            known[right] |= bit
        elif card.suit in voids[right]:
            known[left] |= bit
            room -= 1
        else:
            loose.append(bit)
    shuffled = rng.permuted(np.tile(np.array(loose, np.int64), (deals, 1)), axis=1)
    lefts, draws = np.unique(shuffled[:, :room].sum(axis=1), return_counts=True)
    order = rng.permutation(len(lefts))
    decks = np.repeat(np.array(known)[:, None], len(lefts), axis=1)
    decks[left] |= lefts[order]
    decks[right] |= sum(loose) ^ lefts[order]

    seats = [left_of(view.dealer, 1 + place) for place in range(PLACES)]
    costs = np.array(COSTS_UNDER[view.trump])[:, None].repeat(len(lefts), axis=1)
    needs = np.array(needs_of(view.totals, view.target))[seats, None].repeat(len(lefts), axis=1)
    leader = np.full(len(lefts), seats[0])
    return Batch.deal(holdings_of(decks[seats]), costs, needs, leader), draws[order]


def _likelihoods(weights: Weights, batch: Batch, card: int) -> Shares:
    """(style, round): the chance that the seat that is to play chooses this card."""
    logits, option = logits_of(weights, batch), batch.option_for(card)
    legal = batch.legal
    suit = card // RANKS
    higher = batch.options[suit] & -2 << card % RANKS
    equals = np.bitwise_count(legal[suit] & -1 << option % RANKS & (higher & -higher) - 1)
    any_card = 1 / np.bitwise_count(legal).sum(axis=0)
    rounds = np.arange(len(batch))
    return np.array(
        [
            (1 - style.slips) * softmax(logits * style.sharpness, axis=1)[rounds, option] / equals
            + style.slips * any_card
            for style in STYLES
        ]
    )


def _survivors(shares: Shares, floor: float, rng: np.random.Generator) -> tuple[Ints, Shares]:
    """Of the worlds under `floor`, a fair few live on and are raised to it, by the factors given."""
    odds = np.minimum(shares / floor, 1)
    kept = np.flatnonzero(np.diff(np.floor(np.cumsum(np.append(rng.random(), odds)))))
    return kept, 1 / odds[kept]
