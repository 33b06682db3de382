from itertools import pairwise

import pygame
import pytest

from game.ui.drawing import palette
from game.ui.drawing.text import Face, TextFormat, Typesetter

PERSIAN = TextFormat(Face.PLAIN, 24, rtl=True)


@pytest.fixture
def typesetter():
    pygame.font.init()
    return Typesetter({})


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def test_persian_letters_are_joined(typesetter):
    assert typesetter.width("ببب", PERSIAN) < 0.8 * typesetter.width("ب\u200cب\u200cب", PERSIAN)


@pytest.mark.parametrize("text", ["۲۰", "Sara", "\u200e−۴"])
def test_numbers_and_latin_names_are_not_drawn_backwards(typesetter, text):
    in_persian = typesetter.line(text, PERSIAN, palette.IVORY)
    in_english = typesetter.line(text, PERSIAN._replace(rtl=False), palette.IVORY)
    assert pixels(in_persian) == pixels(in_english)


def test_the_title_face_draws_a_decimal_mark_unlike_a_thousands_mark(typesetter):
    title = PERSIAN._replace(face=Face.TITLE)
    mark, slash = (typesetter.line(text, title, palette.IVORY) for text in ("۱٫۲۵", "۱/۲۵"))
    assert pixels(mark) == pixels(slash)


def test_lines_wrap_in_reading_order(typesetter):
    words = "هر دستی که ببرید یک امتیاز می‌گیرید"
    lines = typesetter.wrap(words, PERSIAN, 150)
    assert len(lines) > 1
    assert " ".join(lines) == words
    assert all(typesetter.width(line, PERSIAN) <= 150 for line in lines)


@pytest.mark.parametrize("text", ["", "\u200e", "\u200c", "\u2068\u2069", "😀", "\0"])
def test_text_with_nothing_to_draw_is_no_error(typesetter, text):
    assert typesetter.line(text, PERSIAN, palette.IVORY).width < 30


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (p / 255 for p in colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05


@pytest.mark.parametrize(
    ("inks", "grounds"),
    [
        ("IVORY MIST SAFFRON AQUA LILAC CORAL", "NIGHT PANEL LAPIS TILE"),
        ("LAPIS NIGHT", "IVORY SAFFRON AQUA MIST CORAL"),
        ("POMEGRANATE", "IVORY"),
    ],
)
def test_every_ink_stands_out_on_its_grounds(inks, grounds):
    for ink in inks.split():
        for ground in grounds.split():
            dark, light = sorted(luminance(getattr(palette, name)) for name in (ink, ground))
            assert light / dark >= 4.5, (ink, ground)


@pytest.mark.parametrize("width", range(20, 500, 60))
def test_each_wrapped_line_takes_every_word_that_fits(typesetter, width):
    text = "i il ill WWWWWWWW MMMM i i i i WWW illicit lilt MW a b c " * 3 + "end"
    lines = typesetter.wrap(text, PERSIAN, width)
    assert " ".join(lines) == text
    for line, below in pairwise(lines):
        assert " " not in line or typesetter.width(line, PERSIAN) <= width
        assert typesetter.width(f"{line} {below.split()[0]}", PERSIAN) > width
