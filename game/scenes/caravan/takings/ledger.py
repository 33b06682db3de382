"""Events by their sources: a picture, a name, and what each has added."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from pygame import Surface

from game.art.caravan.camels import walking_camel
from game.art.caravan.icons import icon
from game.art.caravan.tokens import flame
from game.art.cards.knaves import knave_medal
from game.caravan.content.basics import GIFT, KNAVE
from game.caravan.effects.events import Origin, ScoreEvent, Source, What
from game.i18n.language import Language
from game.rules import Suit
from game.scenes.caravan.common.things import thing_picture
from game.scenes.caravan.takings.amounts import chip_width, draw_chip, summed
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, Point, Stage
from game.ui.drawing.styles import ROW, SMALL, STRONG
from game.words.caravan.content import source_name
from game.words.caravan.takings import events_words

_ROW, _GAP, _CHIP = 58, 5, 26
_PICTURE, _BASIC_SHARE = 46, 0.86
_BASIC_PICTURES: dict[str, Callable[[int], Surface]] = {
    "card": partial(icon, What.LOAD),
    "trick": partial(icon, What.POINTS),
    "town": partial(icon, What.TOLL),
    "boss": partial(icon, What.TOLL),
    "surplus": partial(flame, 1),
    "spare": partial(walking_camel, 0, 2, False),
}


def by_source(events: Sequence[ScoreEvent]) -> dict[Source, list[ScoreEvent]]:
    """The basic rules come first."""
    entries: dict[Source, list[ScoreEvent]] = {}
    for event in sorted(summed(events), key=lambda it: it.source.origin is not Origin.BASIC):
        entries.setdefault(event.source, []).append(event)
    return entries


def draw_source(canvas: Canvas, event: ScoreEvent, centre: Point, size: float) -> None:
    """Knaves that are taken or dropped have the face of the first."""
    source = event.source
    picture: Callable[[int], Surface] = partial(thing_picture, source)
    if source in (KNAVE, GIFT) and event.card:
        picture = partial(knave_medal, event.card.suit, four_colour=False)
    elif source.origin is Origin.BASIC:
        picture, size = _BASIC_PICTURES.get(source.key, picture), _BASIC_SHARE * size
    elif source.origin in (Origin.RANK, Origin.TWIST):
        picture = partial(flame, 1 + (source.origin is Origin.RANK))
    canvas.art(picture, centre, size)


def ledger_pictures(stage: Stage, charms: Sequence[Source]) -> Iterator[Surface]:
    """Those that it is likely to show, one at a time."""
    for picture in _BASIC_PICTURES.values():
        yield picture(stage.pixels(_BASIC_SHARE * _PICTURE))
    for suit in Suit:
        yield knave_medal(suit, stage.pixels(_PICTURE), four_colour=False)
    for source in charms:
        yield thing_picture(source, stage.pixels(_PICTURE))


def draw_ledger(canvas: Canvas, language: Language, events: Sequence[ScoreEvent], box: Box) -> None:
    """In two columns. What has no room shares the last cell."""
    rows = int((box.h + _GAP) // (_ROW + _GAP))
    bands = (box.band(row * (_ROW + _GAP), _ROW) for row in range(rows))
    cells = [cell for band in bands for cell in band.columns(2, _GAP)]
    entries = list(by_source(events).values())
    if len(entries) > len(cells):
        entries, rest = entries[: len(cells) - 1], entries[len(cells) - 1 :]
        with canvas.described_as(events_words(language, chain(*rest)), cells[-1]):
            canvas.shape(cells[-1], ROW)
            canvas.text(language.say("and {n} more", n=len(rest)), cells[-1], SMALL)
    for own, cell in zip(entries, cells, strict=False):
        with canvas.described_as(events_words(language, own), cell):
            _draw_entry(canvas, language, own, cell)


def _draw_entry(
    canvas: Canvas, language: Language, events: Sequence[ScoreEvent], cell: Box
) -> None:
    canvas.shape(cell, ROW)
    source = events[0].source
    draw_source(canvas, events[0], (cell.x + 30, cell.centre[1]), _PICTURE)
    room = cell.part(60, 0, cell.w - 66, cell.h)
    name = STRONG._replace(size=16, align=Align.START)
    canvas.text(source_name(language, source), room.band(2, 25), name)
    x = room.x
    for event in events:
        width = chip_width(canvas, language, event, _CHIP)
        if x == room.x or x + width <= cell.end:
            draw_chip(canvas, language, event, (x + width / 2, cell.bottom - 17), _CHIP)
        x += width + 4
