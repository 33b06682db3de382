"""Shows the queued steps one after another, and announces each moment once it is on show."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace

from game.preferences import Preferences
from game.rules import Match
from game.rules.seats import PLAYER
from game.rules.step import Happening, Step
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE
from game.table import moments
from game.table.board import DEALT_CARDS, Board, Dealing, DealPhase
from game.table.cards.sprites import FLIGHT, FLIP
from game.table.highlights import run_length
from game.table.tempo import Tempo

_HURRIED_PACE = 14.0
_PLAYING_OUT_PACE = 4.0
_UNTIL_A_CLICK = math.inf

_Script = Iterator[float]  # does a little, then gives the seconds to wait


class Director:
    def __init__(
        self,
        steps: deque[Step],
        settings: Callable[[], Preferences],
        announce: moments.Listener,
        tempo: Tempo,
    ) -> None:
        self._tempo = tempo
        self._steps, self._settings, self._announce = steps, settings, announce
        self.board = Board.of(steps[0].match)
        if steps[0].happening is Happening.DEAL:
            self.board = replace(self.board, dealing=Dealing())
        self.plays_out = False  # the scores are settled, so the rest of the round goes briskly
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
        if self._hurried:
            return _HURRIED_PACE
        own = self._tempo.deal_pace if self.board.dealing else self._tempo.pace
        return max(self._settings().pace * own, _PLAYING_OUT_PACE * self.plays_out)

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
        if step.happening is Happening.PLAY:
            yield from self._play(step.match)
        elif step.happening is Happening.TAKE:
            yield from self._take(step.match)
        elif step.happening is Happening.DEAL:
            self.plays_out = False
            yield from self._deal(step.match)
        else:
            self.board, self.plays_out = Board.of(step.match), False
            self._announce(moments.Jumped())

    def _turning(self, seconds: float) -> float:
        """A wait that starts now, so that a long frame cannot tell of a card before it turns."""
        self._wait = 0
        return seconds

    def _deal(self, match: Match) -> _Script:
        def reach(dealing: Dealing, moment: moments.Moment | None = None) -> None:
            self.board = replace(Board.of(match), dealing=dealing)
            if moment:
                self._announce(moment)

        reach(Dealing(), moments.Shuffled(len(match.rounds), match.round.dealer))
        yield FLIGHT
        for given in range(1, DEALT_CARDS + 1):
            reach(Dealing(given), moments.CardDealt(given))
            yield 0.025
        yield 0.15
        self._announce(moments.HandTurned())
        for flipped in range(1, HAND_SIZE + 1):
            reach(Dealing(DEALT_CARDS, flipped))
            yield 0.03
        yield self._turning(FLIP)
        reach(Dealing(DEALT_CARDS, HAND_SIZE, DealPhase.SORTED), moments.Dealt())
        yield FLIGHT
        reach(Dealing(DEALT_CARDS, HAND_SIZE, DealPhase.TURNING_UP))
        yield self._turning(FLIP)
        shown = moments.TrumpShown(match.round.turned_up)
        reach(Dealing(DEALT_CARDS, HAND_SIZE, DealPhase.TRUMP_SHOWN), shown)
        yield 0.9
        self.board = Board.of(match)
        self._announce_match_point(before=())
        yield FLIGHT

    def _play(self, match: Match) -> _Script:
        landed, seat = Board.after_play(match), self.board.round.to_play
        card = landed.lying.cards[-1]
        if seat != PLAYER:
            # Time spent thinking counts toward the pause.
            yield max(0.0, self._tempo.bot_pause - self._idle)
        self.board = replace(self.board, thrown=card)
        self._announce(moments.CardThrown(seat))
        yield self._turning(FLIGHT)
        self.board = landed
        self._announce(moments.CardLanded(seat, card, landed.lying))

    def _take(self, match: Match) -> _Script:
        tricks, before = match.round.tricks, self.board.match_point
        trick = tricks[-1]
        waits = self._settings().wait_after_trick and not self.plays_out
        yield _UNTIL_A_CLICK if waits else self._tempo.rest
        self.board = replace(Board.of(match), counted=tricks[:-1])
        self._announce(moments.TrickSwept(trick))
        yield self._tempo.sweep
        self.board = replace(Board.of(match), uncharged=trick.knaves)
        self._announce(moments.TrickTaken(trick, run_length(tricks)))
        if trick.knaves:
            yield from self._charge(match, trick)
        if match.round.is_over:
            self._announce(moments.RoundOver(match.round.scores, match.totals, match.winner))
            yield self._tempo.rest
        else:
            self._announce_match_point(before)

    def _charge(self, match: Match, trick: Trick) -> _Script:
        cost_of = match.rules.cost
        cost = sum(map(cost_of, trick.knaves))
        given = any(giver == PLAYER and cost_of(knave) for giver, knave in trick.gifts)
        yield self._tempo.knave_beat
        self._announce(moments.KnavesFell(trick, cost, given))
        yield self._tempo.knave_fall
        self.board = Board.of(match)
        self._announce(moments.KnavesCharged(trick, cost))

    def _announce_match_point(self, before: tuple[int, ...]) -> None:
        for seat in self.board.match_point:
            if seat not in before:
                self._announce(moments.MatchPoint(seat))
