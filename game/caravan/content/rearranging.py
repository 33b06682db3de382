"""What can be done to a deal before its first card."""

from game.rules import Card, Rank, Round, Suit
from game.rules.seats import PLAYER, SEATS, left_of

Choice = Card | Suit | None


def name_trump(round_: Round, suit: Choice) -> Round:
    """The suit's 2 is turned up, and whoever held it gets the card that lay there.

    Where the turned-up knave goes with the last trick, it is the suit's knave, so the rule holds.
    """
    assert isinstance(suit, Suit)
    if suit == round_.trump:
        return round_
    rank = Rank.JACK if round_.rules.kitty(round_.turned_up) else Rank.TWO
    return _exchanged(round_, Card(rank, suit), round_.turned_up)


def swap_with_turned_up(round_: Round, card: Choice) -> Round:
    assert isinstance(card, Card)
    return _exchanged(round_, card, round_.turned_up)


def trade_for_best_trump(round_: Round, card: Choice) -> Round:
    assert isinstance(card, Card)
    trumps = [it for it in _theirs(round_) if it.suit == round_.trump]
    return _exchanged(round_, card, max(trumps, key=lambda it: it.rank, default=card))


def trade_for_knave(round_: Round, card: Choice) -> Round:
    assert isinstance(card, Card)
    knaves = [it for it in _theirs(round_) if it.is_knave]
    return _exchanged(round_, card, max(knaves, key=round_.rules.cost, default=card))


def take_the_lead(round_: Round, _choice: Choice = None) -> Round:
    return Round.from_hands(round_.hands, round_.turned_up, left_of(PLAYER, -1), round_.rules)


def _theirs(round_: Round) -> list[Card]:
    return [card for seat in SEATS if seat != PLAYER for card in round_.hands[seat]]


def _exchanged(round_: Round, one: Card, other: Card) -> Round:
    places = {one: other, other: one}
    hands = [[places.get(card, card) for card in hand] for hand in round_.hands]
    turned_up = places.get(round_.turned_up, round_.turned_up)
    return Round.from_hands(hands, turned_up, round_.dealer, round_.rules)
