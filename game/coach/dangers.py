"""What could go wrong with a card, as far as the view proves it."""

from collections.abc import Iterator

from game.coach.outlook import Outlook
from game.coach.why import Danger, Risk
from game.rules.cards import Card
from game.rules.scoring import TRICK_POINTS


def dangers_of(look: Outlook, card: Card) -> Iterator[Danger]:
    """The ways in which `card` could take this trick at a loss."""
    if not look.could_take(card):
        return
    at_stake = look.cost_on_table + look.cost(card)
    if at_stake > TRICK_POINTS:
        yield Danger(Risk.TAKES_KNAVE, number=at_stake, is_sure=not look.could_lose(card))
    for knave in look.knaves_out:
        if at_stake + look.cost(knave) <= TRICK_POINTS:
            return
        # Anyone might be out of a suit. That counts as a danger only once the view proves it.
        can_be_played = knave.suit == (look.trick.led or card.suit) or look.meets_a_void(card)
        if can_be_played and look.could_catch(card, knave):
            yield Danger(Risk.CATCHES_KNAVE, knave, is_sure=look.must_catch(card, knave))
            return


def faces_a_trump(look: Outlook, card: Card) -> bool:
    """Whether it is the best card left of the led suit, but an opponent is out, and may trump."""
    is_plain = look.trick.led in (None, card.suit) and card.suit != look.view.trump
    is_best = look.heads(card) and not look.above(card)
    return is_plain and is_best and look.meets_a_void(card) and look.could_lose(card)
