"""What the caravan has: its glasses, its coins and its score."""

from functools import partial

from game.art.caravan.tokens import Glass, coin, glass
from game.caravan.run import Run
from game.i18n.language import Language
from game.ui.drawing.canvas import Align, Canvas, TextStyle
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import SAFFRON
from game.ui.drawing.styles import CAPTION, NUMBER, PLATE
from game.words.caravan.numbers import amount

PURSE_WIDTH = 360
_COINS = NUMBER._replace(size=30, colour=SAFFRON, align=Align.START)


def glass_spot(box: Box, place: int) -> Point:
    return box.x + 26 + 32 * place, box.centre[1] - 2


def coins_spot(box: Box) -> Point:
    return box.x + 136, box.centre[1]


def draw_purse(canvas: Canvas, language: Language, run: Run, box: Box, coins: int) -> None:
    """`coins` may lag behind the run's while they are counted."""
    score = amount(language, run.score + run.endless_score)
    sentence = language.say(
        "Glasses of tea: {glasses}; coins: {coins}; score: {score}",
        glasses=run.glasses,
        coins=run.coins,
        score=score,
    )
    with canvas.described_as(sentence, box):
        canvas.shape(box, PLATE)
        for place in range(run.most_glasses):
            state = Glass.FULL if place < run.glasses else Glass.EMPTY
            canvas.art(partial(glass, state), glass_spot(box, place), 46)
        canvas.art(coin, coins_spot(box), 30)
        canvas.text(language.number(coins), box.part(156, 4, 54, box.h - 4), _COINS)
        column = box.part(212, 0, box.w - 220, box.h)
        canvas.text(language.say("Score"), column.band(3, 22), CAPTION)
        canvas.text(score, column.band(25, 28), NUMBER._replace(size=20))


def draw_coins(canvas: Canvas, figure: str, box: Box, style: TextStyle) -> None:
    """A coin and a number, together in the middle of the box."""
    size = style.size
    width = min(canvas.measure(figure, style), box.w - size - 6)
    start = box.centre[0] - (width + size + 6) / 2
    canvas.art(coin, (start + size / 2, box.centre[1]), size)
    canvas.text(figure, Box(start + size + 6, box.y + 1, width, box.h), style)
