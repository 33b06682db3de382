"""How it went, round by round: a chart, over each round's points, par and accuracy."""

from functools import partial

from game.play.review.grading import Review, chart_x
from game.rules.seats import PLAYER, SEATS
from game.scenes.common.context import Context
from game.scenes.review.grades import draw_mark
from game.scenes.review.pane import BODY_BOX, Pane, Ways, arrows
from game.table.cast import SEAT_COLOURS, Cast
from game.ui.controls.widgets import Control, Tile
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.chart import Chart
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, MIST, SAFFRON
from game.ui.drawing.styles import HEADING, PLATE, SMALL, STRONG
from game.words.aloud import listed, named
from game.words.coach.review import round_name

_AT_ONCE = 10  # rounds
_CHART = BODY_BOX.part(100, 52, BODY_BOX.w - 108, 366)
_COLUMNS = BODY_BOX.part(148, 404, BODY_BOX.w - 172, 192)  # under the chart's plot
_PAGES = BODY_BOX.part(14, 404, 122, 38)
_FIRST_FIGURE, _FIGURE_STEP = 46, 46


class Rounds(Pane):
    def __init__(self, context: Context, review: Review, ways: Ways) -> None:
        super().__init__(context, review, ways)
        self._page = 0

    def turn(self, way: int) -> None:
        if 0 <= (self._page + way) * _AT_ONCE < len(self.subject.rounds):
            self._page += way

    def prompt(self) -> str:
        return self.language.say("Each player's position, on a scale of 100")

    def controls(self) -> list[Control]:
        language, shown = self.language, self._shown
        controls: list[Control] = [
            Tile(
                f"round:{index}",
                cell.inset(3),
                round_name(language, index),
                partial(self._draw_column, index),
                partial(self.ways.show_round, index),
                note=listed(
                    language, (named(language, *it) for it in self._figures(index).items())
                ),
            )
            for index, cell in zip(shown, _COLUMNS.columns(len(shown)), strict=True)
        ]
        if len(self.subject.rounds) > _AT_ONCE:
            back = partial(self.turn, -1) if self._page else None
            on = partial(self.turn, 1) if shown.stop < len(self.subject.rounds) else None
            controls += arrows(
                _PAGES, (language.say("Earlier rounds"), language.say("Later rounds")), back, on
            )
        return controls

    def paint(self, canvas: Canvas) -> None:
        canvas.shape(BODY_BOX, PLATE._replace(opacity=0.94))
        canvas.text(self.prompt(), BODY_BOX.part(24, 10, 640, 40), HEADING.aligned(Align.START))
        self._draw_positions(canvas)
        with canvas.described_as(""):  # each column's note names its figures
            for row, name in enumerate(self._figures(0)):
                box = Box(BODY_BOX.x + 16, _COLUMNS.y + _FIRST_FIGURE + row * _FIGURE_STEP, 126, 44)
                canvas.text(name, box, SMALL.aligned(Align.START))

    @property
    def _shown(self) -> range:
        return range(len(self.subject.rounds))[self._page * _AT_ONCE :][:_AT_ONCE]

    def _figures(self, index: int) -> dict[str, str]:
        language, played = self.language, self.subject.rounds[index]
        par, accuracy = self.review.par(index), self.review.accuracy(index)
        round_ = played.match.round
        points = language.number(round_.scores[PLAYER]) if round_.is_over else "–"
        percent = "–" if accuracy is None else language.percent(accuracy / 100)
        return {
            language.say("You scored"): points,
            language.say("Par (hard bot)"): "–" if par is None else language.number(par),
            language.say("Your accuracy"): percent,
        }

    def _draw_column(self, index: int, canvas: Canvas, box: Box) -> None:
        name = round_name(self.language, index)
        canvas.text(name, box.band(2, 44, margin=4), STRONG._replace(size=16))
        colours = SAFFRON, MIST, IVORY
        for row, (figure, colour) in enumerate(
            zip(self._figures(index).values(), colours, strict=True)
        ):
            cell = box.band(_FIRST_FIGURE + row * _FIGURE_STEP, 44, margin=4)
            canvas.text(figure, cell, HEADING.tinted(colour))

    def _draw_positions(self, canvas: Canvas) -> None:
        """The coach's chances hold among three `hard` bots only, so they are not shown as such."""
        language, shown = self.language, self._shown
        points = [(x, it) for x, it in self.review.chart if shown.start <= x <= shown.stop]
        with canvas.described_as(self._positions_words([it[PLAYER] for _, it in points]), _CHART):
            cast = Cast(self.cast(0).characters)  # "You" always fits
            for seat, cell in zip(
                SEATS, BODY_BOX.part(760, 14, 440, 32).columns(3, 8), strict=True
            ):
                canvas.fill(cell.part(0, 14, 24, 4), SEAT_COLOURS[seat])
                style = STRONG._replace(size=17, colour=SEAT_COLOURS[seat], align=Align.START)
                canvas.text(cast.name(language, seat), cell.part(32, 0, cell.w - 32, cell.h), style)
            chart = self._chart(canvas, (0, 1))
            for share in (0, 0.25, 0.5, 0.75, 1):
                chart.level(share, language.number(round(100 * share)))
            for seat in reversed(SEATS if len(points) > 1 else ()):
                line = [(x, chances[seat]) for x, chances in points]
                chart.trace(line, SEAT_COLOURS[seat], 3 if seat == PLAYER else 1.4)
            for decision in self.review.key_decisions():
                if decision.round_index in shown and (verdict := self.review.verdict(decision)):
                    spot = chart.spot(chart_x(decision), verdict.chances[PLAYER])
                    draw_mark(canvas, Box.around(spot, 26, 22), verdict.grade)

    def _positions_words(self, chances: list[float]) -> str:
        if not chances:
            return self.language.say("The chart is empty until the cards are graded.")
        positions = [round(100 * chance) for chance in chances]
        return self.language.say(
            "Your position went from {first} to {last}. At its strongest it was {most}.",
            first=positions[0],
            last=positions[-1],
            most=max(positions),
        )

    def _chart(self, canvas: Canvas, up: tuple[float, float]) -> Chart:
        shown = self._shown
        chart = Chart(canvas, _CHART, (shown.start, shown.stop), up, heads_columns=True)
        for edge in range(shown.start, shown.stop + 1):
            chart.upright(edge)
        return chart
