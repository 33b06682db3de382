"""The charms. A new one is an entry in `CHARMS`, a sentence and a picture."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.caravan.opening import Use, swap_with_turned_up, take_the_lead, trade_for_best
from game.caravan.pay import Pay, Taken
from game.rules import Card, Rank, Round, SeatView
from game.rules.scoring import knaves_taken
from game.rules.seats import PLAYER, SEATS, left_of

AMULET_RELIEF = 2
HOURGLASS_POINTS = 2
CARPET_CHAIN, CARPET_POINTS = 4, 2
CUP_TRICKS = 6
PURSE_SHARE, PURSE_LIMIT = 4, 200


class Kind(Enum):
    OPENING = auto()  # used before the first card, once a stop
    SIGHT = auto()
    GOAL = auto()
    SCORE = auto()


@dataclass(frozen=True, slots=True)
class Charm:
    key: str
    kind: Kind
    price: int

    # Before the first card
    rearrange: Callable[[Round, Use], Round] | None = None
    asks_card: bool = False
    asks_seat: bool = False
    # Sight
    shows: Callable[[Round, int, Card], bool] | None = None  # this card in this opponent's hand
    remembers: bool = False
    # Goal and score
    on_trick: Callable[[Taken, Pay], Pay] | None = None
    most_points: Callable[[SeatView, tuple[Pay, ...]], int] | None = None  # still to come from it
    on_goal: Callable[[int], int] | None = None  # more coins, given those in the purse
    saves_a_glass: bool = False

    @property
    def deals_again(self) -> bool:
        """A charm for before the first card that moves no card asks for a new deal."""
        return self.kind is Kind.OPENING and self.rearrange is None

    @property
    def resale(self) -> int:
        return self.price // 2


def _mirror(_round: Round, _seat: int, card: Card) -> bool:
    return card.is_knave


def _lantern(round_: Round, seat: int, card: Card) -> bool:
    return seat == left_of(PLAYER) and card.suit == round_.trump


def _cup(round_: Round, _seat: int, _card: Card) -> bool:
    return len(round_.dealt[PLAYER]) - len(round_.tricks) <= CUP_TRICKS


def _espand(taken: Taken, pay: Pay) -> Pay:
    return replace(pay, chain=taken.chain_before + 1) if taken.is_mine else pay


def _rope(taken: Taken, pay: Pay) -> Pay:
    return pay if taken.is_mine else replace(pay, chain=taken.chain_before)


def _sling(taken: Taken, pay: Pay) -> Pay:
    return replace(pay, chain=taken.chain_before + 2) if taken.is_gift else pay


def _sparrow(taken: Taken, pay: Pay) -> Pay:
    is_small_win = taken.is_mine and taken.card.rank < Rank.SEVEN
    return replace(pay, chain=pay.chain + 2) if is_small_win and pay.chain else pay


def _sword(taken: Taken, pay: Pay) -> Pay:
    has_trumped = taken.is_mine and taken.card.suit != taken.trick.led
    return replace(pay, rate=pay.rate * 3) if has_trumped and pay.chain else pay


def _pomegranate(_taken: Taken, pay: Pay) -> Pay:
    return replace(pay, gift_coins=pay.gift_coins * 3)


def _purse(coins: int) -> int:
    return min(coins // PURSE_SHARE, PURSE_LIMIT)


def _amulet(taken: Taken, pay: Pay) -> Pay:
    if not taken.is_mine or not taken.trick.knaves or knaves_taken(taken.earlier, PLAYER):
        return pay
    relief = min(AMULET_RELIEF, taken.rules.cost(taken.trick.knaves[0]))
    return replace(pay, points=pay.points + relief)


def _hourglass(taken: Taken, pay: Pay) -> Pay:
    is_due = taken.is_mine and taken.is_last
    return replace(pay, points=pay.points + HOURGLASS_POINTS) if is_due else pay


def _hourglass_to_come(_view: SeatView, _paid: tuple[Pay, ...]) -> int:
    return HOURGLASS_POINTS


def _dagger(taken: Taken, pay: Pay) -> Pay:
    return replace(pay, points=pay.points + 1) if taken.is_gift else pay


def _dagger_to_come(view: SeatView, _paid: tuple[Pay, ...]) -> int:
    played = [card for card in view.trick.cards if view.trick.seat_of(card) == PLAYER]
    return sum(card.is_knave for card in (*view.hand, *played))


def _carpet(taken: Taken, pay: Pay) -> Pay:
    is_due = pay.chain >= CARPET_CHAIN and not _has_flown(taken.paid)
    return replace(pay, points=pay.points + CARPET_POINTS) if is_due else pay


def _carpet_to_come(_view: SeatView, paid: tuple[Pay, ...]) -> int:
    return 0 if _has_flown(paid) else CARPET_POINTS


def _has_flown(paid: tuple[Pay, ...]) -> bool:
    return any(pay.chain >= CARPET_CHAIN for pay in paid)


# Charms act in this order, so those that read the chain come after those that change it.
CHARMS = {
    charm.key: charm
    for charm in (
        Charm("ring", Kind.OPENING, 560, rearrange=swap_with_turned_up, asks_card=True),
        Charm(
            "scales", Kind.OPENING, 600, rearrange=trade_for_best, asks_card=True, asks_seat=True
        ),
        Charm("bell", Kind.OPENING, 120, rearrange=take_the_lead),
        Charm("dice", Kind.OPENING, 120),
        Charm("mirror", Kind.SIGHT, 240, shows=_mirror),
        Charm("lantern", Kind.SIGHT, 180, shows=_lantern),
        Charm("abacus", Kind.SIGHT, 120, remembers=True),
        Charm("cup", Kind.SIGHT, 280, shows=_cup),
        Charm("espand", Kind.SCORE, 160, on_trick=_espand),
        Charm("rope", Kind.SCORE, 340, on_trick=_rope),
        Charm("sling", Kind.SCORE, 140, on_trick=_sling),
        Charm("sparrow", Kind.SCORE, 200, on_trick=_sparrow),
        Charm("sword", Kind.SCORE, 160, on_trick=_sword),
        Charm("pomegranate", Kind.SCORE, 160, on_trick=_pomegranate),
        Charm("purse", Kind.SCORE, 200, on_goal=_purse),
        Charm("amulet", Kind.GOAL, 440, on_trick=_amulet),
        Charm("hourglass", Kind.GOAL, 340, on_trick=_hourglass, most_points=_hourglass_to_come),
        Charm("dagger", Kind.GOAL, 380, on_trick=_dagger, most_points=_dagger_to_come),
        Charm("carpet", Kind.GOAL, 320, on_trick=_carpet, most_points=_carpet_to_come),
        Charm("samovar", Kind.GOAL, 300, saves_a_glass=True),
    )
}


def in_acting_order(keys: Iterable[str]) -> tuple[Charm, ...]:
    held = set(keys)
    return tuple(charm for charm in CHARMS.values() if charm.key in held)


def shown_by(keys: Iterable[str], round_: Round) -> frozenset[Card]:
    """The opponents' cards that these charms let the player see."""
    sights = [charm.shows for charm in in_acting_order(keys) if charm.shows]
    return frozenset(
        card
        for seat in SEATS
        for card in round_.hands[seat]
        if seat != PLAYER and any(shows(round_, seat, card) for shows in sights)
    )


def pay_for(taken: Taken, keys: Iterable[str]) -> Pay:
    pay = taken.plain_pay
    for charm in in_acting_order(keys):
        if charm.on_trick and (changed := charm.on_trick(taken, pay)) != pay:
            pay = replace(changed, charms=(*pay.charms, charm.key))
    return pay
