"""Telling the player, once, what has become of a run that the old Caravan left open."""

from game.caravan.roads import STOPS
from game.scenes.caravan.takings.formula import draw_formula
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.storage.caravans.saved_run import SavedRun
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centred
from game.ui.drawing.styles import BODY
from game.words.caravan.places import stop_title


class CarriedOver(Sheet):
    box = centred(900, 480)
    has_back = False

    def __init__(self, context: Context, saved: SavedRun) -> None:
        super().__init__(context)
        self._run = saved.run

    def title(self) -> str:
        return self.language.say("The road has changed")

    def fill(self, canvas: Canvas) -> None:
        language = self.language
        words = language.say(
            "It now has {stops} stops, and your takings must pay a toll at each. "
            "Your caravan goes on from {stop}, with its glasses and a new purse. "
            "Its charms do new things, and some are now provisions.\n"
            "A try that you had not finished is dealt again, at no cost.",
            stops=STOPS,
            stop=stop_title(language, self._run.stop),
        )
        canvas.text(words, self.body.band(0, 204), BODY._replace(size=22))
        draw_formula(canvas, language, self.body.band(214, 50))

    def contents(self) -> list[Control]:
        box, label = self.body.band(286, 58, margin=260), self.language.say("Travel on")
        return [Button("go_on", box, label, self.back, Tone.LEADING)]
