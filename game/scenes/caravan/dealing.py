"""The empty table, for the rare moment in which a deal's goal is still being found."""

from game.art.caravan.skylines import stop_cloth
from game.caravan.run import Phase
from game.play.caravan import LiveRun
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import Page
from game.table.panels.line import Line, Voice, draw_line
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.input.events import Command, Event, Key
from game.words.caravan import city_name


class DealingScene(Page):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self.live = live

    @property
    def is_moving(self) -> bool:
        return True

    def title(self) -> str:
        return city_name(self.language, self.live.run.stop.city)

    def prompt(self) -> str:
        return self.language.say("Shuffling…")

    def controls(self) -> list[Control]:
        return [Button("leave", Box(1100, 28, 150, 38), self.language.say("Main menu"), self.back)]

    def handle(self, event: Event) -> bool:
        is_enter = isinstance(event, Key) and event.command is Command.PRESS
        return is_enter or super().handle(event)  # Enter is meant to hurry the deal, not to leave

    def back(self) -> None:
        self.go.menu()

    def update(self, seconds: float) -> bool:
        self.live.update()
        if self.live.run.phase is not Phase.DEALING:
            self.go(to.CARAVAN_SCENE, self.live)
        return False

    def paint(self, canvas: Canvas) -> None:
        city, theme = self.live.run.stop.city, self.context.settings.theme
        canvas.backdrop(stop_cloth(canvas.stage.size, city, theme))
        with canvas.described_as(""):  # it is the prompt
            draw_line(canvas, Line(self.prompt(), Voice.NOTICE))
