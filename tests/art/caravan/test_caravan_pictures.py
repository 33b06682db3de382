from itertools import pairwise
from math import dist

import pygame
import pytest

from game.art.caravan.bazaar import bazaar, merchant_figure
from game.art.caravan.bosses import boss_figure, den
from game.art.caravan.camels import STRIDES, walking_camel
from game.art.caravan.charms import CHARM_PICTURES, charm_picture, tea_for_sale
from game.art.caravan.geography import projected
from game.art.caravan.map import MILESTONES, STOPS, iran, on_road
from game.art.caravan.skylines import SKYLINES, TABLE_EDGE, city_backdrop, skyline, stop_cloth
from game.art.caravan.tokens import HOTTEST, Glass, flame, glass
from game.art.portraits import Mood
from game.preferences import Theme
from game.rules import Suit
from game.ui.drawing.palette import IVORY, SAFFRON
from tests.art.test_colours import contrast
from tests.art.test_pictures import different


@pytest.mark.parametrize("size", [(960, 540), (501, 833), (1281, 350), (64, 36)])
def test_backdrops_fill_any_window(size):
    for picture in (
        iran(size, (380, 360)),
        bazaar(size),
        den(size, (640, 300)),
        city_backdrop(size, "yazd", (640, 300), 0.7),
        stop_cloth(size, "isfahan", Theme.LAPIS),
    ):
        assert picture.size == size
        assert pygame.mask.from_threshold(picture, (0, 0, 0), (1, 1, 1, 255)).count() == 0


def test_no_two_things_look_alike():
    pictures = [
        *(charm_picture(key, 44) for key in CHARM_PICTURES),
        tea_for_sale(44),
        *(glass(state, 44) for state in Glass),
        *(flame(heat, 44) for heat in range(HOTTEST + 1)),
        *(skyline((88, 44), city) for city in SKYLINES),
        *(boss_figure(suit, 88) for suit in Suit),
        *(merchant_figure(mood, 88) for mood in Mood),
        *(walking_camel(0, stride, False, 88) for stride in range(STRIDES)),
    ]
    assert different(pictures) == len(pictures)


def test_a_long_chain_burns_as_hot_as_there_is():
    assert flame(17, 44) is flame(HOTTEST, 44)


def test_the_road_runs_through_every_stop_without_a_jump():
    for distance, place in zip(MILESTONES, STOPS.values(), strict=True):
        assert on_road(distance) == pytest.approx(place)
    walk = [on_road(distance) for distance in range(-20, 1200)]
    assert max(dist(*pair) for pair in pairwise(walk)) < 1.001


@pytest.mark.parametrize(
    ("degrees", "is_iran"),
    [
        ("51.4,35.2", True),  # south of Tehran
        ("60.3,35.8", True),  # near Mashhad
        ("60.9,25.8", True),  # behind Chabahar
        ("44.4,33.3", False),  # Baghdad
        ("62.2,34.3", False),  # Herat
        ("51.5,38.6", False),  # the Caspian
        ("51,27", False),  # the Persian Gulf
    ],
)
def test_the_map_has_iran_where_it_is(degrees, is_iran):
    x, y = projected(degrees)[0]
    colour = iran((640, 360), (640, 360)).get_at((round(320 + x / 2), round(180 + y / 2)))
    assert (colour.r > 160) == is_iran


@pytest.mark.parametrize("city", SKYLINES)
def test_a_skyline_leaves_the_cloth_legible_and_is_darker_than_a_card(city):
    pixels = pygame.surfarray.array3d(stop_cloth((640, 360), city, Theme.LAPIS))[11:-11, 11:-11]
    assert contrast(SAFFRON, pixels[:, TABLE_EDGE // 2 :]) >= 4.5
    assert contrast(IVORY, pixels[:, : TABLE_EDGE // 2 - 12]) >= 2
