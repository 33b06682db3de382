"""Camels, which walk to the right with their feet on y = 0 and stand about 100 high."""

from math import cos, sin, tau

from pygame import BLEND_RGB_MULT, SRCALPHA, Surface
from pygame.transform import flip

from game.art.drawing.svg import (
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    render,
    ring,
    star,
)
from game.art.people.faces import KOHL
from game.art.people.wardrobe import GILT, INDIGO, JADE, OLD_GOLD, PEARL, RUBY
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

STRIDES = 8  # pictures to one full step

_cache = PictureCache(3)

_COAT: Colour = (222, 164, 94)
_BODY = (
    "M-38-56C-40-70-28-74-22-82C-16-92-2-92 4-82C10-72 18-68 26-66C36-64 38-74 39-88"
    "C39-96 44-100 50-99C56-98 62-97 65-93C67-88 63-85 58-86L52-85C52-64 46-48 26-46"
    "C20-40 8-41-4-42C-16-42-36-40-38-56"
)


def _legs(phase: float, ink: Colour) -> str:
    """A camel paces: both legs of a side swing together."""
    swing, lift = sin(phase * tau), max(0, cos(phase * tau))
    body = ""
    for hip, bend in ((-28, -4), (17, 1)):
        x, y = hip + swing * 7 + bend + lift * 4, -26 - lift * 2
        foot = f"{hip + swing * 13:.1f} {-2 - lift * 5:.1f}"
        body += fill(
            f"M{hip - 9} -54H{hip + 8}L{x + 2.6:.1f} {y:.1f}h-5.2Z" + circle(x, y, 3.4), ink
        )
        body += line(f"M{x:.1f} {y:.1f}L{foot}h4", ink, 4)
    return body


def shadow_camel(phase: float, ink: Colour) -> str:
    """Far off, in one colour."""
    load = box(-24, -92, 30, 22, 5)
    return _legs(phase + 0.5, ink) + _legs(phase, ink) + fill(_BODY, ink) + fill(load, ink)


def camel(phase: float, rug: Colour = RUBY, pack: Colour = JADE) -> str:
    tassels = [(x, -46) for x in range(-24, 12, 7)]
    saddle = (
        edged("M-27-76Q-9-104 10-74L12-51H-27Z", rug, GILT, 1.6)
        + fill("".join(star(x, -57, 3.2, 4, 0.6) for x in (-21, -12, -3, 6)), PEARL)
        + line("".join(f"M{x} -51v4" for x, _ in tassels), GILT, 1)
        + fill(dots(tassels, 2), GILT)
        + edged(box(-21, -84, 25, 20, 4), pack, darker(pack, 0.4), 1)
        + fill(star(-8.5, -74, 6.4), GILT)
        + edged(box(-24, -97, 31, 11, 5.5), PEARL, OLD_GOLD, 1)
        + line("M-16-96v9M-1-96v9", rug, 2.4)
    )
    harness = (
        line("M58-97L56-86M46-98L51-86", rug, 1.6)
        + line("M37-72Q44-66 49-68", rug, 3)
        + edged("M46-58Q46-66 50-66T54-58Z", GILT, OLD_GOLD, 0.7)
    )
    return (
        _legs(phase + 0.5, darker(_COAT, 0.28))
        + line("M-37-62Q-44-54-42-42", darker(_COAT, 0.28), 2.4)
        + _legs(phase, _COAT)
        + fill(_BODY, _COAT)
        + fill("M42-96L39-104L47-98Z", darker(_COAT, 0.2))
        + line("M48-80Q47-56 28-50", lighter(_COAT, 0.3), 2.6)
        + fill(circle(51.6, -93.6, 1.5), KOHL)
        + line("M60-89H65", KOHL, 0.8)
        + harness
        + saddle
    )


def walking_camel(place_in_train: int, stride: int, leftwards: bool, size: int) -> Surface:
    """Square, with the feet at the bottom. Each place in the train has its own colours."""
    rug, pack = ((RUBY, JADE), (INDIGO, RUBY), (JADE, INDIGO))[place_in_train % 3]
    stride %= STRIDES

    def draw() -> Surface:
        body = camel(stride / STRIDES, rug, pack)
        picture = render(body, (size, size), (-50, -116, 120, 120))
        return flip(_outlined(picture, max(1, size / 70)), leftwards, False)

    return _cache.get((rug, stride, leftwards, size), draw)


def _outlined(picture: Surface, width: float) -> Surface:
    """Or a camel would be lost against the sand."""
    shadow = picture.copy()
    shadow.fill((60, 40, 90), special_flags=BLEND_RGB_MULT)
    outlined = Surface(picture.size, SRCALPHA)
    outlined.fblits([(shadow, (round(x), round(y))) for x, y in ring(0, 0, width, 8)])
    outlined.blit(picture)
    return outlined
