"""How the player likes the table to look and behave."""

from dataclasses import dataclass

from game.preferences import Back, HandOrder, Speed, Theme

PACES = {Speed.SLOW: 0.68, Speed.NORMAL: 1.0, Speed.FAST: 2.0, Speed.INSTANT: 9.0}


@dataclass(frozen=True, slots=True)
class TableSettings:
    pace: float = 1.0  # table seconds to a real one
    theme: Theme = Theme.LAPIS
    back: Back = Back.MATCHING
    anticlockwise: bool = False
    four_colour: bool = False
    hand_order: HandOrder = HandOrder.HIGH_FIRST
    card_memory: bool = False
    confirm_play: bool = False
    wait_after_trick: bool = False
