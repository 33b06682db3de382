"""A beginner: greedy for tricks, shy of a knave on the table, blind to one still to come."""

from dataclasses import dataclass

from game.bots.bot import choices, view_seed
from game.bots.opponents import Style
from game.bots.styles import bonuses
from game.rules import Card, SeatView
from game.rules.scoring import trick_value
from game.rules.trick import beats


@dataclass(frozen=True, slots=True)
class EasyBot:
    seed: int
    style: Style | None = None

    def choose(self, view: SeatView) -> Card:
        legal, cost = choices(view), view.rules.cost
        low_first = sorted(legal, key=lambda card: (card.suit == view.trump, card.rank))
        if not view.trick.cards:
            return self._lead(view, [card for card in low_first if not cost(card)] or low_first)
        winners = [card for card in low_first if beats(card, view.trick.winning_card, view.trump)]
        losers = [card for card in low_first if card not in winners]
        clean_winners = [card for card in winners if not cost(card)]
        if clean_winners and trick_value(view.trick, view.rules) > 0:
            return clean_winners[0]
        return max(losers, key=cost) if losers else (clean_winners or winners)[0]

    def _lead(self, view: SeatView, low_first: list[Card]) -> Card:
        """The top card of any suit: they are all alike to a beginner, so a style decides."""
        bonus = bonuses(self.style, view)
        liked = [card for card in low_first if bonus[card]] or low_first
        suit = liked[view_seed(self.seed, view) % len(liked)].suit
        return [card for card in liked if card.suit == suit][-1]
