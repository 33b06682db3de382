"""What a test sees of the scene on show."""

import pygame


def lines(game):
    return [line.text for line in game.app.draw().written]


def written(game):
    return " ".join(lines(game))


def said(game):
    """As a screen reader gets it."""
    return " ".join(passage.text for passage in game.app.draw().passages)


def keys_of(game):
    return [control.key for control in game.scene.controls()]


def picture(game):
    game.settle()
    return pygame.image.tobytes(game.window.surface, "RGB")
