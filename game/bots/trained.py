"""The cards of `hard` and `expert`, and what happens when their weights are damaged."""

import logging
from functools import cache

from game.bots.arrays import Weights
from game.bots.holdings import CARDS_UNDER
from game.bots.medium import MediumBot
from game.bots.network import ranked_options
from game.bots.search import Search
from game.bots.seen import seen_from
from game.bots.weights import WeightsError, shipped_weights
from game.rules import Card, SeatView

_log = logging.getLogger(__name__)


def trained_card(view: SeatView, searches: bool) -> Card:
    weights = sound_weights()
    if weights is None:
        return MediumBot().choose(view)
    return Search(weights, view).best() if searches else policy_card(weights, view)


def policy_card(weights: Weights, view: SeatView) -> Card:
    return CARDS_UNDER[view.trump][next(iter(ranked_options(weights, seen_from(weights, view))))]


def has_sound_weights() -> bool:
    return sound_weights() is not None


@cache
def sound_weights() -> Weights | None:
    """Cached, so that the notice is given once."""
    try:
        return shipped_weights()
    except WeightsError as error:
        _log.warning("hard and expert will play like medium: %s", error)
        return None
