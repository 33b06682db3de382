"""A knave off his card, large, and the blaze that he makes his entrance in."""

from pygame import Rect, Surface

from game.art.cards.courts import DEN, robe_for
from game.art.cards.suits import suit_colour
from game.art.cards.villains import knave
from game.art.drawing.backdrop import Backdrop, lay_light, lay_shapes, stage
from game.art.drawing.svg import BLACK, box, fill, polygon, radial, render, ring
from game.art.drawing.themes import THEMES
from game.art.teahouse.cloth import lay_hem
from game.preferences import Theme
from game.rules.cards import Suit
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import blend

PARAPET = 600  # on the stage; the boss stands behind it

_cache = PictureCache(2)


def boss_figure(suit: Suit, height: int) -> Surface:
    """Armed, and cut off at the belt, so he stands behind something."""
    ink = suit_colour(suit, False)
    size = round(height * 0.64), height
    return _cache.get(
        (suit, height),
        lambda: render(knave(suit, ink, robe_for(ink), armed=True), size, (-48, -58, 96, 150)),
    )


@Backdrop
def den(picture: Surface, centre: tuple[float, float]) -> None:
    """Red rays from a point on the stage, behind a parapet."""
    size = picture.size
    left, top, unit = stage(size)
    view = (-left / unit, -top / unit, size[0] / unit, size[1] / unit)
    everything = box(view[0] - 50, view[1] - 50, view[2] + 100, view[3] + 100)
    stops = (0, (226, 74, 48), 1), (0.3, (150, 30, 50), 1), (0.62, DEN, 1)
    glow = radial("den", centre, 960, *stops, (1, blend(DEN, BLACK, 0.6), 1))
    lay_light(picture, glow + fill(everything, "den"), view)
    tips = ring(*centre, view[2] + view[3], 36)
    rays = "".join(polygon([centre, tips[n], tips[n + 1]]) for n in range(0, 36, 2))
    lay_shapes(picture, fill(rays, (20, 4, 24), 0.22), view)
    hem = Rect(0, round(top + PARAPET * unit), size[0], max(2, round(26 * unit)))
    picture.fill(blend(DEN, BLACK, 0.55), (0, hem.top, *size))
    lay_hem(picture, hem, THEMES[Theme.LAPIS])
