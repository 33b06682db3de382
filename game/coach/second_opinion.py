"""A second estimate of a loss, which leans on no line of play beyond the trick on the table."""

import numpy as np

from game.bots.batch import Batch
from game.bots.lookahead import Lookahead
from game.bots.search import Search
from game.bots.weights import shipped_weights
from game.rules.cards import Card
from game.rules.view import SeatView


def loss_after_the_trick(view: SeatView, best: Card, played: Card) -> float:
    """In percentage points, as the value network rates the hands that the trick leaves."""
    weights = shipped_weights()
    search = Search(weights, view)
    lookahead, worlds = Lookahead(weights, view, Batch.seen_from(view)), search.worlds

    def chance_after(card: Card) -> float:
        batch = worlds.batch.take(np.arange(len(worlds)))
        batch.play(np.full(len(worlds), search.option_for(card)))
        return float(lookahead.chances(batch, tricks=1)[view.seat] @ worlds.shares)

    return 100 * (chance_after(best) - chance_after(played))
