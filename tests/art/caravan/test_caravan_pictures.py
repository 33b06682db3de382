import pygame
import pytest

from game.art.caravan.bazaar import bazaar, merchant_figure
from game.art.caravan.bosses import boss_figure, den
from game.art.caravan.camels import STRIDES, walking_camel
from game.art.caravan.icons import ICONS, icon
from game.art.caravan.map import iran
from game.art.caravan.road_badges import road_badge
from game.art.caravan.skylines import SKYLINES, TABLE_EDGE, city_backdrop, skyline, stop_cloth
from game.art.caravan.tokens import HOTTEST, Glass, flame, glass
from game.art.caravan.travellers import TRAVELLERS, traveller_portrait
from game.art.portraits import Mood
from game.caravan.roads import ROADS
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
        city_backdrop(size, "yazd", (640, 300), 0.7, 0),
        stop_cloth(size, "isfahan", Theme.LAPIS, 1),
    ):
        assert picture.size == size
        assert pygame.mask.from_threshold(picture, (0, 0, 0), (1, 1, 1, 255)).count() == 0


def test_no_two_things_look_alike():
    pictures = [
        *(glass(state, 44) for state in Glass),
        *(flame(heat, 44) for heat in range(1, HOTTEST + 1)),
        *(skyline((88, 44), city) for city in SKYLINES),
        *(skyline((88, 44), "yazd", lap=lap) for lap in (1, 2, 3)),
        *(icon(key, 24) for key in ICONS),
        *(road_badge(road, 44) for road in ROADS),
        *(traveller_portrait(key, mood, 44) for key in TRAVELLERS for mood in Mood),
        *(boss_figure(suit, 88) for suit in Suit),
        *(merchant_figure(mood, 88) for mood in Mood),
        *(walking_camel(0, stride, False, 88) for stride in range(STRIDES)),
    ]
    assert different(pictures) == len(pictures)


def test_a_long_chain_burns_as_hot_as_there_is():
    assert flame(17, 44) is flame(HOTTEST, 44)


@pytest.mark.parametrize("city", SKYLINES)
def test_a_skyline_leaves_the_cloth_legible_and_is_darker_than_a_card(city):
    pixels = pygame.surfarray.array3d(stop_cloth((640, 360), city, Theme.LAPIS, 0))[11:-11, 11:-11]
    assert contrast(SAFFRON, pixels[:, TABLE_EDGE // 2 :]) >= 4.5
    assert contrast(IVORY, pixels[:, : TABLE_EDGE // 2 - 12]) >= 2
