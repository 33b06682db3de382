"""A beginner: greedy for tricks, shy of a knave on the table, blind to one still to come."""

from dataclasses import dataclass

from game.bots.bot import choices, luck
from game.rules import Card, SeatView
from game.rules.scoring import cost, trick_value
from game.rules.trick import beats


@dataclass(frozen=True, slots=True)
class EasyBot:
    seed: int

    def choose(self, view: SeatView) -> Card:
        legal = choices(view)
        low_first = sorted(legal, key=lambda card: (card.suit == view.trump, card.rank))
        if not view.trick.cards:
            return self._lead(view, [card for card in low_first if not cost(card)] or low_first)
        winners = [card for card in low_first if beats(card, view.trick.winning_card, view.trump)]
        losers = [card for card in low_first if card not in winners]
        clean_winners = [card for card in winners if not cost(card)]
        if clean_winners and trick_value(view.trick) > 0:
            return clean_winners[0]
        return max(losers, key=cost) if losers else (clean_winners or winners)[0]

    def _lead(self, view: SeatView, low_first: list[Card]) -> Card:
        """The top card of whichever suit catches the eye."""
        suit = low_first[luck(self.seed, view) % len(low_first)].suit
        return [card for card in low_first if card.suit == suit][-1]
