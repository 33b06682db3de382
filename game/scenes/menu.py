"""The menu."""

from datetime import date
from functools import partial

from game.art.portraits import Character, Mood, portrait
from game.art.teahouse import teahouse
from game.art.title import title
from game.bots.opponents import pair_at
from game.i18n.language import language_codes, own_name
from game.play.numbers import daily_number
from game.rules.scoring import KNAVES
from game.scenes.common.context import Context
from game.scenes.common.name_field import NameField
from game.scenes.common.page import Page
from game.table.card_pictures import draw_fan
from game.ui.canvas import Align, Canvas
from game.ui.layout import Box
from game.ui.palette import GOLD, IVORY, LAPIS
from game.ui.shapes import Skin
from game.ui.styles import BODY, PLATE, SMALL, STRONG
from game.ui.tween import ease_out, progress
from game.ui.widgets import Button, Control, Tone, options
from game.words.matches import level_names

_COLUMN = Box(56, 0, 512, 720)
_SET_UP = _COLUMN.band(366, 246)
_OFFER = Box(748, 190, 440, 150)


def _languages_box() -> Box:
    width = 104 * len(language_codes())
    return Box(1250 - width, 22, width, 38)


class Menu(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._unfinished = context.store.unfinished()
        self._clock = 0.0
        self._name = NameField(context, _SET_UP.part(248, 188, 246, 40), self._focus_first)

    @property
    def is_moving(self) -> bool:
        return self._risen(len(KNAVES) - 1) < 1

    def update(self, seconds: float) -> bool:
        was_moving = self.is_moving
        self._clock += seconds
        return was_moving

    def _risen(self, place: int) -> float:
        """The knaves come up one after another."""
        return ease_out(progress(self._clock, 0.08 * place, 0.3))

    def resume(self) -> None:
        self._unfinished = self.context.store.unfinished()

    def back(self) -> None:
        self.focus.key = None if self.focus.key == "name" else "quit"

    def _focus_first(self) -> None:
        self.focus.key = None

    def title(self) -> str:
        return self.language.say("Knaves")

    def controls(self) -> list[Control]:
        languages = options(
            "language",
            _languages_box(),
            {code: own_name(code) for code in language_codes()},
            self.language.code,
            lambda code: self.context.change(language=code),
        )
        return [*self._starts(), *self._set_up(), *self._bar(), *self._offer(), *languages]

    def paint(self, canvas: Canvas) -> None:
        language, stage, manner = self.language, canvas.stage, self.context.manner()
        canvas.backdrop(teahouse(stage.size, manner.theme, stage.rtl))
        logotype = title(self.title(), stage.rtl, stage.pixels(480))
        canvas.picture(logotype, (_COLUMN.centre[0], 122))
        canvas.text(language.say("Take the tricks. Dodge the knaves."), _COLUMN.band(218, 40), BODY)
        draw_fan(canvas, KNAVES, (942, 476), 216, manner, step=0.56, tilt=8, risen=self._risen)
        canvas.shape(_languages_box().inset(-8, -8), PLATE._replace(opacity=1))
        self._draw_set_up(canvas)
        if self._offers_lessons:
            canvas.shape(_OFFER, Skin(IVORY, GOLD, radius=16))
            coach = partial(portrait, Character.COACH, Mood.PLEASED)
            canvas.art(coach, (_OFFER.x + 4, _OFFER.y + 52), 112)
            words = language.say("New to Knaves? Let me show you, in six short lessons.")
            style = BODY._replace(colour=LAPIS, align=Align.START)
            canvas.text(words, _OFFER.part(76, 12, _OFFER.w - 96, 72), style)

    def _starts(self) -> list[Control]:
        say, row = self.language.say, _COLUMN.band(284, 62)
        if self._unfinished is None:
            return [Button("new", row, say("New match"), self.go.new_match, Tone.LEADING)]
        first, second = row.columns(2, 16)
        return [
            Button("continue", first, say("Continue"), self._continue, Tone.LEADING),
            Button("new", second, say("New match"), self.go.new_match),
        ]

    def _continue(self) -> None:
        self.resume()  # another window may have played on
        if self._unfinished:
            self.go.resume(self._unfinished)

    def _set_up(self) -> list[Control]:
        language, now, change = self.language, self.context.settings, self.context.change
        targets = {target: language.number(target) for target in (10, 20, 30)}
        levels = _SET_UP.band(16, 40, margin=18)
        return [
            *options(
                "level", levels, level_names(language), now.level, lambda it: change(level=it)
            ),
            *options(
                "target",
                _SET_UP.part(18, 188, 210, 40),
                targets,
                now.target,
                lambda it: change(target=it),
            ),
            self._name.control(),
        ]

    def _draw_set_up(self, canvas: Canvas) -> None:
        language, level = self.language, self.context.settings.level
        canvas.shape(_SET_UP, PLATE)
        cast = self.context.cast(pair_at(level))
        for seat in (2, 1):
            cast.draw(canvas, seat, (_SET_UP.x - 8 + 64 * seat, _SET_UP.y + 108), 76)
        words = _SET_UP.part(172, 70, _SET_UP.w - 186, 80)
        pair = language.say(
            "{left} and {right}", left=cast.name(language, 1), right=cast.name(language, 2)
        )
        canvas.text(pair, words.band(6, 32), STRONG.aligned(Align.START))
        label = SMALL.aligned(Align.START)
        canvas.text(self._description(level), words.band(38, 30), label)
        canvas.text(language.say("Points to win"), _SET_UP.part(20, 158, 206, 26), label)
        canvas.text(language.say("Your name"), _SET_UP.part(250, 158, 240, 26), label)

    def _description(self, level: str) -> str:
        say = self.language.say
        return {
            "easy": say("Beginners who grab every trick they can."),
            "medium": say("They count cards and pass the knaves on."),
            "hard": say("Seasoned players who turn on the leader."),
            "expert": say("Masters who read your hand from your play."),
        }[level]

    def _bar(self) -> list[Control]:
        say, go = self.language.say, self.go
        entries = {
            "how_to_play": (say("How to play"), go.how_to_play),
            "lessons": (say("Lessons"), go.lessons),
            "daily": (say("Daily match"), self._daily),
            "numbered": (say("By number"), go.numbered),
            "history": (say("History"), go.history),
            "statistics": (say("Statistics"), go.statistics),
            "settings": (say("Settings"), go.settings),
            "quit": (say("Quit"), go.quit),
        }
        cells = Box(32, 648, 1216, 44).columns(len(entries), 8)
        return [
            Button(key, cell, *entry)
            for cell, (key, entry) in zip(cells, entries.items(), strict=True)
        ]

    def _daily(self) -> None:
        number, begun = daily_number(date.today()), self.context.store.unfinished()
        if begun and begun.daily and begun.match.seed == number:
            self.go.resume(begun)
        else:
            self.go.new_match(number, daily=True)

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
            Button("teach", yes, say("Teach me"), partial(self.go.lesson, 0), Tone.LEADING),
            Button("decline", no, say("Not now"), decline),
        ]
