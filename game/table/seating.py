"""Which side of the screen each seat is on, and where its things lie."""

import math
from dataclasses import dataclass
from typing import ClassVar

from game.art.cards.deck import CARD_RATIO
from game.rules.seats import PLAYER
from game.table.cards.pose import Pose
from game.ui.drawing.layout import WIDTH, Box, Point, Stage

TRICK_CARD = 150  # heights
SMALL_CARD = 92
OPEN_CARD = 118  # an opponent's, face up
TRUMP_PANEL = Box(585, 110, 110, 100)  # over the trick, between the opponents' cards
LINE = Box(296, 422, 688, 64)  # where the table speaks

_HAND_AWAY = 328  # from the middle to an opponent's cards
_TRUMP_CARD = 68
_OPEN_ROW = 6  # cards
_SPREAD_CARD = 140  # an opponent's, when their last few cards all lie face up
_SPREAD_WIDTH = 240  # the room between an opponent's plate and the trick


@dataclass(frozen=True)
class Seating:
    """Boxes are in reading order, and poses left to right. A mode may lay its table otherwise.

    The player's plate is mirrored; the others keep their sides.
    """

    stage: Stage
    anticlockwise: bool = False

    line: ClassVar[Box] = LINE
    # The arrow from each seat to the next, clockwise: where it is, and where it points.
    arrows: ClassVar[tuple[tuple[Point, int], ...]] = (
        ((528, 388), 215),
        ((640, 224), 0),
        ((752, 388), 145),
    )

    def side(self, seat: int) -> int:
        """-1 on the screen's left, 1 on its right, and 0 for the player."""
        return (0, -1, 1)[seat] * (-1 if self.anticlockwise else 1)

    def toward(self, seat: int, distance: float, y: float) -> Point:
        """A left-to-right point, this far from the middle on the seat's side."""
        return WIDTH / 2 + self.side(seat) * distance, y

    def plate(self, seat: int) -> Box:
        if seat == PLAYER:
            return Box(26, 566, 166, 130)
        return self.stage.mirror(Box.around(self.toward(seat, 520, 304), 176, 130))

    def portrait(self, seat: int) -> Box:
        plate, size = self.plate(seat), 72 if seat == PLAYER else 116
        return Box.around((plate.centre[0], plate.y + 6 - size / 2), size, size)

    def score(self, seat: int) -> Box:
        """The big number on the plate, where points and costs land."""
        return self.plate(seat).band(39, 40, margin=8)

    def bubble(self, seat: int) -> Box:
        """Room for an opponent's talk, where no card ever lies."""
        return self.stage.mirror(Box.around(self.toward(seat, 309, 148), 274, 52))

    def pile(self, seat: int) -> Pose:
        """Where a seat's tricks go."""
        return Pose(*self.stage.mirror_point(self.portrait(seat).centre), 60)

    def turned_up(self) -> Pose:
        return Pose(*self.stage.mirror_point((TRUMP_PANEL.x + 30, TRUMP_PANEL.y + 39)), _TRUMP_CARD)

    def played(self, seat: int) -> Pose:
        return Pose(*self.toward(seat, 116, 328 if seat == PLAYER else 258), TRICK_CARD)

    def backs(self, seat: int) -> Pose:
        """The middle card of an opponent's fan."""
        return Pose(*self.toward(seat, _HAND_AWAY, 236), SMALL_CARD, face=0)

    def face_up(self, seat: int, count: int, has_backs: bool) -> list[Pose]:
        """An opponent's cards that the player may see."""
        if not has_backs and count <= _OPEN_ROW:
            return _spread(count, Pose(*self.toward(seat, _HAND_AWAY - 22, 268), _SPREAD_CARD))
        first = Pose(*self.toward(seat, _HAND_AWAY - 28, 300 if has_backs else 246), OPEN_CARD)
        return in_rows(count, first, _OPEN_ROW, (30, 48))


def in_rows(count: int, middle: Pose, to_a_row: int, steps: Point) -> list[Pose]:
    """`middle` is the first row's."""
    poses = []
    for place in range(count):
        row, column = divmod(place, to_a_row)
        across = column - (min(to_a_row, count - row * to_a_row) - 1) / 2
        poses.append(middle.moved(steps[0] * across, steps[1] * row))
    return poses


def _spread(count: int, middle: Pose) -> list[Pose]:
    """In one row or two, as far apart as there is room."""
    half, width = math.ceil(count / 2), middle.height * CARD_RATIO
    rows = [half, count - half] if count > 2 else [count]
    poses = []
    for down, cards in enumerate(rows):
        step = min(width + 6, (_SPREAD_WIDTH - width) / max(cards - 1, 1))
        dy = (down - (len(rows) - 1) / 2) * (middle.height + 6)
        poses += in_rows(cards, middle.moved(0, dy), cards, (step, 0))
    return poses
