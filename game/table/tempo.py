"""How long the table lingers."""

from typing import NamedTuple

from game.table.moments import KNAVE_SECONDS, POINT_SECONDS


class Tempo(NamedTuple):
    """In table seconds. With the flights, the defaults make a trick last three."""

    pace: float = 1  # table seconds to a real one, at normal speed
    deal_pace: float = 1  # the same, during the deal
    bot_pause: float = 0.4
    rest: float = 0.75  # of a full trick
    sweep: float = POINT_SECONDS
    knave_beat: float = 0.15
    knave_fall: float = KNAVE_SECONDS
