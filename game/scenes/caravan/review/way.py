"""A way to win a missed try, from the card where it parts from the player's."""

from game.caravan.analysis.way_to_win import Way
from game.caravan.attempt import Attempt
from game.rules import Card
from game.rules.seats import PLAYER, SEATS
from game.scenes.caravan.review.sheet import TrySheet
from game.scenes.caravan.review.trick_view import own_card
from game.scenes.common.context import Context
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA
from game.ui.drawing.styles import BODY, ROW, STRONG
from game.words.caravan import review as words


class WayToWin(TrySheet):
    def __init__(self, context: Context, missed: Attempt, way: Way) -> None:
        self._parting = min(way.parts_at // len(SEATS), len(way.attempt.round.tricks) - 1)
        super().__init__(context, way.attempt, self._parting)
        self.missed = missed
        # There is none if the try was given up before it.
        played = missed.round.plays[way.parts_at : way.parts_at + 1]
        self._played = next((it for it in played if it in missed.round.dealt[PLAYER]), None)

    def title(self) -> str:
        return self.language.say("A way to win")

    def headline(self) -> str:
        assert self.missed
        return words.way_headline(self.language, self.attempt, self.missed)

    def instead_of(self) -> Card | None:
        return self._played if self.place == self._parting else None

    def prompt(self) -> str:
        card = own_card(self.attempt, self.place) if self.place >= self._parting else None
        advice = words.advice(self.language, card, self.instead_of())
        return f"{advice} {super().prompt()}" if self.events else advice

    def draw_why(self, canvas: Canvas, box: Box) -> None:
        """The card where it parts often pays nothing itself, so what comes of it is said there."""
        if self.place != self._parting:
            super().draw_why(canvas, box)
            return
        assert self.missed
        panel = box.band(0, box.h - 64) if self.events else box
        canvas.shape(panel, ROW._replace(edge=AQUA))
        with canvas.read_together(panel):
            heading = self.language.say("Why it wins")
            canvas.text(heading, panel.band(6, 30), STRONG.tinted(AQUA))
            why = words.why_it_wins(self.language, self.attempt, self.missed)
            canvas.text(why, panel.band(36, panel.h - 42, margin=18), BODY)
        if self.events:
            super().draw_why(canvas, box.band(box.h - 58, 58))
