"""Where a caravan sets out. A new player sees one road, one traveller and one button."""

from functools import partial

from game.art.caravan.bazaar import bazaar
from game.art.caravan.icons import icon
from game.art.caravan.skylines import stop_cloth
from game.art.caravan.tokens import Glass, glass
from game.art.teahouse.title import title
from game.caravan.run import Phase
from game.feats.progress import FeatProgress
from game.scenes.caravan.common.scenery import draw_train, lap_of, start_backdrop
from game.scenes.caravan.common.show import Cue, Show
from game.scenes.caravan.common.things import charm, thing_picture
from game.scenes.caravan.start.choices import RoadChoice, TravellerChoice
from game.scenes.caravan.start.scores import SCORES, Scores
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import SAFFRON
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import BODY, HEADING, PLATE
from game.ui.drawing.tween import ease_out
from game.words.caravan.places import city_name

_BUTTONS = Box(32, 636, 788, 60)
_ONLY_BUTTON = Box(444, 636, 376, 60)
_WALK = 2.4  # seconds


class CaravanStart(Show):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        caravans = context.caravans
        self._unfinished = caravans.unfinished()
        self._has_travelled = bool(caravans.high_scores(1) or caravans.old_runs(1))
        self._road = RoadChoice(caravans, self._has_travelled)
        self._traveller = TravellerChoice(
            caravans, FeatProgress(context.store), self._has_travelled
        )
        self._choose_as_last_time()
        self._scores = Scores(context, caravans, self._road.chosen)
        self.start(_WALK, [Cue(0, Sound.CAMEL_BELLS, is_main=True)], holds_enter=False)

    def title(self) -> str:
        return self.language.say("Caravan")

    def draw_ahead(self) -> None:
        size, saved = self.screen.stage.size, self._unfinished
        if saved and saved.run.phase in (Phase.PLAYING, Phase.RESULT):
            stop, theme = saved.run.stop, self.context.settings.theme
            stop_cloth.plan(size, stop.city, theme, lap_of(stop.index)).begin()
        else:
            bazaar.plan(size).begin()

    def controls(self) -> list[Control]:
        language, say = self.language, self.language.say
        collection = self.go.link(to.CARAVAN_COLLECTION)
        treasures = Button(
            "collection", Box(964, 24, 160, 38), say("Collection"), collection, icon=Icon.STAR
        )
        return [
            *self._buttons(),
            *self._road.controls(language, self._choose_road),
            *self._traveller.controls(language),
            *(self._scores.controls(language) if self._has_travelled else ()),
            *([treasures] if self._has_travelled else ()),
            Button("back", Box(32, 24, 128, 38), say("Back"), self.back, icon=Icon.BACK),
            self.language_button(Box(1136, 24, 112, 38)),
        ]

    def paint(self, canvas: Canvas) -> None:
        language = self.language
        canvas.backdrop(start_backdrop(canvas.stage).picture())
        canvas.art(partial(title, self.title(), language.rtl), (426, 84), 380)
        draw_train(canvas, (530, 264), 96, 380 * (1 - ease_out(self.share(0, _WALK))))
        if self.has_come(2):
            self._road.paint(canvas, language)
        if self.has_come(3):
            self._traveller.paint(canvas, language)
        if self._has_travelled:
            self._scores.paint(canvas, language)
        elif self.has_come(4):
            self._draw_primer(canvas)

    def _buttons(self) -> list[Control]:
        say, go = self.language.say, self.go
        choice = self._road.chosen, self._traveller.chosen
        is_open = self._road.is_open and self._traveller.is_open
        set_out = partial(
            Button, "set_out", action=go.link(to.NEW_CARAVAN, *choice), enabled=is_open
        )
        if not self._has_travelled and not self._unfinished:
            return [set_out(_ONLY_BUTTON, say("Set out"), tone=Tone.LEADING)]
        first, second, third = _BUTTONS.columns(3, 12)
        by_number, label = go.link(to.CARAVAN_NUMBER, *choice), say("Run by number")
        numbered = Button("numbered", third.inset(0, 7), label, by_number, enabled=is_open)
        if (saved := self._unfinished) is None:
            wide = first._replace(w=second.end - first.x)
            return [set_out(wide, say("Set out"), tone=Tone.LEADING), numbered]
        city = city_name(self.language, saved.run.stop.city)
        resume = go.link(to.RESUME_CARAVAN, saved)
        return [
            Button("continue", first, say("On to {city}", city=city), resume, Tone.LEADING),
            set_out(second.inset(0, 7), say("New caravan")),
            *([numbered] if self._has_travelled else ()),
        ]

    def _choose_as_last_time(self) -> None:
        """But a road that the last run has opened is the one to try next."""
        caravans = self.context.caravans
        if last := self._unfinished.outcome if self._unfinished else caravans.last_begun():
            self._traveller.choose(last.traveller)
            if self._unfinished or caravans.open_roads(last.key) == caravans.open_roads():
                self._road.choose(last.road)

    def _choose_road(self, road: int) -> None:
        self._road.choose(road)
        self._scores.show(road)

    def _draw_primer(self, canvas: Canvas) -> None:
        say, box = self.language.say, SCORES._replace(h=356)
        canvas.shape(box, PLATE._replace(opacity=1))
        canvas.text(say("From Tabriz to Shiraz"), box.band(12, 44), HEADING.tinted(SAFFRON))
        lines = (
            (
                partial(icon, "toll"),
                say("Twelve cities, and each asks a toll. You pay it by taking tricks."),
            ),
            (
                partial(thing_picture, charm("pomegranate")),
                say("The tolls rise fast. Buy charms that make your tricks worth more."),
            ),
            (
                partial(glass, Glass.FULL),
                say("Miss a toll, and a glass of tea is spilt. You have three."),
            ),
        )
        for (picture, words), row in zip(lines, box.band(62, 282, 16).rows(3), strict=True):
            canvas.art(picture, (row.x + 34, row.centre[1]), 62)
            style = BODY._replace(size=18, align=Align.START)
            canvas.text(words, row.part(82, 0, row.w - 82, row.h), style)
