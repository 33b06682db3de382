"""House rules: what each knave costs, the turned-up knave, the target and the seating."""

from dataclasses import replace
from functools import partial

from game.rules import Card, Rules
from game.rules.house_rules import HIGHEST_COST, KNAVES, STANDARD
from game.rules.scoring import DEFAULT_TARGET, TRICK_POINTS
from game.rules.view import HAND_SIZE
from game.scenes.common.page import Sheet
from game.storage.settings.values import TARGETS
from game.table.cards.pictures import draw_card, upright_at
from game.ui.controls.widgets import Button, Control, Switch, Tone, options
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.palette import CORAL, MIST
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import COST, IVORY_BADGE, NUMBER, ROW, SMALL, STRONG
from game.words.aloud import named
from game.words.cards import card_in_words

_PANEL = ROW._replace(opacity=0.35)
_TARGET_STEPS = (-5, -1, 1, 5)


class HouseRules(Sheet):
    box = centred(1200, 684)

    def title(self) -> str:
        return self.language.say("House rules")

    def prompt(self) -> str:
        if self._is_uphill:
            return self.language.say(
                "These knaves cost as much as all the tricks bring, or more. "
                "Totals will mostly fall, so a match may never end."
            )
        return self.language.say(
            "The daily match and the Caravan keep their own costs and target. "
            "Matches with other costs or the turned-up rule are counted apart."
        )

    @property
    def _is_uphill(self) -> bool:
        return sum(self.context.settings.rules.costs) >= HAND_SIZE * TRICK_POINTS

    @property
    def _costs_panel(self) -> Box:
        return self.body.part(0, 6, 620, 470)

    @property
    def _side(self) -> Box:
        return self.body.part(636, 6, 484, 470)

    def _knave_columns(self) -> list[tuple[Card, Box]]:
        columns = self._costs_panel.band(56, 260, margin=14).columns(len(KNAVES), 8)
        return list(zip(KNAVES, columns, strict=True))

    def fill(self, canvas: Canvas) -> None:
        language, now = self.language, self.context.settings
        canvas.shape(self._costs_panel, _PANEL)
        canvas.text(language.say("What each knave costs"), self._costs_panel.band(12, 34), STRONG)
        for knave, column in self._knave_columns():
            cost = now.rules.cost(knave)
            words = language.say("{knave}: {cost}", knave=card_in_words(language, knave), cost=cost)
            with canvas.described_as(words, column):
                pose = upright_at(canvas, (column.centre[0], column.y + 96), 188)
                draw_card(canvas, knave, pose, self.context.settings, rules=now.rules)
                badge = column.band(208, 44, margin=44)
                canvas.tag(language.number(cost), badge, COST._replace(size=26), IVORY_BADGE)
        label = self._costs_panel.band(326, 26, margin=18)
        canvas.text(language.say("Presets"), label, SMALL.aligned(Align.START))
        target = self._side.band(0, 136)
        canvas.shape(target, _PANEL)
        heading, number = language.say("Points to win"), NUMBER._replace(size=48)
        with canvas.described_as(named(language, heading, language.number(now.target)), target):
            canvas.text(heading, target.band(12, 34), STRONG)
            canvas.text(language.number(now.target), target.band(54, 66, margin=180), number)
        style = SMALL._replace(size=17, colour=CORAL if self._is_uphill else MIST)
        canvas.text(self.prompt(), self.body.band(490, 64, margin=40), style)

    def contents(self) -> list[Control]:
        say, now, change = self.language.say, self.context.settings, self.context.change
        is_usual = (now.rules, now.target, now.anticlockwise) == (STANDARD, DEFAULT_TARGET, False)
        return [
            *self._cost_buttons(),
            *self._presets(),
            *self._target_buttons(),
            Switch(
                "turned_up",
                self._side.band(150, 112),
                say("A turned-up knave counts"),
                now.rules.last_trick_takes_turned_up,
                lambda on: change(rules=replace(now.rules, last_trick_takes_turned_up=on)),
                note=say("It goes to whoever takes the last trick."),
            ),
            Switch(
                "anticlockwise",
                self._side.band(276, 112),
                say("Play anticlockwise"),
                now.anticlockwise,
                lambda on: change(anticlockwise=on),
                note=say("As in Hokm. Only the seating changes."),
            ),
            Button(
                "standard",
                self._side.band(414, 46, margin=60),
                say("Back to the standard rules"),
                partial(change, rules=STANDARD, target=DEFAULT_TARGET, anticlockwise=False),
                enabled=not is_usual,
            ),
        ]

    def _cost_buttons(self) -> list[Control]:
        say = self.language.say
        buttons: list[Control] = []
        for knave, column in self._knave_columns():
            name, row = card_in_words(self.language, knave), column.band(210, 40)
            ways = (
                (-1, Icon.MINUS, 0, say("Lower the cost of the {knave}", knave=name)),
                (1, Icon.PLUS, row.w - 40, say("Raise the cost of the {knave}", knave=name)),
            )
            buttons += [
                Button(
                    f"cost:{knave.suit}{step:+}",
                    row.part(x, 0, 40, row.h),
                    label,
                    partial(self._step_cost, knave, step),
                    Tone.OPTION,
                    icon,
                    icon_only=True,
                )
                for step, icon, x, label in ways
            ]
        return buttons

    def _step_cost(self, knave: Card, step: int) -> None:
        rules = self.context.settings.rules
        costs = (rules.cost(other) + step * (other == knave) for other in KNAVES)
        self._set_costs(tuple(max(0, min(HIGHEST_COST, cost)) for cost in costs))

    def _set_costs(self, costs: tuple[int, ...]) -> None:
        hearts, diamonds, clubs, spades = costs
        turned_up = self.context.settings.rules.last_trick_takes_turned_up
        self.context.change(rules=Rules(hearts, diamonds, clubs, spades, turned_up))

    def _presets(self) -> list[Control]:
        say, chosen = self.language.say, self.context.settings.rules.costs
        presets = (
            {
                STANDARD.costs: say("Standard"),
                (1, 2, 4, 3): say("Clubs cost most"),
                (1, 2, 3, 4): say("Reversed"),
            },
            {
                (2, 2, 2, 2): say("All alike"),
                (8, 6, 4, 2): say("Doubled"),
                (9, 0, 0, 0): say("Hearts only"),
            },
        )
        rows = self._costs_panel.band(358, 96, margin=14).rows(len(presets), 8)
        return [
            option
            for row, labels in zip(rows, presets, strict=True)
            for option in options("preset", row, labels, chosen, self._set_costs, say("Presets"))
        ]

    def _target_buttons(self) -> list[Control]:
        row = self._side.band(64, 46, margin=24)
        cells = [
            *row.part(0, 0, 148, row.h).columns(2, 8),
            *row.part(288, 0, 148, row.h).columns(2, 8),
        ]
        return [
            Button(
                f"target{step:+}",
                cell,
                self.language.signed(step),
                partial(self._step_target, step),
                Tone.OPTION,
                note=self.language.say("Points to win"),
            )
            for step, cell in zip(_TARGET_STEPS, cells, strict=True)
        ]

    def _step_target(self, step: int) -> None:
        target = self.context.settings.target + step
        self.context.change(target=max(TARGETS[0], min(TARGETS[-1], target)))
