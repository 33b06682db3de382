"""Settings, in tabs. Each applies at once."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import partial
from typing import Any

from game.i18n.language import language_codes, own_name
from game.preferences import Theme
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Control, Slider, Switch, draw_label, options, tabs
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.styles import ROW, STRONG
from game.ui.input.events import Event, page_turn
from game.words.looks import theme_name
from game.words.settings import hand_order_names, setting_words, speed_names


class Topic(StrEnum):
    GENERAL = auto()
    LOOK = auto()
    PLAY = auto()


TOPICS = {
    Topic.GENERAL: ("language", "speed", "volume", "music_volume", "talk", "fullscreen"),
    Topic.LOOK: (
        "theme",
        "hand_order",
        "anticlockwise",
        "four_colour",
        "large_text",
        "reduced_motion",
    ),
    Topic.PLAY: (
        "confirm_play",
        "auto_play_forced",
        "wait_after_trick",
        "card_memory",
        "ask_before_help",
        "warn_before_blunder",
    ),
}
_SLIDERS = ("volume", "music_volume")
_FREE_THEMES = (Theme.LAPIS, Theme.TURQUOISE, Theme.POMEGRANATE)
_ROWS = max(map(len, TOPICS.values()))
_CONTROL_WIDTH = 520


class SettingsSheet(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.topic = Topic.GENERAL
        self._themes = dict.fromkeys((*_FREE_THEMES, context.settings.theme))

    def title(self) -> str:
        return self.language.say("Settings")

    def contents(self) -> list[Control]:
        say = self.language.say
        names = {Topic.GENERAL: say("General"), Topic.LOOK: say("Look"), Topic.PLAY: say("Playing")}
        controls = tabs("tab", self.body.band(0, 46), names, self.topic, self._open)
        for name, row in self._rows().items():
            controls += self._controls_of(name, row)
        return controls

    def fill(self, canvas: Canvas) -> None:
        """The rows that hold options or a slider. A switch draws its own."""
        for name, row in self._rows().items():
            if name not in _SLIDERS and name not in self._choices():
                continue
            canvas.shape(row, ROW._replace(opacity=0.3))
            words = row.part(18, 0, row.w - _CONTROL_WIDTH - 44, row.h)
            draw_label(canvas, words, *setting_words(self.language, name))
            if name in _SLIDERS:
                share = self.language.percent(getattr(self.context.settings, name) / 100)
                with canvas.described_as(""):  # it is the slider's value
                    canvas.text(
                        share, row.part(row.w - 88, 0, 70, row.h), STRONG.aligned(Align.END)
                    )

    def handle(self, event: Event) -> bool:
        if way := page_turn(event):
            topics = list(Topic)
            self._open(topics[(topics.index(self.topic) + way) % len(topics)])
            return True
        return super().handle(event)

    def _open(self, topic: Topic) -> None:
        self.topic, self.focus.key = topic, f"tab:{topic}"

    def _rows(self) -> dict[str, Box]:
        rows = self.body.band(58, self.body.h - 60).rows(_ROWS, 8)
        return dict(zip(TOPICS[self.topic], rows, strict=False))

    def _choices(self) -> dict[str, Mapping[Any, str]]:
        language = self.language
        return {
            "language": {code: own_name(code) for code in language_codes()},
            "speed": speed_names(language),
            "theme": {theme: theme_name(language, theme) for theme in self._themes},
            "hand_order": hand_order_names(language),
        }

    def _controls_of(self, name: str, row: Box) -> list[Control]:
        label, note = setting_words(self.language, name)
        now = getattr(self.context.settings, name)
        side = row.part(row.w - _CONTROL_WIDTH - 14, (row.h - 44) / 2, _CONTROL_WIDTH, 44)
        if name in _SLIDERS:
            track = side._replace(w=side.w - 80)
            return [Slider(name, track, label, now, partial(self._set_volume, name), note=note)]
        if choices := self._choices().get(name):
            chosen = self.language.code if name == "language" else now
            return options(name, side, choices, chosen, partial(self._set, name), label, note)
        return [Switch(name, row, label, now, partial(self._set, name), note=note)]

    def _set(self, name: str, value: object) -> None:
        self.context.change(**{name: value})

    def _set_volume(self, name: str, percent: int) -> None:
        """Both are written, because a file that mutes only the sounds mutes the music too."""
        volumes = {slider: getattr(self.context.settings, slider) for slider in _SLIDERS}
        self.context.change(**volumes | {name: percent})
        if name == "volume":
            self.screen.sounds.play(Sound.POINT)
