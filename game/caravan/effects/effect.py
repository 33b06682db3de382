"""An effect, and the definition of something that has some."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import partial

from game.caravan.effects.events import How, Number, ScoreEvent, Source, What
from game.caravan.effects.taken import Taken
from game.caravan.kit import Kit
from game.rules import Card, Round

Trigger = Callable[[Taken], Sequence[Card]]  # the effect fires once for each of these cards
Weight = Callable[[Taken, Card], int]  # and so many times over
Reveal = Callable[[Round, Kit, int, Card], bool]  # whether this card of this seat is shown


class Timing(Enum):
    """When an effect fires."""

    ALWAYS = auto()
    SETTING_OUT = auto()
    DEAL = auto()
    TRICK = auto()
    PAID = auto()
    SPARE_TRICK = auto()  # each, once a town is paid
    MISSED = auto()
    CHARM_SOLD = auto()


@dataclass(frozen=True, slots=True)
class Effect:
    """Its size is `amount`, and `step` more for `every` so much of its charm's growth.

    With `per`, something in the kit stands in for the growth.
    """

    what: What
    amount: Number
    when: Trigger | Timing = Timing.ALWAYS
    by: Weight | None = None
    _: KW_ONLY
    step: Number = 0
    every: int = 1
    most: int | None = None  # steps
    per: Callable[[Kit], int] | None = None
    divides: bool = False
    silences: bool = False  # in a trick where it fires, only the basic rules add load

    @property
    def timing(self) -> Timing:
        return self.when if isinstance(self.when, Timing) else Timing.TRICK

    @property
    def how(self) -> How:
        if self.what not in (What.TIMES, What.TOLL):
            return How.ADD
        return How.DIVIDE if self.divides else How.MULTIPLY

    def size(self, kit: Kit, grown: int = 0) -> Number:
        return self.grown_to(self.per(kit) if self.per else grown)

    def grown_to(self, grown: int) -> Number:
        if not self.step:
            return self.amount
        steps = grown // self.every
        return self.amount + self.step * (steps if self.most is None else min(steps, self.most))

    def hits(self, taken: Taken) -> list[tuple[Card, int]]:
        """The cards of this trick that set it off, each with how many times over."""
        if isinstance(self.when, Timing):
            return []
        return [(card, self.by(taken, card) if self.by else 1) for card in self.when(taken)]


@dataclass(frozen=True, slots=True)
class Active:
    """An effect in play, at the size that it has now."""

    source: Source
    effect: Effect
    size: Number
    since: int = 0  # the first trick that it sees

    def answer(self, timing: Timing, count: int = 1) -> Iterator[ScoreEvent]:
        if self.effect.when is timing:
            yield from self._event(count, None, None)

    def answer_trick(self, taken: Taken) -> Iterator[ScoreEvent]:
        if taken.index >= self.since:
            for card, count in self.effect.hits(taken.since(self.since) if self.since else taken):
                yield from self._event(count, taken.index, card)

    def _event(self, count: int, trick: int | None, card: Card | None) -> Iterator[ScoreEvent]:
        """None where it would change nothing."""
        how = self.effect.how
        amount = self.size * count if how is How.ADD else self.size**count
        if amount != (0 if how is How.ADD else 1):
            yield ScoreEvent(self.source, self.effect.what, how, amount, trick, card)


@dataclass(frozen=True, slots=True)
class Definition:
    """A charm, gilding, provision, boss rule, traveller, rank or twist."""

    key: str
    effects: tuple[Effect, ...] = ()
    _: KW_ONLY
    shows: Reveal | None = None
    grants: str | None = None  # a provision that is free once in each try

    def numbers(self, grown: int = 0) -> dict[str, Number]:
        """For its sentence, by name: each effect's size, its steps, and its trigger's keywords."""
        numbers: dict[str, Number] = {}
        for effect in reversed(self.effects):
            name = "divisor" if effect.divides else effect.what
            numbers[name] = _unsigned(effect.grown_to(0 if effect.per else grown))
            if effect.step:
                numbers |= {"step": _unsigned(effect.step), "every": effect.every}
                numbers["most"] = effect.step * (effect.most or 0)
            for rule in (effect.when, effect.by):
                if isinstance(rule, partial):
                    numbers |= {k: v for k, v in rule.keywords.items() if isinstance(v, int)}
        return numbers


def _unsigned(number: Number) -> Number:
    return -number if number < 0 else number
