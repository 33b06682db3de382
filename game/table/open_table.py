"""A table with all three hands face up, for the review."""

from collections.abc import Callable, Sequence
from itertools import groupby

from game.art.cards.deck import CARD_RATIO
from game.i18n.language import Language
from game.preferences import Preferences
from game.rules import Card, Match
from game.rules.seats import PLAYER, SEATS
from game.table.board import Board
from game.table.cards import places
from game.table.cards.pictures import Marks
from game.table.cards.pose import Pose
from game.table.cards.sprites import Sprites
from game.table.cast import SEAT_COLOURS, Cast
from game.table.panels.scoreboard import draw_trick_labels
from game.table.seating import Seating
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, IVORY, NIGHT, SAFFRON
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import CAPTION, PLATE, SMALL, STRONG
from game.ui.scene import Screen
from game.words.aloud import named
from game.words.cards import SIGNS, card_in_words, suit_title
from game.words.commentary import cards_by_suit
from game.words.house_rules import house_rule_lines

_OWN_CARD, _THEIR_CARD, _TRICK_CARD = 136, 124, 118
_SIDE = 256  # the width of an opponent's plate and cards
_ROW_STEP = 56  # from one of an opponent's suits to the next: it leaves the index in view
_SIDE_HEIGHT = 364
_SECRET_ROW = 6  # cards
_MAT = Skin(NIGHT, opacity=0.55)


class OpenTable:
    """An opponent's hand lies a suit to a row, so that the cards can be large."""

    def __init__(self, screen: Screen, box: Box, settings: Callable[[], Preferences]) -> None:
        self._screen, self._box, self._settings = screen, box, settings
        self.sprites = Sprites(_OWN_CARD)
        self._board: Board | None = None
        self._is_secret = False
        self._better: Card | None = None
        self._laid_for: object = None

    def show(self, match: Match, is_secret: bool) -> None:
        """With the last trick still in the middle. A secret round's other hands lie face down."""
        at_once = self._board is None or self._board.round.dealt != match.round.dealt
        self._board, self._is_secret = Board.after_play(match), is_secret
        self._arrange(at_once)

    def draw(
        self,
        canvas: Canvas,
        language: Language,
        cast: Cast,
        notes: Sequence[str],
        better: Card | None,
    ) -> None:
        """`notes` stand under the seats' names. `better` is lifted from the player's hand."""
        board = self._board
        assert board
        turned = self._laid_for != self._seating
        if turned or better != self._better:
            self._better = better
            self._arrange(at_once=turned)
        for seat in SEATS[1:]:  # or a last card would look like a part of the trick
            canvas.shape(self._screen.stage.mirror(self._side(seat).band(0, _SIDE_HEIGHT)), _MAT)
        for seat in SEATS:
            name = cast.name(language, seat)
            words = f"{name}. {notes[seat]}. {self._hand_words(language, seat)}"
            with canvas.unannounced(), canvas.described_as(words):
                draw_nameplate(canvas, self._plate(seat), cast, seat, name, notes[seat])
        self._draw_trump(canvas, language, board)
        marks = {card: Marks(trump=card.suit == board.round.trump) for card in board.hand}
        if better in marks:
            marks[better] = marks[better]._replace(ring=SAFFRON, glows=True)
        if board.lying.cards:
            marks[board.lying.winning_card] = Marks(ring=AQUA)
        self.sprites.draw(canvas, self._settings(), board.rules, marks, {})
        with canvas.described_as(trick_in_words(language, board, cast)):
            draw_trick_labels(canvas, language, board.lying, self.sprites.poses)

    @property
    def _seating(self) -> Seating:
        return Seating(self._screen.stage, self._settings().anticlockwise)

    @property
    def _trump_panel(self) -> Box:
        return self._box.band(0, 62, margin=(self._box.w - 210) / 2)

    def _side(self, seat: int) -> Box:
        """An opponent's, left to right."""
        box = self._screen.stage.mirror(self._box)
        return box.part((box.w - _SIDE) * (self._seating.side(seat) > 0), 0, _SIDE, box.h)

    def _plate(self, seat: int) -> Box:
        if seat == PLAYER:
            return self._box.band(self._box.h - 214, 52, margin=(self._box.w - _SIDE) / 2)
        return self._screen.stage.mirror(self._side(seat).band(0, 52))

    def _draw_trump(self, canvas: Canvas, language: Language, board: Board) -> None:
        panel, suit = self._trump_panel, board.round.trump
        canvas.shape(panel, PLATE)
        words = panel.part(70, 0, panel.w - 78, panel.h)
        caption, name = language.say("Trump"), suit_title(language, suit)
        with canvas.described_as(named(language, caption, name), panel):
            canvas.text(caption, words.band(4, 24), SMALL.aligned(Align.START))
            canvas.text(f"{SIGNS[suit]} {name}", words.band(27, 30), STRONG.aligned(Align.START))
        for place, line in enumerate(house_rule_lines(language, board.rules)):
            row = self._box.band(64 + 22 * place, 21, margin=_SIDE + 4)
            canvas.tag(line, row, CAPTION.tinted(IVORY), Skin(NIGHT, opacity=0.86))

    def _hand_words(self, language: Language, seat: int) -> str:
        if self._is_secret and seat != PLAYER:
            return ""
        return cards_by_suit(language, self._hand(seat))

    def _hand(self, seat: int) -> list[Card]:
        assert self._board
        round_, order = self._board.round, self._settings().hand_order
        return places.sorted_hand(round_.hands[seat], round_.dealt[seat], round_.trump, order)

    def _rows(self, seat: int) -> list[list[Card]]:
        """Face down, rows by suit would give the suits' lengths away."""
        assert self._board
        round_, hand = self._board.round, self._hand(seat)
        if self._is_secret:
            hand = places.scattered(hand, self._board.match)
            return [hand[at : at + _SECRET_ROW] for at in range(0, len(hand), _SECRET_ROW)]
        dealt = round_.dealt[seat]
        in_order = places.sorted_hand(dealt, dealt, round_.trump, self._settings().hand_order)
        suits = groupby(in_order, lambda card: card.suit)
        return [[card for card in cards if card in hand] for _, cards in suits]

    def _arrange(self, at_once: bool) -> None:
        board, stage = self._board, self._screen.stage
        assert board
        self._laid_for = self._seating
        box, panel = stage.mirror(self._box), self._trump_panel
        middle = box.centre[0]
        poses = {board.round.turned_up: Pose(*stage.mirror_point((panel.x + 36, panel.y + 31)), 54)}
        for trick in board.counted:
            x, y = stage.mirror_point(self._plate(trick.taker).centre)
            poses |= dict.fromkeys((*trick.cards, *trick.knaves), Pose(x, y, 50, alpha=0))
        for seat in SEATS[1:]:
            side, width = self._side(seat), _THEIR_CARD * CARD_RATIO
            rows = self._rows(seat)
            gaps = max([1, *map(len, rows)]) - 1
            step = min(44, (side.w - 12 - width) / (gaps or 1))
            x = side.centre[0] - step * gaps / 2
            for row, cards in enumerate(rows):
                y = side.y + 62 + _THEIR_CARD / 2 + row * _ROW_STEP
                first = Pose(x, y, _THEIR_CARD, face=0 if self._is_secret else 1)
                poses |= {card: first.moved(place * step, 0) for place, card in enumerate(cards)}
        hand = self._hand(PLAYER)
        step = min(62, (box.w - 110) / max(len(hand) - 1, 1))
        for place, card in enumerate(hand):
            x, lift = middle + (place - (len(hand) - 1) / 2) * step, 18 * (card == self._better)
            poses[card] = Pose(x, box.bottom - _OWN_CARD / 2 - lift, _OWN_CARD)
        poses |= trick_poses(board, self._seating, Pose(middle, box.y + 210, _TRICK_CARD))
        self.sprites.arrange(poses, at_once)


def trick_poses(board: Board, seating: Seating, middle: Pose) -> dict[Card, Pose]:
    """Each card lies toward its seat, and none covers another."""
    poses = {}
    for card in board.lying.cards:
        side = seating.side(board.lying.seat_of(card))
        pose = middle.moved(0.82 * middle.height * side, middle.height * (-0.18 if side else 0.24))
        poses[card] = pose._replace(angle=places.askew(card) // 2)
    return poses


def trick_in_words(language: Language, board: Board, cast: Cast) -> str:
    trick, said = board.lying, []
    for card in trick.cards:
        name, words = cast.name(language, trick.seat_of(card)), card_in_words(language, card)
        said.append(f"{named(language, name, words)}.")
    if trick.is_complete:
        said.append(language.say("Taken by: {name}.", name=cast.name(language, trick.taker)))
    return " ".join(said)


def draw_nameplate(canvas: Canvas, plate: Box, cast: Cast, seat: int, name: str, note: str) -> None:
    canvas.shape(plate, PLATE)
    cast.draw(canvas, seat, (plate.x + 27, plate.centre[1]), 44)
    words = plate.part(56, 0, plate.w - 62, plate.h)
    style = STRONG._replace(size=17, colour=SEAT_COLOURS[seat], align=Align.START)
    canvas.text(name, words.band(2, 26), style)
    canvas.text(note, words.band(28, 20), CAPTION._replace(colour=IVORY, align=Align.START))
