"""Which of the opponents' cards a charm or a provision shows."""

from game.caravan.kit import Kit
from game.rules import Card, Round
from game.rules.seats import PLAYER, left_of


def every_card(_round: Round, _kit: Kit, _seat: int, _card: Card) -> bool:
    return True


def knaves(_round: Round, _kit: Kit, _seat: int, card: Card) -> bool:
    return card.is_knave


def next_seats_trumps(round_: Round, _kit: Kit, seat: int, card: Card) -> bool:
    return seat == left_of(PLAYER) and card.suit == round_.trump


def gilded_cards(_round: Round, kit: Kit, _seat: int, card: Card) -> bool:
    return any(card == gilded for gilded, _ in kit.gilded)
