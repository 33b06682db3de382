"""On the road: the camels walk to the next stop, and the player sees who waits there."""

from functools import partial

from game.art.caravan.charms import charm_picture
from game.art.caravan.skylines import stop_cloth
from game.art.portraits import Mood
from game.caravan.moves import Act
from game.caravan.roads import BOSS_SEAT
from game.play.caravan import LiveRun
from game.rules.seats import SEATS
from game.scenes.caravan.purse import PURSE_WIDTH, draw_purse
from game.scenes.caravan.rehearsal import stop_pictures
from game.scenes.caravan.route import draw_route, on_map
from game.scenes.caravan.scenery import den_backdrop, draw_skyline
from game.scenes.caravan.show import Cue, Show
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, POMEGRANATE
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import ON_SAFFRON, ROW, SHEET, SMALL, STRONG, TITLE
from game.ui.drawing.tween import ease_in_out
from game.words.caravan import charm_name, city_name, road_name
from game.words.matches import level_names
from game.words.opponents import opponent_intro

_PANEL = Box(782, 80, 466, 610)
_WALK = 2.2  # seconds


class JourneyScene(Show):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self._live, self._run = live, live.run
        self._cast = context.cast(live.run.stop.opponents)
        self._pictures = stop_pictures(context, live.run)
        self.start(_WALK, [Cue(0, Sound.CAMEL_BELLS, is_main=True), Cue(_WALK, Sound.TURN)])

    def title(self) -> str:
        return city_name(self.language, self._run.stop.city)

    def prompt(self) -> str:
        run = self._run
        return self.language.say(
            "{road}: stop {stop} of {stops}",
            road=road_name(self.language, run.road),
            stop=run.stop_index + 1,
            stops=len(run.stops),
        )

    def update(self, seconds: float) -> bool:
        self._live.update()  # the stop's deal is found while the camels walk
        next(self._pictures, None)
        return super().update(seconds)

    def draw_ahead(self) -> None:
        stage, stop = self.screen.stage, self._run.stop
        if stop.boss:
            den_backdrop(stage).begin()
        else:
            stop_cloth.plan(stage.size, stop.city, self.context.settings.theme).begin()

    def back(self) -> None:
        self.go.menu()

    def controls(self) -> list[Control]:
        say = self.language.say
        label = say("Face him") if self._run.stop.boss else say("Deal")
        return [
            Button("go_on", _PANEL.band(528, 60, margin=70), label, self._go_on, Tone.LEADING),
            Button("back", Box(_PANEL.x, 32, 170, 38), say("Main menu"), self.back, icon=Icon.BACK),
            self.language_button(Box(_PANEL.end - 112, 32, 112, 38)),
        ]

    def paint(self, canvas: Canvas) -> None:
        language, run = self.language, self._run
        draw_route(canvas, language, run, ease_in_out(self.share(0, _WALK)))
        purse = Box.around(on_map(canvas.stage, (182, -292)), PURSE_WIDTH, 56)
        draw_purse(canvas, language, run, purse, run.coins)
        for place, key in enumerate(run.charms):
            centre = on_map(canvas.stage, (60 * place - 322, 308))
            with canvas.described_as(charm_name(language, key), Box.around(centre, 54, 54)):
                canvas.art(partial(charm_picture, key), centre, 54)
        canvas.shape(_PANEL, SHEET)
        draw_skyline(canvas, run.stop.city, _PANEL.band(18, 226, margin=18))
        canvas.text(self.title(), _PANEL.band(246, 62, margin=20), TITLE._replace(size=48))
        canvas.text(self.prompt(), _PANEL.band(306, 28, margin=20), SMALL)
        for seat, row in zip(SEATS[1:], _PANEL.band(342, 176, margin=18).rows(2, 6), strict=True):
            with canvas.read_together(row):
                self._draw_opponent(canvas, seat, row)

    def _draw_opponent(self, canvas: Canvas, seat: int, row: Box) -> None:
        language, stop = self.language, self._run.stop
        is_boss = stop.boss is not None and seat == BOSS_SEAT
        canvas.shape(row, ROW._replace(edge=POMEGRANATE) if is_boss else ROW)
        mood = Mood.THINKING if self.is_moving else Mood.CALM
        self._cast.draw(canvas, seat, (row.x + 44, row.centre[1]), 74, mood)
        words = row.part(90, 0, row.w - 98, row.h)
        canvas.text(
            self._cast.name(language, seat), words.part(0, 4, 200, 30), STRONG.aligned(Align.START)
        )
        rank = language.say("Boss") if is_boss else level_names(language)[stop.level]
        badge = Skin(POMEGRANATE, radius=30) if is_boss else ROW._replace(opacity=1)
        tag = ON_SAFFRON._replace(size=14, colour=IVORY, align=Align.END)
        canvas.tag(rank, words.part(204, 7, words.w - 204, 25), tag, badge)
        intro = opponent_intro(language, self._cast.key(seat))
        canvas.text(intro, words.band(34, 48), SMALL._replace(size=15, align=Align.START))

    def _go_on(self) -> None:
        if self._run.stop.boss:
            self.go.replace(to.CARAVAN_ENTRANCE, self._live)
        else:
            self._live.do(Act.GO_ON)
            self.go(to.CARAVAN_SCENE, self._live)
