"""How an amount looks: each factor has its own colour and sign, on the board and off it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.art.caravan.icons import icon
from game.art.caravan.tokens import coin
from game.caravan.effects.events import How, ScoreEvent, What
from game.i18n.language import Language
from game.ui.drawing.canvas import SMALLEST_TEXT, Canvas, TextStyle
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import AQUA, CORAL, IVORY, NIGHT, POMEGRANATE, SAFFRON, Colour
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import NUMBER
from game.words.caravan.takings import FIGURES, event_figure

VIOLET: Colour = (0xC4, 0x9C, 0xFF)
COLOURS = {What.LOAD: AQUA, What.POINTS: SAFFRON, What.TIMES: VIOLET, What.TOLL: CORAL}


def is_loss(event: ScoreEvent) -> bool:
    return event.amount < 0 or event.how is How.DIVIDE or event.what is What.TOLL


def summed(events: Iterable[ScoreEvent]) -> list[ScoreEvent]:
    """One for each thing that each source does, in the order of their first appearance."""
    sums: dict[object, ScoreEvent] = {}
    for event in events:
        key = event.source, event.what, event.how
        if earlier := sums.get(key):
            is_sum = event.how is How.ADD
            both = earlier.amount + event.amount if is_sum else earlier.amount * event.amount
            event = replace(earlier, amount=both)
        sums[key] = event
    return [event for event in sums.values() if event.amount]


def draw_fitted(canvas: Canvas, figure: str, box: Box, style: TextStyle) -> None:
    """As large as fits, however many digits it has. The longest take two lines."""
    share = (box.w - 4) / canvas.measure(figure, style)
    size = style.size if share >= 1 else max(SMALLEST_TEXT + 2, int(style.size * share))
    canvas.text(figure, box, style._replace(size=size))


def draw_sign(canvas: Canvas, what: What, centre: Point, size: float, alpha: float = 1) -> None:
    picture = coin if what is What.COINS else partial(icon, what)
    canvas.picture(picture(canvas.stage.pixels(size)), centre, alpha)


def chip_width(
    canvas: Canvas, language: Language, event: ScoreEvent, height: float, has_sign: bool = True
) -> float:
    has_sign &= event.what in FIGURES
    words = canvas.measure(event_figure(language, event), _chip_style(event, height))
    return words + height * (1.25 if has_sign else 0.5)


def draw_chip(
    canvas: Canvas,
    language: Language,
    event: ScoreEvent,
    centre: Point,
    height: float,
    alpha: float = 1,
    has_sign: bool = True,
) -> None:
    """An event's amount, in the colour of what it changes."""
    box = Box.around(centre, chip_width(canvas, language, event, height, has_sign), height)
    fill = IVORY if is_loss(event) else COLOURS.get(event.what, IVORY)
    canvas.shape(box, Skin(fill, NIGHT, radius=height / 2, line=2), alpha)
    words = box.inset(height * 0.2)
    if has_sign and event.what in FIGURES:
        draw_sign(canvas, event.what, (box.x + height * 0.56, centre[1]), height * 0.7, alpha)
        words = words.part(height * 0.72, 0, words.w - height * 0.72, height)
    canvas.text(event_figure(language, event), words, _chip_style(event, height), alpha)


def _chip_style(event: ScoreEvent, height: float) -> TextStyle:
    return NUMBER._replace(size=height * 0.68, colour=POMEGRANATE if is_loss(event) else NIGHT)
