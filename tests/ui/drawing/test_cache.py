"""Kept pictures, and backdrops that are drawn ahead."""

from threading import current_thread, main_thread

import pytest
from pygame import Surface

from game.art.drawing.backdrop import Backdrop
from game.ui.drawing.cache import PictureCache

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)


@pytest.fixture(autouse=True)
def _usual_window():
    PictureCache.fit_window(FULL_HD)
    yield
    PictureCache.fit_window(FULL_HD)


def held(cache, side):
    for number in range(20):
        cache.get((number, side), lambda: Surface((side, side), 0, 32))
    return [number for number in range(20) if (number, side) in cache]


def test_a_set_that_fits_the_usual_window_fits_a_large_one():
    cache = PictureCache(1, holds_a_set=True)
    assert held(cache, 250) == [16, 17, 18, 19]
    PictureCache.fit_window(ULTRA_HD)
    assert held(cache, 500) == [16, 17, 18, 19]


def test_a_window_that_shrinks_gives_its_memory_back():
    cache = PictureCache(1)
    PictureCache.fit_window(ULTRA_HD)
    assert held(cache, 500) == [18, 19]
    PictureCache.fit_window(FULL_HD)
    assert (18, 500) not in cache


def test_a_backdrop_that_was_begun_is_painted_once_and_on_a_thread():
    painters = []

    @Backdrop
    def plain(picture, colour):
        painters.append(current_thread())
        picture.fill(colour)

    plain.plan((8, 8), "red").begin()
    plain.plan((8, 8), "red").begin()
    assert plain((8, 8), "red").get_at((7, 7))[:3] == (255, 0, 0)
    assert plain((8, 8), "red") is plain((8, 8), "red")
    assert len(painters) == 1
    assert painters[0] is not main_thread()


def test_the_backdrop_on_show_stays_while_the_next_is_drawn():
    plain = Backdrop(Surface.fill)
    plain(FULL_HD, "red")
    on_show = plain(FULL_HD, "green")
    plain.plan(FULL_HD, "blue").begin()
    assert plain(FULL_HD, "green") is on_show


def test_with_no_time_to_spare_each_instalment_draws_one_picture():
    cache = PictureCache(1)
    steps = PictureCache.fill_slowly(lambda: held(cache, 8), seconds=-1)
    assert [sum((n, 8) in cache for n in range(20)) for _ in steps] == [*range(1, 21), 20]
    assert len(held(cache, 9)) == 20
