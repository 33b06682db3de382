"""The big moments: passing the toll, and passing it many times over."""

import math
from collections.abc import Callable
from functools import partial

from game.art.caravan.tokens import coin
from game.i18n.language import Language
from game.scenes.caravan.stop.layout import BOARD
from game.table.reactions.effects import Effects, draw_banner, shake
from game.ui.audio.sound import Sound
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.tween import ease_out
from game.ui.scene import Screen
from game.words.caravan.takings import passed_words

BANNER = Box.around((BOARD.centre[0], 192), 580, 60)
_MULTIPLES = (1, 2, 3, 5, 10, 20, 50)  # of the toll; after them, each power of ten
_SECONDS = 1.3  # the table's
_COINS, _COIN = 16, 34


def level_of(takings: int, toll: int) -> int:
    """0 under the toll, and one more for each multiple that deserves a cheer."""
    times = takings // toll
    return sum(times >= it for it in _MULTIPLES) + max(len(str(times)) - 2, 0)


class Cheers:
    """One banner at a time: the next takes its place."""

    def __init__(self, screen: Screen, effects: Effects, is_boss: bool) -> None:
        self._screen, self._effects, self._is_boss = screen, effects, is_boss
        self._level = 0
        self._words: Callable[[Language], str] | None = None
        self._size = 32
        self._age = 0.0

    @property
    def is_moving(self) -> bool:
        return self._words is not None

    def jump(self, takings: int, toll: int) -> None:
        self._level = level_of(takings, toll)

    def proclaim(self, words: Callable[[Language], str], size: int = 32) -> None:
        self._words, self._size, self._age = words, size, 0

    def follow(self, takings: int, toll: int, is_last: bool) -> None:
        """Call whenever an amount has landed."""
        before, self._level = self._level, level_of(takings, toll)
        screen, times = self._screen, takings // toll
        if self._level > before:
            must_hold = self._is_boss and not is_last
            words = partial(passed_words, times=times)
            if times == 1:
                words = partial(_first_words, must_hold=must_hold)
            self.proclaim(words, 34 + 2 * min(self._level, 5))
            first = Sound.GOAL if must_hold else Sound.TOLL
            screen.sounds.play(Sound.OVERPAID if before else first, self._level - 2)
            if not screen.reduced_motion:
                self._effects.add(partial(_shower, self._level), 1.2)
                self._effects.add(shake, 0.2)

    def update(self, seconds: float) -> bool:
        was_moving = self.is_moving
        self._age += seconds
        if self._age >= _SECONDS:
            self._words = None
        return was_moving

    def draw(self, canvas: Canvas) -> None:
        if self._words:
            words, share = self._words(self._screen.language), self._age / _SECONDS
            draw_banner(canvas, words, BANNER, self._size, share, self._screen.reduced_motion)


def _first_words(language: Language, must_hold: bool) -> str:
    if must_hold:
        return language.say("Toll reached: now hold on to it!")
    return language.say("Toll paid!")


def _shower(level: int, canvas: Canvas, share: float) -> None:
    """Coins burst from under the board, and rain on the cloth."""
    picture, count = coin(canvas.stage.pixels(_COIN)), _COINS + 4 * min(level, 4)
    for place in range(count):
        turn = math.pi * (place + 0.5) / count
        reach = (170 + (place * 53 + level * 31) % 260) * ease_out(share)
        x = BOARD.centre[0] + (150 + reach) * math.cos(turn)
        y = BOARD.bottom + 0.4 * reach * math.sin(turn) + (200 + place * 37 % 160) * share**2
        canvas.picture(picture, (x, y), 1 - share**4)
