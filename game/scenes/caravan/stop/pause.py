"""The Caravan's pause: the ways out, how the run pays, and the player's build."""

from functools import partial

from game.caravan.effects.events import FACTORS, Origin, Source, What
from game.caravan.run import Phase
from game.play.caravan.live import LiveRun
from game.scenes.caravan.common.purse import draw_purse
from game.scenes.caravan.common.things import charm, draw_picture, provision
from game.scenes.caravan.takings.amounts import COLOURS, draw_sign
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import PagedSheet
from game.ui.controls.widgets import Button, Control, Tone, tabs
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.palette import SAFFRON, Colour
from game.ui.drawing.styles import BODY, ROW, SMALL, STRONG
from game.ui.input.events import Command
from game.words.caravan import takings
from game.words.caravan.content import sentence_of, source_name
from game.words.caravan.runs import run_title

_TABS, _PAGE = Box(440, 118, 760, 44), Box(440, 172, 760, 496)


class CaravanPause(PagedSheet):
    box = centred(1200, 676)
    has_back = False
    closes_on = (Command.BACK, Command.PAUSE)

    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self.live, kit = live, live.run.current.kit
        others = [Source(Origin.TRAVELLER, kit.traveller)]
        others += [Source(Origin.BOSS, boss)] if (boss := live.run.stop.boss) else []
        others += map(provision, dict.fromkeys((*live.run.granted, *live.run.kit.provisions)))
        others += [Source(Origin.GILDING, key) for key in sorted({key for _, key in kit.gilded})]
        self._grown = {charm(held.key): held.grown for held in kit.charms}
        self._pages = {"rules": [], "charms": list(self._grown), "others": others}
        self._page = "charms" if kit.charms and live.run.stops_paid else "rules"

    def title(self) -> str:
        return self.language.say("Paused")

    def contents(self) -> list[Control]:
        say, go, live = self.language.say, self.go, self.live
        resume, rules, settings, give_up, end, leave = Box(90, 126, 300, 376).rows(6, 12)
        is_playing = live.run.phase is Phase.PLAYING
        ask = go.link(to.GIVE_UP_TRY, live)
        labels = {"rules": say("How it pays"), "charms": say("Charms"), "others": say("The rest")}
        return [
            Button(
                "resume", resume, say("Resume"), self.back, Tone.LEADING, shortcut=Command.PAUSE
            ),
            Button("how_to_play", rules, say("How to play"), go.link(to.HOW_TO_PLAY)),
            Button("settings", settings, say("Settings"), go.link(to.SETTINGS)),
            Button("give_up", give_up, say("Give up this try"), ask, enabled=is_playing),
            Button("end", end, say("End the caravan"), go.link(to.END_CARAVAN, live)),
            Button("leave", leave, say("Main menu"), go.menu),
            *tabs("page", _TABS, labels, self._page, self._turn_to),
        ]

    def turn(self, way: int) -> None:
        pages = list(self._pages)
        self._turn_to(pages[(pages.index(self._page) + way) % len(pages)])

    def fill(self, canvas: Canvas) -> None:
        language, run = self.language, self.live.run
        draw_purse(canvas, language, run, Box(66, 520, 352, 58), run.coins)
        saved = language.say("The run is saved after every card.")
        about = f"{run_title(language, self.live.saved.outcome)}\n{saved}"
        canvas.text(about, Box(66, 584, 352, 88), SMALL)
        if self._page == "rules":
            self._draw_rules(canvas)
        elif sources := self._pages[self._page]:
            self._draw_things(canvas, sources)
        else:
            canvas.text(language.say("No charms yet. The bazaar sells them."), _PAGE, BODY)

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _draw_rules(self, canvas: Canvas) -> None:
        language = self.language
        notes = {what: takings.factor_note(language, what) for what in FACTORS}
        notes[What.TOLL] = takings.tolls_rule(language)
        notes[What.COINS] = takings.coins_rule(language)
        for (what, note), row in zip(notes.items(), _PAGE.rows(len(notes), 5), strict=True):
            canvas.shape(row, ROW)
            draw_sign(canvas, what, (row.x + 38, row.centre[1]), 50)
            name = takings.factor_name(language, what)
            _draw_words(canvas, name, note, row, COLOURS.get(what, SAFFRON))

    def _draw_things(self, canvas: Canvas, sources: list[Source]) -> None:
        """In one column while they are few."""
        rows = _PAGE.rows(max(-(-len(sources) // 2), 4) if len(sources) > 5 else 5, 5)
        cells = [it for row in rows for it in row.columns(2, 5)] if len(sources) > 5 else rows
        for source, cell in zip(sources, cells, strict=False):
            canvas.shape(cell, ROW)
            draw_picture(canvas, source, (cell.x + 38, cell.centre[1]), 60)
            sentence = partial(sentence_of, self.language, source.origin, source.key)
            name = source_name(self.language, source)
            _draw_words(canvas, name, sentence(self._grown.get(source, 0)), cell, SAFFRON)


def _draw_words(canvas: Canvas, name: str, sentence: str, cell: Box, colour: Colour) -> None:
    words = cell.part(76, 4, cell.w - 84, cell.h - 8)
    with canvas.read_together(cell):
        style = STRONG._replace(size=18, colour=colour, align=Align.START)
        canvas.text(name, words.band(0, 26), style)
        canvas.text(
            sentence, words.band(25, words.h - 25), BODY._replace(size=17, align=Align.START)
        )
