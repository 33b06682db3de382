"""How the player likes the table to look and behave."""

from dataclasses import dataclass

PACES = {"slow": 0.68, "normal": 1.0, "fast": 2.0, "instant": 9.0}


@dataclass(frozen=True, slots=True)
class Manner:
    pace: float = 1.0  # table seconds to a real one
    theme: str = "lapis"
    four_colour: bool = False
    hand_order: str = "high_first"
    card_memory: bool = False
    confirm_play: bool = False
    wait_after_trick: bool = False
