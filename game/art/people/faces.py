"""How any face is put together. The origin is between the eyes, and the chin is near y = 25."""

from enum import Enum, auto
from typing import NamedTuple

from game.art.drawing.svg import (
    WHITE,
    circle,
    darker,
    dots,
    edged,
    fill,
    line,
    oval,
    pierced,
    place,
)
from game.art.drawing.symmetry import pair, whole
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import Colour, blend

FAIR: Colour = (248, 210, 170)
WHEAT: Colour = (236, 184, 138)
TAN: Colour = (214, 154, 106)
KOHL: Colour = (36, 22, 34)
CHESTNUT: Colour = (92, 48, 34)
SILVER: Colour = (238, 236, 232)
TEETH: Colour = (255, 252, 244)

_ROSE: Colour = (226, 84, 80)
_LIPS: Colour = (188, 40, 56)
_THROAT: Colour = (88, 20, 36)
_EYE_X = 8.4


class Jaw(Enum):
    OVAL = "M0-25C12-25 19-17 19-4C19 5 18 12 14 17C10 22 5 25 0 25"
    ROUND = "M0-25C13-25 20-17 20-3C20 4 20 11 16 16.5C12 21.5 6 24 0 24"
    SQUARE = "M0-26C12-26 19.5-18 19.5-5C19.5 2 21 11 19 17C16.5 24 8 26.5 0 26.5"
    SHARP = "M0-25C12-25 18.5-17 18.5-4C18.5 4 17 10 12.5 17C9 22.5 4.5 27 0 27"


class Nose(Enum):
    BUTTON = "M0 4.6C2 4.6 3.2 6 3.2 7.2C3.2 8.6 1.6 9.2 0 9.2"
    FINE = "M0-3L.9-3C1 2 1.8 5 3 7C3.4 8.6 1.4 8.6 0 9.6"
    BROAD = "M0-3L1.5-3C1.8 1 2.6 3.6 4.6 5.6C6.4 8.6 3.6 10.6 0 10.8"
    HOOKED = "M0-4L1.2-4C1.6 1 2.4 4 4.4 7C4.8 9.4 2 9.2 0 12"


class Mouth(Enum):
    SMILE = auto()
    PURSED = auto()
    LAUGH = auto()
    GASP = auto()
    SMIRK = auto()
    LEER = auto()
    SNARL = auto()


# An eye is as open as a number says, with 1 for the usual. These two are shut.
BEAMING, WINCING = -1.0, -2.0


class Expression(NamedTuple):
    mouth: Mouth = Mouth.SMILE
    eyes: tuple[float, float] = (1, 1)
    brows: tuple[Point, Point] = ((0, 0), (0, 0))  # how far each one's inner and outer ends rise
    gaze: Point = (0, 0)
    tilt: float = 0
    blush: float = 0.2


class Head(NamedTuple):
    skin: Colour
    jaw: Jaw
    nose: Nose
    brow: float  # thickness
    hair: Colour = KOHL
    painted: bool = False  # kohl and lip colour
    lids: float = 1  # how open the eyes are at rest
    frown: float = 0
    ears: float = 3.6


class Figure(NamedTuple):
    """A head and the layers round it, from back to front."""

    head: Head
    behind: str = ""
    clothes: str = ""
    beard: str = ""  # and whatever else lies on the skin, under the mouth
    hair: str = ""  # and hats, moustaches, glasses
    held: str = ""


def shadow_on(skin: Colour, share: float = 0.28) -> Colour:
    return blend(skin, (160, 70, 50), share)


def neck(skin: Colour, half: float = 8) -> str:
    return fill(whole(f"M0 12L{half} 12L{half + 1} 34L0 46"), skin) + fill(
        whole(f"M0 12L{half} 12L{half + 0.5} 25Q5 30 0 30"), shadow_on(skin, 0.4)
    )


def drawn(figure: Figure, look: Expression) -> str:
    def tilted(body: str) -> str:
        return f'<g transform="rotate({look.tilt} 0 22)">{body}</g>'

    head = figure.head
    face = (
        _skull(head)
        + _eyes(head, look)
        + fill(oval(-12, 9, 4.4, 3.2) + oval(12, 9, 4.4, 3.2), _ROSE, look.blush)
        + figure.beard
        + _mouth(head, look.mouth)
        + _brows(head, look)
        + figure.hair
        + _nose(head)
    )
    return tilted(figure.behind) + figure.clothes + tilted(face) + figure.held


def _skull(head: Head) -> str:
    shade = shadow_on(head.skin)
    ears = ""
    if head.ears:
        x = 17 + head.ears
        ears = fill(oval(-x + 1, 3, head.ears, 5.4) + oval(x - 1, 3, head.ears, 5.4), shade)
        ears += line(pair(f"M{x - 1} 5Q{x + 1.4} 2 {x} .4"), shadow_on(head.skin, 0.7), 0.8)
    outline = whole(head.jaw.value)
    # The lamp is up on the left, so the lit shape leaves a rim of shade on the right.
    lit = f'<g transform="matrix(.94 0 0 .975 -1.1 -.5)">{fill(outline, head.skin)}</g>'
    return ears + fill(outline, shade) + lit


def _nose(head: Head) -> str:
    outline = whole(head.nose.value)
    return place(fill(outline, shadow_on(head.skin, 0.55)), 0.4, 0.3) + place(
        fill(outline, shadow_on(head.skin, 0.08)), -0.5, -0.5, 0.9
    )


def _eyes(head: Head, look: Expression) -> str:
    whites = sockets = lids = ""
    pupils: list[Point] = []
    for side, opening in zip((-1, 1), look.eyes, strict=True):
        x = side * _EYE_X
        inner, outer = x - side * 4.4, x + side * 4.8
        if opening == BEAMING:
            lids += f"M{inner} 1.2Q{x} -4.4 {outer} 1.2"
        elif opening == WINCING:
            lids += f"M{outer} -2.6L{inner} .6L{outer} 2.4"
        else:
            top = 0.6 - 4.8 * opening * head.lids
            lid = f"M{inner} .8C{x - side * 2.8} {top} {x + side * 2.4} {top} {outer} 0"
            almond = f"{lid}C{x + side * 2.6} 3.8 {x - side * 2} 3.6 {inner} .8"
            whites += almond
            sockets += almond + oval(x, -0.3, 5.6, 5.6)
            lids += lid
            pupils.append((x + look.gaze[0], look.gaze[1] - 0.1))
        if head.painted and opening != WINCING:
            lids += f"M{outer} {0.9 if opening == BEAMING else 0}l{side * 1.7} -1.3"
    balls = (
        fill(whites, TEETH)
        + fill(dots(pupils, 2.55), KOHL)
        + fill(dots([(x - 0.8, y - 0.6) for x, y in pupils], 0.7), WHITE)
        + pierced(sockets, head.skin)
    )
    return (balls if pupils else "") + line(lids, KOHL, 1.35 if head.painted or not pupils else 1.1)


def _brows(head: Head, look: Expression) -> str:
    path = ""
    for side, (inner, outer) in zip((-1, 1), look.brows, strict=True):
        near, far = -6.4 - inner + head.frown, -5.6 - outer - head.frown / 2
        peak = (near + far) / 2 - (3.2 if inner <= outer + 2 else -0.6)
        path += (
            f"M{side * 3.2} {near}Q{side * 9.5} {peak} {side * 14.8} {far}"
            f"Q{side * 10} {peak - head.brow * 1.3} {side * 3.4} {near - head.brow * 0.8}Z"
        )
    return edged(path, head.hair, head.hair, 0.7)


def _mouth(head: Head, mouth: Mouth) -> str:
    crease = darker(shadow_on(head.skin, 0.9), 0.3)
    rim = _LIPS if head.painted else shadow_on(head.skin, 0.6)
    lips = "M-5 14.6Q-2 12.6 0 13.8Q2 12.6 5 14.6Q3 18.4 0 18.4Q-3 18.4-5 14.6"
    match mouth:
        case Mouth.SMILE if head.painted:
            return fill(lips, _LIPS) + line("M-5.6 14.3Q0 17 5.6 14.3", _THROAT, 0.7)
        case Mouth.SMILE:
            return line("M-5.6 15Q0 19.2 5.6 15", crease, 1.3)
        case Mouth.PURSED if head.painted:
            return place(fill(lips, _LIPS) + line("M-5 15H5", _THROAT, 0.8), 0, 4, 0.78, -10)
        case Mouth.PURSED:
            return line("M-1.5 17.6Q2 16 6 16.2", crease, 1.4)
        case Mouth.SMIRK:
            return line("M-5 17Q3 19 8.4 13.4M7.4 12.4L9.8 14", crease, 1.4)
        case Mouth.LAUGH:
            return (
                edged(whole("M0 13.6Q4 13.6 7.4 12.6C7 18 4 21 0 21"), _THROAT, rim, 1)
                + fill(whole("M0 14Q4 14 6.6 13.4L6 15.4Q3 16.4 0 16.4"), TEETH)
                + fill(oval(0, 19.3, 3, 1.3), _ROSE)
            )
        case Mouth.GASP:
            return edged(
                whole("M0 14C3.4 14 5.6 17 5.8 20C4 20.4 2 19.6 0 19.6"), _THROAT, rim, 1.1
            ) + fill(whole("M0 14.5Q2.4 14.5 3.6 16.1L0 16.1"), TEETH)
        case Mouth.LEER:
            grin = whole("M0 14.4Q6 14.4 11 11.6C10 18 5 21 0 21")
            gaps = "M-6 14V19M-2 14.6V20.6M2 14.6V20.6M6 14V19"
            return edged(grin, TEETH, _THROAT, 1.1) + line(gaps, _THROAT, 0.5)
        case Mouth.SNARL:
            return edged(
                "M-9 16Q0 13 9 14Q10.4 18 8 20.6Q0 19.6-8 21.6Q-10 19-9 16", TEETH, _THROAT, 1.2
            ) + (line("M-5 15.4V20.6M-1 14.6V20", _THROAT, 0.5) + fill(circle(4.4, 16, 2), _THROAT))
