"""The cards of `hard` and `expert`, and what happens when their weights are damaged."""

import logging
from functools import cache

from game.bots.arrays import Weights
from game.bots.batch.bitboards import CARDS_UNDER
from game.bots.medium import MediumBot
from game.bots.network.inputs.play_evidence import position_of
from game.bots.network.model import POINTS_PER_LOGIT
from game.bots.network.policy import option_logits
from game.bots.opponents import Style
from game.bots.search.search import Search
from game.bots.styles import bonuses
from game.bots.weights import WeightsError, shipped_weights
from game.rules import Card, SeatView
from game.solver.sure_results import QUICK_TRICKS, surely_better

_log = logging.getLogger(__name__)


def trained_card(view: SeatView, searches: bool, style: Style | None) -> Card:
    weights = intact_weights()
    if weights is None:
        return MediumBot().choose(view)
    if searches:
        return Search(weights, view).best(style)
    return styled_choice(option_logits(weights, position_of(weights, view)), view, style)


def styled_choice(logits: dict[int, float], view: SeatView, style: Style | None) -> Card:
    """`hard`'s card. Neither the policy nor a style outvotes a sure result."""
    bonus = bonuses(style, view)
    points = {CARDS_UNDER[view.trump][card]: POINTS_PER_LOGIT * logits[card] for card in logits}
    outdone = surely_better(view, QUICK_TRICKS)
    return max(points, key=lambda card: (card not in outdone, points[card] + bonus[card]))


def has_intact_weights() -> bool:
    return intact_weights() is not None


@cache
def intact_weights() -> Weights | None:
    """Cached, so that the notice is given once."""
    try:
        return shipped_weights()
    except WeightsError as error:
        _log.warning("hard and expert will play like medium: %s", error)
        return None
