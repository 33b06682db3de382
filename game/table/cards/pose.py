"""Where one card lies, and how."""

import math
from typing import NamedTuple

from game.art.cards.deck import CARD_RATIO
from game.ui.drawing.layout import Point


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0  # degrees, clockwise
    face: float = 1  # 0 shows the back
    alpha: float = 1

    def moved(self, dx: float, dy: float) -> "Pose":
        return self._replace(x=self.x + dx, y=self.y + dy)

    def holds(self, point: Point, reach_up: float = 0) -> bool:
        dx, dy, turn = point[0] - self.x, point[1] - self.y, math.radians(self.angle)
        across = dx * math.cos(turn) + dy * math.sin(turn)
        down = dy * math.cos(turn) - dx * math.sin(turn)
        half = self.height / 2
        return abs(across) <= half * CARD_RATIO and -half - reach_up <= down <= half
