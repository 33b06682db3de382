"""Past matches, newest first."""

from datetime import date, datetime
from functools import partial

from game.coach.accuracy import accuracy_for
from game.i18n.bidi import isolate_path
from game.i18n.calendar import full_date
from game.rules.cards import parse_cards
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import PagedSheet
from game.storage.matches.accuracies import accuracy_of
from game.storage.matches.record_files import save_record
from game.storage.matches.saved_match import Summary
from game.table.cards.pictures import draw_fan
from game.table.cast import SEAT_COLOURS
from game.ui.controls.widgets import Button, Control, Tile, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, IVORY, MIST, SAFFRON, Colour
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import BODY, CAPTION, HEADING, SMALL, STRONG
from game.words.aloud import listed, named
from game.words.matches import level_names, match_title

_ROWS = 7


class History(PagedSheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._page = 0
        self.turn(0)

    def title(self) -> str:
        return self.language.say("History")

    def turn(self, way: int) -> None:
        self._pages = max(1, -(-self.context.store.count() // _ROWS))
        self._page = max(0, min(self._pages - 1, self._page + way))
        self.matches = self.context.store.page(self._page * _ROWS, _ROWS)
        ended = (summary.key for summary in self.matches if not summary.is_open)
        self.accuracies = {key: it for key in ended if (it := accuracy_of(self.context.store, key))}

    def resume(self) -> None:
        self.turn(0)  # a review may have brought an accuracy

    def contents(self) -> list[Control]:
        say, body = self.language.say, self.body
        controls: list[Control] = []
        rows = body.band(6, 468).rows(_ROWS, 8)
        for place, (summary, row) in enumerate(zip(self.matches, rows, strict=False)):
            tile, side = row.part(0, 0, row.w - 148, row.h), row.part(row.w - 138, 0, 138, row.h)
            controls += [
                Tile(
                    f"match:{place}",
                    tile,
                    self._title_of(summary),
                    partial(self._draw, summary),
                    partial(self._open, summary),
                    note=self._note(summary),
                ),
                self._side_button(place, summary, side.inset(0, 6)),
            ]
        if self._pages > 1:
            foot = body.band(488, 42)
            newer, older = foot.part(0, 0, 170, foot.h), foot.part(foot.w - 170, 0, 170, foot.h)
            has_older = self._page + 1 < self._pages
            controls += [
                Button(
                    "newer", newer, say("Newer"), partial(self.turn, -1), enabled=self._page > 0
                ),
                Button("older", older, say("Older"), partial(self.turn, 1), enabled=has_older),
            ]
        return controls

    def _side_button(self, place: int, summary: Summary, box: Box) -> Control:
        say, note = self.language.say, self._title_of(summary)
        if summary.is_open:  # a file of it would show the opponents' hands
            resume = partial(self._continue, summary)
            return Button(f"continue:{place}", box, say("Continue"), resume, Tone.CHOSEN, note=note)
        save = partial(self._save, summary)
        return Button(
            f"save:{place}", box, say("Save file"), save, Tone.OPTION, Icon.SAVE, note=note
        )

    def fill(self, canvas: Canvas) -> None:
        language = self.language
        if self.matches:
            words = language.say(
                "Page {page} of {pages}. Pick a match to review it.",
                page=self._page + 1,
                pages=self._pages,
            )
            canvas.text(words, self.body.band(488, 42, margin=190), SMALL)
        else:
            centre = self.body.band(90, 220).centre
            draw_fan(canvas, parse_cards("9H AH JH"), centre, 200, self.context.settings, step=0.28)
            words = language.say("Your matches will be listed here.")
            canvas.text(words, self.body.band(340, 48), BODY)

    def _draw(self, summary: Summary, canvas: Canvas, row: Box) -> None:
        language, cast = self.language, self.context.cast(summary.pair)
        words, colour = self._outcome(summary)
        canvas.text(
            words,
            row.part(16, 0, 112, row.h),
            HEADING._replace(size=24, colour=colour, align=Align.START),
        )
        moment = datetime.fromtimestamp(summary.started)
        level = level_names(language).get(summary.level, "?")
        columns = {
            (132, 140): (full_date(language, moment.date()), language.figures(f"{moment:%H:%M}")),
            (286, 256): (
                language.say("{level}, first to {target}", level=level, target=summary.target),
                self._title_of(summary),
            ),
        }
        for (x, width), (first, second) in columns.items():
            canvas.text(
                first, row.part(x, 5, width, 28), STRONG._replace(size=17, align=Align.START)
            )
            canvas.text(second, row.part(x, 33, width, 22), CAPTION.aligned(Align.START))
        if accuracy := self.accuracies.get(summary.key):
            share = language.percent(accuracy_for(accuracy.mean_mark) / 100)
            canvas.text(share, row.part(546, 4, 76, 30), HEADING._replace(size=22, colour=AQUA))
            canvas.text(language.say("Accuracy"), row.part(546, 33, 76, 22), CAPTION)
        for seat, cell in enumerate(row.part(row.w - 264, 0, 260, row.h).columns(3)):
            cast.draw(canvas, seat, (cell.x + 20, cell.centre[1]), 38)
            style = HEADING._replace(size=24, colour=SEAT_COLOURS[seat])
            canvas.text(language.number(summary.totals[seat]), cell.part(40, 0, 46, cell.h), style)

    def _outcome(self, summary: Summary) -> tuple[str, Colour]:
        say = self.language.say
        if summary.winner is not None:
            return (say("Won"), SAFFRON) if summary.winner == PLAYER else (say("Lost"), IVORY)
        if summary.conceded:
            return say("Conceded"), IVORY
        return (say("In play"), AQUA) if summary.is_open else (say("Unfinished"), MIST)

    def _note(self, summary: Summary) -> str:
        """What the row shows, for a screen reader."""
        language, names = self.language, self.context.cast(summary.pair).names(self.language)
        totals = zip(names, map(language.number, summary.totals), strict=True)
        facts = [
            self._outcome(summary)[0],
            full_date(language, date.fromtimestamp(summary.started)),
            level_names(language).get(summary.level, "?"),
            *(named(language, name, total) for name, total in totals),
        ]
        if accuracy := self.accuracies.get(summary.key):
            share = language.percent(accuracy_for(accuracy.mean_mark) / 100)
            facts.append(named(language, language.say("Accuracy"), share))
        return listed(language, facts)

    def _title_of(self, summary: Summary) -> str:
        return match_title(self.language, summary.seed, summary.daily, summary.category)

    def _continue(self, summary: Summary) -> None:
        if saved_match := self.context.store.load(summary.key):
            self.go(to.RESUME, saved_match)
        else:
            self.turn(0)

    def _open(self, summary: Summary) -> None:
        if saved_match := self.context.store.load(summary.key):
            self.go(
                to.REVIEW_OPEN_MATCH if summary.is_open else to.REVIEW_MATCH, saved_match.record
            )
        self.turn(0)

    def _save(self, summary: Summary) -> None:
        saved_match = self.context.store.load(summary.key)
        if saved_match is None:
            self.turn(0)
            return
        tell = self.context.toasts.answer
        try:
            path = isolate_path(save_record(self.context.folder, saved_match))
        except OSError:
            folder = isolate_path(self.context.folder)
            tell(
                lambda language: language.say(
                    "The file cannot be written. This folder is full or read-only:\n{path}",
                    path=folder,
                )
            )
        else:
            tell(lambda language: language.say("The match is saved as a file:\n{path}", path=path))
