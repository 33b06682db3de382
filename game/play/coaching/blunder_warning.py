"""The warning before a blunder: the picked card waits a moment for its grade."""

from game.coach.flaws import Flaw
from game.coach.verdict import Grade
from game.play.coaching.comparing import Comparer
from game.rules import Card

# Seconds, after which a card is played unchecked. A slow machine needs more than one for a grade.
LONGEST_WAIT = 2.0
READING_TIME = 0.4  # a second pick sooner than this was a double click, and no answer


class BlunderWarning:
    """For one turn of the player's."""

    def __init__(self, comparer: Comparer) -> None:
        self.picked: Card | None = None  # waits for its grade
        self.warning: Flaw | None = None
        self._comparer = comparer
        self._seconds = 0.0  # since the pick or the warning

    @property
    def is_timing(self) -> bool:
        return bool(self.picked or (self.warning and self._seconds < READING_TIME))

    def pick(self, card: Card) -> Card | None:
        """The card, if it may be played at once. After its warning, a second pick plays it."""
        if self.warning and self.warning.card == card:
            return card if self._seconds >= READING_TIME else None
        if card != self.picked:
            self.picked, self.warning, self._seconds = card, None, 0.0
        return self.update(0)

    def update(self, seconds: float) -> Card | None:
        """The picked card, once it may be played."""
        self._seconds += seconds
        card = self.picked
        if card is None:
            return None
        found = self._comparer.found.get(card)
        if found is None and self._comparer.is_busy and self._seconds < LONGEST_WAIT:
            return None
        self.picked = None
        if found and found.grade is Grade.BLUNDER:
            self.warning, self._seconds = found.flaw, 0.0
            return None
        return card

    def forget(self) -> None:
        self.picked = self.warning = None
