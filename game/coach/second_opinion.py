"""A second estimate of a loss, which leans on no line of play beyond the trick on the table."""

from game.bots.search import Search
from game.bots.weights import shipped_weights
from game.rules.cards import Card
from game.rules.view import SeatView


def loss_after_the_trick(view: SeatView, best: Card, played: Card) -> float:
    """In percentage points, as the value network rates the hands that the trick leaves."""
    search = Search(shipped_weights(), view)
    cards = [search.option_for(best), search.option_for(played)]
    after_best, after_played = search.after(cards, tricks=1).mean(axis=1)
    return float(100 * (after_best - after_played))
