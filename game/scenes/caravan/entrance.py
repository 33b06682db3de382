"""A boss's entrance."""

from game.caravan.moves import Act
from game.play.caravan import LiveRun
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.widgets import Button, Control


class Entrance(Sheet):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self._live = live

    def title(self) -> str:
        return self.language.say("Go on")

    def contents(self) -> list[Control]:
        return [Button("go_on", self.body.band(0, 58, margin=300), self.title(), self._go_on)]

    def _go_on(self) -> None:
        self._live.do(Act.GO_ON)
        self.go.caravan_scene(self._live)
