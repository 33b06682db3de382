"""How well a guess at the hidden hands explains the cards that the other two have played."""

from typing import NamedTuple

import numpy as np

from game.bots.arrays import Doubles, Flags, Ints, Weights
from game.bots.batch.bitboards import (
    CARDS,
    KNAVE,
    RANKS,
    deck_of,
    decks_of,
    holdings_of,
    number_of,
)
from game.bots.batch.from_view import deal_of
from game.bots.batch.medium_ratings import medium_ratings
from game.bots.batch.rounds import EACH_PLACE, PLACES, Batch
from game.bots.network.inputs.play_evidence import play_with_evidence
from game.bots.network.model import POINTS_PER_LOGIT, policy_stage
from game.bots.network.policy import Turn, rated_options
from game.rules import SeatView
from game.rules.seats import SEATS


class PlayerType(NamedTuple):
    """One way in which a seat may rate its cards. Its plays show which way fits it."""

    medium_share: float  # how far it goes by `medium`'s ratings, and not by the policy: 0 to 1
    sharpness: float  # multiplies its ratings, as logits
    eagerness: float  # to drop a knave at the first chance: added to its sharpened logit


PLAYER_TYPES = (
    PlayerType(0, 1.6, 0),
    PlayerType(0, 0.4, 0),
    PlayerType(0.1, 0.2, 0),
    PlayerType(0.3, 0.12, 0.5),
    PlayerType(0.6, 0.1, 2),
    PlayerType(1, 0.8, 0),
)
# How often a seat takes care to play the lowest of equal cards. Any of these goes with any type.
TIDINESS = (0, 0.6, 0.97)
SLIPS = 0.03  # how often a seat of any type plays any legal card
# The power to which a likelihood is taken. A player who is unlike the policy is so in the same way
# at every turn, so the plays are not independent. A higher power places the cards of `medium`
# and `hard` better, and those of `easy` worse.
TEMPERING = 0.65
EVIDENCE_TEMPERING = 0.2  # the plays' evidence knows less, but it errs in other ways
_LONGEST_ODDS = 30  # as a logarithm: slips explain a card that is rated lower still


class PlaysSoFar:
    """The round so far. A world is named by its left hand: the unseen cards that lie there."""

    def __init__(self, weights: Weights, view: SeatView) -> None:
        self._weights, self._view = weights, view
        self._unseen = deck_of(view.unseen, view.trump)
        batch = deal_of(view)
        kinds: dict[tuple[int, str], list[tuple[Batch, int]]] = {}
        for card in view.plays:
            number = number_of(card, view.trump)
            if batch.to_play[0] != view.seat:
                position = batch.take(np.array([0]))
                position.evidence[:] = 0  # a person does not read the plays so closely
                stage = policy_stage(batch.tricks_left[0], batch.place)
                kinds.setdefault((batch.place, stage), []).append((position, number))
            play_with_evidence(weights, batch, np.array([number]))
        self._now = batch
        # All the plays from one place and stage go through the network together.
        self._plays = [
            (
                Batch.joined([position for position, _ in plays]),
                np.array([card for _, card in plays]),
            )
            for plays in kinds.values()
        ]

    def now(self, left_hands: Ints) -> Batch:
        return self._in_worlds(self._now, left_hands)

    @property
    def log_odds(self) -> Doubles:
        """By the plays' evidence alone: the log of the odds that each card is on the left."""
        left = (self._view.seat + 1 - self._now.leader[0]) % PLACES
        halves = self._now.evidence[left] - self._now.evidence[(left + 1) % PLACES]
        log_odds: Doubles = 2 * halves.ravel().astype(float)
        return log_odds

    def weigh(self, left_hands: Ints) -> tuple[Doubles, Doubles]:
        """The log of each world's weight, and (seat, world): the seat's medium share."""
        logs = np.zeros((len(SEATS), len(PLAYER_TYPES), len(TIDINESS), len(left_hands)))
        for positions, cards in self._plays:
            batch = self._in_worlds(positions, left_hands)
            chances = _chances(self._weights, batch, cards.repeat(len(left_hands)))
            by_play = np.log(chances).reshape(*logs.shape[1:3], len(cards), len(left_hands))
            for seat in set(positions.to_play.tolist()):
                logs[seat] += by_play[:, :, positions.to_play == seat].sum(axis=2)
        most = logs.max(axis=(1, 2))
        odds = np.exp(logs - most[:, None, None]).sum(axis=2)  # (seat, type, world)
        log_weights = TEMPERING * (most + np.log(odds.sum(axis=1))).sum(axis=0)
        is_left = left_hands[:, None] >> np.arange(CARDS) & 1
        log_weights += EVIDENCE_TEMPERING * is_left @ self.log_odds
        medium_shares = np.array([kind.medium_share for kind in PLAYER_TYPES])
        return log_weights, medium_shares @ odds / odds.sum(axis=1)

    def _in_worlds(self, positions: Batch, left_hands: Ints) -> Batch:
        """Each position in each world."""
        right_hands = left_hands ^ self._unseen
        moved = np.stack([np.zeros_like(right_hands), right_hands, right_hands])
        from_seat = (positions.leader + EACH_PLACE - self._view.seat) % PLACES
        batch = positions.take(np.arange(len(positions)).repeat(len(left_hands)))
        batch.hands ^= holdings_of(moved[from_seat].reshape(PLACES, -1))
        return batch


def _drops_a_knave(batch: Batch, rounds: Ints, cards: Ints) -> Flags:
    drops: Flags = (cards % RANKS == KNAVE) & ~batch.would_win(rounds, cards)
    return drops


def _chances(weights: Weights, batch: Batch, cards: Ints) -> Doubles:
    """(type, tidiness, round): the chance that the seat that is to play chooses the card."""
    turn = Turn.of(batch)
    legal, option = decks_of(batch.legal), batch.option_for(cards)
    equals = np.bitwise_count(batch.equals_of(option))
    medium_share, sharpness, eagerness = np.array(PLAYER_TYPES, np.float32).T[..., None]
    chances = np.ones((len(PLAYER_TYPES), len(batch)))
    for rounds, logits in rated_options(weights, batch, turn):
        rows, options = np.nonzero(np.isfinite(logits))
        policy = logits[rows, options]
        medium = medium_ratings(batch, rounds[rows], options) / POINTS_PER_LOGIT
        ratings = (policy + medium_share * (medium - policy)) * sharpness
        ratings += eagerness * _drops_a_knave(batch, rounds[rows], options)
        played = ratings[:, options == option[rounds[rows]]]
        odds = np.exp(np.minimum(ratings - played[:, rows], _LONGEST_ODDS))
        firsts = np.searchsorted(rows, np.arange(len(rounds)))
        chances[:, rounds] = 1 / np.add.reduceat(odds, firsts, axis=1)
    tidiness = np.array(TIDINESS)[:, None]
    among_equals = tidiness * (cards == option) + (1 - tidiness) / equals
    by_type: Doubles = chances[:, None] * ((1 - SLIPS) * among_equals)
    return by_type + SLIPS / np.bitwise_count(legal)
