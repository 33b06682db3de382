"""The map: the camels walk to the next stop, and the player chooses a table there."""

from functools import partial

from game.art.caravan.icons import icon
from game.art.drawing.backdrop import Plan
from game.art.portraits import Mood
from game.caravan.attempt import HIGH_STAKES
from game.caravan.bazaar import Ware
from game.caravan.moves import Act
from game.caravan.roads import STOPS
from game.play.caravan.live import LiveRun
from game.rules.seats import SEATS
from game.scenes.caravan.common.ahead import boss_stop, draw_boss, draw_toll, stop_at
from game.scenes.caravan.common.purse import PURSE_WIDTH, draw_purse
from game.scenes.caravan.common.scenery import den_backdrop, draw_skyline, lap_of
from game.scenes.caravan.common.show import Cue
from game.scenes.caravan.common.things import ware_picture
from game.scenes.caravan.road.approach import Approach
from game.scenes.caravan.road.entrance import Entrance
from game.scenes.caravan.road.route import draw_route, on_map
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, SAFFRON
from game.ui.drawing.styles import CAPTION, ROW, SHEET, SMALL, STRONG, TITLE
from game.ui.drawing.tween import ease_in_out
from game.words.aloud import listed, named
from game.words.caravan.content import ware_name, ware_sentence
from game.words.caravan.numbers import amount
from game.words.caravan.places import city_name
from game.words.caravan.road import whereabouts
from game.words.matches import level_names
from game.words.opponents import opponent_intro

_PANEL = Box(812, 72, 444, 626)
_TABLES = _PANEL.band(378, 164, margin=16)
_BUTTONS = _PANEL.band(550, 58, margin=20)
_WALK = 1.6  # seconds


def on_the_road(context: Context, live: LiveRun) -> Approach:
    return Entrance(context, live) if live.run.stop.boss else MapScene(context, live)


class MapScene(Approach):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context, live)
        run, first = self.run, lap_of(self.stop.index) * STOPS
        self._lap = [stop_at(run, index) for index in range(first, first + STOPS)]
        self._boss = boss_stop(run, self.stop.index)
        self._cast = context.cast(self.stop.opponents)
        self.start(_WALK, [Cue(0, Sound.CAMEL_BELLS)], holds_enter=False)

    def title(self) -> str:
        return city_name(self.language, self.stop.city)

    def prompt(self) -> str:
        return whereabouts(self.language, self.run.road, self.stop.index)

    def next_backdrop(self) -> Plan:
        return den_backdrop(self.screen.stage) if self.stop.boss else super().next_backdrop()

    def controls(self) -> list[Control]:
        return [
            *self._ways_in(),
            self.back_button(Box(_PANEL.x, 26, 160, 38)),
            self.language_button(Box(_PANEL.end - 112, 26, 112, 38)),
        ]

    def paint(self, canvas: Canvas) -> None:
        language, run, stop = self.language, self.run, self.stop
        draw_route(canvas, language, self._lap, stop.index, ease_in_out(self.share(0, _WALK)))
        purse = Box.around(on_map(canvas.stage, (198, -318)), PURSE_WIDTH, 56)
        with canvas.unannounced():
            draw_purse(canvas, language, run, purse, run.coins)
        canvas.shape(_PANEL, SHEET)
        if not self.has_come(2):
            return
        if self.has_come(3):
            draw_skyline(canvas, stop.city, _PANEL.band(16, 160, 16), lap=lap_of(stop.index))
        canvas.text(self.title(), _PANEL.band(177, 50, margin=20), TITLE)
        canvas.text(self.prompt(), _PANEL.band(224, 24, margin=16), SMALL)
        draw_toll(canvas, language, language.say("Toll"), stop.toll, _PANEL.band(250, 46, 16))
        if not self.has_come(4):
            return
        draw_boss(canvas, language, self._boss, bool(stop.boss), _PANEL.band(298, 74, margin=16))
        if run.stakes:
            self._draw_stakes(canvas)
            return
        for seat, row in zip(SEATS[1:], _TABLES.rows(2, 6), strict=True):
            with canvas.unannounced(), canvas.read_together(row):
                self._draw_opponent(canvas, seat, row)

    def _ways_in(self) -> list[Control]:
        language, say = self.language, self.language.say
        if self.stop.boss:
            den = self.go.link(to.CARAVAN_ENTRANCE, self.live)
            return [Button("go_on", _BUTTONS.inset(50), say("Face him"), den, Tone.LEADING)]
        if not self.run.stakes:
            return [Button("go_on", _BUTTONS.inset(50), say("Deal"), self.sit_down, Tone.LEADING)]
        plain, high = _BUTTONS.columns(2, 8)
        prize = listed(language, (ware_name(language, ware) for ware in self.run.stakes))
        dare, note = partial(self.sit_down, Act.HIGH_STAKES), f"{self._stakes_terms()} {prize}"
        return [
            Button("go_on", plain, say("Usual toll"), self.sit_down, Tone.LEADING),
            Button("high_stakes", high, say("High stakes"), dare, note=note),
        ]

    def _stakes_terms(self) -> str:
        toll = amount(self.language, self.stop.toll * HIGH_STAKES)
        return self.language.say("High stakes: pay {toll} first time, and win:", toll=toll)

    def _draw_stakes(self, canvas: Canvas) -> None:
        canvas.shape(_TABLES, ROW._replace(edge=SAFFRON))
        canvas.art(partial(icon, "high_stakes"), (_TABLES.x + 24, _TABLES.y + 22), 30)
        heading = STRONG._replace(size=16, colour=SAFFRON, align=Align.START)
        canvas.text(self._stakes_terms(), _TABLES.part(46, 2, _TABLES.w - 52, 40), heading)
        rows = _TABLES.band(40, _TABLES.h - 43, margin=6).rows(len(self.run.stakes))
        for ware, row in zip(self.run.stakes, rows, strict=True):
            self._draw_prize(canvas, ware, row)

    def _draw_prize(self, canvas: Canvas, ware: Ware, row: Box) -> None:
        language, size = self.language, min(row.h - 8, 92)
        canvas.art(partial(ware_picture, ware), (row.x + 2 + size / 2, row.centre[1]), size)
        words = named(language, ware_name(language, ware), ware_sentence(language, ware))
        style = SMALL._replace(colour=IVORY, align=Align.START)
        canvas.text(words, row.part(size + 12, 0, row.w - size - 12, row.h), style)

    def _draw_opponent(self, canvas: Canvas, seat: int, row: Box) -> None:
        language, cast = self.language, self._cast
        canvas.shape(row, ROW)
        cast.draw(canvas, seat, (row.x + 38, row.centre[1]), 64, Mood.CALM)
        words = row.part(78, 0, row.w - 86, row.h)
        name = STRONG._replace(size=17, align=Align.START)
        canvas.text(cast.name(language, seat), words.part(0, 4, 200, 26), name)
        level = level_names(language)[self.stop.level]
        canvas.text(level, words.part(204, 4, words.w - 204, 26), CAPTION.aligned(Align.END))
        intro = opponent_intro(language, cast.key(seat))
        canvas.text(intro, words.band(30, 46), CAPTION.aligned(Align.START))
