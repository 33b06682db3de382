"""Settings. Each applies at once."""

from collections.abc import Mapping
from functools import partial

from game.i18n.language import Language, language_codes, own_name
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.canvas import Align, Canvas
from game.ui.layout import Box
from game.ui.sound import Sound
from game.ui.styles import SMALL
from game.ui.widgets import Control, Slider, Switch, options


def setting_names(language: Language) -> dict[str, str]:
    say = language.say
    return {
        "language": say("Language"),
        "speed": say("Speed"),
        "volume": say("Volume"),
        "theme": say("Table and card backs"),
        "hand_order": say("Order of your cards"),
        "fullscreen": say("Full screen"),
        "card_memory": say("Card memory"),
        "four_colour": say("Four-colour deck"),
        "large_text": say("Larger text"),
        "reduced_motion": say("Reduced motion"),
        "confirm_play": say("Confirm before playing a card"),
        "auto_play_forced": say("Play forced cards for me"),
        "wait_after_trick": say("Wait for a click after each trick"),
    }


_CHOICES = ("language", "speed", "volume", "theme", "hand_order")


class SettingsSheet(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus.key = f"language:{self.language.code}"

    def title(self) -> str:
        return self.language.say("Settings")

    def fill(self, canvas: Canvas) -> None:
        names = setting_names(self.language)
        for name, row in self._rows().items():
            canvas.text(names[name], row.band(0, 34), SMALL._replace(size=18, align=Align.START))
        volume = self.language.percent(self.context.settings.volume / 100)
        row = self._rows()["volume"]
        canvas.text(
            volume, row.part(row.w - 90, 0, 90, 34), SMALL._replace(size=18, align=Align.END)
        )

    def contents(self) -> list[Control]:
        say, now = self.language.say, self.context.settings
        speeds = {
            "slow": say("Slow"),
            "normal": say("Normal"),
            "fast": say("Fast"),
            "instant": say("Instant"),
        }
        themes = {
            "lapis": say("Lapis"),
            "turquoise": say("Turquoise"),
            "pomegranate": say("Pomegranate"),
        }
        orders = {
            "high_first": say("High first"),
            "low_first": say("Low first"),
            "trump_first": say("Trump first"),
        }
        languages = {code: own_name(code) for code in language_codes()}
        switches = {k: v for k, v in setting_names(self.language).items() if k not in _CHOICES}
        rows = self.body.columns(2, 48)[1].inset(0, 6).rows(len(switches), 10)
        return [
            *self._choice("language", languages, self.language.code),
            *self._choice("speed", speeds, now.speed),
            Slider(
                "volume",
                self._rows()["volume"].band(38, 46),
                say("Volume"),
                now.volume,
                self._set_volume,
            ),
            *self._choice("theme", themes, now.theme),
            *self._choice("hand_order", orders, now.hand_order),
            *(
                Switch(name, row, label, getattr(now, name), partial(self._set, name))
                for row, (name, label) in zip(rows, switches.items(), strict=True)
            ),
        ]

    def _rows(self) -> dict[str, Box]:
        column = self.body.columns(2, 48)[0].inset(0, 2)
        return dict(zip(_CHOICES, column.rows(len(_CHOICES), 22), strict=True))

    def _choice(self, name: str, labels: Mapping[str, str], chosen: str) -> list[Control]:
        return options(
            name, self._rows()[name].band(38, 46), labels, chosen, partial(self._set, name)
        )

    def _set(self, name: str, value: object) -> None:
        self.context.change(**{name: value})

    def _set_volume(self, volume: int) -> None:
        self._set("volume", volume)
        self.screen.sounds.play(Sound.POINT)
