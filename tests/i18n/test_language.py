import pytest

from game.i18n.bidi import visual_order
from game.i18n.language import Language, first_spoken, next_code, own_name

ENGLISH, PERSIAN = Language("en"), Language("fa")


def test_persian_numbers_have_persian_digits_and_separators():
    assert PERSIAN.number(1250) == "۱٬۲۵۰"
    assert PERSIAN.number(62.54, 1) == "۶۲٫۵"
    assert PERSIAN.percent(0.7) == "\u200f۷۰\u200f٪"
    assert PERSIAN.figures("482913") == "۴۸۲۹۱۳"


def test_the_minus_is_held_on_the_left_of_its_number():
    assert PERSIAN.signed(-4) == "\u200e−۴"
    assert [ENGLISH.signed(n) for n in (-4, 0, 3)] == ["−4", "0", "+3"]


def test_a_loss_that_rounds_to_nothing_has_no_minus():
    assert ENGLISH.number(-0.01, 1) == "0.0"


def test_english_counts_in_the_plural_and_persian_in_the_singular():
    rounds = ("{n} round", "{n} rounds")
    assert [ENGLISH.count(*rounds, n) for n in (0, 1, 3)] == ["0 rounds", "1 round", "3 rounds"]
    assert [PERSIAN.count(*rounds, n) for n in (0, 1, 3)] == [f"{n}\u00a0دور" for n in "۰۱۳"]


def test_a_name_stays_text():
    assert ENGLISH.say("{name} wins", name="{0} %s {name}") == "{0} %s {name} wins"


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        (["fa_IR.UTF-8"], "fa"),
        (["xx_YY", "fa-AF"], "fa"),
        (["en_GB", "fa"], "en"),
        (["C", ""], "en"),
    ],
)
def test_the_first_wish_with_a_catalog_is_spoken(wishes, code):
    assert first_spoken(wishes) == code


def test_each_language_names_itself_in_its_own_script():
    assert (own_name("en"), own_name("fa")) == ("English", "فارسی")
    assert next_code("en") != "en"


@pytest.mark.parametrize("line", ["{}", "دقت {}", "K♥: {}", "از {} به"])
def test_the_persian_per_cent_sign_always_stands_left_of_its_number(line):
    text = line.format(PERSIAN.percent(0.7))
    shown = "".join(text[place] for place, _ in visual_order(text, rtl=True))
    assert "٪۷۰" in shown.replace("\u200f", "")
