"""Notices that slide in over any scene, one at a time."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.i18n.language import Language
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import WIDTH, Box, Point
from game.ui.drawing.palette import IVORY, LAPIS, SAFFRON
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import BODY
from game.ui.drawing.tween import ease_out

_STAY, _SLIDE = 9.0, 0.25  # seconds
_STYLE = BODY._replace(size=18, colour=LAPIS)


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[Callable[[Language], str]] = deque()
        self._answer: Callable[[Language], str] = str
        self._age = 0.0
        self._box: Box | None = None

    def show(self, words: Callable[[Language], str]) -> None:
        self.waiting.append(words)

    def answer(self, words: Callable[[Language], str]) -> None:
        """To something that the player has just done. It replaces an earlier answer."""
        if self._answer in self.waiting:
            self.waiting.remove(self._answer)
        self.waiting.appendleft(words)
        self._answer, self._age = words, 0

    @contextmanager
    def interrupt(self, words: Callable[[Language], str]) -> Iterator[None]:
        """Meanwhile these words are fully on show, in the place of any others."""
        self.waiting.appendleft(words)
        age, self._age = self._age, _SLIDE
        try:
            yield
        finally:
            self.waiting.remove(words)
            self._age, self._box = age, None

    def dismiss_at(self, point: Point) -> bool:
        """True if the point is on the notice, which then goes."""
        if self._box is None or not self._box.holds(point):
            return False
        self._age = max(self._age, _STAY - _SLIDE)
        return True

    def update(self, seconds: float) -> bool:
        if not self.waiting:
            return False
        before, self._age = self._age, self._age + seconds
        if self._age >= _STAY:
            self.waiting.popleft()
            self._age, self._box = 0, None
            return True
        return before < _SLIDE or self._age > _STAY - _SLIDE

    def draw(self, canvas: Canvas, language: Language) -> None:
        if not self.waiting:
            return
        words = self.waiting[0](language)
        width = max(canvas.measure(line, _STYLE) for line in words.split("\n")) + 48
        height = 76 if "\n" in words or width > 1200 else 48
        shown = ease_out(min(self._age, _STAY - self._age, _SLIDE) / _SLIDE)
        self._box = Box.around((WIDTH / 2, height / 2 + 14 * shown), min(width, 1200), height)
        canvas.shape(self._box, Skin(IVORY, SAFFRON, line=3), shown)
        with canvas.described_as(""):  # it is announced
            canvas.text(words, self._box.inset(20, 4), _STYLE, shown)
