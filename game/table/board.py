"""What is on show: the match, as far as the animation has got."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from game.rules import Card, Match, Round
from game.rules.scoring import cost, knaves_taken, scores_of
from game.rules.seats import PLAYER, SEATS
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE

DEALT_CARDS = HAND_SIZE * len(SEATS)


@dataclass(frozen=True, slots=True)
class Dealing:
    given: int = 0  # cards that have left the deck
    flipped: int = 0  # of the player's
    sorted: bool = False
    turned_up: bool = False


@dataclass(frozen=True)
class Board:
    match: Match
    lying: Trick  # the cards in the middle
    counted: tuple[Trick, ...]  # the tricks that the scores include
    uncharged: tuple[Card, ...] = ()  # knaves in those whose cost has not landed yet
    dealing: Dealing | None = None
    is_stopped: bool = False  # as at the end of a lesson
    unscored: int = 0  # tricks before a lesson's start, which would only puzzle a beginner

    @staticmethod
    def of(match: Match) -> Board:
        return Board(match, match.round.trick, match.round.tricks)

    @staticmethod
    def after_play(match: Match) -> Board:
        """A trick that the card has completed still lies in the middle."""
        round_ = match.round
        if round_.trick.cards or not round_.tricks:
            return Board.of(match)
        return Board(match, round_.tricks[-1], round_.tricks[:-1])

    @property
    def round(self) -> Round:
        return self.match.round

    @property
    def to_play(self) -> int | None:
        """Nobody, while cards are dealt or a trick is gathered."""
        waits = self.dealing or self.uncharged or self.is_stopped or self.round.is_over
        return None if waits or self.counted != self.round.tricks else self.round.to_play

    @property
    def shows_trump(self) -> bool:
        return self.dealing is None or self.dealing.turned_up

    @property
    def shows_hand(self) -> bool:
        return self.dealing is None or self.dealing.sorted

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.round.hands[PLAYER]

    @property
    def scored(self) -> tuple[Trick, ...]:
        return self.counted[self.unscored :]

    @cached_property
    def _taken(self) -> list[tuple[Card, ...]]:
        """By seat. Every frame asks for it."""
        return [knaves_taken(self.scored, seat) for seat in SEATS]

    def knaves(self, seat: int) -> tuple[Card, ...]:
        return tuple(knave for knave in self._taken[seat] if knave not in self.uncharged)

    def points(self, seat: int) -> int:
        spared = sum(cost(knave) for knave in self._taken[seat] if knave in self.uncharged)
        return scores_of(self.scored)[seat] + spared
