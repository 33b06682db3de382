import pygame
import pytest

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Stage
from game.ui.drawing.text import Typesetter


@pytest.mark.parametrize(
    ("start", "end", "rtl", "covered"),
    [
        ((100, 50), (40, 50), False, (40, 48, 60, 4)),
        ((40, 50), (100, 50), True, (1180, 48, 60, 4)),
        ((40, 90), (40, 10), False, (38, 10, 4, 80)),
    ],
)
def test_a_rule_runs_between_its_ends_and_stays_on_the_pile(start, end, rtl, covered):
    size = (1280, 720)
    canvas = Canvas(pygame.Surface(size), Stage(size, rtl), Typesetter({}), False, 0)
    canvas.rule(start, end, (255, 255, 255), 4)
    assert [layer.rect for layer in canvas.layers.finish(None)] == [covered]
