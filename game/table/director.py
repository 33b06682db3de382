"""Shows the queued steps one after another. It alone knows whether an animation is running."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import takewhile

from game.art.portraits import Mood
from game.rules import Match
from game.rules.scoring import cost
from game.rules.seats import PLAYER, SEATS
from game.rules.step import Happening, Step
from game.rules.view import HAND_SIZE
from game.table.board import DEALT_CARDS, Board, Dealing
from game.table.effects import KNAVE_SECONDS, POINT_SECONDS, Effects
from game.table.manner import Manner
from game.table.sprites import FLIGHT
from game.ui.sound import Sounds

# Table seconds. With the flights, they make a trick last three.
BOT_PAUSE = 0.4
REST = 0.75
KNAVE_BEAT = 0.15
_HURRIED_PACE = 14.0
_HIGHEST_NOTE = 7
_UNTIL_A_CLICK = math.inf

_Script = Iterator[float]  # does a little, then gives the seconds to wait


class Director:
    def __init__(
        self, steps: deque[Step], manner: Callable[[], Manner], effects: Effects, sounds: Sounds
    ) -> None:
        self._steps, self._manner, self._effects, self._sounds = steps, manner, effects, sounds
        self.board = Board.of(steps[0].match)
        if steps[0].happening is Happening.DEAL:
            self.board = replace(self.board, dealing=Dealing())
        self._moods: dict[int, Mood] = {}
        self._script: _Script | None = None
        self._wait = 0.0
        self._idle = 0.0
        self._hurried = False

    @property
    def is_busy(self) -> bool:
        return self._script is not None or bool(self._steps)

    @property
    def awaits_click(self) -> bool:
        return self._wait == _UNTIL_A_CLICK

    @property
    def pace(self) -> float:
        return _HURRIED_PACE if self._hurried else self._manner().pace

    def mood(self, seat: int) -> Mood:
        thinks = seat == self.board.to_play != PLAYER
        return self._moods.get(seat, Mood.THINKING if thinks else Mood.CALM)

    def hurry(self) -> None:
        if self.awaits_click:
            self._wait = 0
        else:
            self._hurried = self.is_busy

    def update(self, seconds: float) -> bool:
        """`seconds` are the table's. True if what is on show has changed."""
        if self._steps and self._steps[0].happening is Happening.JUMP:
            self._script, self._wait = None, 0  # an undo waits for nothing
        if not self.is_busy:
            self._idle += seconds
            return False
        self._wait -= seconds
        changed = False
        while self._wait <= 0 and self.is_busy:
            self._script = self._script or self._show(self._steps.popleft())
            wait = next(self._script, None)
            if wait is None:
                self._script, self._idle = None, 0
            else:
                self._wait += wait
            changed = True
        if not self.is_busy:
            self._wait = 0
        self._hurried &= self.is_busy and not self.awaits_click
        return changed

    def _show(self, step: Step) -> _Script:
        if step.happening is Happening.DEAL:
            yield from self._deal(step.match)
        elif step.happening is Happening.PLAY:
            yield from self._play(step.match)
        elif step.happening is Happening.TAKE:
            yield from self._take(step.match)
        else:
            self._effects.clear()
            self.board, self._moods = Board.of(step.match), {}

    def _deal(self, match: Match) -> _Script:
        def reach(dealing: Dealing) -> None:
            self.board = replace(Board.of(match), dealing=dealing)

        self._moods = {}
        self._sounds.play("shuffle")
        reach(Dealing())
        yield FLIGHT
        for given in range(1, DEALT_CARDS + 1):
            reach(Dealing(given))
            if given % len(SEATS) == 1:
                self._sounds.play("deal")
            yield 0.025
        yield 0.15
        self._sounds.play("flip")
        for flipped in range(1, HAND_SIZE + 1):
            reach(Dealing(DEALT_CARDS, flipped))
            yield 0.03
        yield 0.18
        reach(Dealing(DEALT_CARDS, HAND_SIZE, sorted=True))
        self._sounds.play("sweep")
        yield FLIGHT
        reach(Dealing(DEALT_CARDS, HAND_SIZE, sorted=True, turned_up=True))
        self._sounds.play("trump")
        yield 1.0
        self.board = Board.of(match)
        yield FLIGHT

    def _play(self, match: Match) -> _Script:
        if self.board.round.to_play != PLAYER:
            yield max(0.0, BOT_PAUSE - self._idle)  # time spent thinking counts toward the pause
        seat = self.board.round.to_play
        self.board = Board.after_play(match)
        # A sting outlasts its trick; it shows until that seat has played again.
        self._moods = {at: m for at, m in self._moods.items() if m is Mood.STUNG and at != seat}
        self._sounds.play("play")
        yield FLIGHT

    def _take(self, match: Match) -> _Script:
        tricks = match.round.tricks
        taker = tricks[-1].taker
        knaves = tuple(card for card in tricks[-1].cards if cost(card))
        yield _UNTIL_A_CLICK if self._manner().wait_after_trick else REST
        self.board = replace(Board.of(match), counted=tricks[:-1])
        self._sounds.play("sweep")
        self._effects.point(taker)
        self._moods = {} if knaves else {taker: Mood.PLEASED}
        yield POINT_SECONDS
        self.board = replace(Board.of(match), uncharged=knaves)
        run = len(list(takewhile(lambda trick: trick.taker == taker, reversed(tricks))))
        self._sounds.play(f"point{min(run - 1, _HIGHEST_NOTE)}")
        if knaves:
            yield KNAVE_BEAT
            self._effects.knaves(knaves, taker)
            self._moods = dict.fromkeys(SEATS, Mood.PLEASED) | {taker: Mood.STUNG}
            self._sounds.play("knave")
            yield KNAVE_SECONDS
            self.board = Board.of(match)
            self._effects.slam(taker)
            self._sounds.play("count")
        if match.round.is_over:
            yield REST
