"""A run along a road. It changes only through `after`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from game.caravan import settling, trading, using
from game.caravan.attempt import Attempt, Ending
from game.caravan.bazaar import (
    AS_PRIZE,
    NEW_WARES_PRICE,
    PRIZE_CHOICES,
    Goods,
    Stall,
    Supplier,
    Ware,
    charms_among,
)
from game.caravan.content.charms import CHARMS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.content.rearranging import Choice
from game.caravan.content.travellers import FIRST_TRAVELLER, TRAVELLERS
from game.caravan.content.twists import TWISTS
from game.caravan.deals import deal_for
from game.caravan.effects.effect import Timing
from game.caravan.effects.events import What, factor, total
from game.caravan.kit import Kit
from game.caravan.moves import Act, Buy, Move, Sell, Use
from game.caravan.roads import LAST_STOP, LEG, ROADS, STOPS, Stop, draw_bosses, is_boss_stop
from game.caravan.scoring import InPlay
from game.rules import Card, IllegalPlay, Round
from game.rules.checks import check_whole


class Phase(StrEnum):
    BAZAAR = auto()
    ROAD = auto()  # on the map, before a stop
    PLAYING = auto()
    RESULT = auto()  # a try is over, and has been paid or paid for
    PRIZE = auto()
    ARRIVED = auto()  # the road's last toll is paid; the endless road lies ahead
    OVER = auto()


class Refusal(StrEnum):
    """Why a ware cannot be had."""

    SOLD = auto()
    NO_ROOM = auto()
    TOO_DEAR = auto()


@dataclass(frozen=True, slots=True)
class Run:
    number: int
    road: int
    kit: Kit
    pool: frozenset[str]  # the charms that it may offer
    bosses: tuple[str, ...]  # the rule of each leg
    has_high_stakes: bool = False
    phase: Phase = Phase.BAZAAR
    stop_index: int = 0  # in a bazaar, of the stop ahead
    turn: int = 0  # how many deals this stop has had before the current one
    glasses: int = 0
    stops_paid: int = 0
    score: int = 0  # the takings of the road's paid stops
    endless_score: int = 0  # and of those beyond it
    charms_sold: int = 0
    stall: Stall | None = None  # the bazaar's, or a prize
    stakes: tuple[Ware, ...] = ()  # what this town's high-stakes table offers
    seen: frozenset[str] = frozenset()  # the charms and provisions that it has offered
    offered: tuple[str, ...] = ()  # the charms on sale since the last try
    tries: tuple[Attempt, ...] = ()  # the last is the current one

    @staticmethod
    def new(
        number: int,
        road: int = 1,
        traveller: str = FIRST_TRAVELLER,
        pool: Iterable[str] | None = None,
        has_high_stakes: bool = False,
        twist: str | None = None,
    ) -> Run:
        """Without a pool, every charm may be offered."""
        pool = frozenset(CHARMS if pool is None else pool)
        _check_among("road", [road], ROADS)
        _check_among("traveller", [traveller], TRAVELLERS)
        _check_among("twist", [twist] if twist else [], TWISTS)
        _check_among("charm", sorted(pool), CHARMS)
        kit = Kit(traveller, ranks=ROADS[road].ranks, twist=twist)
        bosses = draw_bosses(check_whole("the number", number), road, 0)
        run = Run(number, road, kit, pool, bosses, has_high_stakes)
        events = InPlay.of(kit).answer(Timing.SETTING_OUT)
        kit = settling.gifted(run._supplier("setting out"), events)
        kit = replace(kit, coins=max(total(events, What.COINS), 0))
        glasses = max(run.most_glasses + total(events, What.GLASSES), 1)
        run = replace(run, kit=kit, glasses=glasses, seen=frozenset(kit.charm_keys))
        return run.in_the_bazaar()

    @property
    def stops(self) -> tuple[Stop, ...]:
        """Twelve, or all those of the endless road once it is taken."""
        return tuple(map(self._stop_at, range(len(self.bosses) * LEG)))

    @property
    def stop(self) -> Stop:
        return self._stop_at(self.stop_index)

    @property
    def current(self) -> Attempt:
        """The latest try. There is none before the first deal."""
        return self.tries[-1]

    @property
    def coins(self) -> int:
        return self.kit.coins

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def is_finished(self) -> bool:
        """Whether the caravan has reached the end of its road. Going on cannot undo it."""
        return self.stops_paid >= STOPS

    @property
    def is_endless(self) -> bool:
        return len(self.bosses) * LEG > STOPS

    @property
    def most_glasses(self) -> int:
        return max(self._standing(What.GLASSES), 1)

    @property
    def charm_slots(self) -> int:
        return self._standing(What.CHARM_SLOTS)

    @property
    def provision_slots(self) -> int:
        return self._standing(What.PROVISION_SLOTS)

    @property
    def wares(self) -> tuple[Ware, ...]:
        return self.stall.wares if self.stall else ()

    @property
    def new_wares_price(self) -> int:
        return NEW_WARES_PRICE + (self.stall.restocks if self.stall else 0)

    def price_of(self, ware: Ware) -> int:
        """A prize is free."""
        if self.phase is not Phase.BAZAAR or self.stall is None:
            return 0
        return trading.price_for(self.kit, ware, self.stall)

    def refusal(self, ware: Ware) -> Refusal | None:
        """None for a ware that the player can have now."""
        has_room = {
            Goods.CHARM: len(self.kit.charms) < self.charm_slots,
            Goods.PROVISION: len(self.kit.provisions) < self.provision_slots,
            Goods.GILDING: True,
            Goods.GLASS: self.glasses < self.most_glasses,
        }
        if ware.is_sold:
            return Refusal.SOLD
        if not has_room[ware.goods]:
            return Refusal.NO_ROOM
        return Refusal.TOO_DEAR if self.price_of(ware) > self.coins else None

    @property
    def granted(self) -> tuple[str, ...]:
        """The provisions that a charm, the traveller or the twist gives, and that are unused."""
        return using.granted(self.current) if self.phase is Phase.PLAYING else ()

    @property
    def usable(self) -> tuple[str, ...]:
        """The provisions, granted or held, that may be used now."""
        return using.usable(self.current, self.kit) if self.phase is Phase.PLAYING else ()

    def choices_for(self, key: str) -> tuple[Choice, ...]:
        """What `Use(key, choice)` takes."""
        return using.choices_for(self.current, key)

    def after(self, move: Move) -> Run:
        """Raises IllegalPlay for a move that cannot be made now."""
        match self.phase, move:
            case Phase.PLAYING, Card() as card:
                return self._with(self.current.play(card))
            case Phase.BAZAAR | Phase.PRIZE, Buy() as buy:
                return self._buying(buy)
            case Phase.BAZAAR | Phase.PRIZE, Sell(key):
                return self._selling(key)
            case Phase.BAZAAR, Act.NEW_WARES if self.coins >= self.new_wares_price:
                return self._restocked()
            case Phase.BAZAAR, Act.GO_ON:
                return replace(self, phase=Phase.ROAD, stall=None)
            case Phase.ROAD, Act.GO_ON:
                return self.dealt(self._deal())
            case Phase.ROAD, Act.HIGH_STAKES if self.stakes:
                return self.dealt(self._deal(), is_high_stakes=True)
            case _, Use() as use if use.key in self.usable:
                return self._using(use)
            case Phase.PLAYING, Act.GIVE_UP:
                return self._with(replace(self.current, ending=Ending.GIVEN_UP))
            case Phase.RESULT, Act.GO_ON if self.current.is_paid:
                return self._rewarded()
            case Phase.RESULT, Act.GO_ON:
                run = replace(self, turn=self.turn + 1, stakes=())
                return run.dealt(run._deal())
            case Phase.PRIZE, Act.GO_ON:
                return self._onward()
            case Phase.ARRIVED, Act.ENDLESS:
                laps = (
                    draw_bosses(self.number, self.road, n) for n in range(1, LAST_STOP // STOPS)
                )
                return replace(self, bosses=sum(laps, self.bosses))._rewarded()
            case _, Act.END if not self.is_over:
                return replace(self, phase=Phase.OVER, stall=None)
        raise IllegalPlay(f"{move} cannot be done now ({self.phase})")

    def dealt(self, round_: Round, is_high_stakes: bool = False) -> Run:
        """A new try at this stop, with these cards. `after` takes them from the book."""
        attempt = Attempt.dealt(self.stop, self.kit, round_, is_high_stakes)
        serial = self.current.serial + 1 if self.tries else 0
        attempt = replace(attempt, offered=self.offered, serial=serial)
        tries = (*self.tries, attempt)
        return replace(self, phase=Phase.PLAYING, tries=tries, offered=(), stall=None)

    def _stop_at(self, index: int) -> Stop:
        boss = self.bosses[index // LEG] if is_boss_stop(index) else None
        scale = factor(InPlay.of(self.kit).answer(Timing.ALWAYS), What.TOLL)
        return ROADS[self.road].stop(index, boss, scale)

    def _standing(self, what: What) -> int:
        return InPlay.of(self.kit).standing(what)

    def _supplier(self, *occasion: object) -> Supplier:
        label = "/".join(map(str, (self.number, self.road, self.stop_index, *occasion)))
        return Supplier(label, self.kit, self.pool, self.seen)

    # The bazaar and the prizes

    def in_the_bazaar(self) -> Run:
        """With wares laid out for this stop and this kit."""
        is_offered = self.has_high_stakes and not is_boss_stop(self.stop_index)
        lacks_a_glass = self.glasses < self.most_glasses
        stakes = self._supplier("stakes").stakes(lacks_a_glass) if is_offered else ()
        return replace(self, phase=Phase.BAZAAR, stakes=stakes)._stocked(Stall(()))

    def _restocked(self) -> Run:
        assert self.stall is not None
        run = replace(self, kit=replace(self.kit, coins=self.coins - self.new_wares_price))
        return run._stocked(replace(self.stall, restocks=self.stall.restocks + 1))

    def _stocked(self, stall: Stall) -> Run:
        """No charm is on sale twice running, nor one that the high stakes offer."""
        passed_over = self.current.offered if self.tries else ()
        wares = self._supplier("bazaar", stall.restocks).bazaar(
            self._standing(What.CHARMS_ON_SALE),
            lacks_a_glass=self.glasses < self.most_glasses,
            but=(*charms_among((*stall.wares, *self.stakes)), *passed_over),
        )
        run = replace(self, offered=(*self.offered, *charms_among(wares)))
        return run._laid_out(replace(stall, wares=wares))

    def _laid_out(self, stall: Stall) -> Run:
        wares = (*stall.wares, *self.stakes)
        keys = {ware.key for ware in wares if ware.goods in (Goods.CHARM, Goods.PROVISION)}
        return replace(self, stall=stall, seen=self.seen | keys)

    def _buying(self, buy: Buy) -> Run:
        if self.stall is None or buy.place not in range(len(self.wares)):
            raise IllegalPlay(f"there is no ware in place {buy.place}")
        ware = self.wares[buy.place]
        if refusal := self.refusal(ware):
            raise IllegalPlay(f"{ware.key} cannot be had: {refusal.replace('_', ' ')}")
        kit = trading.bought(self.kit, ware, buy.card, self.price_of(ware))
        stall = self.stall.without(buy.place)
        run = replace(
            self, kit=kit, stall=stall, glasses=self.glasses + (ware.goods is Goods.GLASS)
        )
        return run._onward() if self.phase is Phase.PRIZE and stall.is_spent else run

    def _selling(self, key: str) -> Run:
        sold = self.charms_sold + (key in self.kit.charm_keys)
        return replace(self, kit=trading.sold(self.kit, key), charms_sold=sold)

    def _rewarded(self) -> Run:
        if self.current.stop.boss:
            prize = Stall(
                self._supplier("prize").charms(PRIZE_CHOICES, AS_PRIZE), is_one_choice=True
            )
        else:
            prize = Stall(self.stakes if self.current.is_high_stakes else ())
        run = replace(self, phase=Phase.PRIZE, stakes=())._laid_out(prize)
        return run if prize.wares else run._onward()

    def _onward(self) -> Run:
        return replace(self, stop_index=self.stop_index + 1, turn=0).in_the_bazaar()

    # The table

    def _deal(self) -> Round:
        return deal_for(self.number, self.road, self.stop_index, self.turn, self.stop.rules)

    def _using(self, use: Use) -> Run:
        run = self if use.key in self.granted else replace(self, kit=self.kit.without(use.key))
        if not PROVISIONS[use.key].deals_again:
            return run._with(using.with_use(self.current, use))
        run = replace(run, turn=run.turn + 1)
        return run._with(using.with_use(using.dealt_again(self.current, run._deal()), use))

    def _with(self, attempt: Attempt) -> Run:
        """A try is settled with its last card, so that quitting cannot undo a miss."""
        if attempt.is_over:
            attempt = replace(attempt, reward=settling.reward_for(attempt))
        run = replace(self, tries=(*self.tries[:-1], attempt))
        if not attempt.is_over:
            return run
        return run._paid() if attempt.is_paid else run._spilled()

    def _paid(self) -> Run:
        attempt, paid = self.current, self.stops_paid + 1
        kit = settling.grown(settling.credited(self.kit, attempt), attempt.events + attempt.reward)
        kit = settling.gifted(replace(self._supplier("paid"), kit=kit), attempt.reward)
        phase = {STOPS: Phase.ARRIVED, LAST_STOP: Phase.OVER}.get(paid, Phase.RESULT)
        run = replace(self, kit=kit, stops_paid=paid, phase=phase)
        if self.is_endless:
            return replace(run, endless_score=self.endless_score + attempt.takings)
        return replace(run, score=self.score + attempt.takings)

    def _spilled(self) -> Run:
        reward = self.current.reward
        glasses = self.glasses - 1 + total(reward, What.GLASSES)
        phase = Phase.RESULT if glasses else Phase.OVER
        return replace(self, kit=settling.grown(self.kit, reward), glasses=glasses, phase=phase)


def _check_among(name: str, keys: Iterable[object], table: Iterable[object]) -> None:
    known = list(table)
    for key in keys:
        if key not in known:
            raise ValueError(
                f"there is no {name} {key!r}: choose from {', '.join(map(str, known))}"
            )
