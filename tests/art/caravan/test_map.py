from itertools import combinations, pairwise
from math import dist

import pytest
from pygame import FRect

from game.art.caravan.geography import projected
from game.art.caravan.map import iran
from game.art.caravan.road import (
    CAMEL,
    HALTS,
    LABEL,
    LABELS,
    MARKER,
    MIDDLE,
    MILESTONES,
    STOPS,
    on_road,
)
from game.art.caravan.skylines import SKYLINES
from game.art.teahouse.cloth import BORDER


def around(point, width, height):
    return FRect(point[0] - width / 2, point[1] - height / 2, width, height)


PLATES = [around(point, *LABEL) for point in LABELS.values()]
MARKERS = [around(point, MARKER, MARKER) for point in STOPS.values()]


def test_every_stop_has_a_label_and_a_skyline():
    assert list(STOPS) == list(LABELS) == list(SKYLINES)


def test_labels_and_markers_keep_apart_and_in_view():
    view = FRect(0, 0, 800, 720).inflate(-2 * BORDER, -2 * BORDER)
    assert not [pair for pair in combinations(PLATES + MARKERS, 2) if pair[0].colliderect(pair[1])]
    assert all(view.contains(rect.move(MIDDLE)) for rect in PLATES + MARKERS)


def test_a_camel_never_walks_over_a_label():
    for distance in range(int(HALTS[-1]) + 1):
        x, y = on_road(distance)
        assert around((x, y - CAMEL / 2), CAMEL, CAMEL).collidelist(PLATES) == -1


def test_the_road_runs_through_every_stop_without_a_jump():
    for distance, place in zip(MILESTONES, STOPS.values(), strict=True):
        assert on_road(distance) == pytest.approx(place)
    walk = [on_road(distance) for distance in range(-20, int(MILESTONES[-1]) + 20)]
    assert max(dist(*pair) for pair in pairwise(walk)) < 1.001


@pytest.mark.parametrize(
    ("degrees", "is_iran"),
    [
        ("51.4,35.2", True),  # south of Tehran
        ("60.5,35.4", True),  # near Mashhad
        ("54,28.6", True),  # eastern Fars
        ("44.4,33.3", False),  # Baghdad
        ("62.2,34.3", False),  # Herat
        ("51.5,38.6", False),  # the Caspian
        ("49.8,28.6", False),  # the Persian Gulf
    ],
)
def test_the_map_has_iran_where_it_is(degrees, is_iran):
    x, y = projected(degrees)[0]
    colour = iran((640, 360), (640, 360)).get_at((round(320 + x / 2), round(180 + y / 2)))
    assert (colour.r > 160) == is_iran
