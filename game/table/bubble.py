"""An opponent's talk, in a bubble beside the portrait. It holds nothing up."""

from functools import cache

from game.i18n.language import Language
from game.rules.view import HAND_SIZE
from game.table import moments
from game.table.cast import Cast
from game.table.reactions.talk import Quip, Repertoire, Seen, quips
from game.table.table import Table
from game.ui.audio.sound import Sound
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, LAPIS
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import STRONG
from game.ui.drawing.tween import clamp
from game.ui.scene import Screen
from game.words.aloud import quoted
from game.words.talk import Occasion, lines

SECONDS = 3.6  # real ones: a faster table does not make anyone read faster
_FADE = 0.2
_STYLE = STRONG._replace(size=16, colour=LAPIS)


def repertoire_of(language: Language, cast: Cast) -> Repertoire:
    @cache
    def count(seat: int, occasion: Occasion) -> int:
        return len(lines(language, cast.key(seat), occasion))

    return count


def quip_words(language: Language, cast: Cast, quip: Quip) -> str:
    return lines(language, cast.key(quip.seat), quip.occasion)[quip.line]


class Bubble:
    def __init__(self, screen: Screen, table: Table) -> None:
        self._screen, self._table = screen, table
        self._repertoire = repertoire_of(screen.language, table.cast)
        self.quip: Quip | None = None
        self._said: set[Quip] = set()  # an undo takes back cards, but not words
        self._age = 0.0

    @property
    def speaker(self) -> int | None:
        return self.quip.seat if self.quip else None

    @property
    def words(self) -> str:
        if self.quip is None:
            return ""
        return quip_words(self._screen.language, self._table.cast, self.quip)

    def hear(self, moment: moments.Moment) -> None:
        match moment:
            case moments.Jumped() | moments.Shuffled() | moments.RoundOver():
                self.quip = None
            case moments.CardLanded(trick=trick) if len(trick.cards) == 1:
                if not self._table.board.counted:
                    self._speak()
            case moments.TrickTaken(trick) if not trick.knaves:
                self._speak()
            case moments.KnavesCharged():
                self._speak()

    def update(self, seconds: float) -> bool:
        if self.quip is None:
            return False
        before = self._alpha
        self._age += seconds
        if self._age >= SECONDS:
            self.quip = None
        return self._alpha != before or self.quip is None

    def draw(self, canvas: Canvas) -> None:
        if self.quip:
            seating, seat = self._table.seating, self.quip.seat
            draw_speech(canvas, self.words, seating.bubble(seat), seating.side(seat), self._alpha)

    @property
    def _alpha(self) -> float:
        return clamp(min(self._age, SECONDS - self._age) / _FADE)

    def _speak(self) -> None:
        board, races = self._table.board, self._table.staging.is_race
        place = len(board.match.rounds) - 1, len(board.counted)
        if place[1] < HAND_SIZE:  # the summary has the word on a finished round
            quip = quips(Seen.of(board.match, races), self._repertoire).get(place)
            if quip and quip not in self._said:
                self.quip, self._age = quip, 0
                self._said.add(quip)
                self._screen.sounds.play(Sound.TALK)
                language = self._screen.language
                name = self._table.cast.name(language, quip.seat)
                self._screen.announce(quoted(language, name, self.words))


def draw_speech(canvas: Canvas, words: str, room: Box, side: int, alpha: float = 1) -> None:
    """The speaker is at the screen's left (-1) or right (1) of `room`."""
    stage, room = canvas.stage, canvas.stage.mirror(room)
    needed = canvas.measure(words, _STYLE) + 24
    width, height = min(room.w, needed), room.h if needed > room.w else 38
    box = room.part(0 if side < 0 else room.w - width, (room.h - height) / 2, width, height)
    outline = f"M{10 - 9 * side} 2L{10 + 9 * side} 18L{10 - 9 * side} 15Z"
    path = f'<path d="{outline}" fill="{shapes.paint(IVORY)}"/>'
    tail = shapes.drawing(path, (20, 20), (stage.pixels(20), stage.pixels(20)))
    tip = box.x - 6 if side < 0 else box.end + 6, box.centre[1] + 2
    canvas.picture(tail, stage.mirror_point(tip), alpha)
    canvas.shape(stage.mirror(box), Skin(IVORY, radius=14), alpha)
    canvas.text(words, stage.mirror(box).inset(11, 2), _STYLE, alpha)
