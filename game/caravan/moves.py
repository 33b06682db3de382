"""All that can happen to a run, and how each is written in its log."""

from dataclasses import dataclass
from enum import StrEnum

from game.caravan.deals import Deal, Slot
from game.caravan.opening import Use
from game.rules import Card


class Act(StrEnum):
    GO_ON = "go_on"  # from the map, a result or the bazaar, to whatever comes next
    BEGIN = "begin"  # no more charms before the first card
    GIVE_UP = "give_up"  # the try
    BUY_GLASS = "buy_glass"
    ABANDON = "abandon"  # the run


@dataclass(frozen=True, slots=True)
class Buy:
    charm: str


@dataclass(frozen=True, slots=True)
class Sell:
    charm: str


# A deal and the bots' cards are moves too, so a replay needs no bot and outlives a change to one.
Move = Act | Buy | Sell | Use | Deal | Card


def serialise_move(move: Move) -> str:
    match move:
        case Buy(charm):
            return f"buy {charm}"
        case Sell(charm):
            return f"sell {charm}"
        case Use(charm, card, seat):
            return " ".join(str(word) for word in ("use", charm, card, seat) if word is not None)
        case Deal(slot, shuffle, playouts, goal):
            numbers = slot.stop_index, slot.turn, shuffle, goal, *playouts
            return " ".join(map(str, ("deal", *numbers)))
        case _:
            return str(move)


def parse_move(text: str, number: int, road: int) -> Move:
    """Raises ValueError for what is no move."""
    match text.split():
        case ["buy", charm]:
            return Buy(charm)
        case ["sell", charm]:
            return Sell(charm)
        case ["use", charm]:
            return Use(charm)
        case ["use", charm, card]:
            return Use(charm, Card.parse(card))
        case ["use", charm, card, seat]:
            return Use(charm, Card.parse(card), int(seat))
        case ["deal", stop, turn, shuffle, goal, *playouts] if playouts:
            slot = Slot(number, road, int(stop), int(turn))
            return Deal(slot, int(shuffle), tuple(map(int, playouts)), int(goal))
        case [word] if word in tuple(Act):
            return Act(word)
        case _:
            return Card.parse(text)
