"""A run of the old Caravan: the rounds that it played, trick by trick."""

from functools import partial

from game.rules.seats import PLAYER, SEATS
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE
from game.scenes.common.context import Context
from game.scenes.common.page import PagedSheet
from game.storage.caravans.old_runs import OldRun, OldTry
from game.table.cards.pictures import Marks, draw_card, upright_at
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import CAPTION, HEADING, ROW, SMALL
from game.words.aloud import listed, named
from game.words.caravan.places import city_name
from game.words.caravan.runs import run_title
from game.words.cards import card_name, suit_name
from game.words.today import caravan_result

_CARD = 80


class OldRunSheet(PagedSheet):
    box = centred(1220, 620)

    def __init__(self, context: Context, old: OldRun) -> None:
        super().__init__(context)
        self._old = old
        self._tries = [(it, it.round) for it in old.tries if it.plays]
        self._shown = 0

    def title(self) -> str:
        return run_title(self.language, self._old)

    def prompt(self) -> str:
        return caravan_result(self.language, self._old)

    def contents(self) -> list[Control]:
        say, row = self.language.say, self.body.band(44, 42, margin=180)
        ends = (
            ("earlier", -1, row._replace(w=56), say("Previous round"), Icon.BACK),
            ("later", 1, row.part(row.w - 56, 0, 56, row.h), say("Next round"), Icon.FORWARD),
        )
        return [
            Button(
                key,
                box,
                label,
                partial(self.turn, way),
                icon=icon,
                icon_only=True,
                enabled=self._shown + way in range(len(self._tries)),
            )
            for key, way, box, label, icon in ends
        ]

    def fill(self, canvas: Canvas) -> None:
        language, body = self.language, self.body
        canvas.text(self.prompt(), body.band(0, 32), SMALL._replace(size=19))
        if not self._tries:
            canvas.text(language.say("It has no rounds to show."), body.band(180, 60), HEADING)
            return
        attempt, round_ = self._tries[self._shown]
        canvas.text(self._heading(attempt), body.band(44, 42, margin=250), HEADING)
        table = body.band(104, 330)
        canvas.shape(table, ROW)
        for number, (trick, column) in enumerate(
            zip(round_.tricks, table.inset(12, 10).columns(HAND_SIZE), strict=False), 1
        ):
            self._draw_trick(canvas, number, trick, column)
        key = language.say(
            "Trump: {suit}. Your cards are in the bottom row. The bright card took its trick.",
            suit=suit_name(language, round_.trump),
        )
        canvas.text(key, body.band(446, 40), SMALL)

    def turn(self, way: int) -> None:
        if self._shown + way in range(len(self._tries)):
            self._shown += way

    def _heading(self, attempt: OldTry) -> str:
        return self.language.count(
            "{city}: {n} point, for a goal of {goal}",
            "{city}: {n} points, for a goal of {goal}",
            attempt.points,
            city=city_name(self.language, attempt.city),
            goal=attempt.goal,
        )

    def _draw_trick(self, canvas: Canvas, number: int, trick: Trick, column: Box) -> None:
        language, rules = self.language, self._tries[self._shown][1].rules
        cards = listed(language, (card_name(language, card) for card in trick.cards))
        with canvas.described_as(named(language, language.number(number), cards), column):
            canvas.text(language.number(number), column.band(0, 26), CAPTION)
            rows = column.band(28, column.h - 28).rows(len(SEATS))
            for card in trick.cards:
                row = rows[(trick.seat_of(card) - PLAYER - 1) % len(SEATS)]
                marks = Marks(dimmed=card != trick.winning_card)
                pose = upright_at(canvas, row.centre, _CARD)
                draw_card(canvas, card, pose, self.context.settings, marks, rules)
