"""One language: its sentences, digits and direction."""

from __future__ import annotations

import gettext
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.resources import LOCALE

if TYPE_CHECKING:
    from babel import Locale

SOURCE = "en"  # the language of the sentences in the code
DOMAIN = "knaves"
COMPILED = Path("LC_MESSAGES", f"{DOMAIN}.mo")
_MINUS, _LRM, _RLM = "\u2212", "\u200e", "\u200f"


@cache
def language_codes(folder: Path = LOCALE) -> tuple[str, ...]:
    found = {path.parents[1].name for path in folder.glob(f"*/{COMPILED.as_posix()}")}
    return (SOURCE, *sorted(found - {SOURCE}))


def next_code(code: str) -> str:
    """The language that the switch goes to."""
    codes = language_codes()
    return codes[(codes.index(code) + 1) % len(codes)]


def first_spoken(wishes: Iterable[str | None]) -> str:
    """The first of these locale names ("fa_IR.UTF-8") that has a catalog."""
    codes = language_codes()
    for wish in filter(None, wishes):
        name = wish.partition(".")[0].replace("-", "_")
        for code in (name, name.partition("_")[0].lower()):
            if code in codes:
                return code
    return SOURCE


@cache
def own_name(code: str, folder: Path = LOCALE) -> str:
    """A language's name in its own script."""
    return Language(code, folder).name


class Language:
    def __init__(self, code: str, folder: Path = LOCALE) -> None:
        self.code = code
        self._catalog = gettext.translation(DOMAIN, folder, [code], fallback=code == SOURCE)
        # Translators: not "English", but your language's own name.
        self.name = self.say("English")
        # Translators: "ltr" or "rtl", in Latin letters: the way your language runs.
        self.rtl = self.say("ltr") == "rtl"
        # Translators: the ten digits of your language, in this order.
        self.digits = self.say("0123456789")
        # Translators: "gregorian" or "solar-hijri", in Latin letters: the calendar for dates.
        self.is_solar_hijri = self.say("gregorian") == "solar-hijri"
        self._to_digits = str.maketrans("0123456789", self.digits)
        self._numbering = "latn" if self.digits.isascii() else "default"

    @cached_property
    def locale(self) -> Locale:
        # Babel is imported only where it is needed: the first frame would wait a tenth longer.
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse(self.code)
        except (UnknownLocaleError, ValueError):
            return Locale(SOURCE)

    def say(self, sentence: str, /, **fields: str | int) -> str:
        return self._fill(self._catalog.gettext(sentence), fields)

    def count(self, one: str, many: str, n: int, /, **fields: str | int) -> str:
        """A sentence whose form depends on the number `{n}`."""
        return self._fill(self._catalog.ngettext(one, many, abs(n)), {"n": n, **fields})

    def number(self, value: float, places: int = 0) -> str:
        value = round(value, places)
        if isinstance(value, int) and abs(value) < 1000:
            return self._sign(value, "") + self.figures(str(abs(value)))
        from babel.numbers import format_decimal

        whole, _, fraction = f"{abs(value):.{places}f}".partition(".")
        text = format_decimal(whole, "#,##0", self.locale, numbering_system=self._numbering)
        if fraction:
            # Translators: a number such as 2.5, with the decimal mark that your readers expect.
            text = self.say("{whole}.{fraction}", whole=text, fraction=fraction)
        return self._sign(value, "") + self.figures(text)

    def signed(self, value: float, places: int = 0) -> str:
        return self._sign(round(value, places), "+") + self.number(abs(value), places)

    def percent(self, share: float) -> str:
        from babel.numbers import format_percent

        text = format_percent(share, locale=self.locale, numbering_system=self._numbering)
        # Translators: your language's per cent sign.
        sign = self.say("%")
        # Without the marks, the sign would change sides with the letters before the number.
        mark = _RLM if self.rtl else ""
        return mark + self.figures(text).replace("%", mark + sign)

    def figures(self, text: str) -> str:
        """The same text in this language's digits, with no grouping: a match number, a time."""
        return text.translate(self._to_digits)

    def _sign(self, value: float, plus: str) -> str:
        sign = _MINUS if value < 0 else plus if value else ""
        return _LRM + sign if sign and self.rtl else sign

    def _fill(self, sentence: str, fields: dict[str, str | int]) -> str:
        return sentence.format_map(
            {key: self.number(v) if isinstance(v, int) else v for key, v in fields.items()}
        )
