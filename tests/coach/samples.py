from functools import cache

from game.coach.reasons import reason_for
from game.coach.why import Why
from game.rules.scoring import cost
from tests.rules.talk import positions

SAMPLES_OF_A_KIND = 150


@cache
def reasons_given():
    """By kind, (view, reason) for the legal cards of thousands of positions.

    Common kinds are thinned evenly, so that the time goes to the rare ones.
    """
    given = {why: [] for why in Why}
    for seed in range(24):
        for match in positions(seed):
            # The rarest kinds need a knave on the table, so later matches give only those.
            if seed >= 6 and not any(map(cost, match.round.trick.cards)):
                continue
            view = match.view(match.round.to_play)
            for card in view.legal_plays:
                reason = reason_for(view, card)
                given[reason.why].append((view, reason))
    return {why: found[:: len(found) // SAMPLES_OF_A_KIND or 1] for why, found in given.items()}
