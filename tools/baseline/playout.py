"""The baseline's playouts, by `medium`'s rules of thumb. No seat looks at another's hand."""

from game.bots.arrays import Ints
from game.bots.batch import KNAVE, PLACES, RANKS, SUITS, WHOLE_SUIT
from tools.baseline.table import (
    COSTS,
    HANDS,
    KNAVES,
    LED,
    PENALTY,
    PLACE,
    TO_PLAY,
    VOIDS,
    cards_of,
    compiled,
    highest,
    legal_cards,
    length,
    lowest,
    winners,
)


@compiled
def rule_of_thumb(table: Ints) -> int:
    legal = legal_cards(table)
    if not legal & legal - 1:
        return highest(legal)
    seat = table[TO_PLAY]
    left, right = (seat + 1) % PLACES, (seat + 2) % PLACES
    unseen = table[HANDS + left] | table[HANDS + right]
    if table[PLACE] == 0:
        return _lead(table, legal, unseen, table[VOIDS + left], table[VOIDS + right])
    losers = legal & ~winners(table)
    if losers & KNAVES:
        return _costliest(table, losers & KNAVES)
    takers = legal & ~losers & ~KNAVES
    if table[PENALTY] or not takers:
        return _throw_away(losers or takers or legal)
    if table[PLACE] == PLACES - 1:
        return lowest(takers)
    return _second_hand(table, takers, losers, unseen & ~table[VOIDS + left])


@compiled
def _lead(table: Ints, hand: int, unseen: int, left_voids: int, right_voids: int) -> int:
    """Cash a master that no knave can fall on. Otherwise lead low from a short suit."""
    best, best_worth = -1, -99.0
    for suit in range(SUITS):
        cards = cards_of(suit)
        own, theirs = hand & cards & ~KNAVES, unseen & cards
        if not own:
            continue
        top = highest(own)
        is_short = (left_voids | right_voids) & cards != 0 or length(unseen, suit) < 2
        ruffers = ~left_voids & (left_voids >> suit * RANKS) | ~right_voids & (
            right_voids >> suit * RANKS
        )
        is_ruffed = suit > 0 and unseen & WHOLE_SUIT & (ruffers if theirs else -1) != 0
        falls = table[COSTS + suit] if theirs & KNAVES and top % RANKS > KNAVE else 0
        if not theirs >> top and not is_ruffed and not falls:
            card, worth = top, 1.0 if suit else 0.5
        else:
            card, worth = lowest(own), 0.3 / length(hand, suit) - (0.0 if suit else 0.4)
            if theirs & KNAVES and card % RANKS > KNAVE:
                worth -= table[COSTS + suit]
        if is_short and not is_ruffed and not theirs >> card and unseen & KNAVES & ~WHOLE_SUIT:
            worth -= 1.5
        if worth > best_worth:
            best, best_worth = card, worth
    return best if best >= 0 else lowest(hand)


@compiled
def _second_hand(table: Ints, takers: int, losers: int, behind: int) -> int:
    """With a clean trick on offer. `behind` holds the cards that the last seat may have."""
    led = cards_of(table[LED])
    knave = behind & led & KNAVES
    if not takers & led:
        return _throw_away(losers) if knave and losers else lowest(takers)
    if knave:
        under = (takers | losers) & knave - 1
        return highest(under) if under & takers else lowest(takers | losers)
    masters = takers & -1 << highest(behind & led) if behind & led else takers
    return lowest(masters or takers)


@compiled
def _costliest(table: Ints, knaves: int) -> int:
    best = -1
    for suit in range(SUITS):
        if knaves & cards_of(suit) and (best < 0 or table[COSTS + suit] > table[COSTS + best]):
            best = suit
    return best * RANKS + KNAVE


@compiled
def _throw_away(cards: int) -> int:
    """The lowest card of the shortest side suit."""
    best, shortest = 0, RANKS + 1
    for suit in range(1, SUITS):
        if 0 < length(cards, suit) < shortest:
            best, shortest = suit, length(cards, suit)
    return lowest(cards & cards_of(best))
