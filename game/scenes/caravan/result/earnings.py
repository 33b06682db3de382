"""The coins of a paid toll, line by line."""

from typing import NamedTuple

from game.art.caravan.tokens import coin
from game.caravan.attempt import Attempt
from game.caravan.effects.events import ScoreEvent
from game.i18n.language import Language
from game.scenes.caravan.common.purse import draw_coins
from game.scenes.caravan.takings.amounts import summed
from game.scenes.caravan.takings.ledger import draw_source
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import CORAL, IVORY, LAPIS, SAFFRON
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import BODY, NUMBER, ROW, SMALL
from game.words.aloud import named
from game.words.caravan.result import earning_name

_ROWS = 6
_TOTAL = 66  # its height


class Earning(NamedTuple):
    event: ScoreEvent | None  # None for all those that have no line of their own
    coins: int


def earnings_of(attempt: Attempt) -> list[Earning]:
    """The toll's own coins come first."""
    events = sorted(summed(attempt.coin_events), key=lambda event: event.trick is not None)
    lines = [Earning(event, int(event.amount)) for event in events]
    if len(lines) > _ROWS:
        lines[_ROWS - 1 :] = [Earning(None, sum(line.coins for line in lines[_ROWS - 1 :]))]
    return lines


def draw_earnings(
    canvas: Canvas, language: Language, attempt: Attempt, purse: int, box: Box, counted: int
) -> None:
    """`purse` has these coins in it already. So many lines have been `counted`."""
    lines = earnings_of(attempt)
    rows = box.band(0, box.h - _TOTAL - 8).rows(max(len(lines), _ROWS - 1), 4)
    for place, (line, row) in enumerate(zip(lines, rows, strict=False)):
        source = line.event.source if line.event else None
        name, figure = earning_name(language, attempt, source), language.signed(line.coins)
        with canvas.described_as(named(language, name, figure), row):
            canvas.shape(row, ROW, 1 if place < counted else 0.4)
            if place >= counted:
                continue
            if line.event:
                draw_source(canvas, line.event, (row.x + 26, row.centre[1]), 34)
            style = BODY._replace(size=18, align=Align.START)
            canvas.text(name, row.part(52, 0, row.w - 156, row.h), style)
            ink = SAFFRON if line.coins > 0 else CORAL
            style = NUMBER._replace(size=26, colour=ink, align=Align.END)
            canvas.text(figure, row.part(row.w - 104, 0, 60, row.h), style)
            canvas.art(coin, (row.end - 24, row.centre[1]), 26)
    so_far = max(sum(line.coins for line in lines[:counted]), 0)
    total, kept = box.band(box.h - _TOTAL, _TOTAL).columns(2, 8)
    with canvas.described_as(
        named(language, language.say("Total"), language.signed(attempt.coins))
    ):
        canvas.shape(total, Skin(SAFFRON, IVORY, radius=18, line=2))
        draw_coins(canvas, language.signed(so_far), total, NUMBER._replace(size=42, colour=LAPIS))
    caption = language.say("Coins to spend")
    with canvas.described_as(named(language, caption, language.number(purse))):
        canvas.text(caption, kept.band(0, 24), SMALL)
        draw_coins(
            canvas, language.number(purse - attempt.coins + so_far), kept.band(24, 42), NUMBER
        )
