from itertools import combinations

import numpy as np
import pygame
import pytest

from game.art.cards.suits import suit_colour
from game.art.drawing.themes import THEMES
from game.art.teahouse.cloth import table_cloth
from game.art.teahouse.room import teahouse
from game.rules.cards import Suit
from game.ui.drawing.palette import IVORY, SAFFRON

# Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
SIGHT = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
LEVELS = np.arange(256) / 255
LINEAR = np.where(LEVELS <= 0.04045, LEVELS / 12.92, ((LEVELS + 0.055) / 1.055) ** 2.4)


def luminance(colours):
    return LINEAR[np.asarray(colours)] @ TO_XYZ[1]


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark).max() + 0.05)


def distance(one, other, sight):
    """CIE76, between the two colours as seen."""

    def lab(colour):
        seen = np.clip(np.array(SIGHT[sight]) @ LINEAR[list(colour)], 0, 1)
        xyz = TO_XYZ @ seen / TO_XYZ.sum(axis=1)
        x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
        return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])

    return np.linalg.norm(lab(one) - lab(other))


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("suit", Suit)
def test_inks_read_on_ivory(suit, four_colour):
    assert contrast(IVORY, suit_colour(suit, four_colour)) >= 4.5


@pytest.mark.parametrize("sight", SIGHT)
def test_the_four_colours_are_told_apart(sight):
    for one, other in combinations(Suit, 2):
        assert distance(suit_colour(one, True), suit_colour(other, True), sight) > 30, (one, other)


def test_the_simulation_confuses_the_usual_red_and_green():
    assert distance((200, 36, 36), (40, 130, 30), "deuteranopia") < 15


@pytest.mark.parametrize("theme", THEMES)
def test_text_reads_on_every_pixel_inside_the_border(theme):
    pixels = pygame.surfarray.array3d(table_cloth((1280, 720), theme))[22:-22, 22:-22]
    assert min(contrast(IVORY, pixels), contrast(SAFFRON, pixels)) >= 4.5


@pytest.mark.parametrize("rtl", [False, True])
@pytest.mark.parametrize("theme", THEMES)
def test_the_tea_house_is_dark_behind_the_menu(theme, rtl):
    pixels = pygame.surfarray.array3d(teahouse((1280, 720), theme, rtl))
    assert contrast(SAFFRON, pixels[680:, :660] if rtl else pixels[:600, :660]) >= 4.5
