"""Each seat's portrait and plate: its name, tricks, points, knaves, and way to the target."""

from functools import partial

from game.art.knaves import knave_medal
from game.art.portraits import Mood
from game.i18n.language import Language
from game.rules.scoring import tricks_taken
from game.rules.seats import PLAYER
from game.table import places
from game.table.board import Board
from game.table.cast import SEAT_COLOURS, Cast
from game.table.manner import Manner
from game.ui.canvas import Canvas
from game.ui.layout import Box, Stage
from game.ui.palette import AQUA, GOLD, IVORY, LAPIS, NIGHT, POMEGRANATE, SAFFRON, TILE, blend
from game.ui.shapes import Skin
from game.ui.styles import CAPTION, COST, IVORY_BADGE, NUMBER, ON_SAFFRON, PLATE, STRONG

MEDAL = 38


def corner_of(seat: int, stage: Stage) -> Box:
    """All that `draw_seat` draws on."""
    plate, top = places.plate_of(seat, stage), places.portrait_of(seat, stage).y - 12
    return Box(plate.x - 5, top, plate.w + 10, plate.bottom - top + 2)


def draw_seat(
    canvas: Canvas,
    language: Language,
    board: Board,
    cast: Cast,
    manner: Manner,
    seat: int,
    mood: Mood,
) -> None:
    plate, face = places.plate_of(seat, canvas.stage), places.portrait_of(seat, canvas.stage)
    turn = (SAFFRON if seat == PLAYER else AQUA) if board.to_play == seat else None
    canvas.shape(plate, PLATE._replace(edge=turn, line=3) if turn else PLATE)
    if turn:
        canvas.dot(face.centre, face.w / 2 + 5, turn)
    cast.draw(canvas, seat, face.centre, face.w, mood)
    canvas.text(cast.name(language, seat), plate.band(10, 26, margin=6), STRONG)
    _draw_round(canvas, language, board, seat, plate)
    _draw_total(canvas, language, board, seat, plate)
    for place, knave in enumerate(board.knaves(seat)):
        x = face.centre[0] + (face.w / 2 + 14) * (1 if place % 2 == 0 else -1)
        medal = partial(knave_medal, knave.suit, four_colour=manner.four_colour)
        canvas.art(medal, (x, face.bottom - 24 - place // 2 * 34), MEDAL)
    if board.round.dealer == seat:
        chip = Box.around((face.centre[0], face.y + 2), 84, 22)
        style = ON_SAFFRON._replace(size=14, colour=LAPIS)
        canvas.tag(language.say("Dealer"), chip, style, IVORY_BADGE._replace(edge=GOLD))


def draw_thought(canvas: Canvas, seat: int, clock: float) -> None:
    """Three dots in a bubble beside the portrait."""
    face = canvas.stage.mirror(places.portrait_of(seat, canvas.stage))
    x = face.centre[0] + (78 if seat == 1 else -78)
    bubble = canvas.stage.mirror(Box.around((x, face.y + 14), 50, 26))
    canvas.shape(bubble, IVORY_BADGE)
    for place, cell in enumerate(bubble.inset(7).columns(3)):
        canvas.dot(cell.centre, 4.5 if place == int(clock * 6) % 3 else 3, TILE)


def _draw_round(canvas: Canvas, language: Language, board: Board, seat: int, plate: Box) -> None:
    number, score = NUMBER._replace(size=27), places.score_of(seat, canvas.stage)
    tricks = score._replace(x=score.x - score.w)
    canvas.text(language.number(tricks_taken(board.scored, seat)), tricks, number)
    points = board.points(seat)
    if points < 0:
        canvas.tag(language.number(points), score.inset(0, 2), COST._replace(size=24), IVORY_BADGE)
    else:
        canvas.text(language.number(points), score, number)
    canvas.text(language.say("Tricks"), tricks.band(31, 18), CAPTION)
    canvas.text(language.say("Points"), score.band(31, 18), CAPTION)


def _draw_total(canvas: Canvas, language: Language, board: Board, seat: int, plate: Box) -> None:
    total, target = board.match.carried[seat], board.match.target
    words = language.say("Total {total} of {target}", total=total, target=target)
    canvas.text(words, plate.band(86, 20, margin=6), CAPTION.tinted(IVORY))
    bar = plate.band(108, 6, margin=14)
    canvas.shape(bar, Skin(TILE, NIGHT, line=0.5))
    # Beyond the solid part lies what this round has added so far, or taken away.
    ahead, colour = total + board.points(seat), SEAT_COLOURS[seat]
    change = blend(colour, TILE, 0.5) if ahead > total else POMEGRANATE
    if ahead != total:
        canvas.bar(bar, max(total, ahead) / target, change, track=None)
    canvas.bar(bar, min(total, ahead) / target, colour, track=None)
