from datetime import date

import pytest

from game.play.match.numbers import daily_number, digits_in, fresh_number


@pytest.mark.parametrize("typed", ["4056", "۴۰۵۶", "٤٠٥٦", "۴0٥6", " 4056 ", "\u200e۴۰۵۶\u200f"])
def test_a_number_is_the_same_in_persian_arabic_and_latin_digits(typed):
    assert digits_in(typed) == "4056"


@pytest.mark.parametrize("typed", ["", " ", "-1", "1.5", "12a", "²"])
def test_anything_else_is_no_number(typed):
    assert digits_in(typed) == ""


def test_the_daily_match_takes_its_number_from_the_date_and_can_be_typed():
    assert daily_number(date(2026, 3, 1)) == int(digits_in("۲۰۲۶۰۳۰۱")) == 20260301


def test_fresh_numbers_differ_and_have_six_digits():
    numbers = {fresh_number() for _ in range(100)}
    assert len(numbers) > 90
    assert {len(str(number)) for number in numbers} == {6}
