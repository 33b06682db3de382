"""Which controls of a scene the keyboard and a controller can get to."""

from collections import deque

import pygame
from pygame import CONTROLLER_BUTTON_DPAD_DOWN as DOWN
from pygame import CONTROLLER_BUTTON_DPAD_LEFT as LEFT
from pygame import CONTROLLER_BUTTON_DPAD_RIGHT as RIGHT
from pygame import CONTROLLER_BUTTON_DPAD_UP as UP

from game.ui.controls.widgets import Role


def enabled_keys(scene):
    return [control.key for control in scene.controls() if control.enabled]


def tab_faults(game):
    """Tab must come to each control once, and the picture must show where it is."""
    keys, reached, pictures = enabled_keys(game.scene), [], set()
    for _ in keys:
        game.key(pygame.K_TAB)
        game.settle()
        reached.append(game.focused.key)
        pictures.add(pygame.image.tobytes(game.window.surface, "RGB"))
    if sorted(reached) != sorted(keys):
        yield f"Tab comes to {reached}, of {keys}"
    if len(pictures) != len(keys):
        yield "the focus looks the same on two controls"
    if not any(key.startswith("language") for key in keys):
        yield "no control changes the language"


def ways(game, pad):
    """The presses of the cross that lead from the focus to each control."""
    start = game.focused
    found, to_try = {start.key: ()}, deque([start])
    while to_try:
        control = to_try.popleft()
        keeps_sideways = control.role in (Role.SLIDER, Role.LIST)
        for way in (UP, DOWN) if keeps_sideways else (UP, DOWN, LEFT, RIGHT):
            game.scene.focus_on(control.key)
            pad.press(way)
            if game.focused.key not in found:
                found[game.focused.key] = (*found[control.key], way)
                to_try.append(game.focused)
    game.scene.focus_on(start.key)
    return found
