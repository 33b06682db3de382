"""One try at a stop: a round, and the events that it has brought."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from game.caravan.content.provisions import PROVISIONS
from game.caravan.content.rearranging import take_the_lead
from game.caravan.effects.effect import Timing
from game.caravan.effects.events import Origin, ScoreEvent, Source, Tally, What, factor, total
from game.caravan.effects.taken import tricks_of
from game.caravan.kit import Kit
from game.caravan.roads import Stop
from game.caravan.scoring import InPlay, Used, definition_of
from game.rules import Card, IllegalPlay, Match, Round
from game.rules.scoring import DEFAULT_TARGET
from game.rules.seats import PLAYER, SEATS
from game.rules.view import HAND_SIZE

HIGH_STAKES = 2  # times the toll


class Ending(StrEnum):
    PAID = auto()
    MISSED = auto()
    GIVEN_UP = auto()


@dataclass(frozen=True, slots=True)
class Attempt:
    stop: Stop
    kit: Kit  # as it was at the deal
    round: Round  # with the cards as the provisions left them
    events: tuple[ScoreEvent, ...] = ()
    used: tuple[Used, ...] = ()
    is_high_stakes: bool = False
    ending: Ending | None = None
    reward: tuple[ScoreEvent, ...] = ()  # what its ending brought
    offered: tuple[str, ...] = ()  # the charms on sale since the try before
    serial: int = 0  # how many tries the run had before it

    @staticmethod
    def dealt(stop: Stop, kit: Kit, round_: Round, is_high_stakes: bool = False) -> Attempt:
        in_play = InPlay.of(kit, stop.boss)
        if in_play.standing(What.FIRST_LEAD):
            round_ = take_the_lead(round_)
        return Attempt(stop, kit, round_, in_play.answer(Timing.DEAL), (), is_high_stakes)

    @property
    def in_play(self) -> InPlay:
        return InPlay.of(self.kit, self.stop.boss, self.used)

    @property
    def match(self) -> Match:
        """The round as the first of a match, which is how the table sees it."""
        return Match(self.serial, DEFAULT_TARGET, (self.round,))

    @property
    def tally(self) -> Tally:
        return Tally.of(self.events)

    @property
    def takings(self) -> int:
        return self.tally.takings

    @property
    def toll(self) -> int:
        """With the stakes, and whatever has raised it since the deal."""
        stakes = HIGH_STAKES if self.is_high_stakes else 1
        return math.floor(self.stop.toll * stakes * factor(self.events, What.TOLL))

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def is_paid(self) -> bool:
        return self.ending is Ending.PAID

    @property
    def spare_tricks(self) -> int:
        return HAND_SIZE - len(self.round.tricks) if self.is_paid else 0

    @property
    def coin_events(self) -> tuple[ScoreEvent, ...]:
        """Line by line. Those from the tricks are at stake until the toll is paid."""
        return tuple(it for it in (*self.events, *self.reward) if it.what is What.COINS)

    @property
    def coins(self) -> int:
        """What it put in the purse. A stop never takes coins out."""
        return max(total(self.coin_events, What.COINS), 0) if self.is_paid else 0

    @property
    def shown(self) -> frozenset[Card]:
        """The opponents' cards that the player may see."""
        now = len(self.round.tricks)
        entries = list(map(definition_of, self.in_play.sources))
        for use in self.used:
            provision = PROVISIONS.get(use.key)
            if provision and now < use.trick + (provision.sight_tricks or HAND_SIZE):
                entries.append(provision)
        return frozenset(
            card
            for entry in entries
            if entry.shows
            for seat in SEATS
            if seat != PLAYER
            for card in self.round.hands[seat]
            if entry.shows(self.round, self.kit, seat, card)
        )

    def events_of(self, trick: int | None) -> tuple[ScoreEvent, ...]:
        """None for those of the deal."""
        return tuple(event for event in self.events if event.trick == trick)

    def tally_after(self, tricks: int) -> Tally:
        return Tally.of(it for it in self.events if it.trick is None or it.trick < tricks)

    def added_by(self, source: Source) -> int:
        """How much less the takings would be without its events."""
        return self.takings - Tally.of(it for it in self.events if it.source != source).takings

    def added_by_charm(self, key: str) -> int:
        return self.added_by(Source(Origin.CHARM, key))

    def preview(self, card: Card) -> Attempt | None:
        """The try after this card, if the player is last to the trick and may play it."""
        round_ = self.round
        is_last = round_.to_play == PLAYER and len(round_.trick.cards) == len(SEATS) - 1
        return (
            self.play(card) if is_last and not self.is_over and card in round_.legal_plays else None
        )

    def play(self, card: Card) -> Attempt:
        """A town ends with the trick that reaches the toll. A boss counts after the last."""
        if self.is_over:
            raise IllegalPlay(f"{card} cannot be played: the try is over")
        round_ = self.round.play(card)
        if round_.trick.cards:
            return replace(self, round=round_)
        in_play = self.in_play
        events = in_play.answer_trick(tricks_of(round_, in_play.gilded)[-1])
        after = replace(self, round=round_, events=self.events + events)
        if (round_.is_over or not self.stop.boss) and after.takings >= after.toll:
            return replace(after, ending=Ending.PAID)
        return replace(after, ending=Ending.MISSED) if round_.is_over else after
