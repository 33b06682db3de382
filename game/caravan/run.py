"""A run along a road. It changes only through `after`, so its log replays it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import reduce

from game.caravan.attempt import Try
from game.caravan.bazaar import GLASS_PRICE, GLASSES, MOST_CHARMS, Bazaar
from game.caravan.charms import CHARMS, Kind, in_acting_order
from game.caravan.deals import Deal, Slot
from game.caravan.moves import Act, Buy, Move, Sell, serialise_move
from game.caravan.opening import Use
from game.caravan.pay import GOAL_COINS, SPARE_POINT_COINS, Takings
from game.caravan.roads import ROADS, Stop
from game.rules import Card, IllegalPlay
from game.rules.checks import check_whole


class Phase(Enum):
    ROAD = auto()  # on the map, before a stop
    DEALING = auto()  # waiting for the deal of `Run.slot`
    OPENING = auto()  # dealt, and a charm may still be used before the first card
    PLAYING = auto()
    RESULT = auto()  # a try is over, and has been paid or paid for
    BAZAAR = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Run:
    number: int
    road: int
    phase: Phase = Phase.ROAD
    stop_index: int = 0  # in a bazaar, of the stop ahead
    turn: int = 0  # how many deals this stop has had before the current one
    glasses: int = GLASSES
    coins: int = 0
    score: int = 0  # all the coins ever earned
    charms: tuple[str, ...] = ()
    used: tuple[str, ...] = ()  # before the first card, at this stop
    tries: tuple[Try, ...] = ()  # the last is the current one
    bazaar: Bazaar | None = None
    log: tuple[Move, ...] = ()

    @staticmethod
    def new(number: int, road: int = 1) -> Run:
        if road not in ROADS:
            raise ValueError(f"there is no road {road!r}: choose from {', '.join(map(str, ROADS))}")
        return Run(check_whole("the number", number), road)

    @staticmethod
    def replay(number: int, road: int, log: Iterable[Move]) -> Run:
        return reduce(Run.after, log, Run.new(number, road))

    @property
    def stops(self) -> tuple[Stop, ...]:
        return ROADS[self.road].stops

    @property
    def stop(self) -> Stop:
        return self.stops[self.stop_index]

    @property
    def current(self) -> Try:
        """The latest try. There is none before the first deal."""
        return self.tries[-1]

    @property
    def stops_made(self) -> int:
        return sum(attempt.is_made for attempt in self.tries)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def is_finished(self) -> bool:
        """Whether the caravan has reached the end of its road."""
        return self.stops_made == len(self.stops)

    @property
    def slot(self) -> Slot:
        return Slot(self.number, self.road, self.stop_index, self.turn)

    @property
    def slots_ahead(self) -> tuple[Slot, ...]:
        """The deals that may be needed next, soonest first."""
        if self.phase in (Phase.ROAD, Phase.BAZAAR, Phase.DEALING):
            return (self.slot,)
        again = (replace(self.slot, turn=self.turn + 1),)
        is_last = self.stop_index == len(self.stops) - 1
        onward = () if is_last else (Slot(self.number, self.road, self.stop_index + 1, 0),)
        if self.phase is Phase.RESULT:
            return onward if self.current.is_made else again
        return () if self.is_over else again + onward

    @property
    def usable(self) -> tuple[str, ...]:
        """The charms that may be used now, before the first card."""
        if self.phase is not Phase.OPENING:
            return ()
        return tuple(key for key in self.charms if key not in self.used and self._can_act(key))

    def can_buy(self, key: str) -> bool:
        is_offered = self.bazaar is not None and key in self.bazaar.for_sale
        return is_offered and len(self.charms) < MOST_CHARMS and CHARMS[key].price <= self.coins

    @property
    def can_buy_glass(self) -> bool:
        return self.bazaar is not None and self.bazaar.sells_glass and self.coins >= GLASS_PRICE

    def after(self, move: Move) -> Run:
        """Raises IllegalPlay for a move that cannot be made now."""
        return replace(self._changed_by(move), log=(*self.log, move))

    def _changed_by(self, move: Move) -> Run:
        match self.phase, move:
            case Phase.ROAD, Act.GO_ON:
                return replace(self, phase=Phase.DEALING)
            case Phase.DEALING, Deal() as deal if deal.slot == self.slot:
                tries = (*self.tries, Try(deal, deal.round, self.charms))
                return replace(self, tries=tries)._opened()
            case Phase.OPENING, Use() as use if use.charm in self.usable:
                return self._using(use)
            case Phase.OPENING, Act.BEGIN:
                return replace(self, phase=Phase.PLAYING)
            case Phase.PLAYING, Card() as card:
                return self._with(self.current.play(card))
            case Phase.OPENING | Phase.PLAYING, Act.GIVE_UP:
                return self._with(replace(self.current, is_given_up=True))
            case Phase.RESULT, Act.GO_ON if self.current.is_made:
                return self._in_the_next_bazaar()
            case Phase.RESULT, Act.GO_ON:
                return replace(self, phase=Phase.DEALING, turn=self.turn + 1)
            case Phase.BAZAAR, Act.GO_ON:
                return replace(self, phase=Phase.ROAD, bazaar=None)
            case Phase.BAZAAR, Buy(key) if self.bazaar and self.can_buy(key):
                bazaar = replace(self.bazaar, sold=(*self.bazaar.sold, key))
                coins = self.coins - CHARMS[key].price
                return replace(self, bazaar=bazaar, coins=coins, charms=(*self.charms, key))
            case Phase.BAZAAR, Sell(key) if key in self.charms:
                return replace(self._without(key), coins=self.coins + CHARMS[key].resale)
            case Phase.BAZAAR, Act.BUY_GLASS if self.bazaar and self.can_buy_glass:
                bazaar, coins = replace(self.bazaar, is_glass_sold=True), self.coins - GLASS_PRICE
                return replace(self, bazaar=bazaar, coins=coins, glasses=self.glasses + 1)
            case _, Act.ABANDON if not self.is_over:
                return replace(self, phase=Phase.OVER, bazaar=None)
        raise IllegalPlay(
            f'"{serialise_move(move)}" cannot be done now ({self.phase.name.lower()})'
        )

    def _can_act(self, key: str) -> bool:
        charm, round_ = CHARMS[key], self.current.round
        if charm.rearrange and not charm.asks_card:  # such as taking a lead that is ours already
            return charm.rearrange(round_, Use(key)) != round_
        return charm.kind is Kind.OPENING

    def _opened(self) -> Run:
        opening = replace(self, phase=Phase.OPENING)
        return opening if opening.usable else replace(self, phase=Phase.PLAYING)

    def _using(self, use: Use) -> Run:
        charm, run = CHARMS[use.charm], replace(self, used=(*self.used, use.charm))
        if (use.card is not None, use.seat is not None) != (charm.asks_card, charm.asks_seat):
            raise IllegalPlay(f'"{serialise_move(use)}" is not how {charm.key} is used')
        if charm.rearrange is None:
            return replace(run, phase=Phase.DEALING, turn=self.turn + 1, tries=self.tries[:-1])
        round_ = charm.rearrange(self.current.round, use)
        return run._with(replace(self.current, round=round_))._opened()

    def _with(self, attempt: Try) -> Run:
        """A try is settled with its last card, so that quitting cannot undo a miss."""
        run = self._showing(attempt)
        if not attempt.is_over:
            return run
        return run._paid() if attempt.is_made else run._spilled()

    def _showing(self, attempt: Try) -> Run:
        return replace(self, tries=(*self.tries[:-1], attempt))

    def _paid(self) -> Run:
        attempt, charms = self.current, in_acting_order(self.charms)
        takings = Takings(
            tricks=sum(pay.trick_coins for pay in attempt.paid),
            gifts=sum(pay.gift_coins for pay in attempt.paid),
            goal=GOAL_COINS,
            spare_points=SPARE_POINT_COINS * (attempt.points - attempt.goal),
            charms=tuple((each.key, each.on_goal(self.coins)) for each in charms if each.on_goal),
            glasses=ROADS[self.road].glass_bonus * self.glasses if self.is_finished else 0,
        )
        return replace(
            self._showing(replace(attempt, takings=takings)),
            phase=Phase.OVER if self.is_finished else Phase.RESULT,
            coins=self.coins + takings.total,
            score=self.score + takings.total,
        )

    def _spilled(self) -> Run:
        if spare := next((key for key in self.charms if CHARMS[key].saves_a_glass), None):
            run = self._showing(replace(self.current, saved_by=spare))._without(spare)
            return replace(run, phase=Phase.RESULT)
        glasses = self.glasses - 1
        return replace(self, glasses=glasses, phase=Phase.RESULT if glasses else Phase.OVER)

    def _without(self, key: str) -> Run:
        return replace(self, charms=tuple(held for held in self.charms if held != key))

    def _in_the_next_bazaar(self) -> Run:
        ahead = self.stop_index + 1
        bazaar = Bazaar.before(self.number, self.road, ahead, self.charms, self.glasses)
        return replace(self, phase=Phase.BAZAAR, stop_index=ahead, turn=0, used=(), bazaar=bazaar)
