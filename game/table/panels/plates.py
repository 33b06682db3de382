"""Each seat's portrait and plate: its name, running total, tricks and knaves."""

from functools import partial
from typing import NamedTuple

from game.art.cards.knaves import knave_medal
from game.art.portraits import Mood
from game.i18n.language import Language
from game.rules import Card
from game.rules.scoring import tricks_taken
from game.rules.seats import PLAYER
from game.table.board import Board
from game.table.cast import SEAT_COLOURS, Cast
from game.table.seating import Seating
from game.table.staging import Staging
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import (
    AQUA,
    GOLD,
    IVORY,
    LAPIS,
    MIST,
    NIGHT,
    POMEGRANATE,
    SAFFRON,
    TILE,
    blend,
)
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import CAPTION, COST, IVORY_BADGE, NUMBER, ON_SAFFRON, PLATE, STRONG
from game.words.commentary import dealer_words, match_point_words, points_words, tricks_words

MEDAL = 38


class Plate(NamedTuple):
    """All that a seat's corner shows."""

    seat: int
    tricks: int
    points: int  # of this round
    carried: int | None  # the total before it; None where there is no race
    target: int | None  # or the player's goal
    knaves: tuple[Card, ...]
    on_match_point: bool
    deals: bool

    @staticmethod
    def of(board: Board, staging: Staging, seat: int) -> "Plate":
        races = staging.is_race
        return Plate(
            seat,
            tricks_taken(board.scored, seat),
            board.points(seat),
            board.match.carried[seat] if races else None,
            board.match.target if races else staging.goal if seat == PLAYER else None,
            board.knaves(seat),
            races and seat in board.match_point,
            board.round.dealer == seat,
        )

    @property
    def total(self) -> int:
        return (self.carried or 0) + self.points

    @property
    def is_lit(self) -> bool:
        """On match point, or on the goal."""
        has_goal = self.carried is None and self.target is not None
        return self.on_match_point or (has_goal and self.points >= (self.target or 0))


def corner_of(seat: int, seating: Seating) -> Box:
    """All that `draw_seat` draws on."""
    plate, top = seating.plate(seat), seating.portrait(seat).y - 12
    return Box(plate.x - 5, top, plate.w + 10, plate.bottom - top + 2)


def plate_words(language: Language, cast: Cast, plate: Plate) -> str:
    points, tricks = points_words(language, plate.total), tricks_words(language, plate.tricks)
    fields = {"name": cast.name(language, plate.seat), "points": points, "tricks": tricks}
    if plate.target is None:
        return language.say("{name}: {points}, with {tricks}.", **fields)
    if plate.carried is None:
        return language.say(
            "{name}: {points} for a goal of {goal}, with {tricks}.", goal=plate.target, **fields
        )
    return language.say(
        "{name}: {total} of {target}; {points} this round, with {tricks}.",
        total=plate.total,
        target=plate.target,
        **fields | {"points": points_words(language, plate.points)},
    )


def draw_seat(
    canvas: Canvas,
    language: Language,
    seating: Seating,
    cast: Cast,
    four_colour: bool,
    plate: Plate,
    mood: Mood,
    has_turn: bool,
) -> None:
    sentences, names = [plate_words(language, cast, plate)], cast.names(language)
    if plate.deals:
        sentences.append(dealer_words(language, names, plate.seat))
    if plate.on_match_point:
        sentences.append(match_point_words(language, names, plate.seat))
    with canvas.described_as(" ".join(sentences), seating.plate(plate.seat)):
        _draw_seat(canvas, language, seating, cast, four_colour, plate, mood, has_turn)


def _draw_seat(
    canvas: Canvas,
    language: Language,
    seating: Seating,
    cast: Cast,
    four_colour: bool,
    plate: Plate,
    mood: Mood,
    has_turn: bool,
) -> None:
    seat = plate.seat
    box, face = seating.plate(seat), seating.portrait(seat)
    turn = SAFFRON if seat == PLAYER else AQUA
    skin = Skin(SEAT_COLOURS[seat], IVORY, line=2) if plate.is_lit else PLATE
    canvas.shape(box, skin._replace(edge=turn, line=3) if has_turn and not plate.is_lit else skin)
    if has_turn:
        canvas.dot(face.centre, face.w / 2 + 5, turn)
    cast.draw(canvas, seat, face.centre, face.w, mood)
    name_style = STRONG._replace(size=18, colour=NIGHT if plate.is_lit else IVORY)
    name = cast.name(language, seat).replace("\u00a0", " ")  # here a long one may take two lines
    canvas.text(name, box.band(7, 37, margin=4), name_style)
    _draw_total(canvas, language, plate, seating.score(seat))
    _draw_bar(canvas, plate, box.band(80, 6, margin=14))
    _draw_round(canvas, language, plate, box.band(89, 38, margin=5))
    for place, knave in enumerate(plate.knaves):
        x = face.centre[0] + (face.w / 2 + 14) * (1 if place % 2 == 0 else -1)
        medal = partial(knave_medal, knave.suit, four_colour=four_colour)
        canvas.art(medal, (x, face.bottom - 30 - place // 2 * 34), MEDAL)
    chip = ON_SAFFRON._replace(size=14, colour=LAPIS)
    if plate.deals:
        within = Box.around((face.centre[0], face.y + 2), 84, 22)
        canvas.tag(language.say("Dealer"), within, chip, IVORY_BADGE._replace(edge=GOLD))
    if plate.on_match_point:
        within = Box.around((box.centre[0], box.y - 1), box.w - 20, 24)
        # Translators: one more trick would bring this seat to the target, or it is there already.
        words = language.say("Match point")
        canvas.tag(words, within, chip.tinted(IVORY), Skin(NIGHT, IVORY, line=2))


def draw_thought(canvas: Canvas, seating: Seating, seat: int, clock: float) -> None:
    """Three dots in a bubble beside the portrait."""
    bubble = canvas.stage.mirror(Box.around(seating.toward(seat, 442, 144), 50, 26))
    canvas.shape(bubble, IVORY_BADGE)
    for place, cell in enumerate(bubble.inset(7).columns(3)):
        canvas.dot(cell.centre, 4.5 if place == int(clock * 6) % 3 else 3, TILE)


def _draw_total(canvas: Canvas, language: Language, plate: Plate, box: Box) -> None:
    big = NUMBER._replace(size=36, colour=NIGHT if plate.is_lit else IVORY)
    small = STRONG._replace(size=16, colour=NIGHT if plate.is_lit else MIST)
    total = language.number(plate.total)
    # Translators: it follows a seat's total, as in "12 of 20".
    rest = language.say("of {target}", target=plate.target or 0)
    if plate.target is None:
        rest = language.count("point", "points", abs(plate.total))
    first, second = canvas.measure(total, big) + 6, canvas.measure(rest, small) + 4
    start = (box.w - first - second) / 2
    canvas.text(total, box.part(start, 0, first, box.h), big)
    canvas.text(rest, box.part(start + first, 10, second, box.h - 12), small)


def _draw_bar(canvas: Canvas, plate: Plate, bar: Box) -> None:
    if plate.target is None:
        canvas.rule((bar.x, bar.centre[1]), (bar.end, bar.centre[1]), TILE)
        return
    if plate.is_lit:
        # The plate has the seat's colour now, so the bar is ivory in a dark groove.
        canvas.shape(bar.inset(-2, -2), Skin(NIGHT))
        canvas.bar(bar, plate.total / plate.target if plate.target > 0 else 1, IVORY, track=None)
        return
    canvas.shape(bar, Skin(TILE, NIGHT, line=0.5))
    if plate.target > 0:
        # Beyond the solid part lies what this round has added so far, or taken away.
        before, colour = (
            plate.total if plate.carried is None else plate.carried,
            SEAT_COLOURS[plate.seat],
        )
        change = blend(colour, TILE, 0.5) if plate.total > before else POMEGRANATE
        if plate.total != before:
            canvas.bar(bar, max(before, plate.total) / plate.target, change, track=None)
        canvas.bar(bar, min(before, plate.total) / plate.target, colour, track=None)


def _draw_round(canvas: Canvas, language: Language, plate: Plate, box: Box) -> None:
    figures = [(language.number(plate.tricks), language.say("Tricks"), False)]
    if plate.carried is not None:
        figures.append(
            (language.signed(plate.points), language.say("This round"), plate.points < 0)
        )
    elif plate.target is not None and plate.points > plate.target:
        spare = language.signed(plate.points - plate.target)
        # Translators: under the number of points by which the player is over the goal.
        figures.append((spare, language.say("To spare"), False))
    elif plate.target is not None:
        short = plate.target - plate.points
        # Translators: under the number of points that the player still needs.
        figures.append((language.number(short), language.say("To go"), False))
    for (figure, caption, is_loss), cell in zip(figures, box.columns(len(figures)), strict=True):
        if is_loss:
            canvas.tag(figure, cell.band(0, 21), COST._replace(size=18), IVORY_BADGE)
        else:
            style = STRONG._replace(size=18, colour=NIGHT if plate.is_lit else IVORY)
            canvas.text(figure, cell.band(0, 22), style)
        canvas.text(caption, cell.band(21, 17), CAPTION.tinted(NIGHT if plate.is_lit else MIST))
