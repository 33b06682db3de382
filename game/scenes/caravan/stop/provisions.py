"""The provisions at the table: their tray, and choosing the card or suit that one asks for."""

import math
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from game.caravan.content.provisions import PROVISIONS, Asks
from game.caravan.effects.events import Source, What
from game.caravan.moves import Use
from game.caravan.run import Run
from game.caravan.scoring import definition_of
from game.i18n.language import Language
from game.rules import Card, Suit
from game.rules.seats import PLAYER
from game.scenes.caravan.common.things import draw_picture, provision
from game.scenes.caravan.stop import layout
from game.scenes.caravan.stop.charm_rack import draw_jump
from game.scenes.caravan.stop.notes import Spot
from game.table.panels.line import Line
from game.table.table import Table
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, NIGHT, SAFFRON
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import CAPTION, PLATE, STRONG
from game.words.caravan import table as words
from game.words.caravan.content import source_name
from game.words.cards import SIGNS, suit_title

_ROW = 3
_SUITS = Box(316, 450, 648, 46)  # where the line was: a card may have been led


class Slot(NamedTuple):
    key: str
    is_spent: bool
    is_barred: bool  # for the rest of the try
    box: Box


def slots_of(run: Run) -> list[Slot]:
    """A spent one keeps its place until the try ends, since it may have yet to pay."""
    attempt = run.current
    granted = dict.fromkeys(
        key for it in attempt.in_play.sources if (key := definition_of(it).grants)
    )
    used, left = {use.key for use in attempt.used}, list(run.kit.provisions)
    states = [(key, key in used) for key in granted]
    for key in attempt.kit.provisions:
        states.append((key, key not in left))
        if key in left:
            left.remove(key)
    tray, size = _tray(len(states)), _size(len(states))
    bars_held, slots = attempt.in_play.standing(What.NO_PROVISIONS) > 0, []
    for place, (key, is_spent) in enumerate(states):
        row, column = divmod(place, _ROW)
        across = column - (min(_ROW, len(states) - row * _ROW) - 1) / 2
        centre = tray.centre[0] + across * (size + 4), tray.y + 25 + (size + 3) * (row + 0.5)
        is_late = PROVISIONS[key].is_opening and bool(attempt.round.turns_of(PLAYER))
        is_barred = is_late or (bars_held and place >= len(granted))
        slots.append(Slot(key, is_spent, is_barred, Box.around(centre, size, size)))
    return slots


def _size(count: int) -> int:
    return 68 if count < _ROW else 50


def _tray(count: int) -> Box:
    height = 28 + (_size(count) + 3) * math.ceil(count / _ROW)
    return layout.PROVISIONS.band(layout.PROVISIONS.h - height, height)


class Provisions:
    def __init__(self, table: Table, use: Callable[[Use], None]) -> None:
        self._table, self._use = table, use
        self.slots: list[Slot] = []
        self.asking: str | None = None  # the key of the one whose card or suit is being chosen
        self._usable: Collection[str] = ()

    @property
    def places(self) -> dict[Source, Box]:
        return {provision(slot.key): slot.box for slot in self.slots if slot.is_spent}

    @property
    def asks_for_a_suit(self) -> bool:
        return self.asking is not None and PROVISIONS[self.asking].asks is Asks.SUIT

    @property
    def usable(self) -> Collection[str]:
        return self._usable if self._table.awaits_card or self.asking else ()

    def take_stock(self, run: Run) -> None:
        self.slots, self._usable = slots_of(run), run.usable

    def line(self, language: Language) -> Line | None:
        if self.asking:
            return Line(words.asking_words(language, self.asking))
        names_trump = any(PROVISIONS[key].asks is Asks.SUIT for key in self.usable)
        if names_trump and self._table.board.lying.led is None:  # a lead would end the chance
            return Line(language.say("Name trump with the decree, or lead a card"))
        return None

    def spots(self, language: Language) -> list[Spot]:
        return [
            Spot(
                f"provision:{place}",
                slot.box,
                source_name(language, provision(slot.key)),
                partial(self._choose, slot),
                note=words.provision_note(language, slot.key, slot.is_spent, self._can_use(slot)),
            )
            for place, slot in enumerate(self.slots)
        ]

    def choices(self, language: Language) -> list[Control]:
        if self.asking is None:
            return []
        suits: list[Control] = [
            Button(
                f"suit:{suit.name.lower()}",
                box,
                f"{SIGNS[suit]} {suit_title(language, suit)}",
                partial(self._finish, self.asking, suit),
            )
            for suit, box in zip(Suit, _SUITS.columns(len(Suit), 6), strict=True)
            if self.asks_for_a_suit
        ]
        return [*suits, Button("cancel", layout.LAST_TRICK, language.say("Cancel"), self.cancel)]

    def cancel(self) -> bool:
        """False if there was nothing to cancel."""
        had_begun, self.asking = self.asking is not None, None
        if had_begun:
            self._table.stop_asking()
        return had_begun

    def draw(
        self, canvas: Canvas, language: Language, jumps: Mapping[Source, float], is_still: bool
    ) -> None:
        if not self.slots:
            return
        tray, usable = _tray(len(self.slots)), self.usable
        canvas.shape(tray, PLATE._replace(edge=SAFFRON, line=2) if usable else PLATE)
        caption, style = language.say("Provisions"), CAPTION
        if any(PROVISIONS[key].is_opening for key in usable):
            caption = language.say("Before your first card")
            style = STRONG._replace(size=14, colour=SAFFRON)
        canvas.text(caption, tray.band(3, 22, margin=4), style)
        for slot in self.slots:
            source = provision(slot.key)
            if slot.is_spent and source in jumps:
                draw_jump(canvas, source, slot.box, jumps[source], is_still)
            else:
                is_grey = slot.is_spent or slot.is_barred
                draw_picture(canvas, source, slot.box.centre, slot.box.w, is_grey)
            if slot.is_spent:
                canvas.dot((slot.box.end - 9, slot.box.bottom - 9), 10, AQUA)
                canvas.icon(Icon.CHECK, (slot.box.end - 9, slot.box.bottom - 9), 13, NIGHT)

    def _can_use(self, slot: Slot) -> bool:
        return not (slot.is_spent or slot.is_barred) and slot.key in self.usable

    def _choose(self, slot: Slot) -> None:
        if not self._can_use(slot):
            return
        self.cancel()
        asks = PROVISIONS[slot.key].asks
        if asks is Asks.NOTHING:
            self._use(Use(slot.key))
        else:
            self.asking = slot.key
            cards = self._table.board.hand if asks is Asks.CARD else ()
            self._table.ask_for(cards, partial(self._finish, slot.key))

    def _finish(self, key: str, choice: Card | Suit) -> None:
        self.cancel()
        self._use(Use(key, choice))
