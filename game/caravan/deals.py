"""A stop's deal, and the goal that fits it."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from statistics import fmean

from game.bots import Bot
from game.bots.levels import bot_card, seated_bot
from game.bots.opponents import Level
from game.caravan.luck import draw
from game.caravan.roads import ROADS, Stop
from game.rules import Round, SeatView
from game.rules.cards import DECK
from game.rules.seats import PLAYER, SEATS

PLAYOUTS = 8
HARD_SHARE = 60  # of 100 cards in a playout; `medium` plays the others
LOWEST_GOAL = 1


@dataclass(frozen=True, slots=True)
class Slot:
    """Which deal is meant. Nothing that the player chooses has a say in its cards or its goal."""

    number: int
    road: int
    stop_index: int
    turn: int  # how many deals this stop has had before

    @property
    def stop(self) -> Stop:
        return ROADS[self.road].stops[self.stop_index]

    def draw(self, *labels: object) -> int:
        return draw(self.number, self.road, self.stop_index, self.turn, *labels)

    def cards(self, shuffle: int) -> Round:
        deck = sorted(DECK, key=lambda card: self.draw(shuffle, card))
        if self.stop.rules.last_trick_takes_turned_up:
            knave = next(card for card in deck if card.is_knave)
            deck.append(deck.pop(deck.index(knave)))
        return Round.deal(deck, self.draw(shuffle, "dealer") % len(SEATS), self.stop.rules)


@dataclass(frozen=True, slots=True)
class Deal:
    slot: Slot
    shuffle: int  # how many were passed over unseen
    playouts: tuple[int, ...]  # what each scored from the player's seat
    goal: int

    @property
    def par(self) -> float:
        return fmean(self.playouts)

    @property
    def round(self) -> Round:
        return self.slot.cards(self.shuffle)


def goal_for(playouts: tuple[int, ...], offset: float) -> int:
    """Par plus the offset, to the nearest point, and no more than a playout really scored."""
    return min(math.floor(fmean(playouts) + offset + 0.5), max(playouts))


@lru_cache(maxsize=1024)  # a search that gave way to a bot's card goes on where it was
def playout_scores(slot: Slot, shuffle: int) -> tuple[int, ...]:
    """The player's points in each playout of a deal, with no charms."""
    from game.bots.side_by_side import play_side_by_side  # NumPy, so only in the worker
    from game.bots.weights import shipped_weights

    opponents = [Level.HARD if it.level is Level.EXPERT else it.key for it in slot.stop.bots]

    def bot_for(playout: int, view: SeatView) -> Bot:
        if view.seat != PLAYER:
            return seated_bot(opponents[view.seat - 1], view.seat)
        roll = slot.draw(shuffle, playout, len(view.tricks)) % 100
        return seated_bot(Level.HARD if roll < HARD_SHARE else Level.MEDIUM, PLAYER)

    rounds = play_side_by_side(shipped_weights(), slot.cards(shuffle), PLAYOUTS, bot_for)
    return tuple(round_.scores[PLAYER] for round_ in rounds)


def quick_playout_scores(slot: Slot, shuffle: int) -> tuple[int, ...]:
    """For when there is no worker: one playout, with `medium` in every seat."""
    round_ = slot.cards(shuffle)
    while not round_.is_over:
        round_ = round_.play(bot_card(Level.MEDIUM, round_.view(round_.to_play)))
    return (round_.scores[PLAYER],)


def find_deal(
    slot: Slot, playouts_of: Callable[[Slot, int], tuple[int, ...]] = playout_scores
) -> Deal:
    """The first shuffle that is worth a goal. This is slow: it belongs in the worker."""
    shuffles = ((shuffle, playouts_of(slot, shuffle)) for shuffle in count())
    deals = (Deal(slot, n, scored, goal_for(scored, slot.stop.offset)) for n, scored in shuffles)
    return next(deal for deal in deals if deal.goal >= LOWEST_GOAL)
