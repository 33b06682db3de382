"""Where things stand on the Caravan's table: the number hangs in the sky, beside the charms."""

import math
from dataclasses import dataclass
from typing import ClassVar

from game.rules.seats import PLAYER
from game.table.cards.pose import Pose
from game.table.seating import Seating, in_rows
from game.ui.drawing.layout import Box, Point

BOARD = Box(340, 26, 600, 106)
BOSS_RULE = Box(340, 136, 600, 28)
BANNER = Box(320, 166, 640, 56)
LESSON = Box(296, 170, 688, 62)  # under the board that it tells of
TRUMP = Box(578, 267, 124, 34)  # between the opponents' cards
TRAVELLER = Box(1194, 124, 56, 56)
OWN_TRICKS = Box(1000, 138, 96, 28)
GLASSES = Box(1098, 130, 94, 46)
GILDED = Box(26, 402, 252, 112)
UNSEEN = Box(992, 400, 262, 116)
KNAVES = Box(26, 520, 172, 176)
PROVISIONS = Box(1082, 520, 172, 134)
LAST_TRICK = Box(1090, 660, 156, 36)
GIVE_UP = Box(832, 454, 152, 40)
CHARM = 64  # its size
PORTRAIT = 100

_CHARMS = Box(28, 32, 304, 132)
_UNDER_THE_LOAD = BOARD.x + 70, BOARD.bottom + 16
_OPEN_ROW = 9  # cards


def charm_boxes(slots: int) -> list[Box]:
    """They hang at two heights in turn, so that eight fit at full size."""
    step = min(CHARM + 8, (_CHARMS.w - CHARM) / max(slots - 1, 1))
    start = (_CHARMS.w - CHARM - step * (slots - 1)) / 2
    return [
        _CHARMS.part(start + step * place, place % 2 * (_CHARMS.h - CHARM), CHARM, CHARM)
        for place in range(slots)
    ]


@dataclass(frozen=True)
class CaravanSeating(Seating):
    """The opponents sit at the far edge, and all the cards lie on the cloth."""

    line: ClassVar[Box] = Box(296, 442, 688, 64)
    arrows: ClassVar[tuple[tuple[Point, int], ...]] = (
        ((548, 436), 195),
        ((640, 336), 0),
        ((732, 436), 165),
    )

    def plate(self, seat: int) -> Box:
        return self.stage.mirror(Box.around(self.toward(seat, 532, 294), 164, 204))

    def portrait(self, seat: int) -> Box:
        return Box.around((self.plate(seat).centre[0], 250), PORTRAIT, PORTRAIT)

    def bubble(self, seat: int) -> Box:
        return self.stage.mirror(Box.around(self.toward(seat, 326, 196), 274, 52))

    def pile(self, seat: int) -> Pose:
        """The player's tricks follow their numbers up to the board."""
        return (
            Pose(*self.stage.mirror_point(_UNDER_THE_LOAD), 40)
            if seat == PLAYER
            else super().pile(seat)
        )

    def turned_up(self) -> Pose:
        return Pose(*self.stage.mirror_point((TRUMP.x + 20, TRUMP.centre[1] + 4)), 54)

    def played(self, seat: int) -> Pose:
        return Pose(*self.toward(seat, 126, 384 if seat == PLAYER else 344), 140)

    def backs(self, seat: int) -> Pose:
        return Pose(*self.toward(seat, 372, 272), 78, face=0)

    def face_up(self, seat: int, count: int, has_backs: bool) -> list[Pose]:
        to_a_row = count if count <= _OPEN_ROW else math.ceil(count / 2)
        step = min(40, 184 / max(to_a_row - 1, 1))
        first = Pose(*self.toward(seat, 320, 344 if count <= _OPEN_ROW else 314), 92)
        return in_rows(count, first, to_a_row, (step, 38))
