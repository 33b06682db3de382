"""The review's title and tabs, and the ways between its panes."""

from game.art.teahouse.cloth import table_cloth
from game.play.review.grading import Review, Scope
from game.play.review.subject import Decision, Subject
from game.rules import Match
from game.scenes.common.context import Context
from game.scenes.common.page import Page
from game.scenes.review.both_cards import BothCards
from game.scenes.review.every_trick import EveryTrick
from game.scenes.review.key_decisions import KeyDecisions
from game.scenes.review.pane import Pane
from game.scenes.review.rounds import Rounds
from game.ui.controls.widgets import Button, Control, tabs
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import SAFFRON
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import HEADING
from game.ui.input.events import Event, page_turn
from game.words.matches import match_title


class ReviewScene(Page):
    def __init__(self, context: Context, subject: Subject, scope: Scope) -> None:
        super().__init__(context)
        self.review = review = Review(subject, context.thinker, context.store, scope or 0)
        self.key_decisions = KeyDecisions(context, review, self, scope)
        self.tricks = EveryTrick(context, review, self, scope or 0)
        self._tabs: dict[str, Pane] = {
            "key": self.key_decisions,
            "tricks": self.tricks,
            "rounds": Rounds(context, review, self),
        }
        self.pane: Pane = self.key_decisions
        self._came_from: list[tuple[Pane, str | None]] = []  # each with the key of its focus
        seed = subject.rounds[0].match.seed
        self._is_daily = any(it.daily for it in context.store.numbered(seed))

    @property
    def is_moving(self) -> bool:
        return self.review.is_working or self.pane.is_moving

    @property
    def match_on_show(self) -> Match:
        scope = self.key_decisions.scope if self.pane is self.key_decisions else None
        return self.review.subject.rounds[self.tricks.round_index if scope is None else scope].match

    def title(self) -> str:
        name = match_title(self.language, self.review.subject.record.match.seed, self._is_daily)
        return self.language.say("Review: {match}", match=name)

    def prompt(self) -> str:
        return self.pane.prompt()

    def leave(self) -> None:
        self.pane.close()
        self.review.close()

    def update(self, seconds: float) -> bool:
        return self.review.update() | self.pane.update(seconds)

    def handle(self, event: Event) -> bool:
        if way := page_turn(event):
            self.pane.turn(way)
            return True
        return super().handle(event)

    def back(self) -> None:
        if self._came_from:
            self.pane.close()
            self.pane, self.focus.key = self._came_from.pop()
        else:
            super().back()

    def show_decision(self, decision: Decision) -> None:
        self.tricks.jump(decision)
        self._enter(self.tricks)

    def show_round(self, index: int) -> None:
        self.tricks.open_round(index)
        self._enter(self.tricks)

    def compare(self, decision: Decision) -> None:
        self._enter(BothCards(self.context, self.review, self, decision))

    def controls(self) -> list[Control]:
        say = self.language.say
        names = {
            "key": say("Key decisions"),
            "tricks": say("Every trick"),
            "rounds": say("The rounds"),
        }
        shown = next((key for key, pane in self._tabs.items() if pane is self.pane), "tricks")
        return [
            *self.pane.controls(),
            *tabs("tab", Box(604, 26, 520, 46), names, shown, self._show_tab),
            Button("back", Box(28, 30, 128, 38), say("Back"), self.back, icon=Icon.BACK),
            self.language_button(Box(1140, 30, 112, 38)),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.backdrop(table_cloth(canvas.stage.size, self.context.settings.theme))
        style = HEADING._replace(colour=SAFFRON, align=Align.START)
        canvas.text(self.title(), Box(170, 24, 424, 50), style)
        self.pane.paint(canvas)

    def _enter(self, pane: Pane) -> None:
        focused = self.focus.among(self.controls())
        self._came_from.append((self.pane, focused.key if focused else None))
        self.pane, self.focus.key = pane, None

    def _show_tab(self, key: str) -> None:
        self.pane.close()
        scope = self.key_decisions.scope
        if self.pane is self.key_decisions and scope not in (None, self.tricks.round_index):
            self.tricks.open_round(scope or 0)
        self.pane, self._came_from = self._tabs[key], []
