"""The end of a run."""

from game.play.caravan import LiveRun
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.widgets import Button, Control


class Ending(Sheet):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self._live = live

    def title(self) -> str:
        return self.language.say("Go on")

    def contents(self) -> list[Control]:
        return [Button("go_on", self.body.band(0, 58, margin=300), self.title(), self._go_on)]

    def _go_on(self) -> None:
        self.go.menu()
