"""A second look at the last trick."""

from game.rules.seats import PLAYER
from game.rules.trick import Trick
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.table.card_pictures import PLAIN, Marks, draw_card, upright_at
from game.table.cast import Cast
from game.ui.canvas import Canvas
from game.ui.events import Command, Event, Key
from game.ui.layout import centred
from game.ui.palette import AQUA
from game.ui.styles import BODY, SMALL, STRONG


class LastTrick(Sheet):
    box = centred(760, 480)

    def __init__(self, context: Context, trick: Trick, cast: Cast) -> None:
        super().__init__(context)
        self._trick, self._cast = trick, cast

    def title(self) -> str:
        return self.language.say("Last trick")

    def handle(self, event: Event) -> bool:
        if isinstance(event, Key) and event.command is Command.LAST_TRICK:
            self.back()
            return True
        return super().handle(event)

    def fill(self, canvas: Canvas) -> None:
        language, trick = self.language, self._trick
        columns = map(canvas.stage.mirror, self.body.inset(30).columns(3))
        for seat, column in zip((1, 0, 2), columns, strict=True):  # as they sit
            card = next(card for card in trick.cards if trick.seat_of(card) == seat)
            marks = Marks(ring=AQUA, glows=True) if seat == trick.taker else PLAIN
            pose = upright_at(canvas, (column.centre[0], column.y + 148), 196)
            draw_card(canvas, card, pose, self.context.manner(), marks)
            canvas.text(self._cast.name(language, seat), column.band(2, 32), STRONG)
            if seat == trick.leader:
                canvas.text(language.say("Led the trick"), column.band(266, 26), SMALL)
        if trick.taker == PLAYER:
            words = language.say("You took the trick.")
        else:
            words = language.say(
                "{name} took the trick.", name=self._cast.name(language, trick.taker)
            )
        canvas.text(words, self.body.band(308, 36), BODY)
