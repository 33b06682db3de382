"""What sets an effect off. A trigger gives the cards of the trick that the effect is about."""

from collections.abc import Callable, Collection
from itertools import takewhile

from game.caravan.effects.taken import Taken
from game.rules import Card, Rank, Suit
from game.rules.seats import PLAYER
from game.rules.trick import beats

Cards = tuple[Card, ...]
RED = (Suit.HEARTS, Suit.DIAMONDS)
COUPLE = (Rank.KING, Rank.QUEEN)


def _if(taken: Taken, holds: object) -> Cards:
    return (taken.card,) if holds else ()


def in_a_row(taken: Taken, test: Callable[[Taken], bool]) -> int:
    """How many tricks, ending with this one, pass the test."""
    return len(list(takewhile(test, (taken, *reversed(taken.earlier)))))


def chain(taken: Taken) -> int:
    """Tricks that the player has taken in a row, with no knave in them."""
    return in_a_row(taken, lambda it: it.is_clean)


# Tricks that the player takes


def won(taken: Taken) -> Cards:
    return _if(taken, taken.is_mine)


def won_after_a_loss(taken: Taken) -> Cards:
    return _if(taken, taken.is_mine and any(not it.is_mine for it in taken.earlier[-1:]))


def won_clean(taken: Taken) -> Cards:
    return _if(taken, taken.is_clean)


def first_won(taken: Taken, tricks: int = 1) -> Cards:
    return _if(taken, taken.is_mine and len(taken.my_earlier) < tricks)


def won_early(taken: Taken, tricks: int) -> Cards:
    return _if(taken, taken.is_mine and len(taken.earlier) < tricks)


def won_with_suit(taken: Taken, suit: Suit) -> Cards:
    return _if(taken, taken.is_mine and taken.card.suit == suit)


def won_with_trump(taken: Taken) -> Cards:
    return won_with_suit(taken, taken.trick.trump)


def trumped(taken: Taken) -> Cards:
    return _if(taken, taken.is_mine and taken.card.suit != taken.trick.led)


def won_under(taken: Taken, rank: int) -> Cards:
    return _if(taken, taken.is_mine and taken.card.rank < rank)


def first_won_under(taken: Taken, rank: int) -> Cards:
    wins = won_under(taken, rank)
    return _if(taken, wins and not any(won_under(it, rank) for it in taken.earlier))


def won_with_ace(taken: Taken) -> Cards:
    return _if(taken, taken.is_mine and taken.card.rank == Rank.ACE)


def won_by_a_hair(taken: Taken) -> Cards:
    """The card just under the player's, in the same suit, lies in the trick."""
    mine = taken.card
    is_close = any(it.suit == mine.suit and it.rank == mine.rank - 1 for it in taken.trick.cards)
    return _if(taken, taken.is_mine and is_close)


def won_heavy(taken: Taken, least: int) -> Cards:
    return _if(taken, taken.is_mine and taken.load >= least)


def won_all_red(taken: Taken) -> Cards:
    return _if(taken, taken.is_mine and all(card.suit in RED for card in taken.trick.cards))


def won_with_new_suit(taken: Taken) -> Cards:
    return _if(taken, taken.is_mine and taken.card.suit not in _suits_that_won(taken))


def won_with_nth_suit(taken: Taken, suits: int) -> Cards:
    return _if(taken, won_with_new_suit(taken) and len(_suits_that_won(taken)) == suits - 1)


def won_with_same_suit(taken: Taken) -> Cards:
    """As in the last trick that the player took."""
    return _if(taken, taken.is_mine and _suits_that_won(taken, last=1) == {taken.card.suit})


def _suits_that_won(taken: Taken, last: int = 0) -> set[Suit]:
    return {it.card.suit for it in taken.my_earlier[-last:]}


def won_holding_a_knave(taken: Taken) -> Cards:
    return _if(taken, taken.is_clean and any(card.is_knave for card in taken.hand))


def chain_of_each(taken: Taken, tricks: int) -> Cards:
    return _if(taken, taken.is_clean and chain(taken) % tricks == 0)


def chain_from(taken: Taken, tricks: int) -> Cards:
    return _if(taken, chain(taken) >= tricks)


def won_in_a_row(taken: Taken, tricks: int) -> Cards:
    return _if(taken, in_a_row(taken, lambda it: it.is_mine) == tricks)


# Cards in the tricks that the player takes


def cards_taken(taken: Taken) -> Cards:
    return taken.trick.cards if taken.is_mine else ()


def ranks_taken(taken: Taken, ranks: Collection[Rank]) -> Cards:
    return tuple(card for card in cards_taken(taken) if card.rank in ranks)


def taken_under(taken: Taken, rank: int) -> Cards:
    return tuple(card for card in cards_taken(taken) if card.rank < rank)


def suits_taken(taken: Taken, suits: Collection[Suit]) -> Cards:
    return tuple(card for card in cards_taken(taken) if card.suit in suits)


def trumps_taken(taken: Taken) -> Cards:
    return suits_taken(taken, (taken.trick.trump,))


def couples_joined(taken: Taken) -> Cards:
    """Each king or queen whose partner the player has taken already, or with it."""
    courts = ranks_taken(taken, COUPLE)
    if not courts:
        return ()
    had = [card.suit for it in taken.earlier for card in ranks_taken(it, COUPLE)]
    suits = [card.suit for card in courts]
    return tuple(card for place, card in enumerate(courts) if card.suit in had + suits[:place])


def gilded_taken(taken: Taken, gilding: str | None = None) -> Cards:
    return _gilded(taken, gilding) if taken.is_mine else ()


def gilded_lost(taken: Taken, gilding: str | None = None) -> Cards:
    return () if taken.is_mine else _gilded(taken, gilding)


def _gilded(taken: Taken, gilding: str | None) -> Cards:
    marks = taken.gilded
    return tuple(it for it in taken.trick.cards if it in marks and gilding in (None, marks[it]))


# Knaves


def knaves_taken(taken: Taken) -> Cards:
    return taken.trick.knaves if taken.is_mine else ()


def first_knave_taken(taken: Taken) -> Cards:
    """Of two in one trick, the costlier."""
    knaves = knaves_taken(taken)
    return (max(knaves, key=taken.rules.cost),) if knaves and not taken.knaves_before else ()


def knave_dropped(taken: Taken) -> Cards:
    return _if(taken, taken.card.is_knave and not taken.is_mine)


def knaves_to_opponents(taken: Taken) -> Cards:
    return () if taken.is_mine else taken.trick.knaves


# Tricks that the player loses, and those that may go either way


def lost(taken: Taken) -> Cards:
    return _if(taken, not taken.is_mine)


def each_so_many_lost(taken: Taken, tricks: int) -> Cards:
    count = len(taken.earlier) - len(taken.my_earlier) + 1
    return _if(taken, not taken.is_mine and count % tricks == 0)


def lost_in_a_row(taken: Taken, tricks: int) -> Cards:
    count = in_a_row(taken, lambda it: not it.is_mine)
    return _if(taken, count and count % tricks == 0)


def lost_a_high_card(taken: Taken) -> Cards:
    return _if(taken, not taken.is_mine and taken.card.rank >= Rank.QUEEN)


def discarded(taken: Taken) -> Cards:
    return _if(taken, not taken.is_mine and taken.card.suit != taken.trick.led)


def ducked(taken: Taken) -> Cards:
    """The player followed with a losing card, and kept one of that suit that beats the winner."""
    trick = taken.trick
    if taken.is_mine or trick.leader == PLAYER or taken.card.suit != trick.led:
        return ()
    best = trick.winning_card
    return _if(
        taken, any(it.suit == trick.led and beats(it, best, trick.trump) for it in taken.hand)
    )


def led_a_high_card(taken: Taken) -> Cards:
    return _if(taken, taken.trick.leader == PLAYER and taken.card.rank >= Rank.QUEEN)


def emptied_a_side_suit(taken: Taken) -> Cards:
    suit = taken.card.suit
    return _if(taken, suit != taken.trick.trump and all(it.suit != suit for it in taken.hand))
