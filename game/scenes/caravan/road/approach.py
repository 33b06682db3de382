"""What the map and a boss's entrance share: the way on to the table, and back to the bazaar.

The run stays in the bazaar until the deal, so a player who left it too soon can go back.
"""

from game.art.caravan.skylines import stop_cloth
from game.art.drawing.backdrop import Plan
from game.caravan.moves import Act
from game.caravan.run import Phase
from game.play.caravan.live import LiveRun
from game.scenes.caravan.common.scenery import lap_of
from game.scenes.caravan.common.show import Show
from game.scenes.caravan.stop.preload import stop_pictures
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.layout import Box
from game.ui.drawing.shapes import Icon
from game.ui.input.events import Command

_OWN_FRAMES = 18  # in which the scene has enough to do with its own pictures


class Approach(Show):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self.live, self.run, self.stop = live, live.run, live.run.stop
        self._pictures = stop_pictures(context, live.run)

    def back(self) -> None:
        if self.run.phase is Phase.BAZAAR:
            self.go.back_to(to.CARAVAN_BAZAAR)
        else:
            self.go.menu()

    def back_button(self, box: Box) -> Control:
        say = self.language.say
        label = say("Bazaar") if self.run.phase is Phase.BAZAAR else say("Main menu")
        return Button("back", box, label, self.back, icon=Icon.BACK, shortcut=Command.BACK)

    def next_backdrop(self) -> Plan:
        stop, theme = self.stop, self.context.settings.theme
        return stop_cloth.plan(self.screen.stage.size, stop.city, theme, lap_of(stop.index))

    def draw_ahead(self) -> None:
        self.next_backdrop().begin()

    def update(self, seconds: float) -> bool:
        if self.has_come(_OWN_FRAMES):
            next(self._pictures, None)
        return super().update(seconds)

    def sit_down(self, way_in: Act = Act.GO_ON) -> None:
        live = self.live
        if live.run.phase is Phase.BAZAAR:
            live.do(Act.GO_ON)
        run = live.run  # another window may have played on
        if run.phase is Phase.ROAD and run.stop_index == self.stop.index:
            live.do(way_in)
        self.go(to.CARAVAN_SCENE, live)
