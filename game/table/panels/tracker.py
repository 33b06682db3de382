"""The four knaves: what each costs, and where the player knows it to be."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from game.art.cards.knaves import knave_medal
from game.i18n.language import Language
from game.rules import Card, Rules
from game.rules.seats import PLAYER, SEATS
from game.table.board import Board
from game.table.cards.places import TOP_BAR
from game.table.cast import Cast
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, GOLD, IVORY, MIST, NIGHT, SAFFRON, TILE, Colour
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import CAPTION, COST, IVORY_BADGE, PLATE
from game.words.cards import card_in_words
from game.words.house_rules import house_rule_lines

MEDAL = 42
TRACKER = Box(30, 28, 324, 88)
HOUSE_RULES = TOP_BAR.band(-2, 44, margin=60)


class Where(Enum):
    UNSEEN = auto()
    HELD = auto()
    ON_THE_TABLE = auto()
    TAKEN = auto()
    TURNED_UP = auto()  # and so out of the round
    WITH_THE_LAST_TRICK = auto()


class Sighting(NamedTuple):
    knave: Card
    cost: int
    where: Where
    seat: int = PLAYER  # who holds it, or took it


def sightings(board: Board, revealed: Collection[Card]) -> tuple[Sighting, ...]:
    """Costliest first."""
    return tuple(_sighting(board, revealed, knave) for knave in board.rules.knaves)


def _sighting(board: Board, revealed: Collection[Card], knave: Card) -> Sighting:
    cost, round_ = board.rules.cost(knave), board.round
    for seat in SEATS:
        if knave in board.knaves(seat):
            return Sighting(knave, cost, Where.TAKEN, seat)
        is_shown = board.shows_hand if seat == PLAYER else knave in revealed
        if is_shown and knave in round_.hands[seat]:
            return Sighting(knave, cost, Where.HELD, seat)
    if knave == round_.turned_up and board.shows_trump:
        if board.rules.kitty(knave):
            return Sighting(knave, cost, Where.WITH_THE_LAST_TRICK)
        return Sighting(knave, 0, Where.TURNED_UP)
    return Sighting(knave, cost, Where.ON_THE_TABLE if knave in round_.plays else Where.UNSEEN)


def whereabouts(language: Language, cast: Cast, sighting: Sighting) -> tuple[str, Colour]:
    name = cast.name(language, sighting.seat)
    match sighting.where:
        case Where.HELD if sighting.seat == PLAYER:
            return language.say("In your hand"), SAFFRON
        case Where.HELD:
            return language.say("{name} holds it", name=name), IVORY
        case Where.TAKEN if sighting.seat == PLAYER:
            return language.say("You took it"), MIST
        case Where.TAKEN:
            return language.say("{name} took it", name=name), MIST
        case Where.ON_THE_TABLE:
            return language.say("On the table"), AQUA
        case Where.TURNED_UP:
            return language.say("Turned up"), MIST
        case Where.WITH_THE_LAST_TRICK:
            return language.say("With the last trick"), AQUA
        case Where.UNSEEN:
            return language.say("Unseen"), IVORY


def sighting_words(language: Language, cast: Cast, sighting: Sighting) -> str:
    # Translators: such as "knave of hearts, cost 4: Unseen."
    words = language.say(
        "{knave}, cost {cost}: {where}.",
        knave=card_in_words(language, sighting.knave),
        cost=sighting.cost,
        where=whereabouts(language, cast, sighting)[0],
    )
    return words[0].upper() + words[1:]


def draw_tracker(
    canvas: Canvas, language: Language, cast: Cast, four_colour: bool, knaves: tuple[Sighting, ...]
) -> None:
    canvas.shape(TRACKER, PLATE)
    cells = TRACKER.columns(len(knaves))
    for cell in cells[1:]:
        canvas.rule((cell.x, cell.y + 8), (cell.x, cell.bottom - 8), TILE)
    for sighting, cell in zip(knaves, cells, strict=True):
        draw_sighting(canvas, language, cast, four_colour, sighting, cell)


def draw_sighting(
    canvas: Canvas, language: Language, cast: Cast, four_colour: bool, sighting: Sighting, cell: Box
) -> None:
    medal = knave_medal(sighting.knave.suit, canvas.stage.pixels(MEDAL), four_colour)
    is_spent = sighting.where in (Where.TAKEN, Where.TURNED_UP)
    canvas.picture(medal, (cell.x + 28, cell.y + 26), 0.45 if is_spent else 1)
    price = Box.around((cell.x + 61, cell.y + 35), 34, 20)
    words, colour = whereabouts(language, cast, sighting)
    style = CAPTION.tinted(colour)
    with canvas.described_as(sighting_words(language, cast, sighting), cell):
        canvas.tag(language.signed(-sighting.cost), price, COST._replace(size=17), IVORY_BADGE)
        canvas.text(words, cell.band(48, 37, margin=2), style)


def draw_house_rules(canvas: Canvas, language: Language, rules: Rules) -> None:
    for words, row in zip(house_rule_lines(language, rules), HOUSE_RULES.rows(2, 2), strict=False):
        canvas.tag(words, row, CAPTION.tinted(IVORY), Skin(NIGHT, GOLD, line=1))
