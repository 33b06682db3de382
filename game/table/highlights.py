"""What makes a trick worth remarking on. All of it can be read from the cards played."""

from collections.abc import Sequence
from itertools import takewhile

from game.rules import Rules
from game.rules.scoring import TRICK_POINTS, scores_of
from game.rules.seats import SEATS
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE


def run_length(tricks: Sequence[Trick]) -> int:
    """How many tricks in a row the last taker has."""
    taker = tricks[-1].taker
    return len(list(takewhile(lambda trick: trick.taker == taker, reversed(tricks))))


def on_match_point(
    carried: Sequence[int], tricks: Sequence[Trick], target: int, rules: Rules
) -> tuple[int, ...]:
    """The seats whose running total is on the target, or would be with one more trick."""
    scores = scores_of(tricks, rules)
    reach = TRICK_POINTS if len(tricks) < HAND_SIZE else 0
    return tuple(seat for seat in SEATS if carried[seat] + scores[seat] + reach >= target)
