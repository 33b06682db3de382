import pygame
import pytest

from game.scenes.common import routes as to


def pixels(game):
    return pygame.image.tobytes(game.window.surface, "RGB")


@pytest.mark.parametrize("ways", [[to.SETTINGS], [to.NEW_MATCH], [to.SETTINGS, to.HOW_TO_PLAY]])
def test_a_fade_opens_on_the_picture_that_was_last_shown(game, monkeypatch, ways):
    game.settle()
    before, shown = pixels(game), []
    monkeypatch.setattr(game.window, "flip", lambda: shown.append(pixels(game)))
    for way in ways:
        game.app.go(way)
        game.app.frame((), 0)
    game.app.frame((), 0)
    assert max(abs(old - new) for old, new in zip(before, shown[0], strict=True)) <= 2
    game.settle()
    assert shown[-1] != before


@pytest.mark.parametrize("way", [to.SETTINGS, to.HISTORY])
def test_a_fade_leaves_nothing_of_the_last_scene(game, way):
    game.settle()
    game.app.go(way)
    for _ in range(30):
        game.app.frame((), 0.02)
    faded = pixels(game)
    game.app.stack.forget_picture()
    game.app.draw()
    assert pixels(game) == faded
