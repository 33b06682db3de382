"""The big moments: passing the toll, and passing it many times over."""

import math
from collections.abc import Callable
from functools import partial

from game.art.caravan.tokens import coin
from game.i18n.language import Language
from game.scenes.caravan.stop.layout import BANNER, BOARD
from game.table.reactions.effects import Effects, shake
from game.ui.audio.sound import Sound
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, LAPIS, SAFFRON
from game.ui.drawing.shapes import Contour, Skin
from game.ui.drawing.styles import NUMBER
from game.ui.drawing.tween import ease_out, in_steps, mix, overshoot, progress
from game.ui.scene import Screen
from game.words.caravan.takings import passed_words

_FINALE = Box.around((BOARD.centre[0], 364), 900, 112)  # the cloth is bare after the last trick
_MULTIPLES = (1, 2, 3, 5, 10, 20, 50)  # of the toll; after them, each power of ten
_SECONDS, _POP, _FADE = 1.3, 0.22, 0.2  # the table's
_COINS, _COIN = 14, 36
_SOURCE = BOARD.centre[0], BOARD.bottom + 26  # of the coins, which must not hide the number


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
        self._box = BANNER
        self._age = 0.0
        self._is_for_the_toll = False

    @property
    def is_moving(self) -> bool:
        return self._words is not None

    def jump(self, takings: int, toll: int) -> None:
        self._level = level_of(takings, toll)

    def proclaim(self, words: Callable[[Language], str]) -> None:
        self._words, self._box, self._age, self._is_for_the_toll = words, BANNER, 0, False

    def hush(self) -> None:
        self._words = None

    def follow(self, takings: int, toll: int, is_last: bool) -> None:
        """Call whenever an amount has landed. `is_last` if no trick is to come."""
        before, self._level = self._level, level_of(takings, toll)
        screen, must_hold = self._screen, self._is_boss and not is_last
        words = partial(_toll_words, times=takings // toll, must_hold=must_hold)
        if self._level > before:
            self.proclaim(words)
            self._box, self._is_for_the_toll = _FINALE if is_last else BANNER, True
            first = Sound.GOAL if must_hold else Sound.TOLL
            screen.sounds.play(Sound.OVERPAID if before else first, max(self._level - 2, 0))
            if not screen.reduced_motion:
                self._effects.add(partial(_shower, self._level), 1.2)
                self._effects.add(shake, 0.2)
        elif before and not self._level:
            self._words = None
            screen.sounds.play(Sound.SETBACK)
        elif self._words and self._is_for_the_toll:
            self._words = words

    def finish(self, takings: int, toll: int) -> None:
        """A boss has counted, and a toll that was passed long ago is paid at last."""
        if self._box is not _FINALE:
            self._level = 0
            self.follow(takings, toll, is_last=True)

    def update(self, seconds: float) -> bool:
        was_moving = self.is_moving
        self._age += seconds
        if self._age >= _SECONDS:
            self._words = None
        return was_moving

    def draw(self, canvas: Canvas) -> None:
        if self._words is None:
            return
        grown = 1 if self._screen.reduced_motion else overshoot(progress(self._age, 0, _POP))
        height = in_steps(self._box.h * mix(0.6, 1, grown))
        words, style = self._words(self._screen.language), NUMBER._replace(size=0.56 * height)
        width = min(canvas.measure(words, style) + 1.3 * height, self._box.w)
        box = Box.around(self._box.centre, width, height)
        alpha = 1 - progress(self._age, _SECONDS - _FADE, _FADE)
        canvas.shape(box, Skin(SAFFRON, IVORY, Contour.CARTOUCHE, line=3), alpha)
        canvas.text(words, box.inset(height / 2), style.tinted(LAPIS), alpha)


def _toll_words(language: Language, times: int, must_hold: bool) -> str:
    if times > 1:
        return passed_words(language, times)
    if must_hold:
        return language.say("Toll reached: now hold on to it!")
    return language.say("Toll paid!")


def _shower(level: int, canvas: Canvas, share: float) -> None:
    """Coins burst from under the board, and rain on the cloth."""
    picture, count = coin(canvas.stage.pixels(_COIN)), _COINS + 3 * min(level, 4)
    for place in range(count):
        flown = progress(share, place % 5 * 0.04, 0.84)
        turn = math.pi * (place + 0.5) / count
        reach = (200 + (place * 193 + level * 71) % 420) * ease_out(flown)
        x = _SOURCE[0] + reach * math.cos(turn)
        y = _SOURCE[1] + 0.3 * reach * math.sin(turn) + (260 + place * 67 % 200) * flown**2
        canvas.picture(picture, (x, y), min(flown * 20, 1 - flown**6))
