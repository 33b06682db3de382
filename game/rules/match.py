"""A match: rounds played until one seat is alone at the top, on the target or more."""

from __future__ import annotations

import operator
from dataclasses import dataclass, replace

from game.rules.cards import Card
from game.rules.checks import check_target, check_whole
from game.rules.house_rules import STANDARD, Rules
from game.rules.round import IllegalPlay, Round
from game.rules.scoring import DEFAULT_TARGET, winner_of
from game.rules.seats import SEATS, left_of
from game.rules.shuffle import first_dealer, shuffled_deck
from game.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Match:
    seed: int
    target: int
    rounds: tuple[Round, ...]  # the last is the current one
    carried: tuple[int, ...] = (0, 0, 0)  # the totals before the current round

    @staticmethod
    def new(seed: int, target: int = DEFAULT_TARGET, rules: Rules = STANDARD) -> Match:
        seed, target = check_whole("the seed", seed), check_target(target)
        return Match(seed, target, (Round.deal(shuffled_deck(seed, 1), first_dealer(seed), rules),))

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def totals(self) -> tuple[int, ...]:
        """Of the finished rounds."""
        if not self.round.is_over:
            return self.carried
        return tuple(map(operator.add, self.carried, self.round.scores))

    @property
    def race(self) -> tuple[tuple[int, ...], ...]:
        """The totals at the start and after each finished round."""
        race = [self.totals]
        for round_ in reversed(self.rounds):
            if round_.is_over:
                race.append(tuple(map(operator.sub, race[-1], round_.scores)))
        return tuple(reversed(race))

    @property
    def winner(self) -> int | None:
        return winner_of(self.totals, self.target) if self.round.is_over else None

    @property
    def standings(self) -> tuple[int, ...]:
        """The seats, highest total first."""
        totals = self.totals
        return tuple(sorted(SEATS, key=lambda seat: -totals[seat]))

    @property
    def next_dealer(self) -> int:
        return left_of(self.round.dealer)

    def play(self, card: Card) -> Match:
        return replace(self, rounds=(*self.rounds[:-1], self.round.play(card)))

    def next_round(self) -> Match:
        deck = shuffled_deck(self.seed, len(self.rounds) + 1)
        return self.followed_by(Round.deal(deck, self.next_dealer, self.rules))

    def followed_by(self, round_: Round) -> Match:
        """Go on with a given deal, as a replay does."""
        if not self.round.is_over:
            raise IllegalPlay("the next round cannot start: this one is not over")
        if self.winner is not None:
            raise IllegalPlay(f"the next round cannot start: seat {self.winner} has won")
        if round_.dealer != self.next_dealer:
            raise IllegalPlay(f"the deal passes to seat {self.next_dealer}, not {round_.dealer}")
        if round_.rules != self.rules:
            raise IllegalPlay("the rules cannot change within a match")
        return Match(self.seed, self.target, (*self.rounds, round_), self.totals)

    def rewind(self, round_index: int, plays: int) -> Match:
        """The match as it stood after `plays` cards of a round (counted from 0)."""
        rounds = (*self.rounds[:round_index], self.rounds[round_index].rewind(plays))
        return Match(self.seed, self.target, rounds, self.race[round_index])

    def view(self, seat: int) -> SeatView:
        return self.round.view(seat, self.carried, self.target)
