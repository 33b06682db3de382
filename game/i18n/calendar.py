"""Dates and months as a language counts them: Gregorian, or Solar Hijri."""

from datetime import date, timedelta
from typing import NamedTuple

from game.i18n.language import Language

WEEK = 7


class Month(NamedTuple):
    days: tuple[date, ...]  # the first is day 1
    blanks: int  # before day 1, in its week

    @property
    def day_before(self) -> date:
        return self.days[0] - timedelta(1)

    @property
    def day_after(self) -> date:
        return self.days[-1] + timedelta(1)


def month_of(language: Language, day: date) -> Month:
    first = day - timedelta(_day_number(language, day) - 1)
    days = (first + timedelta(passed) for passed in range(31))
    own = tuple(it for passed, it in enumerate(days) if _day_number(language, it) > passed)
    return Month(own, (first.weekday() - _first_weekday(language)) % WEEK)


def weekday_names(language: Language) -> list[str]:
    """Their initials, from the first day of the week."""
    names, first = language.locale.days["stand-alone"]["narrow"], _first_weekday(language)
    return [names[(first + passed) % WEEK] for passed in range(WEEK)]


def full_date(language: Language, day: date) -> str:
    if language.is_solar_hijri:
        year, month, number = _solar(day)
        return language.figures(f"{number} {month} {year}")
    return _gregorian(language, day, "yMMMd")


def day_and_month(language: Language, day: date) -> str:
    if language.is_solar_hijri:
        _, month, number = _solar(day)
        return language.figures(f"{number} {month}")
    return _gregorian(language, day, "MMMd")


def month_and_year(language: Language, day: date) -> str:
    if language.is_solar_hijri:
        year, month, _ = _solar(day)
        return language.figures(f"{month} {year}")
    return _gregorian(language, day, "yMMMM")


def _day_number(language: Language, day: date) -> int:
    return _solar(day)[2] if language.is_solar_hijri else day.day


# Both libraries are imported late, because the first frame needs neither.
def _first_weekday(language: Language) -> int:
    """That of the country where most of its speakers live: a language alone has none."""
    from babel import Locale
    from babel.core import get_global

    name = str(language.locale)
    return Locale.parse(get_global("likely_subtags").get(name, name)).first_week_day


def _solar(day: date) -> tuple[int, str, int]:
    import jdatetime

    solar = jdatetime.date.fromgregorian(date=day)
    return solar.year, solar.j_months_fa[solar.month - 1], solar.day


def _gregorian(language: Language, day: date, skeleton: str) -> str:
    from babel.dates import format_date, match_skeleton

    patterns = language.locale.datetime_skeletons
    pattern = patterns[match_skeleton(skeleton, patterns) or skeleton]
    return language.figures(format_date(day, pattern, language.locale))
