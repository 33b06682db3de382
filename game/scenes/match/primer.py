"""The rules in brief, on one sheet before the very first match."""

from game.rules.cards import parse_cards
from game.rules.house_rules import Rules
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.table.cards.pictures import draw_fan
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centred
from game.ui.drawing.palette import LAPIS, SAFFRON
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import BODY, HEADING, NUMBER
from game.words.rules import cost_range_words


class Primer(Sheet):
    box = centred(1020, 540)
    has_back = False

    def __init__(self, context: Context, rules: Rules, target: int) -> None:
        super().__init__(context)
        self._rules, self._target = rules, target

    def title(self) -> str:
        return self.language.say("Knaves in a nutshell")

    def fill(self, canvas: Canvas) -> None:
        language, settings = self.language, self.context.settings
        columns = self.body.band(10, 320).columns(3, 16)
        tricks, knaves, goal = ((column.centre[0], column.y + 88) for column in columns)
        draw_fan(canvas, parse_cards("4C 9C AC"), tricks, 156, settings)
        draw_fan(canvas, self._rules.knaves, knaves, 156, settings, rules=self._rules)
        canvas.icon(Icon.STAR, goal, 170, SAFFRON)
        number = NUMBER._replace(size=64, colour=LAPIS)
        with canvas.described_as(""):  # its heading has the number
            canvas.text(language.number(self._target), columns[2].band(43, 90), number)
        texts = (
            (language.say("Tricks score"), language.say("Each trick you take is one point.")),
            (
                language.say("Knaves cost")
                if any(self._rules.costs)
                else language.say("The knaves"),
                cost_range_words(language, self._rules),
            ),
            (
                language.say("First to {target}", target=self._target),
                language.say("Rounds add up. Totals count when a round ends."),
            ),
        )
        for column, (heading, words) in zip(columns, texts, strict=True):
            canvas.text(heading, column.band(190, 46), HEADING._replace(size=30))
            canvas.text(words, column.band(236, 76, margin=12), BODY)

    def contents(self) -> list[Control]:
        box = self.body.band(346, 60, margin=330)
        return [Button("start", box, self.language.say("Deal"), self.back, Tone.LEADING)]

    def back(self) -> None:
        self.context.change(seen_primer=True)
        super().back()
