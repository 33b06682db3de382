"""The roads and the high scores."""

from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.widgets import Button, Control


class CaravanStart(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)

    def title(self) -> str:
        return self.language.say("Go on")

    def contents(self) -> list[Control]:
        return [Button("go_on", self.body.band(0, 58, margin=300), self.title(), self._go_on)]

    def _go_on(self) -> None:
        self.go.new_caravan(1)
