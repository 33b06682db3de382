"""A try, trick by trick: what each paid, and why. It gives no grades."""

from functools import partial

from game.caravan.attempt import Attempt
from game.caravan.effects.events import ScoreEvent
from game.rules import Card
from game.scenes.caravan.review.chart import CHART, TrickList, draw_chart
from game.scenes.caravan.review.trick_view import draw_trick
from game.scenes.caravan.takings.board import draw_board
from game.scenes.caravan.takings.counter import Reading, up_to
from game.scenes.caravan.takings.ledger import draw_ledger
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import MIST, SAFFRON
from game.ui.drawing.patches import Patches
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import BODY, STRONG
from game.words.caravan import review as words

HEADLINE = Box(290, 120, 700, 40)
_PROMPT = Box(176, 298, 928, 42)
_LEDGER, _BOARD = Box(576, 346, 584, 200), Box(576, 556, 584, 106)
_ALL = Box(112, 164, 1056, 508)


class TrySheet(Sheet):
    missed: Attempt | None = None  # drawn beside it in the chart

    def __init__(self, context: Context, attempt: Attempt, place: int = 0) -> None:
        super().__init__(context)
        self.attempt, self.place = attempt, place
        self._patches = Patches()

    def headline(self) -> str:
        raise NotImplementedError

    def instead_of(self) -> Card | None:
        return None

    def prompt(self) -> str:
        if not self.attempt.round.tricks:
            return self.language.say("No trick was played.")
        return words.paid_words(self.language, self.attempt, self.place)

    def contents(self) -> list[Control]:
        say, count = self.language.say, len(self.attempt.round.tricks)
        if not count:
            return []
        labels = [say("Trick {trick} of {tricks}", trick=n + 1, tricks=count) for n in range(count)]

        def arrow(key: str, x: float, label: str, icon: Icon, place: int) -> Control:
            box, show = Box(x, _PROMPT.y + 4, 52, 34), partial(self.show, place)
            return Button(
                key, box, label, show, icon=icon, icon_only=True, enabled=0 <= place < count
            )

        return [
            TrickList("tricks", CHART, say("Tricks"), labels, self.place, self.show),
            arrow("earlier", CHART.x, say("Earlier trick"), Icon.BACK, self.place - 1),
            arrow("later", CHART.end - 52, say("Later trick"), Icon.FORWARD, self.place + 1),
        ]

    def show(self, place: int) -> None:
        self.place = place
        self.screen.sounds.play(Sound.TICK)

    def fill(self, canvas: Canvas) -> None:
        canvas.text(self.headline(), HEADLINE, STRONG)
        state = self.attempt.serial, self.place
        self._patches.draw(canvas, _ALL, state, partial(self._draw_trick, canvas))

    @property
    def events(self) -> tuple[ScoreEvent, ...]:
        """Those of the deal go with the first trick."""
        dealt = self.attempt.events_of(None) if self.place == 0 else ()
        return dealt + self.attempt.events_of(self.place)

    def draw_why(self, canvas: Canvas, box: Box) -> None:
        draw_ledger(canvas, self.language, self.events, box)
        if not self.events:
            canvas.text(self.language.say("Nothing paid in this trick."), box, BODY.tinted(MIST))

    def _draw_trick(self, canvas: Canvas) -> None:
        language, attempt, place = self.language, self.attempt, self.place
        with canvas.described_as(""):  # the list and the prompt say the same
            draw_chart(canvas, language, attempt, place, self.missed)
            canvas.text(self.prompt(), _PROMPT, STRONG.tinted(SAFFRON))
        if not attempt.round.tricks:
            return
        settings, cast = self.context.settings, self.context.cast(attempt.stop.opponents)
        draw_trick(canvas, language, settings, cast, attempt, place, self.instead_of())
        self.draw_why(canvas, _LEDGER)
        draw_board(canvas, language, _BOARD, Reading.of(up_to(attempt, place + 1)))
