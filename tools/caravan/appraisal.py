"""What a kit would take on all the stored lines at once.

How often an effect fires on a line does not hang on the rest of the kit, so it is counted once.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from game.bots.arrays import Doubles
from game.bots.opponents import Level
from game.caravan.content.charms import CHARMS
from game.caravan.effects.effect import Effect, Timing
from game.caravan.effects.events import LEAST_POINTS, How, What
from game.caravan.effects.taken import tricks_of
from game.caravan.effects.triggers import gilded_lost, gilded_taken
from game.caravan.kit import Held, Kit
from game.caravan.scoring import InPlay
from game.rules import Round
from game.rules.cards import DECK
from tools.caravan.lines import stored_rounds

# How often in a run's average stop, where the lines cannot tell. Most stops are towns.
_A_STOP = {Timing.PAID: 1.0, Timing.SPARE_TRICK: 5.0, Timing.CHARM_SOLD: 0.5}
PLAYED_SHARE = 0.7  # of a stop's tricks, since a town ends early


class Appraiser:
    def __init__(self, rounds: Sequence[Round]) -> None:
        self._lines = [tricks_of(round_, {}) for round_ in rounds]
        self._counts: dict[int, Doubles] = {}
        mine = [{c for it in line if it.is_mine for c in it.trick.cards} for line in self._lines]
        self._taken = {card: np.array([card in cards for cards in mine], float) for card in DECK}
        self._lost = {
            card: np.array([card != it.turned_up for it in rounds]) - self._taken[card]
            for card in DECK
        }

    def takings(self, kit: Kit) -> Doubles:
        """After all 17 tricks of each line."""
        return self._totals(kit)[0]

    def worth(self, kit: Kit) -> tuple[float, float]:
        """The mean logarithm of the takings, and the coins of an average stop."""
        takings, coins = self._totals(kit)
        return float(np.log(takings + 1).mean()), coins

    def aged(self, held: Held, stops: float) -> Held:
        """As it is likely to have grown after so many more stops."""
        charm = CHARMS[held.key]
        rate = sum(self._a_stop(it, Kit("")) for it in charm.effects if it.what is What.GROWTH)
        grown = held.grown + round(rate * stops)
        return replace(held, grown=min(grown, charm.lasts or grown))

    def _totals(self, kit: Kit) -> tuple[Doubles, float]:
        size = len(self._lines)
        sums, times, coins = (
            {What.LOAD: np.zeros(size), What.POINTS: np.zeros(size)},
            np.ones(size),
            0.0,
        )
        for active in InPlay.of(kit).effects:
            effect, amount = active.effect, float(active.size)
            if effect.what in sums:
                sums[effect.what] += amount * self._count(effect, kit)
            elif effect.what is What.TIMES:
                times *= (1 / amount if effect.how is How.DIVIDE else amount) ** self._count(
                    effect, kit
                )
            elif effect.what is What.COINS:
                coins += amount * self._a_stop(effect, kit)
        load, points = sums.values()
        return np.maximum(load, 0) * np.maximum(points, LEAST_POINTS) * times, coins

    def _a_stop(self, effect: Effect, kit: Kit) -> float:
        if effect.timing is Timing.TRICK:
            return PLAYED_SHARE * float(self._count(effect, kit).mean())
        return _A_STOP.get(effect.timing, 0)

    def _count(self, effect: Effect, kit: Kit) -> Doubles:
        trigger = getattr(effect.when, "func", effect.when)
        if trigger in (gilded_taken, gilded_lost):
            gilding = getattr(effect.when, "keywords", {}).get("gilding")
            by_card = self._taken if trigger is gilded_taken else self._lost
            cards = [by_card[card] for card, key in kit.gilded if gilding in (None, key)]
            return sum(cards, np.zeros(len(self._lines)))
        if id(effect) not in self._counts:
            at_the_deal = float(effect.when is Timing.DEAL)
            hits = [sum(n for it in line for _, n in effect.hits(it)) for line in self._lines]
            self._counts[id(effect)] = np.array(hits) + at_the_deal
        return self._counts[id(effect)]


@cache
def appraiser_for(player: str, opponents: Level) -> Appraiser:
    return Appraiser(stored_rounds(player, opponents))
