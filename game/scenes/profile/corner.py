"""The player's corner of the tea house: their name, and the ways to all that they have done."""

from collections.abc import Callable
from functools import partial

from game.art.emblems import medal
from game.feats.definitions import FEATS
from game.feats.progress import FeatProgress
from game.rules.cards import parse_cards
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.name_field import NameField
from game.scenes.common.page import Sheet
from game.scenes.common.trophies import CatchingUp
from game.table.cards.pictures import draw_card, draw_fan, upright_at
from game.ui.controls.widgets import Button, Control, Tile, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import AQUA, SAFFRON
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import HEADING, SMALL
from game.ui.scene import Device

_Picture = Callable[[Canvas, Point], None]


class Corner(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name = NameField(context, self.body.part(450, 78, 320, 48), self._press_the_name)
        self._feats = FeatProgress(context.store)
        self._catching_up = CatchingUp(self._feats)
        self.resume()

    @property
    def is_moving(self) -> bool:
        return not self._catching_up.is_done

    def update(self, seconds: float) -> bool:
        return self._catching_up.update()

    def resume(self) -> None:
        self._feats.refresh()
        self._matches = self.context.store.count()

    def title(self) -> str:
        return self.language.say("Your corner")

    def back(self) -> None:
        if self.focus.key == "name":
            self._leave_the_name()
        else:
            super().back()

    def _press_the_name(self) -> None:
        if self.screen.device is Device.PAD:
            self.go(to.SPELLING)
        else:
            self._leave_the_name()

    def _leave_the_name(self) -> None:
        self.focus.key = None

    def fill(self, canvas: Canvas) -> None:
        cast = self.context.cast(self.context.settings.pair)
        cast.draw(canvas, PLAYER, (self.body.x + 346, self.body.y + 88), 156)
        label = self.body.part(452, 44, 320, 30)
        canvas.text(
            self.language.say("Your name"), label, SMALL._replace(size=18, align=Align.START)
        )

    def contents(self) -> list[Control]:
        language, go, say = self.language, self.go, self.language.say
        earned = say("{earned} of {all} earned", earned=self._feats.earned, all=len(FEATS))
        matches = language.count("{n} match to review", "{n} matches to review", self._matches)
        ways = (
            ("feats", say("Feats"), earned, _draw_medal, go.link(to.FEATS)),
            (
                "looks",
                say("Your look"),
                say("Portrait, card back and table"),
                self._backs,
                go.link(to.LOOKS),
            ),
            (
                "statistics",
                say("Statistics"),
                say("Your form and records"),
                _bars,
                go.link(to.STATISTICS),
            ),
            ("history", say("History"), matches, self._trick, go.link(to.HISTORY)),
        )
        cells = self.body.band(196, 326).columns(len(ways), 16)
        tiles = [
            Tile(key, cell, label, partial(_draw_way, label, note, picture), action, note=note)
            for cell, (key, label, note, picture, action) in zip(cells, ways, strict=True)
        ]
        box = self.body.part(782, 82, 190, 40)
        spell = Button("spelling", box, say("Pick letters"), go.link(to.SPELLING), Tone.OPTION)
        return [*tiles, self._name.control(), spell]

    def _backs(self, canvas: Canvas, centre: Point) -> None:
        for side in (-1, 1):
            pose = upright_at(canvas, centre, 150).moved(26 * side, 0)._replace(angle=8 * side)
            draw_card(canvas, None, pose, self.context.settings)

    def _trick(self, canvas: Canvas, centre: Point) -> None:
        draw_fan(canvas, parse_cards("9H AH JH"), centre, 146, self.context.settings, step=0.28)


def _draw_way(label: str, note: str, picture: _Picture, canvas: Canvas, box: Box) -> None:
    picture(canvas, (box.centre[0], box.y + 112))
    canvas.text(label, box.band(214, 48, margin=10), HEADING._replace(size=30))
    canvas.text(note, box.band(262, 52, margin=12), SMALL)


def _draw_medal(canvas: Canvas, centre: Point) -> None:
    canvas.art(partial(medal, True), centre, 168)


def _bars(canvas: Canvas, centre: Point) -> None:
    chart = Box.around(centre, 164, 144)
    for column, height in zip(chart.columns(4, 12), (50, 88, 72, 144), strict=True):
        skin = Skin(SAFFRON if height == chart.h else AQUA, radius=6)
        canvas.shape(column.band(column.h - height, height), skin)
