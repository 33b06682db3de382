"""Each trick's pay, made a show of: coins fly, the chain flares, and charms flash."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.art.caravan.charms import charm_picture
from game.art.caravan.tokens import coin
from game.caravan.pay import Pay
from game.rules.seats import PLAYER
from game.scenes.caravan.meters import CHAIN, CHARM_SLOTS, COINS, TAKINGS, heat_of, times
from game.table.cards.places import MIDDLE
from game.table.reactions.effects import draw_banner
from game.table.table import Table
from game.ui.audio.sound import Sound
from game.ui.drawing.canvas import Canvas, TextStyle
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import CORAL, IVORY, LAPIS, SAFFRON
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import SAFFRON_BADGE
from game.ui.drawing.text import Face
from game.ui.drawing.tween import ease_in_out, ease_out, on_arc, progress
from game.ui.scene import Screen
from game.words.caravan_table import pay_words

# Table seconds.
_FLIGHT, _BETWEEN_COINS, _FLASH = 0.5, 0.05, 0.9
_MOST_COINS = 14
_PURSE = COINS.x + 20, COINS.y + 40
_FIGURE = TextStyle(28, Face.TITLE, LAPIS)


@dataclass(slots=True)
class _Landing:
    seconds: float  # from now
    coins: int
    sound: Sound
    note: int


class Payouts:
    """`chain` and `coins` are as far as they have been shown."""

    def __init__(self, screen: Screen, table: Table, charms: Sequence[str]) -> None:
        self.chain = self.coins = 0
        self._screen, self._table, self._charms = screen, table, charms
        self._landings: list[_Landing] = []

    @property
    def is_moving(self) -> bool:
        return bool(self._landings)

    def jump(self, paid: Sequence[Pay]) -> None:
        self._landings.clear()
        self.chain, self.coins = paid[-1].chain if paid else 0, sum(pay.coins for pay in paid)

    def show(self, pay: Pay, taker: int, charm_points: int) -> None:
        add = self._table.effects.add
        if not self._table.director.plays_out:
            self._screen.announce(pay_words(self._screen.language, pay, self.chain, charm_points))
        if pay.chain > self.chain and not self._screen.reduced_motion:
            add(partial(_flare, heat_of(pay.chain)), 0.5)
        elif pay.chain < self.chain and heat_of(self.chain) > 1:
            self._screen.sounds.play(Sound.CHAIN_BROKEN)
        self.chain = pay.chain
        if pay.coins:
            self._pour(pay, MIDDLE if taker == PLAYER else self._table.seating.score(taker).centre)
        for key in pay.charms:
            self.flash(key)
        if charm_points:
            add(partial(self._extra_points, charm_points, self._slot(pay.charms[-1])), _FLASH)

    def flash(self, key: str) -> None:
        self._table.effects.add(partial(self._flash, key), _FLASH)

    def cheer(self) -> None:
        """The player's points have reached the goal. A knave may yet take them under it again."""
        self._screen.sounds.play(Sound.GOAL)
        if not self._table.board.round.is_over:
            self._table.effects.add(self._banner, 1.5)
            self._screen.announce(self._cheer_words)

    def update(self, seconds: float) -> bool:
        """`seconds` are the table's."""
        before = self.coins
        for landing in self._landings:
            landing.seconds -= seconds
            if landing.seconds <= 0:
                self.coins += landing.coins
                self._screen.sounds.play(landing.sound, landing.note)
        self._landings = [landing for landing in self._landings if landing.seconds > 0]
        return self.coins != before

    def _pour(self, pay: Pay, source: Point) -> None:
        """The longer the chain, the more coins, and the higher the first of them rings."""
        count = min(_MOST_COINS, math.ceil(pay.coins / 4))
        for place in range(count):
            share = pay.coins * (place + 1) // count - pay.coins * place // count
            sound = Sound.COIN if place else Sound.CHAIN
            due = _FLIGHT + place * _BETWEEN_COINS
            self._landings.append(_Landing(due, share, sound, max(0, pay.chain - 1)))
        if not self._screen.reduced_motion:
            seconds = _FLIGHT + count * _BETWEEN_COINS
            self._table.effects.add(partial(_coins, source, count, seconds), seconds)
        self._table.effects.add(partial(self._sum, pay), 1.3)

    def _sum(self, pay: Pay, canvas: Canvas, share: float) -> None:
        language = self._screen.language
        words = language.signed(pay.coins)
        if pay.trick_coins and pay.chain > 1:
            words = f"{language.number(pay.rate)} {times(language, pay.chain)}"
        rise = 0 if self._screen.reduced_motion else 14 * ease_out(share)
        box = Box.around((TAKINGS.end + 86, TAKINGS.y + 14 - rise), 160, 50)
        fade = min(progress(share, 0, 0.1), 1 - progress(share, 0.8, 0.2))
        with canvas.described_as(""):
            style = _FIGURE._replace(size=26 + 3 * heat_of(pay.chain))
            canvas.tag(words, box, style, SAFFRON_BADGE, fade)

    @property
    def _cheer_words(self) -> str:
        return self._screen.language.say("Goal reached: now hold on to it!")

    def _banner(self, canvas: Canvas, share: float) -> None:
        box = Box.around((MIDDLE[0], 200), 560, 56)
        draw_banner(canvas, self._cheer_words, box, 30, share, self._screen.reduced_motion)

    def _flash(self, key: str, canvas: Canvas, share: float) -> None:
        centre, swell = (
            self._slot(key),
            0 if self._screen.reduced_motion else math.sin(math.pi * share),
        )
        size = 48 + 4 * round(7 * swell)  # in steps, because each size is a picture in the cache
        halo = Box.around(centre, size + 12, size + 12)
        canvas.shape(halo, Skin(SAFFRON, IVORY, radius=14, line=2), 1 - share**3)
        canvas.shrunk(charm_picture(key, canvas.stage.pixels(76)), centre, size)

    def _extra_points(self, points: int, start: Point, canvas: Canvas, share: float) -> None:
        end = self._table.seating.score(PLAYER).centre
        x, y = on_arc(start, end, 1 if self._screen.reduced_motion else ease_in_out(share), 110)
        words = self._screen.language.signed(points)
        canvas.tag(words, Box.around((x, y - 44), 70, 42), _FIGURE, SAFFRON_BADGE)

    def _slot(self, key: str) -> Point:
        return CHARM_SLOTS[self._charms.index(key)].centre


def _coins(source: Point, count: int, seconds: float, canvas: Canvas, share: float) -> None:
    for place in range(count):
        flown = progress(share * seconds, place * _BETWEEN_COINS, _FLIGHT)
        if 0 < flown < 1:
            canvas.art(coin, on_arc(source, _PURSE, ease_in_out(flown), 40 + place * 37 % 110), 36)


def _flare(heat: int, canvas: Canvas, share: float) -> None:
    """Sparks, more of them the hotter the chain."""
    for spark in range(5 * heat):
        turn = math.pi * (spark + 0.5) / (5 * heat)
        reach = ease_out(share) * (24 + 16 * heat + spark * 13 % 22)
        at = CHAIN.x + 28 + reach * math.cos(turn), CHAIN.y + 34 - reach * math.sin(turn)
        skin = Skin(CORAL if spark % 2 else SAFFRON, radius=8)
        canvas.shape(Box.around(at, 8, 8), skin, 1 - share**2)
