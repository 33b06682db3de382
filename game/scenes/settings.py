"""Settings, in tabs. Each applies at once."""

from functools import partial
from typing import get_type_hints

from game.i18n.language import language_codes, own_name
from game.preferences import Percent, Preferences, SettingsTab, Theme, names_on
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import PagedSheet
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Slider, Switch, draw_label, options, tabs
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import ROW, STRONG
from game.words.looks import theme_name
from game.words.settings import setting_words, tab_names

_TYPES = get_type_hints(Preferences)
_FREE_THEMES = (Theme.LAPIS, Theme.TURQUOISE, Theme.POMEGRANATE)
_ROWS = max(len(names_on(tab)) for tab in SettingsTab)
_CONTROL_WIDTH = 520


class SettingsSheet(PagedSheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.tab = SettingsTab.GENERAL
        self._themes = dict.fromkeys((*_FREE_THEMES, context.settings.theme))

    def title(self) -> str:
        return self.language.say("Settings")

    def contents(self) -> list[Control]:
        top, language = self.body.band(0, 46), self.language
        controls = tabs(
            "tab", top._replace(w=top.w - 220), tab_names(language), self.tab, self._open
        )
        box, label = top.part(top.w - 200, 2, 200, 42), language.say("Backups")
        controls.append(Button("backups", box, label, self.go.link(to.BACKUPS), icon=Icon.SAVE))
        for name, row in self._rows().items():
            controls += self._controls_of(name, row)
        return controls

    def fill(self, canvas: Canvas) -> None:
        """The rows that hold options or a slider. A switch draws its own."""
        for name, row in self._rows().items():
            if _TYPES[name] is bool:
                continue
            canvas.shape(row, ROW._replace(opacity=0.3))
            label, note, _ = setting_words(self.language, name)
            draw_label(canvas, row.part(18, 0, row.w - _CONTROL_WIDTH - 44, row.h), label, note)
            if _TYPES[name] is Percent:
                share = self.language.percent(getattr(self.context.settings, name) / 100)
                with canvas.described_as(""):  # it is the slider's value
                    canvas.text(
                        share, row.part(row.w - 88, 0, 70, row.h), STRONG.aligned(Align.END)
                    )

    def turn(self, way: int) -> None:
        order = list(SettingsTab)
        self._open(order[(order.index(self.tab) + way) % len(order)])

    def _open(self, tab: SettingsTab) -> None:
        self.tab, self.focus.key = tab, f"tab:{tab}"

    def _rows(self) -> dict[str, Box]:
        rows = self.body.band(58, self.body.h - 60).rows(_ROWS, 8)
        return dict(zip(names_on(self.tab), rows, strict=False))

    def _controls_of(self, name: str, row: Box) -> list[Control]:
        label, note, choices = setting_words(self.language, name)
        now, change = getattr(self.context.settings, name), partial(self._set, name)
        side = row.part(row.w - _CONTROL_WIDTH - 14, (row.h - 44) / 2, _CONTROL_WIDTH, 44)
        if _TYPES[name] is bool:
            return [Switch(name, row, label, now, change, note=note)]
        if _TYPES[name] is Percent:
            return [Slider(name, side._replace(w=side.w - 80), label, now, change, note=note)]
        if name == "language":
            choices, now = {code: own_name(code) for code in language_codes()}, self.language.code
        elif name == "theme":
            choices = {theme: theme_name(self.language, theme) for theme in self._themes}
        return options(name, side, choices, now, change, label, note)

    def _set(self, name: str, value: object) -> None:
        self.context.change(**{name: value})
        if name == "volume":
            self.screen.sounds.play(Sound.POINT)
