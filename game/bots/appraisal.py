"""What `expert` thinks of a position, for the coach. Damaged weights raise WeightsError."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.bots.batch.rounds import needs_of
from game.bots.bot import check_view, choices
from game.bots.network.win_chance import chances_before_deal
from game.bots.search.search import Search
from game.bots.weights import shipped_weights
from game.rules import Card, SeatView


@dataclass(frozen=True, slots=True)
class Appraisal:
    best: Card  # the card that `expert` plays
    chances: Mapping[Card, float]  # of winning the match, from 0 to 1
    standard_errors: Mapping[Card, float]  # of each chance's difference from the best's
    points: Mapping[Card, float]  # the seat's expected score in this round
    point_errors: Mapping[Card, float]  # like `standard_errors`


class Appraiser:
    """Of one view. Its answers share the sampled worlds, which are costly to find."""

    def __init__(self, view: SeatView) -> None:
        check_view(view)
        if not any(view.hand_sizes):
            raise ValueError("the round is over: ask for the chances between rounds")
        self._view, self._search = view, Search(shipped_weights(), view)

    def best(self) -> Card:
        """The card that `expert` plays. Unlike `appraise`, it rolls out no card that is clear."""
        return self._search.best()

    def appraise(self, also: Card | None = None) -> Appraisal:
        """Rates the best card, `also`, and every card that the rules make equal to one of them."""
        search, legal = self._search, choices(self._view)
        if also is not None and also not in legal:
            raise ValueError(f"{also} is not a legal play for seat {self._view.seat}")
        best = search.best()
        options = {card: search.option_for(card) for card in legal}
        rated = list(dict.fromkeys([options[best], options[also or best]]))
        outcomes = search.outcomes(rated)
        means = outcomes.mean(axis=1)
        scores, error_of = search.scores(rated), search.sample().standard_error
        rows = {card: rated.index(option) for card, option in options.items() if option in rated}
        return Appraisal(
            best,
            {card: float(np.clip(means[row], 0, 1)) for card, row in rows.items()},
            {card: error_of(outcomes[row] - outcomes[0]) for card, row in rows.items()},
            {card: float(scores[row].mean()) for card, row in rows.items()},
            {card: error_of(scores[row] - scores[0]) for card, row in rows.items()},
        )

    def win_chances(self) -> tuple[float, ...]:
        """Each seat's chance of the match, as the view's seat can judge it."""
        return self._win_chances

    @cached_property
    def _win_chances(self) -> tuple[float, ...]:
        chances = self._search.chances()
        return tuple(map(float, chances / chances.sum()))

    def trick_odds(self, card: Card) -> tuple[float, float]:
        """The chances that it takes this trick, and that it takes it with a costly knave in it."""
        return self._search.trick_odds(self._search.option_for(card))

    def loss_after_the_trick(self, best: Card, played: Card) -> tuple[float, float]:
        """In percentage points and in points, as the value network rates what the trick leaves."""
        cards = [self._search.option_for(best), self._search.option_for(played)]
        after_best, after_played = self._search.after_the_trick(cards)
        chance, points = after_best - after_played
        return float(100 * chance), float(points)


def chances_between_rounds(totals: Sequence[int], target: int, dealer: int) -> tuple[float, ...]:
    """Each seat's chance of the match before `dealer` deals."""
    needs = np.array(needs_of(totals, target))
    return tuple(map(float, chances_before_deal(shipped_weights(), needs, np.array(dealer))))
