"""The Caravan's pause: the ways out, how the run pays, and what the player's charms do."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.art.caravan.tokens import Glass, coin, flame, glass
from game.art.cards.knaves import knave_medal
from game.play.caravan import LiveRun
from game.rules import Suit
from game.scenes.caravan.meters import draw_charm
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import centred
from game.ui.drawing.styles import BODY, ROW, SMALL
from game.ui.input.events import Command
from game.words.caravan import charm_name, charm_sentence, run_title
from game.words.caravan_table import caravan_rules


class CaravanPause(Sheet):
    box = centred(1120, 660)
    has_back = False
    closes_on = (Command.BACK, Command.PAUSE)

    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self.live = live

    def title(self) -> str:
        return self.language.say("Paused")

    def contents(self) -> list[Control]:
        say, go, can_give_up = self.language.say, self.go, not self.live.run.current.is_over
        resume, rules, settings, give_up, leave = self.body.part(10, 14, 300, 372).rows(5, 16)
        ask = go.link(to.GIVE_UP_TRY, self.live)
        return [
            Button(
                "resume", resume, say("Resume"), self.back, Tone.LEADING, shortcut=Command.PAUSE
            ),
            Button("how_to_play", rules, say("How to play"), go.link(to.HOW_TO_PLAY)),
            Button("settings", settings, say("Settings"), go.link(to.SETTINGS)),
            Button("give_up", give_up, say("Give up this try"), ask, enabled=can_give_up),
            Button("leave", leave, say("Main menu"), go.menu),
        ]

    def fill(self, canvas: Canvas) -> None:
        language, journey = self.language, self.live.journey
        saved = language.say("The run is saved after every card.")
        about = f"{run_title(language, journey)}\n{saved}"
        canvas.text(about, self.body.part(0, 400, 320, 128), SMALL)
        side = self.body.part(346, 4, 694, 526)
        rules = caravan_rules(language)
        charms = journey.run.current.charms
        room = side.band(0, min(400, side.h - 78 * len(charms)))
        four_colour = self.context.settings.four_colour
        knave = partial(knave_medal, Suit.HEARTS, four_colour=four_colour)
        pictures: list[Callable[[int], Surface]] = [
            partial(glass, Glass.FULL),
            partial(flame, 2),
            knave,
            coin,
        ]
        for words, picture, row in zip(rules, pictures, room.rows(len(rules)), strict=True):
            canvas.art(picture, (row.x + 39, row.centre[1]), 52)
            style = BODY._replace(size=18, align=Align.START)
            canvas.text(words, row.part(80, 2, row.w - 84, row.h - 4), style)
        for place, key in enumerate(charms):
            row = side.band(room.h + 6 + 78 * place, 72)
            canvas.shape(row, ROW)
            draw_charm(canvas, key, charm_name(language, key), charm_sentence(language, key), row)
