"""The pause overlay, with the score sheet."""

from collections.abc import Sequence
from functools import partial

from game.rules.seats import SEATS
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.scenes.match.flow import leave_table
from game.scenes.match.questions import before_conceding
from game.storage.matches.saved_match import SavedMatch
from game.table.cast import SEAT_COLOURS
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.palette import CORAL, IVORY
from game.ui.drawing.styles import BODY, NUMBER, ROW, SMALL, STRONG
from game.ui.input.events import Command
from game.words.aloud import named
from game.words.commentary import figures_by_name
from game.words.house_rules import house_rule_lines
from game.words.matches import level_names, saved_match_title

_ROWS = 8


def _cells(row: Box) -> list[Box]:
    """A label, and one for each seat."""
    return [row._replace(w=132), *row.part(132, 0, row.w - 132, row.h).columns(len(SEATS))]


class Pause(Sheet):
    box = centred(1100, 620)
    has_back = False
    closes_on = (Command.BACK, Command.PAUSE)

    def __init__(self, context: Context, saved_match: SavedMatch, practice: bool) -> None:
        super().__init__(context)
        self._saved_match, self._practice = saved_match, practice

    def title(self) -> str:
        return self.language.say("Paused")

    def contents(self) -> list[Control]:
        say, go, saved_match = self.language.say, self.go, self._saved_match
        resume = self.body.part(10, 8, 300, 60)
        rules, settings, leave, concede = self.body.part(20, 82, 280, 212).rows(4, 12)
        way_out = say("Back to the review") if self._practice else say("Main menu")
        controls: list[Control] = [
            Button(
                "resume", resume, say("Resume"), self.back, Tone.LEADING, shortcut=Command.PAUSE
            ),
            Button("how_to_play", rules, say("How to play"), go.link(to.HOW_TO_PLAY)),
            Button("settings", settings, say("Settings"), go.link(to.SETTINGS)),
            Button("leave", leave, way_out, partial(leave_table, self.context, self._practice)),
        ]
        if not self._practice:
            is_on = saved_match.match.winner is None
            copy = self.body.part(50, 454, 220, 36)
            controls += [
                Button("concede", concede, say("Concede"), self._ask_to_concede, enabled=is_on),
                Button("copy", copy, say("Copy the match's number"), self._copy, Tone.OPTION),
            ]
        return controls

    def _ask_to_concede(self) -> None:
        self.go.stack.push(before_conceding(self.context, self._saved_match, self._concede))

    def _concede(self) -> None:
        self.context.store.concede(self._saved_match)
        self.go.menu()

    def _copy(self) -> None:
        self.copy(str(self._saved_match.match.seed))

    def fill(self, canvas: Canvas) -> None:
        language, saved_match = self.language, self._saved_match
        match, level = saved_match.match, level_names(language)[saved_match.level]
        title = language.say("Practice: nothing is saved")
        lines = [language.say("{level}, first to {target}", level=level, target=match.target)]
        lines += house_rule_lines(language, match.rules)
        if not self._practice:
            title = saved_match_title(language, saved_match)
            lines.append(language.say("The match is saved after every card."))
        canvas.text(title, self.body.part(-10, 308, 340, 30), STRONG._replace(size=17))
        canvas.text("\n".join(lines), self.body.part(-10, 338, 340, 110), SMALL)
        self._draw_scores(canvas, self.body.part(350, 6, 670, 484))

    def _draw_scores(self, canvas: Canvas, sheet: Box) -> None:
        language, match = self.language, self._saved_match.match
        cast = self.context.cast(self._saved_match.opponents, self._saved_match.name)
        canvas.shape(sheet, ROW._replace(opacity=0.35))
        label, *cells = _cells(sheet.band(8, 96, margin=14))
        canvas.text(language.say("Score sheet"), label.band(60, 32), STRONG.aligned(Align.START))
        names = cast.names(language)

        def in_words(heading: str, figures: Sequence[int]) -> str:
            return named(language, heading, figures_by_name(language, names, figures))

        for seat, name, cell in zip(SEATS, names, cells, strict=True):
            cast.draw(canvas, seat, (cell.centre[0], cell.y + 32), 58)
            with canvas.described_as(""):  # each row names them
                canvas.text(name, cell.band(64, 28, margin=2), STRONG.tinted(SEAT_COLOURS[seat]))
        rounds = [(number, r) for number, r in enumerate(match.rounds, 1) if r.is_over]
        lines = [(language.say("Round {round}", round=number), r.scores) for number, r in rounds]
        if len(lines) > _ROWS:
            lines = [(language.say("Earlier"), match.race[-_ROWS]), *lines[1 - _ROWS :]]
        if not lines:
            canvas.text(language.say("No round has ended yet."), sheet.band(220, 60), SMALL)
        for (words, scores), row in zip(
            lines, sheet.band(110, 304, margin=14).rows(_ROWS), strict=False
        ):
            label, *cells = _cells(row)
            with canvas.described_as(in_words(words, scores), row):
                canvas.text(words, label, SMALL.aligned(Align.START))
                for score, cell in zip(scores, cells, strict=True):
                    style = BODY.tinted(CORAL if score < 0 else IVORY)
                    canvas.text(language.signed(score), cell, style)
        canvas.shape(sheet.band(422, 54, margin=6), ROW)
        label, *cells = _cells(sheet.band(422, 54, margin=14))
        with canvas.described_as(in_words(language.say("Total"), match.totals), label):
            canvas.text(language.say("Total"), label, STRONG.aligned(Align.START))
            for total, cell in zip(match.totals, cells, strict=True):
                canvas.text(language.number(total), cell, NUMBER)
