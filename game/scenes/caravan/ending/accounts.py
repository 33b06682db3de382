"""A run's accounts: a bar for each stop's takings, and what each charm added."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial, reduce
from math import log10
from typing import NamedTuple

from game.art.caravan.tokens import Glass, glass
from game.caravan.kit import Held
from game.caravan.roads import STOPS, City, city_at, is_boss_stop
from game.caravan.run import Run
from game.caravan.settling import credited
from game.i18n.language import Language
from game.scenes.caravan.common.figures import draw_figure
from game.scenes.caravan.common.things import charm, draw_picture
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, IVORY, MIST, SAFFRON, TILE
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import CAPTION, PLATE, SMALL, STRONG
from game.ui.drawing.tween import ease_out
from game.words.aloud import listed, named
from game.words.caravan.bazaar import added_words
from game.words.caravan.content import charm_name
from game.words.caravan.numbers import amount
from game.words.caravan.places import city_name

_BARS = Box(24, 296, 840, 206)
_BUILD = Box(874, 296, 382, 206)
_SHORTEST, _TALLEST = 26, 142
_MOST_CHARMS = 8  # that the panel has room for
_PLATE = PLATE._replace(opacity=0.96)  # or the city shows through the figures


class StopAccount(NamedTuple):
    """One stop of the accounts."""

    stop: int  # its index
    takings: int  # 0 unless it was paid
    misses: int

    @property
    def city(self) -> City:
        return city_at(self.stop)


def accounts_of(run: Run) -> list[StopAccount]:
    """The road's twelve stops, or the last twelve of the endless road."""
    first = max(run.stop_index + 1 - STOPS, 0)
    accounts = []
    for index in range(first, first + STOPS):
        tries = [it for it in run.tries if it.stop.index == index and it.is_over]
        takings = sum(it.takings for it in tries if it.is_paid)
        accounts.append(StopAccount(index, takings, sum(not it.is_paid for it in tries)))
    return accounts


def charms_of(run: Run) -> list[Held]:
    """Those that added most come first, even if they have since been sold or used up."""
    paid = [it for it in run.tries if it.is_paid]
    carried = dict.fromkeys(key for it in paid for key in it.kit.charm_keys)
    gone = tuple(Held(key, 0) for key in carried if key not in run.kit.charm_keys)
    gone = reduce(credited, paid, replace(run.kit, charms=gone)).charms
    return sorted((*run.kit.charms, *gone), key=lambda it: -it.added)[:_MOST_CHARMS]


def draw_bars(
    canvas: Canvas,
    language: Language,
    accounts: Sequence[StopAccount],
    counted: Callable[[int], float],
) -> None:
    """Their heights go by the number of digits, since takings grow a hundredfold and more."""
    paid = [it for it in accounts if it.takings]
    words = (
        named(language, city_name(language, it.city), amount(language, it.takings)) for it in paid
    )
    sizes = [log10(it.takings) for it in paid]
    least, span = min(sizes, default=0), max(max(sizes, default=0) - min(sizes, default=0), 0.5)
    canvas.shape(_BARS, _PLATE)
    with canvas.described_as(listed(language, words) if paid else "", _BARS):
        columns = _BARS.inset(6).columns(len(accounts))
        for place, (account, column) in enumerate(zip(accounts, columns, strict=True)):
            floor, share = column.bottom - 30, counted(place) if account.takings else 0
            name = CAPTION.tinted(IVORY if share else MIST)
            canvas.text(city_name(language, account.city), column.band(column.h - 28, 22), name)
            bar = Box(column.x + 10, floor - 5, column.w - 20, 5)
            canvas.shape(bar, Skin(TILE, radius=2))
            if share:
                full = _SHORTEST + (_TALLEST - _SHORTEST) * (log10(account.takings) - least) / span
                height = max(6, full * ease_out(share))
                colour = SAFFRON if is_boss_stop(account.stop) else AQUA
                canvas.fill(bar._replace(y=floor - height, h=height), colour)
                figure = Box(column.x + 3, floor - height - 24, column.w - 6, 22)
                draw_figure(canvas, language, account.takings, figure, STRONG._replace(size=15))
            for miss in range(min(account.misses, 3)):
                spot = column.centre[0] + 15 * (miss - (min(account.misses, 3) - 1) / 2), floor - 18
                canvas.art(partial(glass, Glass.SPILLING), spot, 30)


def draw_build(
    canvas: Canvas, language: Language, charms: Sequence[Held], kept: Collection[str]
) -> None:
    canvas.shape(_BUILD, _PLATE)
    if not charms:
        advice = language.say("You carried no charm. They are what makes the takings grow.")
        canvas.text(advice, _BUILD.inset(30, 20), SMALL._replace(size=18))
        return
    heading = STRONG._replace(size=16, colour=MIST)
    canvas.text(language.say("What your charms added"), _BUILD.band(3, 26), heading)
    rows = _BUILD.band(30, 172, margin=6).rows(max(3, (len(charms) + 1) // 2))
    cells = (cell for row in rows for cell in row.columns(2))
    for held, cell in zip(charms, cells, strict=False):
        name, size = charm_name(language, held.key), min(cell.h - 4, 46)
        is_gone = held.key not in kept  # the eye is told by the grey
        aloud = language.say("{charm} (gone)", charm=name) if is_gone else name
        centre = cell.x + size / 2 + 1, cell.centre[1]
        draw_picture(canvas, charm(held.key), centre, size, is_grey=is_gone)
        words = Box(cell.x + size + 7, cell.centre[1] - 21, cell.w - size - 7, 42)
        with canvas.described_as(named(language, aloud, added_words(language, held)), cell):
            caption = CAPTION._replace(colour=MIST if is_gone else IVORY, align=Align.START)
            canvas.text(name, words.band(0, 21), caption)
            style = STRONG._replace(size=16, colour=SAFFRON, align=Align.START)
            if held.added <= 0 < held.earned:
                coins = language.count("+{n} coin", "+{n} coins", held.earned)
                canvas.text(coins, words.band(21, 21), style)
            else:
                draw_figure(canvas, language, held.added, words.band(21, 21), style, is_gain=True)
