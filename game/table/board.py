"""What is on show: the match, as far as the animation has got."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property

from game.rules import Card, Match, Round, Rules
from game.rules.scoring import knaves_taken, scores_of
from game.rules.seats import PLAYER, SEATS
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE
from game.table.highlights import on_match_point

DEALT_CARDS = HAND_SIZE * len(SEATS)


class DealPhase(IntEnum):
    GIVING = auto()
    SORTED = auto()
    TURNING_UP = auto()
    TRUMP_SHOWN = auto()


@dataclass(frozen=True, slots=True)
class Dealing:
    given: int = 0  # cards that have left the deck
    flipped: int = 0  # of the player's
    phase: DealPhase = DealPhase.GIVING


@dataclass(frozen=True)
class Board:
    match: Match
    lying: Trick  # the cards in the middle
    counted: tuple[Trick, ...]  # the tricks that the scores include
    # A card in the air. `match` is still from before it, so nothing else can tell what it is.
    thrown: Card | None = None
    uncharged: tuple[Card, ...] = ()  # knaves in the counted tricks whose cost has not landed yet
    dealing: Dealing | None = None
    unscored: int = 0  # see `Staging`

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
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def to_play(self) -> int | None:
        """Nobody, while cards are dealt, a card is in the air or a trick is gathered."""
        waits = self.dealing or self.thrown or self.uncharged or self.round.is_over
        return None if waits or len(self.counted) != len(self.round.tricks) else self.round.to_play

    @property
    def shows_trump(self) -> bool:
        return self.dealing is None or self.dealing.phase >= DealPhase.TRUMP_SHOWN

    @property
    def shows_hand(self) -> bool:
        return self.dealing is None or self.dealing.phase >= DealPhase.SORTED

    def held_by(self, seat: int) -> tuple[Card, ...]:
        hand = self.round.hands[seat]
        return tuple(card for card in hand if card != self.thrown) if self.thrown else hand

    @cached_property
    def hand(self) -> tuple[Card, ...]:
        return self.held_by(PLAYER)

    @property
    def gathered(self) -> tuple[Trick, ...]:
        """The tricks that have left the middle."""
        return self.round.tricks[:-1] if self.lying.is_complete else self.round.tricks

    @property
    def scored(self) -> tuple[Trick, ...]:
        return self.counted[self.unscored :]

    @cached_property
    def match_point(self) -> tuple[int, ...]:
        """The seats on match point. A trick counts once its knaves have been paid for."""
        settled = self.counted[:-1] if self.uncharged else self.counted
        return on_match_point(self.match.carried, settled, self.match.target, self.rules)

    def knaves(self, seat: int) -> tuple[Card, ...]:
        return tuple(it for it in knaves_taken(self.scored, seat) if it not in self.uncharged)

    def points(self, seat: int) -> int:
        is_spared = self.uncharged and self.counted[-1].taker == seat
        spared = sum(map(self.rules.cost, self.uncharged)) if is_spared else 0
        return scores_of(self.scored, self.rules)[seat] + spared
