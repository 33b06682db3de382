"""Which effects are in play for a kit, and the events with which they answer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.caravan.content.basics import BASICS
from game.caravan.content.bosses import BOSSES
from game.caravan.content.charms import CHARMS
from game.caravan.content.gildings import GILDINGS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.content.ranks import RANKS
from game.caravan.content.travellers import TRAVELLERS
from game.caravan.content.twists import TWISTS
from game.caravan.effects.effect import Active, Definition, Timing
from game.caravan.effects.events import FACTORS, Origin, ScoreEvent, Source, What, total
from game.caravan.effects.taken import Taken, tricks_of
from game.caravan.kit import Held, Kit
from game.rules import Card, Round

TABLES: Mapping[Origin, Mapping[str, Definition]] = {
    Origin.BASIC: BASICS,
    Origin.CHARM: CHARMS,
    Origin.GILDING: GILDINGS,
    Origin.PROVISION: PROVISIONS,
    Origin.BOSS: BOSSES,
    Origin.TRAVELLER: TRAVELLERS,
    Origin.RANK: RANKS,
    Origin.TWIST: TWISTS,
}


@dataclass(frozen=True, slots=True)
class Used:
    """A provision that has been used in a try."""

    key: str
    trick: int  # the one that was on the table, from 0


def definition_of(source: Source) -> Definition:
    """One that has been retired does nothing."""
    return TABLES[source.origin].get(source.key) or Definition(source.key)


def copied_by(kit: Kit) -> Held | None:
    """The charm that a copying charm copies: the cheapest that adds load, points or times."""
    for held in reversed(kit.dearest_first):
        effects = definition_of(Source(Origin.CHARM, held.key)).effects
        if any(effect.what in FACTORS for effect in effects):
            return held
    return None


@dataclass(frozen=True, slots=True)
class InPlay:
    """Everything that has a say, for one kit under one boss."""

    sources: tuple[Source, ...]
    effects: tuple[Active, ...]
    gilded: Mapping[Card, str]
    asleep: tuple[str, ...]  # charms

    @staticmethod
    @lru_cache(maxsize=32)  # the table and the bazaar ask in every frame
    def of(kit: Kit, boss: str | None = None, used: tuple[Used, ...] = ()) -> InPlay:
        given = [Source(Origin.BASIC, key) for key in BASICS]
        given += [Source(Origin.BOSS, boss)] if boss else []
        given += [Source(Origin.TRAVELLER, kit.traveller)]
        given += [Source(Origin.RANK, key) for key in kit.ranks]
        given += [Source(Origin.TWIST, kit.twist)] if kit.twist else []
        effects = [active for source in given for active in _effects(source, kit)]
        terms = [event for active in effects for event in active.answer(Timing.ALWAYS)]

        gilded = {} if total(terms, What.NO_GILDING) else dict(kit.gilded)
        for key in sorted(set(gilded.values())):
            effects += _effects(Source(Origin.GILDING, key), kit)

        sleepers = kit.dearest_first[: total(terms, What.SLEEPING_CHARMS)]
        awake = [held for held in kit.charms if held not in sleepers]
        for held in awake:
            effects += _charm_effects(held, kit)
        for use in used:
            effects += _effects(Source(Origin.PROVISION, use.key), kit, since=use.trick)
        sources = (*given, *(Source(Origin.CHARM, held.key) for held in awake))
        return InPlay(sources, tuple(effects), gilded, tuple(held.key for held in sleepers))

    def answer(self, timing: Timing, count: int = 1) -> tuple[ScoreEvent, ...]:
        return tuple(
            event
            for active in self.effects
            if active.effect.when is timing
            for event in active.answer(timing, count)
        )

    def answer_trick(self, taken: Taken) -> tuple[ScoreEvent, ...]:
        events = (event for active in self.effects for event in active.answer_trick(taken))
        silencers = {
            it.source for it in self.effects if it.effect.silences and it.effect.hits(taken)
        }
        return tuple(
            it
            for it in events
            if not silencers
            or it.what is not What.LOAD
            or it.source in silencers
            or it.source.origin is Origin.BASIC
        )

    def answer_round(self, round_: Round) -> tuple[ScoreEvent, ...]:
        """From the deal to the last finished trick."""
        tricks = tricks_of(round_, self.gilded)
        return sum(map(self.answer_trick, tricks), self.answer(Timing.DEAL))

    def standing(self, what: What) -> int:
        """Of something that holds all the time, such as the slots."""
        return total(self.answer(Timing.ALWAYS), what)


def _effects(source: Source, kit: Kit, grown: int = 0, since: int = 0) -> Iterator[Active]:
    for effect in definition_of(source).effects:
        yield Active(source, effect, effect.size(kit, grown), since)


def _charm_effects(held: Held, kit: Kit) -> Iterator[Active]:
    source = Source(Origin.CHARM, held.key)
    yield from _effects(source, kit, held.grown)
    if held.key in CHARMS and CHARMS[held.key].copies and (model := copied_by(kit)):
        for active in _effects(Source(Origin.CHARM, model.key), kit, model.grown):
            if active.effect.what in FACTORS:
                yield Active(source, active.effect, active.size)
