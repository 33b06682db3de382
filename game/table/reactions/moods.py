"""How the faces take what happens."""

from game.art.portraits import Mood
from game.rules.seats import PLAYER, SEATS
from game.table import moments


class Moods:
    def __init__(self) -> None:
        self._moods: dict[int, Mood] = {}

    def of(self, seat: int, to_play: int | None) -> Mood:
        thinks = seat == to_play != PLAYER
        return self._moods.get(seat, Mood.THINKING if thinks else Mood.CALM)

    def hear(self, moment: moments.Moment) -> None:
        match moment:
            case moments.Shuffled() | moments.Jumped():
                self._moods = {}
            case moments.CardThrown(seat):
                # A sting outlasts its trick; it shows until that seat has played again.
                stung = [at for at, mood in self._moods.items() if mood is Mood.STUNG]
                self._moods = {at: Mood.STUNG for at in stung if at != seat}
            case moments.TrickSwept(trick):
                self._moods = {} if trick.knaves else {trick.taker: Mood.PLEASED}
            case moments.KnavesFell(trick, cost) if cost:
                self._moods = dict.fromkeys(SEATS, Mood.PLEASED) | {trick.taker: Mood.STUNG}
