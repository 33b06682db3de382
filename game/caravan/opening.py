"""What a charm can do to a deal before its first card."""

from dataclasses import dataclass

from game.rules import Card, IllegalPlay, Round
from game.rules.seats import PLAYER, SEATS, left_of


@dataclass(frozen=True, slots=True)
class Use:
    charm: str
    card: Card | None = None  # from the player's hand, if the charm asks for one
    seat: int | None = None  # an opponent's, if the charm asks for one


def swap_with_turned_up(round_: Round, use: Use) -> Round:
    card = _held(round_, use)
    hands = _exchanged(round_, card, round_.turned_up)
    return Round.from_hands(hands, card, round_.dealer, round_.rules)


def trade_for_best(round_: Round, use: Use) -> Round:
    """The best card is the highest trump, or else the highest card."""
    if use.seat not in SEATS or use.seat == PLAYER:
        raise IllegalPlay(f"{use.charm} needs an opponent's seat, not {use.seat}")
    best = max(round_.hands[use.seat], key=lambda card: (card.suit == round_.trump, card.rank))
    hands = _exchanged(round_, _held(round_, use), best)
    return Round.from_hands(hands, round_.turned_up, round_.dealer, round_.rules)


def take_the_lead(round_: Round, _use: Use) -> Round:
    return Round.from_hands(round_.hands, round_.turned_up, left_of(PLAYER, -1), round_.rules)


def _held(round_: Round, use: Use) -> Card:
    if use.card is None or use.card not in round_.hands[PLAYER]:
        raise IllegalPlay(f"{use.charm} needs a card from the player's hand, not {use.card}")
    return use.card


def _exchanged(round_: Round, one: Card, other: Card) -> list[list[Card]]:
    places = {one: other, other: one}
    return [[places.get(card, card) for card in hand] for hand in round_.hands]
