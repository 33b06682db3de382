"""Before the first card: the player picks a charm, and then whatever that charm asks for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.caravan.charms import CHARMS
from game.caravan.moves import Act, Move
from game.caravan.opening import Use
from game.caravan.run import Run
from game.i18n.language import Language
from game.rules import Card
from game.rules.seats import SEATS
from game.scenes.caravan.meters import draw_charm
from game.table.panels.line import Line
from game.table.table import Table
from game.ui.controls.widgets import Button, Control, Tile, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import GOLD, PANEL
from game.ui.drawing.shapes import Skin
from game.words.caravan import charm_name, charm_sentence
from game.words.cards import card_name

_MIDDLE = 640, 288
_OFFER = 470, 68
_GAP = 3
_BEGIN = Box.around((640, 456), 250, 56)


class Opening:
    def __init__(self, table: Table, do: Callable[[Move], None]) -> None:
        self._table, self._do = table, do
        self._use: Use | None = None  # as far as it has been chosen

    @property
    def asks_for_a_card(self) -> bool:
        return self._use is not None and self._use.card is None

    def line(self, language: Language) -> Line | None:
        if self._use is None:
            return None
        if self._use.card:
            card = card_name(language, self._use.card)
            return Line(language.say("Who gets your {card}?", card=card))
        if CHARMS[self._use.charm].asks_seat:
            return Line(language.say("Pick the card to trade away"))
        return Line(language.say("Pick the card to turn up: its suit will be trump"))

    def controls(self, language: Language, run: Run) -> list[Control]:
        if self._use is None:
            begin = partial(self._do, Act.BEGIN)
            words = language.say("Start playing")
            return [
                Button("begin", _BEGIN, words, begin, Tone.LEADING),
                *self._offers(language, run),
            ]
        cancel = Box.around((_MIDDLE[0], 364), 150, 40)
        seats = SEATS[1:] if self._use.card else ()
        return [
            *(self._opponent_button(language, self._use, seat) for seat in seats),
            Button("cancel", cancel, language.say("Cancel"), self.cancel),
        ]

    def choose(self, key: str) -> None:
        self.cancel()
        if CHARMS[key].asks_card:
            self._use = Use(key)
            self._table.ask_for(self._table.board.hand, partial(self._take, self._use))
        else:
            self._do(Use(key))

    def cancel(self) -> bool:
        """False if there was nothing to cancel."""
        had_begun, self._use = self._use is not None, None
        if had_begun:
            self._table.picker.hinted = None
            self._table.stop_asking()
        return had_begun

    def _take(self, use: Use, card: Card) -> None:
        self._use, self._table.picker.hinted = replace(use, card=card), card
        if not CHARMS[use.charm].asks_seat:
            self._finish(self._use)

    def _finish(self, use: Use) -> None:
        self._use = None
        self._do(use)

    def _offers(self, language: Language, run: Run) -> list[Control]:
        width, height = _OFFER
        column = Box.around((_MIDDLE[0], 319), width, len(run.usable) * (height + _GAP) - _GAP)
        offers: list[Control] = []
        for key, box in zip(run.usable, column.rows(len(run.usable), _GAP), strict=True):
            name, sentence = charm_name(language, key), charm_sentence(language, key)
            # Translators: {charm} is a charm's name.
            label = language.say("Use: {charm}", charm=name)
            paint, choose = partial(_paint_offer, key, label, sentence), partial(self.choose, key)
            skin = Skin(PANEL, GOLD, radius=14, line=2)
            offers.append(Tile(f"use:{key}", box, label, paint, choose, skin, note=sentence))
        return offers

    def _opponent_button(self, language: Language, use: Use, seat: int) -> Control:
        seating = self._table.seating
        box = seating.stage.mirror(Box.around(seating.toward(seat, 116, _MIDDLE[1]), 220, 56))
        name, trade = self._table.cast.name(language, seat), replace(use, seat=seat)
        return Button(f"seat:{seat}", box, name, partial(self._finish, trade), Tone.LEADING)


def _paint_offer(key: str, label: str, sentence: str, canvas: Canvas, box: Box) -> None:
    draw_charm(canvas, key, label, sentence, box)
