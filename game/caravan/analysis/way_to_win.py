"""After a miss: a line that pays the same toll, with the same kit, against the same opponents.

The search changes one of the player's cards, plays the rest out, and keeps the change if the line
comes nearer to the toll. It tries the last cards first, to stay close to what was played.
"""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from game.bots.cancellation import check_cancelled
from game.bots.medium import MediumBot
from game.caravan.attempt import Attempt
from game.caravan.opponents import opponent_card
from game.rules import Card
from game.rules.seats import PLAYER

SECONDS = 4.0
PLAYOUTS = 600  # or fewer, if the time runs out
STRAY = 0.15  # after the first pass, the share of a playout's cards that are picked at random
Playout = list[Attempt]  # the try at each of the player's turns, and at its end


@dataclass(frozen=True, slots=True)
class Way:
    attempt: Attempt  # the best line that was found, played to its end. It may still be a miss
    parts_at: int  # the place in its plays of the first card that is not the player's own line


def find_way(missed: Attempt, seconds: float = SECONDS, playouts: int = PLAYOUTS) -> Way:
    """Provisions are used as the player used them."""
    deadline, search = time.monotonic() + seconds, _Search(missed)
    for _ in zip(range(playouts), search.playouts(), strict=False):
        check_cancelled()
        if search.best[-1].is_paid or time.monotonic() > deadline:
            break
    found = search.best[-1]
    used = tuple(use for use in found.used if use.trick < len(found.round.tricks))
    same = [a == b for a, b in zip(found.round.plays, missed.round.plays, strict=False)]
    return Way(replace(found, used=used), [*same, False].index(False))


class _Search:
    def __init__(self, missed: Attempt) -> None:
        self._luck = Random(0)
        self._replies: dict[tuple[Card, ...], Card] = {}
        self._stray = 0.0
        dealt = missed.round.rewind(0)
        start = replace(missed, round=dealt, events=missed.events_of(None), ending=None, reward=())
        own = [card for card in missed.round.plays if card in dealt.hands[PLAYER]]
        self.best = self._played_out(start, own)

    def playouts(self) -> Iterator[None]:
        """Yields before each."""
        turns: Sequence[int] = range(len(self.best))[::-1]
        while True:
            yield
            for turn in turns:
                line = self.best
                for card in line[turn].round.legal_plays if turn < len(line) - 1 else ():
                    yield
                    other = line[: turn + 1] + self._played_out(line[turn].play(card))
                    self.best = max(other, self.best, key=_nearness)
            turns, self._stray = sorted(turns), STRAY

    def _played_out(self, attempt: Attempt, plan: Sequence[Card] = ()) -> Playout:
        line: Playout = []
        while not attempt.is_over:
            if attempt.round.to_play != PLAYER:
                attempt = attempt.play(self._reply(attempt))
                continue
            planned = [it for it in plan[len(line) :][:1] if it in attempt.round.legal_plays]
            line.append(attempt)
            attempt = attempt.play(planned[0] if planned else self._own_card(attempt))
        return [*line, attempt]

    def _own_card(self, attempt: Attempt) -> Card:
        if self._luck.random() < self._stray:
            return self._luck.choice(attempt.round.legal_plays)
        return MediumBot().choose(attempt.round.view(PLAYER))

    def _reply(self, attempt: Attempt) -> Card:
        plays = attempt.round.plays
        if plays not in self._replies:
            self._replies[plays] = opponent_card(attempt)
        return self._replies[plays]


def _nearness(line: Playout) -> tuple[Fraction, int]:
    """Points under 1 all count alike, so they settle a tie."""
    end = line[-1]
    return Fraction(end.takings, end.toll), end.tally.points
