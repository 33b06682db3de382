"""A small table with all three hands face up, for the review."""

from collections.abc import Callable

from game.i18n.language import Language
from game.rules import Card, Match
from game.rules.seats import PLAYER, SEATS
from game.table import places
from game.table.board import Board
from game.table.card_pictures import Marks
from game.table.cast import SEAT_COLOURS, Cast
from game.table.manner import Manner
from game.table.places import Pose
from game.table.scoreboard import draw_trick_labels
from game.table.seating import Seating
from game.table.sprites import Sprites
from game.ui.canvas import Align, Canvas
from game.ui.layout import Box
from game.ui.palette import AQUA, IVORY, SAFFRON
from game.ui.scene import Screen
from game.ui.styles import CAPTION, PLATE, STRONG

_OWN_CARD, _THEIR_CARD, _TRICK_CARD = 128, 92, 116


class OpenTable:
    def __init__(self, screen: Screen, box: Box, cast: Cast, manner: Callable[[], Manner]) -> None:
        self._screen, self._box, self._cast, self._manner = screen, box, cast, manner
        self.sprites = Sprites(_OWN_CARD)
        self._board: Board | None = None
        self._is_secret = False
        self._better: Card | None = None
        self._laid_for: object = None

    def show(self, match: Match, is_secret: bool) -> None:
        """With the last trick still in the middle. A secret round's other hands lie face down."""
        at_once = self._board is None or len(self._board.match.rounds) != len(match.rounds)
        self._board, self._is_secret = Board.after_play(match), is_secret
        self._arrange(at_once)

    def draw(self, canvas: Canvas, language: Language, better: Card | None) -> None:
        """`better` is lifted from the player's hand."""
        board = self._board
        assert board
        turned = self._laid_for != self._seating
        if turned or better != self._better:
            self._better = better
            self._arrange(at_once=turned)
        for seat in SEATS:
            self._draw_seat(canvas, language, board, seat)
        trump = self._box.part(0, 168, 190, 100)
        canvas.shape(trump, PLATE)
        canvas.text(language.say("Trump"), trump.part(86, 0, 96, 100), STRONG)
        marks = {card: Marks(trump=card.suit == board.round.trump) for card in board.hand}
        if better in marks:
            marks[better] = marks[better]._replace(ring=SAFFRON, glows=True)
        if board.lying.cards:
            marks[board.lying.winning_card] = Marks(ring=AQUA)
        self.sprites.draw(canvas, self._manner(), board.rules, marks, {})
        draw_trick_labels(canvas, language, board.lying, self.sprites.poses)

    @property
    def _seating(self) -> Seating:
        return Seating(self._screen.stage, self._manner().anticlockwise)

    def _half(self, seat: int) -> Box:
        """An opponent's, left to right."""
        return self._screen.stage.mirror(self._box).columns(2, 12)[self._seating.side(seat) > 0]

    def _draw_seat(self, canvas: Canvas, language: Language, board: Board, seat: int) -> None:
        plate = self._plate(seat)
        canvas.shape(plate, PLATE)
        self._cast.draw(canvas, seat, (plate.x + 28, plate.centre[1]), 46)
        name, points = plate.part(58, 0, plate.w - 64, plate.h), board.round.scores[seat]
        total = board.match.carried[seat]
        style = STRONG._replace(size=17, colour=SEAT_COLOURS[seat], align=Align.START)
        canvas.text(self._cast.name(language, seat), name.band(4, 26), style)
        words = language.say("Points {points}, total {total}", points=points, total=total)
        canvas.text(words, name.band(30, 20), CAPTION._replace(colour=IVORY, align=Align.START))

    def _plate(self, seat: int) -> Box:
        if seat == PLAYER:
            return self._box.part(self._box.w - 250, 212, 250, 56)
        half = self._half(seat)
        return self._screen.stage.mirror(half.band(0, 56, margin=(half.w - 250) / 2))

    def _arrange(self, at_once: bool) -> None:
        board, stage = self._board, self._screen.stage
        assert board
        self._laid_for = self._seating
        box, round_ = stage.mirror(self._box), board.round
        middle = box.centre[0]
        poses = {round_.turned_up: Pose(*stage.mirror_point((self._box.x + 48, box.y + 218)), 84)}
        for trick in board.counted:
            x, y = stage.mirror_point(self._plate(trick.taker).centre)
            poses |= dict.fromkeys((*trick.cards, *trick.knaves), Pose(x, y, 50, alpha=0))
        for seat in reversed(SEATS):
            hand = places.sorted_hand(
                round_.hands[seat], round_.dealt[seat], round_.trump, self._manner().hand_order
            )
            if seat == PLAYER:
                first, widest, room = Pose(middle, box.bottom - 66, _OWN_CARD), 60, 730
            else:
                x = self._half(seat).centre[0]
                first, widest, room = Pose(x, box.y + 110, _THEIR_CARD), 40, 344
                if self._is_secret:
                    first, hand = first._replace(face=0), places.scattered(hand, board.match)
            step = min(widest, room / max(len(hand) - 1, 1))
            for place, card in enumerate(hand):
                lift = 22 if card == self._better else 0
                poses[card] = first.moved((place - (len(hand) - 1) / 2) * step, -lift)
        for card in board.lying.cards:
            side = self._seating.side(board.lying.seat_of(card))
            dx, dy = 112 * side, 256 if side else 296
            poses[card] = Pose(middle + dx, box.y + dy, _TRICK_CARD, places.askew(card) // 2)
        self.sprites.arrange(poses, at_once)
