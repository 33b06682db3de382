"""The menu: a match, the Caravan, today's games, and learning."""

from datetime import date
from functools import partial
from typing import NamedTuple

from game.art.emblems import Emblem, emblem
from game.art.portraits import Character, Mood, portrait
from game.art.teahouse.cloth import table_cloth
from game.art.teahouse.room import teahouse
from game.art.teahouse.title import title
from game.bots.opponents import weaker_level
from game.i18n.language import language_codes, own_name
from game.rules.house_rules import KNAVES
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.scenes.common.context import Context, Words
from game.scenes.common.page import Page
from game.table.cards.pictures import draw_fan
from game.ui.controls.widgets import Action, Button, Control, Tile, Tone, options
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, GOLD, IVORY, LAPIS, NIGHT, PANEL, POMEGRANATE, TILE, blend
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, HEADING, PLATE, SMALL, STRONG
from game.ui.drawing.tween import ease_out, progress
from game.words.matches import level_names

_COLUMN = Box(56, 0, 540, 720)
_MATCH = _COLUMN.band(220, 158)
_OFFER = Box(748, 190, 440, 150)
_WAY = Skin(PANEL, GOLD, radius=16, opacity=0.94)
_CARAVAN = Skin(blend(POMEGRANATE, NIGHT, 0.5), GOLD, radius=16, line=2.5)


class _Way(NamedTuple):
    emblem: Emblem
    name: str
    note: str

    def draw(self, canvas: Canvas, box: Box) -> None:
        size = box.h - 20
        canvas.art(partial(emblem, self.emblem), (box.x + 12 + size / 2, box.centre[1]), size)
        words = box.part(size + 26, 0, box.w - size - 34, box.h)
        name = HEADING._replace(size=box.h * 0.31, align=Align.START)
        canvas.text(self.name, words.band(box.h * 0.1, box.h * 0.4), name)
        note = SMALL._replace(colour=IVORY, align=Align.START)
        canvas.text(self.note, words.band(box.h * 0.49, box.h * 0.42), note)


def _languages_box() -> Box:
    width = 104 * len(language_codes())
    return Box(1250 - width, 22, width, 38)


class Menu(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._clock = 0.0
        self._expected: str | None = None
        self.resume()

    def resume(self) -> None:
        self._can_continue = self.context.store.seems_unfinished()
        # Looked up after the first frame, which need not wait for them.
        self._news: dict[Emblem, Words] | None = None

    def new_day(self) -> None:
        self._news = _news(self.context)  # at once, since a menu under a sheet gets no update

    @property
    def is_moving(self) -> bool:
        return self._news is None or self._risen(len(KNAVES) - 1) < 1

    def update(self, seconds: float) -> bool:
        was_moving = self.is_moving
        self._clock += seconds
        if self._news is None:
            self._news = _news(self.context)
            self._can_continue = self.context.store.unfinished() is not None
        if self.focus.likeliest != self._expected:
            self._expect(self.focus.likeliest)
        return was_moving

    def _expect(self, key: str | None) -> None:
        """There is room for only one of the backdrops that may come next."""
        self._expected, stage, theme = key, self.screen.stage, self.context.settings.theme
        teahouse(stage.size, theme, stage.rtl)  # so that it is not the one to make way
        if key == "caravan":
            self.go(to.EXPECT_CARAVAN)
        elif key in ("new", "continue"):
            table_cloth.plan(stage.size, theme).begin()

    def _risen(self, place: int) -> float:
        """The knaves come up one after another."""
        return ease_out(progress(self._clock, 0.08 * place, 0.3))

    def back(self) -> None:
        self.focus.key = "quit"

    def title(self) -> str:
        return self.language.say("Knaves")

    def controls(self) -> list[Control]:
        languages = options(
            "language",
            _languages_box(),
            {code: own_name(code) for code in language_codes()},
            self.language.code,
            lambda code: self.context.change(language=code),
            group=self.language.say("Language"),
        )
        return [
            *self._starts(),
            self._set_up(),
            *self._ways(),
            *self._foot(),
            *self._offer(),
            *languages,
        ]

    def paint(self, canvas: Canvas) -> None:
        language, stage, settings = self.language, canvas.stage, self.context.settings
        canvas.backdrop(teahouse(stage.size, settings.theme, stage.rtl))
        canvas.picture(title(self.title(), stage.rtl, stage.pixels(410)), (_COLUMN.centre[0], 94))
        canvas.text(language.say("Take the tricks. Dodge the knaves."), _COLUMN.band(175, 38), BODY)
        draw_fan(canvas, KNAVES, (942, 476), 216, settings, step=0.56, tilt=8, risen=self._risen)
        canvas.shape(_languages_box().inset(-8, -8), PLATE._replace(opacity=1))
        canvas.shape(_MATCH, _WAY)
        if self._offers_lessons:
            canvas.shape(_OFFER, Skin(IVORY, GOLD, radius=16))
            coach = partial(portrait, Character.COACH, Mood.PLEASED)
            canvas.art(coach, (_OFFER.x + 4, _OFFER.y + 52), 112)
            words = language.say("New to Knaves? Let me show you, in six short lessons.")
            style = BODY._replace(colour=LAPIS, align=Align.START)
            canvas.text(words, _OFFER.part(76, 12, _OFFER.w - 96, 72), style)

    def _starts(self) -> list[Control]:
        say, row = self.language.say, _MATCH.band(14, 62, margin=16)
        if not self._can_continue:
            return [Button("new", row, say("New match"), self.go.link(to.NEW_MATCH), Tone.LEADING)]
        first, second = row.columns(2, 14)
        return [
            Button("continue", first, say("Continue"), self._continue, Tone.LEADING),
            Button("new", second, say("New match"), self.go.link(to.NEW_MATCH)),
        ]

    def _continue(self) -> None:
        self.resume()  # another window may have played on
        if unfinished := self.context.store.unfinished():
            self.go(to.RESUME, unfinished)

    def _set_up(self) -> Control:
        language, now = self.language, self.context.settings
        cast, say = self.context.cast(now.pair), language.say
        names = say("{left} and {right}", left=cast.name(language, 1), right=cast.name(language, 2))
        level = level_names(language)[weaker_level(now.pair)]
        terms = say("{level}, first to {target}", level=level, target=now.target)
        if not now.rules.is_standard:
            terms = say("{terms}, with house rules", terms=terms)

        def draw(canvas: Canvas, box: Box) -> None:
            for seat in (2, 1):
                cast.draw(canvas, seat, (box.x - 10 + 42 * seat, box.centre[1]), 50)
            words = box.part(112, 0, box.w - 226, box.h)
            canvas.text(names, words.band(4, 27), STRONG._replace(size=18, align=Align.START))
            canvas.text(terms, words.band(31, 23), SMALL._replace(size=15, align=Align.START))
            change = STRONG._replace(size=17, colour=AQUA, align=Align.END)
            canvas.text(say("Change"), box.part(box.w - 112, 0, 78, box.h), change)
            canvas.icon(Icon.FORWARD, (box.end - 20, box.centre[1]), 18, AQUA)

        box, label = _MATCH.band(88, 58, margin=16), say("Set up a match")
        return Tile("set_up", box, label, draw, self.go.link(to.SET_UP), note=f"{names}\n{terms}")

    def _ways(self) -> list[Control]:
        say, go, news = self.language.say, self.go, self._news or {}
        today, learn = _COLUMN.band(512, 94).columns(2, 12)

        def tile(sign: Emblem, box: Box, name: str, usual: str, action: Action) -> Control:
            way = _Way(sign, name, news[sign](self.language) if sign in news else usual)
            skin = _CARAVAN if sign is Emblem.CARAVAN else _WAY
            return Tile(sign.name.lower(), box, name, way.draw, action, skin, note=way.note)

        road = say("Twelve cities, four knaves, three glasses of tea.")
        return [
            tile(
                Emblem.CARAVAN,
                _COLUMN.band(388, 114),
                say("The Caravan"),
                road,
                go.link(to.CARAVAN),
            ),
            tile(Emblem.TODAY, today, say("Today"), say("New games every day"), go.link(to.TODAY)),
            tile(
                Emblem.LEARN,
                learn,
                say("Learn"),
                say("Rules, lessons and puzzles"),
                go.link(to.LEARN),
            ),
        ]

    def _foot(self) -> list[Control]:
        say, row = self.language.say, _COLUMN.band(618, 52)
        cast, label = self.context.cast(self.context.settings.pair), say("Your corner")

        def draw(canvas: Canvas, box: Box) -> None:
            cast.draw(canvas, PLAYER, (box.x + 26, box.centre[1]), 46)
            canvas.text(label, box.part(54, 0, box.w - 74, box.h), STRONG)

        settings, leave = row.part(252, 4, 288, 44).columns(2, 8)
        note = say("Your name, feats, statistics and history")
        skin = Skin(TILE, GOLD, radius=26)
        return [
            Tile(
                "corner", row._replace(w=240), label, draw, self.go.link(to.CORNER), skin, note=note
            ),
            Button("settings", settings, say("Settings"), self.go.link(to.SETTINGS)),
            Button("quit", leave, say("Quit"), self.go.link(to.QUIT)),
        ]

    @property
    def _offers_lessons(self) -> bool:
        return not self.context.settings.offered_lessons

    def _offer(self) -> list[Control]:
        if not self._offers_lessons:
            return []
        say = self.language.say
        yes, no = _OFFER.part(76, 92, _OFFER.w - 96, 42).columns(2, 14)
        decline = partial(self.context.change, offered_lessons=True)
        return [
            Button("teach", yes, say("Teach me"), self.go.link(to.LESSON, 0), Tone.LEADING),
            Button("decline", no, say("Not now"), decline),
        ]


def _news(context: Context) -> dict[Emblem, Words]:
    """What a way in says in place of its usual line, when there is something to come back to."""
    from game.play.today import first_tries, streak
    from game.storage.mistakes import MistakeStore
    from game.words.caravan.runs import waiting_words
    from game.words.puzzles import mistakes_due
    from game.words.today import streak_words

    news: dict[Emblem, Words] = {}
    if waiting := context.caravans.open_runs():
        news[Emblem.CARAVAN] = lambda language: waiting_words(language, waiting[0])
    if days := streak(first_tries(context.store), date.today()):
        news[Emblem.TODAY] = lambda language: streak_words(language, days)
    if due := len(MistakeStore(context.store).due(date.today())):
        news[Emblem.LEARN] = lambda language: mistakes_due(language, due)
    return news
