"""What a run has opened and earned, and what is nearest: a row of plates."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.caravan.road_badges import road_badge
from game.caravan.effects.events import Origin, Source
from game.feats.progress import FeatMark
from game.i18n.language import Language
from game.play.caravan.gains import Challenge, Gains
from game.preferences import Theme
from game.scenes.caravan.common.things import draw_picture
from game.scenes.common.trophies import WON_PLATE, draw_gain, draw_more_feats
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, IVORY, NIGHT, SAFFRON, TILE
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import CAPTION, HEADING, PLATE, STRONG
from game.ui.drawing.tween import ease_out
from game.words.aloud import listed
from game.words.caravan.content import source_name
from game.words.caravan.places import road_name
from game.words.feats import feat_task, progress_words, source_title

_ROW = Box(24, 512, 1232, 118)
_PLATES = 4


def draw_news(
    canvas: Canvas, language: Language, gains: Gains, theme: Theme, come: Callable[[int], float]
) -> None:
    """Feats that open the most come first, and the last plate is kept for the nearest."""
    earned = sorted((it for it in gains.feats if it.is_earned), key=lambda it: -len(it.feat.opens))
    plates: list[Callable[[Box], None]] = []
    if gains.opened_road:
        plates.append(partial(_draw_road, canvas, language, gains.opened_road))
    room = _PLATES - len(plates) - bool(gains.nearest)
    shown = earned if len(earned) <= room else earned[: room - 1]
    plates += [partial(draw_gain, canvas, language, mark, theme) for mark in shown]
    if rest := earned[len(shown) :]:
        plates.append(partial(_draw_the_rest, canvas, language, rest))
    plates += [partial(_draw_nearest, canvas, language, mark) for mark in gains.nearest]
    plates += [partial(_draw_challenge, canvas, language, it) for it in gains.challenges]
    cells = _ROW.columns(_PLATES, 10)
    shift = (_ROW.end - cells[min(len(plates), _PLATES) - 1].end) / 2
    for place, (plate, cell) in enumerate(zip(plates, cells, strict=False)):
        if share := ease_out(come(place)):
            plate(cell.part(shift, 16 * (1 - share), cell.w, cell.h))


def _draw_road(canvas: Canvas, language: Language, road: int, box: Box) -> None:
    canvas.shape(box, WON_PLATE)
    canvas.art(partial(road_badge, road), (box.x + 50, box.centre[1]), 80)
    words = box.part(96, 0, box.w - 104, box.h)
    with canvas.read_together(box):
        canvas.text(language.say("A new road is open!"), words.band(12, 28), CAPTION.tinted(IVORY))
        name = HEADING._replace(size=22, colour=SAFFRON)
        canvas.text(road_name(language, road), words.band(40, 66), name)


def _draw_the_rest(canvas: Canvas, language: Language, marks: Sequence[FeatMark], box: Box) -> None:
    """The feats that have no plate of their own, with all that they open."""
    opened = [source for mark in marks for source in mark.feat.opens]
    if not opened:
        draw_more_feats(canvas, language, len(marks), box)
        return
    words = language.count("And {n} more feat!", "And {n} more feats!", len(marks))
    titles = listed(language, (source_title(language, source) for source in opened))
    canvas.shape(box, WON_PLATE)
    news = language.say("Now yours!\n{prize}", prize=titles)
    with canvas.described_as(f"{words} {news}", box):
        canvas.text(words, box.band(6, 30, margin=8), STRONG.tinted(SAFFRON))
        canvas.text(language.say("Now yours!"), box.band(35, 22), CAPTION.tinted(IVORY))
    step = min(46, (box.w - 50) / max(len(opened) - 1, 1))
    for place, source in enumerate(opened):
        x = box.centre[0] + step * (place - (len(opened) - 1) / 2)
        draw_picture(canvas, source, (x, box.y + 84), 42)


def _draw_nearest(canvas: Canvas, language: Language, mark: FeatMark, box: Box) -> None:
    source, centre = mark.feat.opens[0], (box.x + 44, box.centre[1])
    canvas.shape(box, PLATE)
    draw_picture(canvas, source, centre, 68)
    lock = centre[0] + 24, centre[1] + 26
    canvas.dot(lock, 14, NIGHT)
    canvas.icon(Icon.LOCK, lock, 17, SAFFRON)
    words, caption = box.part(88, 0, box.w - 96, box.h), CAPTION.aligned(Align.START)
    name = language.say("To unlock {name}", name=source_name(language, source))
    with canvas.read_together(box):
        canvas.text(name, words.band(5, 26), STRONG._replace(size=16, align=Align.START))
        canvas.text(feat_task(language, mark.feat), words.band(31, 60), caption)
        foot = words.band(box.h - 27, 22)
        if mark.feat.goal > 1:
            count = progress_words(language, mark.mark, mark.feat.goal)
            width = min(canvas.measure(count, caption), foot.w - 40)
            canvas.bar(foot.part(0, 7, foot.w - width - 8, 8), mark.share, AQUA, TILE)
            canvas.text(count, foot.part(foot.w - width, 0, width, 22), caption)


def _draw_challenge(canvas: Canvas, language: Language, challenge: Challenge, box: Box) -> None:
    source, road = Source(Origin.TRAVELLER, challenge.traveller), challenge.road
    canvas.shape(box, PLATE)
    draw_picture(canvas, source, (box.x + 44, box.centre[1]), 68)
    canvas.art(partial(road_badge, road), (box.x + 68, box.centre[1] + 26), 32)
    words, name = box.part(92, 0, box.w - 100, box.h), STRONG._replace(size=16, align=Align.START)
    task = language.say("Has yet to finish {road}.", road=road_name(language, road))
    with canvas.read_together(box):
        canvas.text(source_name(language, source), words.band(18, 26), name)
        canvas.text(task, words.band(44, 56), CAPTION.aligned(Align.START))
