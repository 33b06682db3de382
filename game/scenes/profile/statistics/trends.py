"""The charts of how the player has done over time."""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from statistics import fmean
from typing import NamedTuple

from game.coach.accuracy import accuracy_for
from game.i18n.language import Language
from game.storage.matches.accuracies import Accuracy
from game.storage.matches.statistics import FORM_WINDOW, Statistics
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.chart import Chart
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, MIST, SAFFRON
from game.ui.drawing.styles import BODY, SMALL


class Trend(StrEnum):
    FORM = auto()
    ACCURACY = auto()
    PAR = auto()


class _Series(NamedTuple):
    meaning: str
    line: Sequence[float]
    dots: Sequence[float]  # each match's own figure, where the line is their running mean
    levels: Sequence[float]  # from the chart's foot to its top
    label: Callable[[float], str]
    matches: int


def trend_names(language: Language) -> dict[Trend, str]:
    say = language.say
    return {Trend.FORM: say("Form"), Trend.ACCURACY: say("Accuracy"), Trend.PAR: say("Against par")}


def draw_trend(
    canvas: Canvas,
    language: Language,
    box: Box,
    trend: Trend,
    figures: Statistics,
    reviewed: Sequence[Accuracy],
) -> None:
    say, series = language.say, _series(language, trend, figures, reviewed)
    canvas.text(series.meaning, box.band(0, 26), SMALL)
    if not series.line:
        words = say("Review a finished match here to start the chart.")
        if trend is Trend.FORM:
            words = say("Finish a match here to start the chart.")
        canvas.text(words, box.inset(20, 60), BODY)
        return
    first, last = series.label(series.line[0]), series.label(series.line[-1])
    with canvas.described_as(
        say("It began at {first}, and is now {last}", first=first, last=last), box
    ):
        end = len(series.line) - 1
        up = series.levels[0], series.levels[-1]
        chart = Chart(canvas, box.band(26, box.h - 26), (0, max(end, 1)), up)
        for level in series.levels:
            chart.level(level, series.label(level))
        if trend is Trend.PAR:
            chart.trace([(0, 0), (max(end, 1), 0)], AQUA, 1.5)
        chart.mark(0, language.number(1))
        if end:
            chart.mark(end, language.number(series.matches))
        for place, value in enumerate(series.dots):
            canvas.dot(chart.spot(place, value), 3, MIST)
        canvas.dot(chart.trace(list(enumerate(series.line)), SAFFRON, 3), 6, SAFFRON)


def _series(
    language: Language, trend: Trend, figures: Statistics, reviewed: Sequence[Accuracy]
) -> _Series:
    say, percent = language.say, language.percent
    if trend is Trend.FORM:
        meaning = say("The share of your recent matches that you won")
        return _Series(meaning, figures.form, (), (0, 0.25, 0.5, 0.75, 1), percent, figures.played)
    if trend is Trend.ACCURACY:
        meaning = say("Your accuracy in each reviewed match, and its running mean")
        shares = [accuracy_for(it.mean_mark) / 100 for it in reviewed]
        foot = min(0.6, math.floor(min(shares, default=0) * 5) / 5)
        levels = [foot + (1 - foot) * step / 4 for step in range(5)]
        return _Series(meaning, running_mean(shares), shares, levels, percent, len(shares))
    meaning = say("Points a round above or below the hard bot, with the same cards")
    points = [it.against_par / it.rounds for it in reviewed if it.rounds]
    step = max(1, math.ceil(max(map(abs, points), default=0) / 2))

    def label(value: float) -> str:
        return language.signed(value) if isinstance(value, int) else language.number(value, 1)

    levels = [step * place for place in range(-2, 3)]
    return _Series(meaning, running_mean(points), points, levels, label, len(points))


def running_mean(values: Sequence[float]) -> list[float]:
    ends = range(1, len(values) + 1)
    return [fmean(values[max(0, end - FORM_WINDOW) : end]) for end in ends]
