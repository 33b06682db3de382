"""Which side of the screen each seat is on, and where its portrait and plate are."""

from typing import NamedTuple

from game.rules.seats import PLAYER
from game.ui.drawing.layout import WIDTH, Box, Point, Stage


class Seating(NamedTuple):
    """Boxes are in reading order. The player's plate is mirrored; the others keep their sides."""

    stage: Stage
    anticlockwise: bool = False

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
