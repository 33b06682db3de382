"""The opponents' styles. Each adds a small bonus to the cards that fit its habit."""

from collections.abc import Callable
from typing import NamedTuple

from game.bots.opponents import Style
from game.rules import Card, Rank, SeatView, Suit
from game.rules.scoring import leaders
from game.rules.trick import beats

HOARDED_UNTIL = 6  # tricks left


class Habit(NamedTuple):
    fits: Callable[[SeatView, Card], bool]
    bonus: float  # in points: the most that the level's own rating of a card is overruled by


def bonuses(style: Style | None, view: SeatView) -> dict[Card, float]:
    """In points, for each legal card."""
    if style is None:
        return dict.fromkeys(view.legal_plays, 0.0)
    habits = [HABITS[style], *LESSER_HABITS.get(style, ())]
    return {
        card: sum(bonus * fits(view, card) for fits, bonus in habits) for card in view.legal_plays
    }


def fitting_cards(style: Style, view: SeatView) -> set[Card]:
    """The legal cards that fit the habit for which the opponent is known."""
    return {card for card in view.legal_plays if HABITS[style].fits(view, card)}


def _is_lead(view: SeatView) -> bool:
    return not view.trick.cards


def _overtakes(view: SeatView, card: Card) -> bool:
    return not _is_lead(view) and beats(card, view.trick.winning_card, view.trump)


def _drops_a_knave(view: SeatView, card: Card) -> bool:
    return view.rules.cost(card) > 0 and not _is_lead(view) and not _overtakes(view, card)


def _leads_trumps(view: SeatView, card: Card) -> bool:
    return _is_lead(view) and card.suit == view.trump


def _leads_hearts(view: SeatView, card: Card) -> bool:
    return _is_lead(view) and card.suit == Suit.HEARTS


def _wins_higher_than_needed(view: SeatView, card: Card) -> bool:
    """With the top card of the suit, where a lower one would beat the trick too."""
    winners = [
        other
        for other in view.legal_plays
        if other.suit == card.suit and not other.is_knave and _overtakes(view, other)
    ]
    return len(winners) > 1 and card == max(winners, key=lambda winner: winner.rank)


def _saves_knaves_for_the_leader(view: SeatView, card: Card) -> bool:
    """Drops a knave if the seat that is winning the trick is ahead of the third, and else not."""
    if _is_lead(view):
        return False
    totals = list(view.running_totals)
    totals[view.seat] = min(totals) - 1  # only the other two are compared
    return _drops_a_knave(view, card) == (view.trick.taker in leaders(totals))


def _last_knave_giver(view: SeatView) -> int | None:
    givers = [
        giver
        for trick in view.tricks
        if trick.taker == view.seat
        for giver, knave in trick.gifts
        if view.rules.cost(knave)
    ]
    return givers[-1] if givers else None


def _hits_back(view: SeatView, card: Card) -> bool:
    """Spoils a trick for the seat that last gave it a knave, and leaves the other's alone."""
    giver = _last_knave_giver(view)
    if giver is None or _is_lead(view):
        return False
    takes_a_clean_trick = _overtakes(view, card) and not view.trick.add(card).knaves
    return (takes_a_clean_trick or _drops_a_knave(view, card)) == (view.trick.taker == giver)


def _is_ace_or_king(_view: SeatView, card: Card) -> bool:
    return card.rank >= Rank.KING


def _keeps_aces(view: SeatView, card: Card) -> bool:
    return card.rank != Rank.ACE and len(view.hand) > HOARDED_UNTIL


def _leads_at_a_knave(view: SeatView, card: Card) -> bool:
    """Under a knave that one of the others holds."""
    knave = Card(Rank.JACK, card.suit)
    is_out = view.rules.cost(knave) > 0 and knave in view.unseen
    return _is_lead(view) and is_out and card.rank < knave.rank


def _leads_the_shortest_suit(view: SeatView, card: Card) -> bool:
    """Of the side suits, while there is a trump to use on it later."""
    suits = [held.suit for held in view.hand]
    if not _is_lead(view) or card.suit == view.trump or view.trump not in suits:
        return False
    return suits.count(card.suit) == min(suits.count(suit) for suit in suits if suit != view.trump)


# `python -m tools.styles` shows how clear each habit is, and what its bonus costs. `easy` rates
# all its leads alike, so any bonus decides for it.
HABITS = {
    Style.DRAWS_TRUMPS: Habit(_leads_trumps, 0.2),
    Style.LEADS_HEARTS: Habit(_leads_hearts, 0.2),
    Style.SHOWS_OFF: Habit(_wins_higher_than_needed, 0.25),
    Style.HUNTS_THE_LEADER: Habit(_saves_knaves_for_the_leader, 0.8),
    Style.HOLDS_A_GRUDGE: Habit(_hits_back, 0.6),
    Style.HOARDS_ACES: Habit(_keeps_aces, 0.5),
    Style.FLUSHES_KNAVES: Habit(_leads_at_a_knave, 0.25),
    Style.EMPTIES_SHORT_SUITS: Habit(_leads_the_shortest_suit, 0.25),
}
# A grudge seldom has a say. So that Kaveh is unlike Tahmineh in between, he spends what she hoards.
LESSER_HABITS = {Style.HOLDS_A_GRUDGE: (Habit(_is_ace_or_king, 0.15),)}
