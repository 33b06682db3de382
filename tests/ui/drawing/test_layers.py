from contextlib import closing

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect, Surface

from game.ui.drawing.layers import Layers
from tests.sweeps import sampled
from tools.monkey import Monkey

SIZE = (24, 24)


def filled(colour, size=SIZE, flags=0):
    picture = Surface(size, flags, 32)
    picture.fill(colour)
    return picture


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


CLOTH = filled("darkgreen")
CARDS = [filled(c, (9, 12), pygame.SRCALPHA) for c in ("red", (0, 0, 255, 120), (9, 200, 9, 60))]
spots = st.tuples(st.sampled_from([-4, 2, 7, 18]), st.sampled_from([0, 5, 16]))
piles = st.lists(st.tuples(st.sampled_from(CARDS), spots, st.sampled_from([0, 0.5, 1])), max_size=6)


def laid(surface, pile):
    layers = Layers(surface)
    for layer in [(CLOTH, (0, 0)), *pile]:
        layers.add(*layer)
    return layers


@given(piles, piles, st.randoms())
def test_drawing_the_changes_gives_the_whole_picture(first, more, luck):
    window, shown = filled("magenta"), None
    for pile in (first, luck.sample(first, len(first)), first + first[:1], first[1:] + more, more):
        shown = laid(window, pile).finish(shown)
        assert pixels(window) == pixels(laid(filled("magenta"), pile).drawn())


def test_what_has_not_changed_is_not_drawn():
    window = filled("magenta")
    shown = laid(window, [(CARDS[0], (0, 0))]).finish(None)
    window.set_at((23, 23), "white")
    laid(window, [(CARDS[0], (1, 0))]).finish(shown)
    assert window.get_at((23, 23)) == pygame.Color("white")
    assert window.get_at((0, 0)) == pygame.Color("darkgreen")


def test_a_mark_made_past_the_pile_is_gone_in_the_next_frame():
    window = filled("magenta")
    layers = laid(window, [])
    layers.drawn().set_at((3, 3), "white")
    laid(window, []).finish(layers.finish(None))
    assert pixels(window) == pixels(CLOTH)


def test_merged_layers_look_the_same():
    pile = [(CARDS[0], (0, 0)), (CARDS[1], (4, 4)), (CARDS[2], (6, 6), 0.5)]
    layers = laid(filled("magenta"), pile)
    layers.merge(2, Rect(3, 3, 15, 17))
    assert len(layers) == 3
    assert pixels(layers.drawn()) == pixels(laid(filled("magenta"), pile).drawn())


@pytest.mark.parametrize("events", sampled([120, 300], quick=[120]))
@pytest.mark.parametrize("seed", sampled([3, 4], quick=[3]))
def test_the_real_scenes_leave_nothing_of_an_earlier_frame(tmp_path, monkeypatch, seed, events):
    finish, partly_drawn = Layers.finish, []

    def checked(self, shown):
        pile = finish(self, shown)
        if shown and pile:
            window = self.drawn()
            whole = Layers(filled("magenta", window.size))
            for picture, rect, alpha in pile:
                whole.add(picture, rect[:2], alpha / 255)
            partly_drawn.append(pixels(window) == pixels(whole.drawn()))
        return pile

    monkeypatch.setattr(Layers, "finish", checked)
    with closing(Monkey(tmp_path, seed)) as monkey:
        for _ in range(events):
            monkey.act()
    assert len(partly_drawn) > events * 2 / 15
    assert all(partly_drawn)
