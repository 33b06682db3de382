"""The menu's backdrop: a tea house at night, composed on the 1280 by 720 stage."""

import pygame
from pygame import Rect, Surface

from game.art.drawing.backdrop import Backdrop, lay_light, opaque, repeat, stage
from game.art.drawing.svg import (
    BLACK,
    WHITE,
    box,
    fill,
    linear,
    place,
    radial,
    render,
    render_square,
)
from game.art.drawing.themes import THEMES, ThemeColours
from game.art.people.tea import tea_glass
from game.art.people.wardrobe import OLD_GOLD
from game.art.teahouse import orosi, props
from game.art.teahouse.cloth import border_tile, star_and_cross
from game.preferences import Theme
from game.ui.drawing.palette import Colour, blend

_MIDDLE = 950  # of the window
TABLE_EDGE = 682  # where the carpet's border begins
_ROWS = 32
_LANTERNS = ((660, 150, 1.0), (1242, 96, 0.9))  # x, y and scale

Area = tuple[float, float, float, float]


@Backdrop
def teahouse(picture: Surface, theme: Theme, rtl: bool) -> None:
    _Room(picture, THEMES[theme])
    if rtl:  # a few rows at a time, which needs no second picture
        for top in range(0, picture.height, _ROWS):
            rows = picture.subsurface(0, top, picture.width, min(_ROWS, picture.height - top))
            rows.blit(pygame.transform.flip(rows, True, False))


def _lit(colour: Colour) -> Colour:
    red, green, blue = (min(255, round(part * 1.35)) for part in colour)
    return red, green, blue


class _Room:
    """Each thing is rasterised in its own small box: the loader pays for every pixel it spans."""

    def __init__(self, picture: Surface, theme: ThemeColours) -> None:
        self.picture = picture
        self._theme = theme
        self._left, self._top, self._unit = stage(picture.size)
        self._wall_and_table()
        self._dusk()
        self._window()
        for x, y, scale in _LANTERNS:
            self._lantern(x, y, scale)
        self._stand(props.samovar(), 1214, 636, (-60, -260, 120, 270))
        self._stand(
            place(props.shadow(32) + tea_glass(), 0, 0, 1.35), 676, 640, (-46, -110, 92, 120)
        )
        self._stand(props.pomegranate(), 1156, 654, (-26, -52, 52, 58))

    def _rect(self, x: float, y: float, w: float, h: float) -> Rect:
        left, top = round(self._left + x * self._unit), round(self._top + y * self._unit)
        right = round(self._left + (x + w) * self._unit)
        bottom = round(self._top + (y + h) * self._unit)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def _band(self, top: float, height: float) -> Rect:
        """From one side of the window to the other, however wide it is."""
        rect = self._rect(0, top, 1, height)
        return Rect(0, rect.top, self.picture.width, rect.height)

    def _stand(self, body: str, x: float, y: float, view: Area) -> None:
        rect = self._rect(x + view[0], y + view[1], view[2], view[3])
        self.picture.blit(render(body, rect.size, view), rect)

    def _wall_and_table(self) -> None:
        picture, theme = self.picture, self._theme
        origin = self._rect(_MIDDLE, orosi.SILL, 1, 1).topleft
        repeat(
            picture,
            star_and_cross(max(4, round(84 * self._unit)), theme),
            picture.get_rect(),
            origin,
        )
        top = self._band(orosi.SILL, TABLE_EDGE - orosi.SILL)
        for row in range(top.height):
            shine = blend(
                blend(theme.border, BLACK, 0.55),
                _lit(theme.border),
                row / top.height,
            )
            picture.fill(shine, (0, top.top + row, top.width, 1))
        picture.fill(blend(theme.border, BLACK, 0.55), (0, top.bottom, top.width, picture.height))
        hem = self._band(TABLE_EDGE, 38)
        repeat(picture, border_tile(hem.height, theme), hem, (origin[0], hem.top))

    def _dusk(self) -> None:
        """Dark away from the window, where the title and the buttons go."""
        dark = (62, 64, 80)
        stops = ((0.42, WHITE, 1), (0.7, blend(WHITE, dark, 0.74), 1), (1, dark, 1))
        w, h = self.picture.width / self._unit, self.picture.height / self._unit
        view = (-self._left / self._unit, -self._top / self._unit, w, h)
        body = radial("dusk", (_MIDDLE + 30, 440), 760, *stops) + fill(
            box(view[0] - 50, view[1] - 50, w + 100, h + 100), "dusk"
        )
        lay_light(self.picture, body, view, pygame.BLEND_RGB_MULT)

    def _window(self) -> None:
        view = (0, orosi.TOP, orosi.HALF, orosi.SILL - orosi.TOP)
        right = self._rect(_MIDDLE, *view[1:])
        frame = render(orosi.half_frame(), right.size, view)
        glass = opaque(right.size)
        pane = render_square(orosi.pane(), round(orosi.PANE * self._unit))
        corner = self._rect(_MIDDLE + orosi.OPENING + 2, orosi.TRANSOM + 8, 1, 1)
        repeat(glass, pane, glass.get_rect(), (corner.left - right.left, corner.top - right.top))
        self._mirror(glass, right)
        outside = (-orosi.OPENING, orosi.TRANSOM, 2 * orosi.OPENING, orosi.SILL - orosi.TRANSOM)
        opening = self._rect(_MIDDLE + outside[0], *outside[1:])
        sky = linear("sky", (0, 210), (0, 370), (8, 14, 52), (18, 34, 100), (40, 66, 150))
        sky += fill(box(-200, 150, 400, 500), "sky")
        lay_light(self.picture.subsurface(opening.clip(self.picture.get_rect())), sky, outside)
        self._stand(orosi.town(), _MIDDLE, 0, outside)
        self._mirror(frame, right)
        self._dim(self._rect(_MIDDLE - orosi.HALF, 300, 2 * orosi.HALF, orosi.SILL - 300))

    def _dim(self, rect: Rect) -> None:
        """Darker towards the sill, so that what stands on the table comes forward."""
        shade = opaque(rect.size)
        for row in range(rect.height):
            shade.fill(blend(WHITE, (50, 52, 84), row / rect.height), (0, row, rect.width, 1))
        self.picture.blit(shade, rect, special_flags=pygame.BLEND_RGB_MULT)

    def _mirror(self, half: Surface, right: Rect) -> None:
        self.picture.blit(half, right)
        self.picture.blit(pygame.transform.flip(half, True, False), right.move(-right.width, 0))

    def _lantern(self, x: float, y: float, scale: float) -> None:
        self._glow(x, y + 72 * scale, 130, (150, 84, 22))
        chain = self._rect(x - 1, y, 2, 2)
        self.picture.fill(blend(OLD_GOLD, BLACK, 0.25), (chain.left, 0, chain.width, chain.bottom))
        self._stand(place(props.lantern(), 0, 0, scale), x, y, (-36, -2, 72, 130))

    def _glow(self, x: float, y: float, radius: float, colour: Colour) -> None:
        stops = [(n / 5, blend(BLACK, colour, (1 - n / 5) ** 2), 1.0) for n in range(6)]
        body = radial("glow", (0, 0), 46, *stops) + fill(box(-60, -60, 120, 120), "glow")
        rect = self._rect(x - radius, y - radius, 2 * radius, 2 * radius)
        glow = opaque(rect.size)
        lay_light(glow, body, (-50, -50, 100, 100))
        self.picture.blit(glow, rect, special_flags=pygame.BLEND_RGB_ADD)
