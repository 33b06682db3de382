"""A road's high scores, or the earlier Caravan's. A row opens its run."""

from functools import partial

from game.art.emblems import medal
from game.caravan.effects.events import Origin, Source
from game.i18n.language import Language
from game.scenes.caravan.common.figures import draw_figure
from game.scenes.caravan.common.things import draw_picture
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.storage.caravans.old_runs import OLD_STOPS, OldRun
from game.storage.caravans.saved_run import Outcome
from game.storage.caravans.store import HIGH_SCORES, CaravanStore
from game.ui.controls.widgets import Control, Tile, tabs
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, IVORY, SAFFRON
from game.ui.drawing.styles import CAPTION, HEADING, NUMBER, PLATE, ROW, SMALL, STRONG
from game.words.aloud import listed
from game.words.caravan.content import name_of
from game.words.caravan.numbers import amount
from game.words.caravan.places import road_name
from game.words.caravan.road import how_far

SCORES = Box(832, 268, 416, 428)
_ROWS = SCORES.band(54, 338, margin=10).rows(HIGH_SCORES, 3)
_ROW = ROW._replace(radius=8)


class Scores:
    def __init__(self, context: Context, caravans: CaravanStore, road: int) -> None:
        self._go, self._caravans = context.go, caravans
        self.old_runs = caravans.old_runs()
        self.show(road)

    def show(self, road: int) -> None:
        self._best, self._furthest = self._caravans.high_scores(road), self._caravans.furthest(road)
        self._shows_old = False

    def controls(self, language: Language) -> list[Control]:
        pages = {False: language.say("Best caravans"), True: language.say("Earlier Caravan")}
        turn = tabs("scores", SCORES.band(4, 44, 10), pages, self._shows_old, self._turn)
        rows = (
            Tile(
                f"best:{rank}",
                box,
                language.say(
                    "Place {rank}: {score} on {road}",
                    rank=rank,
                    score=amount(language, run.score),
                    road=road_name(language, run.road),
                ),
                partial(_draw_row, language, rank, run),
                partial(self._open, run),
                _ROW,
                note=listed(language, _details(language, run)),
            )
            for rank, (run, box) in enumerate(zip(self._runs, _ROWS, strict=False), 1)
        )
        return [*(turn if self.old_runs else ()), *rows]

    def paint(self, canvas: Canvas, language: Language) -> None:
        canvas.shape(SCORES, PLATE._replace(opacity=1))
        if not self.old_runs:
            canvas.text(language.say("Best caravans"), SCORES.band(6, 42), HEADING.tinted(SAFFRON))
        if not self._runs:
            canvas.art(partial(medal, False), SCORES.band(80, 170).centre, 150)
            words = language.say("Your ten best runs on this road will stand here.")
            canvas.text(words, SCORES.band(260, 90, margin=50), SMALL._replace(size=18))
            return
        with canvas.described_as(""):
            for rank, row in list(enumerate(_ROWS, 1))[len(self._runs) :]:
                canvas.shape(row, _ROW._replace(opacity=0.25))
                canvas.text(language.number(rank), row.part(2, 0, 32, row.h), SMALL)
        canvas.text(self._footnote(language), SCORES.band(394, 30, margin=8), CAPTION.tinted(AQUA))

    @property
    def _runs(self) -> list[Outcome | OldRun]:
        return list(self.old_runs if self._shows_old else self._best)

    def _footnote(self, language: Language) -> str:
        if self._shows_old:
            return language.say("These were scored by the earlier rules.")
        if self._furthest:
            stops = self._furthest.stops_paid
            return language.say("Furthest on the endless road: stop {stop}", stop=stops)
        return language.say("Choose a run to review it.")

    def _turn(self, shows_old: bool) -> None:
        self._shows_old = shows_old

    def _open(self, run: Outcome | OldRun) -> None:
        if isinstance(run, OldRun):
            self._go(to.OLD_RUN, run)
        elif saved := self._caravans.load(run.key):
            self._go(to.REVIEW_RUN, saved)


def _details(language: Language, run: Outcome | OldRun) -> tuple[str, str]:
    if isinstance(run, OldRun):
        stops = language.say("{mark} of {goal}", mark=run.stops_made, goal=OLD_STOPS)
        return road_name(language, run.road), stops
    return name_of(language, Origin.TRAVELLER, run.traveller), how_far(language, run)


def _draw_row(
    language: Language, rank: int, run: Outcome | OldRun, canvas: Canvas, row: Box
) -> None:
    ink, (who, stops) = SAFFRON if rank == 1 else IVORY, _details(language, run)
    canvas.text(language.number(rank), row.part(2, 0, 32, row.h), STRONG.tinted(ink))
    score = NUMBER._replace(size=21, colour=ink, align=Align.END)
    draw_figure(canvas, language, run.score, row.part(34, 1, 112, row.h), score)
    if isinstance(run, Outcome):
        draw_picture(
            canvas, Source(Origin.TRAVELLER, run.traveller), (row.x + 172, row.centre[1]), 28
        )
    canvas.text(who, row.part(192, 0, 126, row.h), CAPTION.aligned(Align.START))
    far = CAPTION._replace(colour=AQUA if run.is_finished else CAPTION.colour, align=Align.END)
    canvas.text(stops, row.part(318, 0, row.w - 326, row.h), far)
