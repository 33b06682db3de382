"""What a run has opened and earned, and what is nearest: a row of plates."""

from collections.abc import Callable
from functools import partial

from game.art.caravan.ladder import ladder_badge
from game.i18n.language import Language
from game.play.caravan.gains import Gains
from game.preferences import Theme
from game.scenes.common.trophies import WON_PLATE, draw_gain, draw_more_feats
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, SAFFRON
from game.ui.drawing.styles import CAPTION, HEADING
from game.ui.drawing.tween import ease_out
from game.words.caravan.places import road_name

_ROW = Box(24, 512, 1232, 118)
_PLATES = 4


def draw_news(
    canvas: Canvas, language: Language, gains: Gains, theme: Theme, come: Callable[[int], float]
) -> None:
    """Feats that open something come first, and the last plate is kept for the nearest."""
    earned = sorted((it for it in gains.feats if it.is_earned), key=lambda it: not it.feat.opens)
    plates: list[Callable[[Box], None]] = [
        partial(draw_gain, canvas, language, mark, theme) for mark in earned
    ]
    if gains.opened_road:
        plates.insert(0, partial(_draw_road, canvas, language, gains.opened_road))
    room = _PLATES - bool(gains.nearest)
    if len(plates) > room:
        plates[room - 1 :] = [partial(draw_more_feats, canvas, language, len(plates) - room + 1)]
    plates += [partial(draw_gain, canvas, language, mark, theme) for mark in gains.nearest]
    cells = _ROW.columns(_PLATES, 10)
    shift = (_ROW.end - cells[min(len(plates), _PLATES) - 1].end) / 2
    for place, (plate, cell) in enumerate(zip(plates, cells, strict=False)):
        if share := ease_out(come(place)):
            plate(cell.part(shift, 16 * (1 - share), cell.w, cell.h))


def _draw_road(canvas: Canvas, language: Language, road: int, box: Box) -> None:
    canvas.shape(box, WON_PLATE)
    canvas.art(partial(ladder_badge, road), (box.x + 50, box.centre[1]), 80)
    words = box.part(96, 0, box.w - 104, box.h)
    with canvas.read_together(box):
        canvas.text(language.say("A new road is open!"), words.band(12, 28), CAPTION.tinted(IVORY))
        name = HEADING._replace(size=22, colour=SAFFRON)
        canvas.text(road_name(language, road), words.band(40, 66), name)
