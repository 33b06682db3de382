"""The review's side panels: the verdict on one card, and the chances through the match."""

from collections.abc import Sequence

from game.coach.verdict import Grade, Verdict
from game.i18n.language import Language
from game.play.review import Decision, Review
from game.rules.seats import PLAYER, SEATS
from game.scenes.review.grades import LOOKS, grade_name
from game.table.cast import SEAT_COLOURS, Cast
from game.ui.canvas import Align, Canvas
from game.ui.chart import Chart
from game.ui.layout import Box
from game.ui.palette import AQUA, IVORY
from game.ui.shapes import Skin
from game.ui.styles import BODY, CAPTION, HEADING, PLATE, SMALL, STRONG
from game.words.cards import card_name
from game.words.hints import reason_words

VERDICT = Box(884, 82, 368, 272)
CHANCES = Box(884, 362, 368, 190)
COSTLIEST = Box(884, 560, 368, 134)


def draw_verdict(
    canvas: Canvas, language: Language, verdict: Verdict, names: Sequence[str]
) -> None:
    box = VERDICT.inset(16)
    fill, ink, _ = LOOKS[verdict.grade]
    style = HEADING._replace(size=24, colour=ink, align=Align.END)
    canvas.tag(grade_name(language, verdict.grade), box.part(196, 12, 140, 38), style, Skin(fill))
    words = language.say("You played {card}", card=card_name(language, verdict.card))
    canvas.text(words, box.part(0, 12, 192, 38), STRONG.aligned(Align.START))
    if verdict.grade is Grade.FORCED:
        words = language.say("You had no other card to play.")
    elif verdict.grade is Grade.BEST:
        words = language.say("No card gave you a better chance.")
    else:
        words = language.say(
            "It gave up {loss} percentage points of your chance to win. The {card} was better.",
            loss=language.number(verdict.loss, 1),
            card=card_name(language, verdict.best),
        )
        if verdict.grade is Grade.GOOD:
            words = language.say(
                "It gave up about {loss} percentage points: too little to call an error.",
                loss=language.number(verdict.loss, 1),
            )
    canvas.text(words, box.band(52, 54), SMALL.aligned(Align.START))
    if verdict.grade is not Grade.FORCED:
        reason = reason_words(language, verdict.reason, names)
        caption = CAPTION._replace(colour=AQUA, align=Align.START)
        canvas.text(language.say("The coach's hint here:"), box.band(108, 20), caption)
        canvas.text(reason, box.band(128, 90), BODY._replace(size=17, align=Align.START))


def draw_chances(
    canvas: Canvas,
    language: Language,
    review: Review,
    cast: Cast,
    current: Decision | None,
    rounds: int,
) -> None:
    canvas.shape(CHANCES, PLATE)
    canvas.text(
        language.say("Chance of winning, round by round"), CHANCES.band(5, 22, margin=8), CAPTION
    )
    for seat, cell in zip(SEATS, CHANCES.band(26, 20, margin=12).columns(3, 4), strict=True):
        style = STRONG._replace(size=14, colour=SEAT_COLOURS[seat])
        canvas.text(Cast(cast.characters).name(language, seat), cell, style)  # "You" always fits
    chart = Chart(canvas, CHANCES.band(44, 144, margin=4), (0, rounds), (0, 1))
    for share in (0, 0.5, 1):
        chart.level(share, language.percent(share))
    for done in range(0, rounds, 1 + rounds // 10):
        chart.upright(done)
        chart.mark(done + 0.5, language.number(done + 1))
    if current:
        chart.upright(current.x, IVORY)
    points = review.chart
    if len(points) > 1:
        for seat in reversed(SEATS):
            line = [(x, chances[seat]) for x, chances in points]
            chart.trace(line, SEAT_COLOURS[seat], 2.5 if seat == PLAYER else 1.2)
    for decision in review.costliest:
        verdict = review.verdicts[decision]
        canvas.dot(chart.spot(decision.x, verdict.chances[PLAYER]), 5, LOOKS[verdict.grade][0])
