"""What lies ahead on the road: a stop's toll, and the boss at the end of its leg."""

from dataclasses import replace
from functools import partial

from game.art.caravan.icons import icon
from game.art.portraits import Mood, boss_character, portrait
from game.caravan.effects.events import Origin
from game.caravan.roads import LEG, Stop
from game.caravan.run import Run
from game.i18n.language import Language
from game.scenes.caravan.common.figures import draw_figure
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import CORAL, IVORY, MIST, POMEGRANATE, SAFFRON
from game.ui.drawing.styles import CAPTION, NUMBER, ROW, STRONG
from game.words.aloud import named
from game.words.caravan.content import sentence_of
from game.words.caravan.numbers import amount
from game.words.caravan.road import whose_rule


def stop_at(run: Run, index: int) -> Stop:
    return replace(run, stop_index=index).stop


def boss_stop(run: Run, index: int) -> Stop:
    """The one that ends this stop's leg."""
    return stop_at(run, index // LEG * LEG + LEG - 1)


def draw_toll(canvas: Canvas, language: Language, caption: str, toll: int, box: Box) -> None:
    with canvas.described_as(named(language, caption, amount(language, toll)), box):
        canvas.art(partial(icon, "toll"), (box.x + 30, box.centre[1]), 38)
        words, figure = box.part(62, 0, box.w - 72, box.h).columns(2)
        canvas.text(caption, words, STRONG._replace(size=18, align=Align.START))
        style = NUMBER._replace(size=34, colour=SAFFRON, align=Align.END)
        draw_figure(canvas, language, toll, figure.band(2, figure.h), style)


def draw_boss(canvas: Canvas, language: Language, stop: Stop, is_next: bool, box: Box) -> None:
    """He is in red only once his rule holds, or it would be taken for the next town's."""
    assert stop.boss
    assert stop.knave
    canvas.shape(box, ROW._replace(edge=POMEGRANATE, line=1) if is_next else ROW)
    face = partial(portrait, boss_character(stop.knave), Mood.CALM)
    canvas.art(face, (box.x + 32, box.centre[1]), 52)
    words = box.part(64, 0, box.w - 70, box.h)
    heading = STRONG._replace(size=15, colour=CORAL if is_next else MIST, align=Align.START)
    rule = CAPTION._replace(size=15, colour=IVORY, align=Align.START)
    sentence, toll = sentence_of(language, Origin.BOSS, stop.boss), amount(language, stop.toll)
    whose = whose_rule(language, stop, is_next)
    lines = whose, sentence, named(language, language.say("Toll"), toll)
    with canvas.described_as("\n".join(lines), box):
        canvas.art(partial(icon, "toll"), (words.end - 14, words.y + 15), 20)
        figure = words.part(words.w - 104, 3, 76, 24)
        draw_figure(canvas, language, stop.toll, figure, heading.aligned(Align.END))
        canvas.text(whose, words.part(0, 3, words.w - 104, 24), heading)
        canvas.text(sentence, words.band(26, box.h - 29), rule)
