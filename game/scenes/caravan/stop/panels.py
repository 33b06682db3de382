"""What stands round the cards: the opponents, trump, the knaves and the gilded cards."""

import math
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.art.caravan.gilding import gilding_mark
from game.art.caravan.tokens import Glass, glass
from game.art.cards.knaves import knave_medal
from game.art.portraits import Mood
from game.i18n.language import Language
from game.rules import Card, Suit
from game.rules.seats import PLAYER
from game.scenes.caravan.stop.layout import BOSS_RULE, GILDED, GLASSES, KNAVES, OWN_TRICKS, TRUMP
from game.table.board import Board
from game.table.cast import Cast
from game.table.panels import tracker
from game.table.panels.plates import MEDAL
from game.table.seating import Seating
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import (
    AQUA,
    CORAL,
    GOLD,
    IVORY,
    LAPIS,
    NIGHT,
    POMEGRANATE,
    SAFFRON,
    TILE,
    blend,
)
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import CAPTION, HEADING, PLATE, STRONG
from game.words.cards import SIGNS, corner_index
from game.words.commentary import tricks_words

GLASS = 44  # its size
_GILDED_ROW, _GILDED_ROWS = 4, 3
_NAME_PLATE = Skin(NIGHT, GOLD, radius=15, line=1)


class OpponentPanel(NamedTuple):
    """All that an opponent's corner shows."""

    seat: int
    mood: Mood
    has_turn: bool
    knaves: tuple[Card, ...]
    voids: tuple[Suit, ...]


def draw_seat(
    canvas: Canvas,
    language: Language,
    seating: Seating,
    cast: Cast,
    four_colour: bool,
    it: OpponentPanel,
) -> None:
    plate, face = seating.plate(it.seat), seating.portrait(it.seat)
    if it.has_turn:
        canvas.dot(face.centre, face.w / 2 + 5, AQUA)
    cast.draw(canvas, it.seat, face.centre, face.w, it.mood)
    name = plate.band(102, 30, margin=2)
    canvas.tag(cast.name(language, it.seat), name, STRONG._replace(size=17), _NAME_PLATE)
    below = 135
    if it.voids:
        words = language.say("Out of {suits}", suits="".join(SIGNS[suit] for suit in it.voids))
        canvas.tag(words, plate.band(below, 25), CAPTION._replace(size=15), Skin(NIGHT))
        below += 27
    for place, knave in enumerate(it.knaves):
        x = face.centre[0] + (place - (len(it.knaves) - 1) / 2) * (MEDAL + 2)
        medal = partial(knave_medal, knave.suit, four_colour=four_colour)
        canvas.art(medal, (x, plate.y + below + MEDAL / 2), MEDAL)


def draw_trump(canvas: Canvas, language: Language, trump: Suit) -> None:
    canvas.shape(TRUMP, PLATE._replace(opacity=1))
    beside = TRUMP.part(43, 0, TRUMP.w - 48, TRUMP.h)  # the turned-up card
    canvas.text(language.say("Trump") + " " + SIGNS[trump], beside, HEADING._replace(size=18))


def draw_own_tricks(canvas: Canvas, language: Language, tricks: int) -> None:
    style = STRONG._replace(size=16, colour=SAFFRON)
    canvas.tag(tricks_words(language, tricks), OWN_TRICKS, style, _NAME_PLATE)


def draw_knaves(
    canvas: Canvas,
    language: Language,
    cast: Cast,
    four_colour: bool,
    knaves: tuple[tracker.Sighting, ...],
) -> None:
    canvas.shape(KNAVES, PLATE)
    x, y = KNAVES.centre
    canvas.rule((x, KNAVES.y + 8), (x, KNAVES.bottom - 8), TILE)
    canvas.rule((KNAVES.x + 8, y), (KNAVES.end - 8, y), TILE)
    cells = [cell for row in KNAVES.rows(2) for cell in row.columns(2)]
    for sighting, cell in zip(knaves, cells, strict=True):
        if sighting.where is tracker.Where.TAKEN and sighting.seat == PLAYER:
            canvas.shape(cell.inset(2, 2), Skin(blend(NIGHT, POMEGRANATE, 0.35), POMEGRANATE))
        tracker.draw_sighting(canvas, language, cast, four_colour, sighting, cell)


def draw_boss_rule(canvas: Canvas, sentence: str) -> None:
    canvas.tag(sentence, BOSS_RULE, STRONG._replace(size=16), Skin(NIGHT, CORAL, radius=14, line=2))


def draw_glasses(canvas: Canvas, full: int, most: int) -> None:
    for place in range(most):
        state = Glass.FULL if place < full else Glass.EMPTY
        x = GLASSES.end - 16 - 31 * (most - 1 - place)
        canvas.art(partial(glass, state), (x, GLASSES.centre[1]), GLASS)


def still_out(board: Board, gilded: Mapping[Card, str]) -> list[Card]:
    """Those that a trick may yet bring."""
    gone = {card for trick in board.gathered for card in (*trick.cards, *trick.knaves)}
    if board.shows_trump and not board.rules.kitty(board.round.turned_up):
        gone.add(board.round.turned_up)
    return [card for card in gilded if card not in gone]


def gilded_box(count: int) -> Box:
    height = 28 + 28 * min(math.ceil(count / _GILDED_ROW), _GILDED_ROWS)
    return GILDED.band(GILDED.h - height, height)


def draw_gilded(
    canvas: Canvas, language: Language, board: Board, gilded: Mapping[Card, str]
) -> None:
    """Those still out come first, so a long list is cut among those that have gone."""
    box, out = gilded_box(len(gilded)), still_out(board, gilded)
    canvas.shape(box, PLATE)
    caption = language.say("Gilded cards still out: {n}", n=len(out))
    canvas.text(caption, box.band(3, 22, margin=6), CAPTION)
    cards = sorted(gilded, key=lambda card: (card not in out, card.suit, -card.rank))
    for place, card in enumerate(cards[: _GILDED_ROW * _GILDED_ROWS]):
        row, column = divmod(place, _GILDED_ROW)
        cell = box.band(25 + 28 * row, 25, margin=5).columns(_GILDED_ROW, 3)[column]
        cell = cell._replace(x=cell.x + max(_GILDED_ROW - len(cards), 0) * (cell.w + 3) / 2)
        is_held = board.shows_hand and card in board.held_by(PLAYER)
        alpha = 1 if card in out else 0.25
        canvas.shape(cell, Skin(IVORY, SAFFRON if is_held else None, radius=6, line=3), alpha)
        mirror = canvas.stage.mirror  # a card reads left to right in every language
        cell, style = mirror(cell), STRONG._replace(size=15 / canvas.zoom, colour=LAPIS)
        canvas.text(corner_index(card.rank), mirror(cell.part(2, 0, 20, cell.h)), style, alpha)
        canvas.text(SIGNS[card.suit], mirror(cell.part(20, 0, 16, cell.h)), style, alpha)
        mark = gilding_mark(gilded[card], canvas.stage.pixels(18))
        canvas.picture(mark, mirror(cell.part(36, 0, 20, cell.h)).centre, alpha)
