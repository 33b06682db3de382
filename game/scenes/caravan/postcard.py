"""Beside a try's result: the city, how far the caravan has come, and a rival's last word."""

from game.art.portraits import Mood
from game.caravan.roads import BOSS_SEAT
from game.caravan.run import Run
from game.i18n.language import Language
from game.scenes.caravan.scenery import draw_skyline
from game.table.bubble import quip_words, repertoire_of
from game.table.cast import Cast
from game.table.reactions.talk import Quip, Repertoire
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import GOLD, IVORY, LAPIS, MIST, NIGHT, SAFFRON, TILE
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import STRONG
from game.words.caravan import stop_title
from game.words.talk import Occasion

POSTCARD = Box(750, 136, 404, 440)
VIEW = POSTCARD.band(2, 216, margin=2)
PORTRAIT = 128  # its size
_ROAD, _RIVAL = POSTCARD.band(238, 36), POSTCARD.band(280, 160)


def draw_postcard(canvas: Canvas, language: Language, cast: Cast, run: Run, talks: bool) -> None:
    draw_skyline(canvas, run.stop.city, VIEW)
    caption = VIEW.band(VIEW.h - 18, 32, margin=20)
    style, skin = STRONG._replace(size=17), Skin(NIGHT, GOLD, line=1.5)
    canvas.tag(stop_title(language, run.stop), caption, style, skin)
    _draw_road(canvas, run)
    with canvas.read_together(_RIVAL):
        _draw_rival(canvas, language, cast, run, talks)


def last_word(run: Run, repertoire: Repertoire) -> Quip | None:
    """The lines take turns, so that a stop played again does not end on the same one."""
    occasion = Occasion.LOST if run.current.is_made else Occasion.WON
    lines = repertoire(BOSS_SEAT, occasion)
    return Quip(BOSS_SEAT, occasion, (run.number + len(run.tries)) % lines) if lines else None


def _draw_road(canvas: Canvas, run: Run) -> None:
    spots = [cell.centre for cell in _ROAD.columns(len(run.stops))]
    canvas.line([spots[0], spots[-1]], TILE, 4)
    if run.stop_index:
        canvas.line([spots[0], spots[run.stop_index]], SAFFRON, 4)
    for place, spot in enumerate(spots):
        if place < run.stops_made:
            canvas.dot(spot, 14, SAFFRON)
            canvas.icon(Icon.CHECK, spot, 16, LAPIS)
        else:
            canvas.dot(spot, 14, TILE)
            canvas.icon(Icon.STAR, spot, 16, IVORY if place == run.stop_index else MIST)


def _draw_rival(canvas: Canvas, language: Language, cast: Cast, run: Run, talks: bool) -> None:
    """The boss has the last word, or whoever sits in his seat."""
    quip = last_word(run, repertoire_of(language, cast)) if talks else None
    seat = _RIVAL.part(0, 0, 140, _RIVAL.h) if quip else _RIVAL
    mood = Mood.STUNG if run.current.is_made else Mood.PLEASED
    cast.draw(canvas, BOSS_SEAT, (seat.centre[0], seat.y + PORTRAIT / 2), PORTRAIT, mood)
    canvas.text(cast.name(language, BOSS_SEAT), seat.band(PORTRAIT + 2, 30), STRONG)
    if quip:
        bubble = _RIVAL.part(160, 14, _RIVAL.w - 160, 100)
        canvas.shape(bubble, Skin(IVORY, radius=18))
        canvas.dot((bubble.x - 2, bubble.centre[1] + 12), 9, IVORY)
        canvas.dot((bubble.x - 18, bubble.centre[1] + 18), 4, IVORY)
        canvas.text(quip_words(language, cast, quip), bubble.inset(16, 6), STRONG.tinted(LAPIS))
