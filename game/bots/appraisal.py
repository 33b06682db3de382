"""What `expert` thinks of a position, for the coach. Damaged weights raise WeightsError."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from game.bots.batch import needs_of
from game.bots.bot import choices
from game.bots.race import chances_before_deal
from game.bots.search import Search
from game.bots.weights import shipped_weights
from game.rules import Card, SeatView


@dataclass(frozen=True, slots=True)
class Appraisal:
    best: Card  # the card that `expert` plays
    chances: Mapping[Card, float]  # of winning the match, from 0 to 1
    noise: Mapping[Card, float]  # the standard error of each chance's difference from the best's


def appraise(view: SeatView, also: Card | None = None) -> Appraisal:
    """Rates the best card, `also`, and every card that is as good as one of them by the rules."""
    legal = choices(view)
    if also is not None and also not in legal:
        raise ValueError(f"{also} is not a legal play for seat {view.seat}")
    search = Search(shipped_weights(), view)
    best = search.best()
    options = {card: search.option_for(card) for card in legal}
    rated = list(dict.fromkeys([options[best], options[also or best]]))
    outcomes = search.outcomes(rated)
    means, errors = outcomes.mean(axis=1), [search.sample.noise(r - outcomes[0]) for r in outcomes]
    rows = {card: rated.index(option) for card, option in options.items() if option in rated}
    return Appraisal(
        best,
        {card: float(np.clip(means[row], 0, 1)) for card, row in rows.items()},
        {card: errors[row] for card, row in rows.items()},
    )


def win_chances(view: SeatView) -> tuple[float, ...]:
    """Each seat's chance of the match, as the view's seat can judge it during a round."""
    if not any(view.hand_sizes):
        raise ValueError("the round is over: ask for the chances between rounds")
    chances = Search(shipped_weights(), view).chances()
    return tuple(map(float, chances / chances.sum()))


def chances_between_rounds(totals: Sequence[int], target: int, dealer: int) -> tuple[float, ...]:
    """Each seat's chance of the match before `dealer` deals."""
    needs = np.array(needs_of(totals, target))
    return tuple(map(float, chances_before_deal(shipped_weights(), needs, np.array(dealer))))
