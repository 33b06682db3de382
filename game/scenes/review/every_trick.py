"""Stepping through the rounds with all hands open, one of the player's cards at a time."""

from functools import partial

from game.coach.verdict import Grade, Verdict
from game.play.review.grading import Review
from game.play.review.subject import Decision, PlayedRound
from game.rules import Card
from game.rules.seats import SEATS
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.review.grades import draw_legend, draw_mark
from game.scenes.review.pane import BODY_BOX, Pane, Ways, arrows
from game.scenes.review.strip import Strip
from game.scenes.review.verdict_panel import VERDICT, draw_verdict
from game.storage.matches.saved_match import SavedMatch
from game.table.open_table import OpenTable
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import PLATE, SMALL, STRONG
from game.words.coach.hints import reason_words
from game.words.coach.review import grade_name, round_name

_TABLE = BODY_BOX.part(0, 0, 844, 540)
_STRIP = BODY_BOX.part(0, 552, 844, 60)
_ROUND = VERDICT._replace(y=BODY_BOX.y, h=38)
_LEGEND = VERDICT._replace(y=_STRIP.y, h=_STRIP.h)


class EveryTrick(Pane):
    def __init__(self, context: Context, review: Review, ways: Ways, round_index: int) -> None:
        super().__init__(context, review, ways)
        self.table = OpenTable(context.screen, _TABLE, lambda: context.settings)
        self.open_round(round_index)

    @property
    def is_moving(self) -> bool:
        return self.table.sprites.is_moving

    def update(self, seconds: float) -> bool:
        return self.table.sprites.update(seconds)

    def turn(self, way: int) -> None:
        if 0 <= self.round_index + way < len(self.subject.rounds):
            self.open_round(self.round_index + way)

    def open_round(self, index: int) -> None:
        self._show(index, next(iter(self.review.decisions_in(index)), None))

    def jump(self, decision: Decision) -> None:
        self._show(decision.round_index, decision)

    def prompt(self) -> str:
        say = self.language.say
        if self._verdict:
            return ""
        if self.current is None:
            return say("You have not played a card in this round.")
        if self.review.unavailable:
            return say("The coach cannot grade cards just now.")
        return say("The coach is looking at this card…")

    def controls(self) -> list[Control]:
        language, say, current, verdict = (
            self.language,
            self.language.say,
            self.current,
            self._verdict,
        )
        is_open = current is not None and not self._played.is_secret
        compare, again = VERDICT.band(VERDICT.h - 104, 90, margin=30).rows(2, 10)
        back = partial(self.turn, -1) if self.round_index else None
        on = partial(self.turn, 1) if self.round_index + 1 < len(self.subject.rounds) else None
        controls: list[Control] = [
            Strip(
                "strip",
                _STRIP,
                say("Tricks"),
                language,
                range(len(self.review.decisions_in(self.round_index))),
                current.trick if current else 0,
                self._step,
                self._draw_mark,
                note=grade_name(language, verdict.grade) if verdict else "",
            )
        ]
        if current and self._better:
            tone = Tone.LEADING if is_open and verdict and verdict.grade.is_error else Tone.PLAIN
            action = partial(self.ways.compare, current)
            label = say("Play out both cards")
            controls.append(Button("compare", compare, label, action, tone, enabled=is_open))
        label = say("Try again from here")
        return [
            *controls,
            Button("try_again", again, label, self._try_again, icon=Icon.UNDO, enabled=is_open),
            *arrows(_ROUND, (say("Previous round"), say("Next round")), back, on),
        ]

    def paint(self, canvas: Canvas) -> None:
        language, cast, verdict = self.language, self.cast(self.round_index), self._verdict
        canvas.text(round_name(language, self.round_index), _ROUND.inset(60), STRONG)
        self.table.draw(canvas, language, cast, self._notes(), self._better)
        canvas.shape(VERDICT, PLATE)
        if verdict and self.current:
            reason = reason_words(language, verdict.reason, cast.names(language))
            draw_verdict(canvas, language, verdict, self.flaw_words(self.current), reason)
        else:
            canvas.text(self.prompt(), VERDICT.band(16, 360, margin=24), SMALL._replace(size=18))
        draw_legend(canvas, language, _LEGEND)

    @property
    def _played(self) -> PlayedRound:
        return self.subject.rounds[self.round_index]

    @property
    def _verdict(self) -> Verdict | None:
        return self.review.verdict(self.current) if self.current else None

    @property
    def _better(self) -> Card | None:
        verdict = self._verdict
        return verdict.best if verdict and verdict.grade not in (Grade.BEST, Grade.FORCED) else None

    def _show(self, round_index: int, decision: Decision | None) -> None:
        self.round_index, self.current = round_index, decision
        self.review.prefer(round_index)
        self._shown = self._played.after((decision.trick + 1) * len(SEATS) if decision else 0)
        self.table.show(self._shown, self._played.is_secret)

    def _step(self, way: int) -> None:
        """Past a round's last card comes the next round's first."""
        decisions = self.review.decisions
        if (
            self.current
            and way
            and 0 <= (place := decisions.index(self.current) + way) < len(decisions)
        ):
            self.jump(decisions[place])
            self.context.screen.sounds.play(Sound.PLAY)

    def _notes(self) -> list[str]:
        say, scores = self.language.say, self._shown.round.scores
        return [
            say("Points {points}, total {total}", points=points, total=points + carried)
            for points, carried in zip(scores, self._shown.carried, strict=True)
        ]

    def _draw_mark(self, canvas: Canvas, chip: Box, trick: int) -> None:
        verdict = self.review.verdict(self.review.decisions_in(self.round_index)[trick])
        draw_mark(canvas, chip, verdict.grade if verdict else None)

    def _try_again(self) -> None:
        assert self.current
        match = self.subject.before(self.current)
        self.context.go(to.PRACTICE, SavedMatch.new(match, self._played.bots, self.subject.name))
