"""Stepping through a match, one of the player's decisions at a time."""

from functools import partial

from game.art.cloth import table_cloth
from game.bots.opponents import pair_in
from game.coach.verdict import Grade, Verdict
from game.play.review import COSTLIEST, Decision, Review
from game.rules import Match
from game.rules.record import Record
from game.rules.seats import PLAYER, SEATS
from game.scenes.common.context import Context
from game.scenes.common.page import Page
from game.scenes.review import panels
from game.scenes.review.grades import LOOKS
from game.scenes.review.strip import Strip
from game.storage.sitting import Sitting
from game.table.open_table import OpenTable
from game.ui.canvas import Align, Canvas
from game.ui.events import Command, Event, Key
from game.ui.layout import Box
from game.ui.palette import AQUA, IVORY, SAFFRON
from game.ui.shapes import Icon, Skin
from game.ui.sound import Sound
from game.ui.styles import CAPTION, HEADING, NUMBER, PLATE, ROW, SMALL, STRONG
from game.ui.widgets import Button, Control, Tile
from game.words.matches import match_title

_TABLE = Box(28, 82, 844, 540)
_STRIP = Box(28, 634, 844, 60)
_ACCURACY = _TABLE.part(0, 276, 190, 92)
_PAR = _TABLE.part(_TABLE.w - 190, 276, 190, 92)


class ReviewScene(Page):
    def __init__(self, context: Context, record: Record, round_index: int, resumable: bool) -> None:
        """In a match that can still be played on, the running round keeps its secrets."""
        super().__init__(context)
        self._record, self._match, self._resumable = record, record.match, resumable
        self._is_daily = any(it.daily for it in context.store.numbered(record.match.seed))
        self._cast = context.cast(pair_in(record), record.name)
        self.review = Review(record, context.thinker, round_index)
        self.table = OpenTable(context.screen, _TABLE, self._cast, context.manner)
        self.current: Decision | None = None
        self._open_round(round_index)

    @property
    def is_moving(self) -> bool:
        grading = self.review.progress < 1 and not self.review.unavailable
        return grading or self.table.sprites.is_moving

    def leave(self) -> None:
        self.review.close()

    def update(self, seconds: float) -> bool:
        return self.review.update() | self.table.sprites.update(seconds)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Key) and event.command in (Command.PAGE_UP, Command.PAGE_DOWN):
            self._open_round(self._round + (1 if event.command is Command.PAGE_DOWN else -1))
            return True
        return super().handle(event)

    def _open_round(self, index: int) -> None:
        self._round = max(0, min(len(self._match.rounds) - 1, index))
        self._jump(next(iter(self._decisions), None))

    def _step(self, way: int) -> None:
        if self.current:
            decisions = self.review.decisions
            place = decisions.index(self.current) + way
            if 0 <= place < len(decisions):
                self._jump(decisions[place])
                self.screen.sounds.play(Sound.PLAY)

    def _go_to_error(self, error: Decision) -> None:
        self._jump(error)
        self.focus.key = "strip"

    def _jump(self, decision: Decision | None) -> None:
        self.current = decision
        self._round = decision.round_index if decision else self._round
        self.review.prefer(self._round)
        trick_end = decision.place - decision.place % len(SEATS) + len(SEATS) if decision else 0
        self.table.show(self._match.rewind(self._round, trick_end), self._is_secret)

    @property
    def _decisions(self) -> list[Decision]:
        return [d for d in self.review.decisions if d.round_index == self._round]

    @property
    def _is_secret(self) -> bool:
        return self._resumable and not self._match.rounds[self._round].is_over

    @property
    def _verdict(self) -> Verdict | None:
        return self.review.verdicts.get(self.current) if self.current else None

    def _try_again(self) -> None:
        assert self.current
        match: Match = self._match.rewind(self.current.round_index, self.current.place)
        self.go.practice(Sitting.new(match, pair_in(self._record), self._record.name))

    def controls(self) -> list[Control]:
        say, review, decisions = self.language.say, self.review, self._decisions
        grades = [seen.grade if seen else None for seen in map(review.verdicts.get, decisions)]
        here = decisions.index(self.current) if self.current else 0
        errors = zip(
            review.costliest,
            panels.COSTLIEST.band(30, 98, margin=8).rows(COSTLIEST, 4),
            strict=False,
        )
        return [
            Strip("strip", _STRIP, say("Tricks"), self.language, grades, here, self._step),
            Button(
                "try_again",
                panels.VERDICT.band(220, 40, margin=40),
                say("Try again from here"),
                self._try_again,
                icon=Icon.UNDO,
                enabled=self.current is not None and not self._is_secret,
            ),
            *(
                Tile(
                    f"error:{place}",
                    row,
                    self._error_label(error),
                    partial(self._draw_error, error),
                    partial(self._go_to_error, error),
                    ROW._replace(radius=8),
                )
                for place, (error, row) in enumerate(errors)
            ),
            self._round_button("earlier", Box(560, 30, 60, 38), -1, Icon.BACK),
            self._round_button("later", Box(812, 30, 60, 38), 1, Icon.FORWARD),
            Button("back", Box(28, 30, 128, 38), say("Back"), self.back, icon=Icon.BACK),
            self.language_button(Box(1140, 30, 112, 38)),
        ]

    def _round_button(self, key: str, box: Box, way: int, icon: Icon) -> Control:
        index = self._round + way
        exists = 0 <= index < len(self._match.rounds)
        label = self.language.say("Round {round}", round=index + 1)
        action = partial(self._open_round, index)
        return Button(key, box, label, action, icon=icon, icon_only=True, enabled=exists)

    def title(self) -> str:
        match = match_title(self.language, self._match.seed, self._is_daily)
        return self.language.say("Review: {match}", match=match)

    def paint(self, canvas: Canvas) -> None:
        language, review, verdict = self.language, self.review, self._verdict
        canvas.backdrop(table_cloth(canvas.stage.size, self.context.settings.theme))
        canvas.text(
            self.title(), Box(170, 28, 380, 42), HEADING._replace(colour=SAFFRON, align=Align.START)
        )
        words = language.say(
            "Round {round} of {rounds}", round=self._round + 1, rounds=len(self._match.rounds)
        )
        canvas.text(words, Box(624, 30, 184, 38), STRONG)
        self._draw_progress(canvas, Box(884, 28, 244, 42))
        self._draw_figures(canvas)
        is_worse = verdict and verdict.grade not in (Grade.BEST, Grade.FORCED)
        self.table.draw(canvas, language, verdict.best if verdict and is_worse else None)
        canvas.shape(panels.VERDICT, PLATE)
        if verdict:
            panels.draw_verdict(canvas, language, verdict, self._cast.names(language))
        else:
            canvas.text(
                self._excuse(), panels.VERDICT.band(16, 196, margin=20), SMALL._replace(size=18)
            )
        panels.draw_chances(
            canvas, language, review, self._cast, self.current, len(self._match.rounds)
        )
        canvas.shape(panels.COSTLIEST, PLATE)
        canvas.text(
            language.say("Costliest decisions"), panels.COSTLIEST.band(5, 22, margin=8), CAPTION
        )
        if review.progress == 1 and review.verdicts and not review.costliest:
            canvas.text(
                language.say("The coach found no errors."),
                panels.COSTLIEST.band(36, 80, margin=12),
                STRONG,
            )

    def _excuse(self) -> str:
        if self.current is None:
            return self.language.say("You have not played a card in this round.")
        if self.review.unavailable:
            return self.language.say("The coach cannot grade cards just now.")
        return self.language.say("The coach is looking at this card…")

    def _draw_progress(self, canvas: Canvas, box: Box) -> None:
        progress = self.review.progress
        if progress < 1 and not self.review.unavailable:
            words = self.language.say("Grading: {share}", share=self.language.percent(progress))
            canvas.text(words, box.band(0, 24), CAPTION.tinted(IVORY))
            canvas.bar(box.band(27, 8), progress, AQUA)

    def _draw_figures(self, canvas: Canvas) -> None:
        language, accuracy = self.language, self.review.accuracy
        canvas.shape(_ACCURACY, PLATE)
        words = "–" if accuracy is None else language.percent(accuracy / 100)
        canvas.text(words, _ACCURACY.band(8, 50), NUMBER._replace(size=40))
        canvas.text(language.say("Your accuracy"), _ACCURACY.band(58, 26, margin=6), SMALL)
        canvas.shape(_PAR, PLATE)
        canvas.text(language.say("With these cards"), _PAR.band(4, 22, margin=6), CAPTION)
        round_ = self._match.rounds[self._round]
        scores = {
            language.say("You scored"): round_.scores[PLAYER] if round_.is_over else None,
            language.say("Hard bot"): self.review.par.get(self._round),
        }
        for (label, score), cell in zip(
            scores.items(), _PAR.band(26, 62, margin=4).columns(2), strict=True
        ):
            canvas.text("–" if score is None else language.signed(score), cell.band(0, 38), NUMBER)
            canvas.text(label, cell.band(38, 22), CAPTION)

    def _error_label(self, error: Decision) -> str:
        return self.language.say(
            "Round {round}, trick {trick}",
            round=error.round_index + 1,
            trick=error.place // len(SEATS) + 1,
        )

    def _draw_error(self, error: Decision, canvas: Canvas, row: Box) -> None:
        language, verdict = self.language, self.review.verdicts[error]
        words = self._error_label(error)
        canvas.text(
            words, row.part(10, 0, 230, row.h), SMALL._replace(colour=IVORY, align=Align.START)
        )
        fill, ink, _ = LOOKS[verdict.grade]
        style = STRONG._replace(size=15, colour=ink, align=Align.END)
        canvas.tag(
            language.number(-verdict.loss, 1),
            row.part(250, 3, row.w - 256, row.h - 6),
            style,
            Skin(fill),
        )
