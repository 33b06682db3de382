"""Hints: the card that `expert` would play, and why."""

from dataclasses import dataclass, replace

from game.bots import create_bot
from game.bots.opponents import Level
from game.coach.reasons import reason_for
from game.coach.why import Reason, Why
from game.rules.cards import Card
from game.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Advice:
    card: Card
    reason: Reason


def advise(view: SeatView) -> Advice:
    """With damaged weights it gives `medium`'s card."""
    # NumPy loads in the worker, not when the window imports this module.
    from game.bots.appraisal import Appraiser
    from game.bots.weights import WeightsError

    if not view.legal_plays:
        raise ValueError(f"there is no hint for seat {view.seat}: it is not to play")
    try:
        card = view.legal_plays[0] if len(view.legal_plays) == 1 else Appraiser(view).best()
    except WeightsError:
        card = create_bot(Level.MEDIUM).choose(view)
        reason = reason_for(view, card)
        # Nothing was simulated, so the hint must not say so.
        why = Why.RULE_OF_THUMB if reason.why.cites_the_search else reason.why
        return Advice(card, replace(reason, why=why))
    return Advice(card, reason_for(view, card))
