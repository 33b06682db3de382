from datetime import date

import pytest

from game.i18n.calendar import day_and_month, full_date, month_and_year, month_of, weekday_names
from game.i18n.language import Language

ENGLISH, PERSIAN = Language("en"), Language("fa")


def test_persian_dates_are_solar_hijri():
    assert full_date(PERSIAN, date(2026, 3, 21)) == "۱ فروردین ۱۴۰۵"
    assert full_date(ENGLISH, date(2026, 3, 21)) == "Mar 21, 2026"


def test_a_date_is_in_the_languages_calendar():
    day = date(2026, 12, 29)
    assert (day_and_month(ENGLISH, day), day_and_month(PERSIAN, day)) == ("Dec 29", "۸ دی")
    assert month_and_year(ENGLISH, day) == "December 2026"
    assert month_and_year(PERSIAN, day) == "دی ۱۴۰۵"


@pytest.mark.parametrize(
    ("language", "day", "first", "days", "weekday"),
    [
        (ENGLISH, date(2027, 2, 28), date(2027, 2, 1), 28, "M"),
        (ENGLISH, date(2028, 2, 1), date(2028, 2, 1), 29, "T"),
        (PERSIAN, date(2026, 12, 29), date(2026, 12, 22), 30, "س"),
        (PERSIAN, date(2026, 3, 21), date(2026, 3, 21), 31, "ش"),
        (PERSIAN, date(2026, 3, 20), date(2026, 2, 20), 29, "ج"),
        (PERSIAN, date(2025, 3, 20), date(2025, 2, 19), 30, "چ"),
    ],
)
def test_a_month_has_its_days_under_the_right_weekdays(language, day, first, days, weekday):
    month = month_of(language, day)
    assert (month.days[0], len(month.days)) == (first, days)
    assert weekday_names(language)[month.blanks] == weekday


def test_the_persian_week_starts_on_saturday():
    assert "".join(weekday_names(PERSIAN)) == "شیدسچپج"
