"""Setting text: wrapped in logical order, then drawn run by run, with icons in the line."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from game.i18n import visual_runs
from game.resources import ASSETS
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

IconPainter = Callable[[int, Colour], Surface]  # from a size in pixels and the text's colour

LEADING = 1.42
_ICON = 0.86
_RAISED, _RISE = 0.62, 0.32  # a power's size and its lift, as shares of the text's size
_POWER = re.compile(r"(?<=×\d\d)(\^\d+)")  # as in 7.5×10^30
_JOINER = "\u200d"
_NO_GLYPH = "\U0010fffd"


class Face(StrEnum):  # a plain Enum is slow to hash, and every letter looks its face up
    PLAIN = "Vazirmatn-Regular"
    BOLD = "Vazirmatn-Bold"
    TITLE = "Lalezar-Regular"


class TextFormat(NamedTuple):
    face: Face
    size: int  # in pixels
    rtl: bool  # the direction of the paragraph
    smallest: int = 0  # the least size of a raised power

    @property
    def raised_size(self) -> int:
        return min(self.size, max(self.smallest, round(self.size * _RAISED)))


class _Piece(NamedTuple):
    """A stretch of letters, an icon, or the power of a ten."""

    text: str
    rtl: bool
    width: int
    is_raised: bool = False


def _font(face: Face, size: int, rtl: bool) -> Font:
    """Good until the next call. The sizes share a font, as each one opened is analysed anew."""
    font = _opened(face, rtl)
    if font.point_size != size:
        font.point_size = size
    return font


@cache
def _opened(face: Face, rtl: bool) -> Font:
    font = Font(ASSETS / "fonts" / f"{face.value}.ttf")
    if rtl:
        font.set_script("Arab")
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=2048)
def has_glyph(face: Face, letter: str) -> bool:
    if unicodedata.category(letter) == "Cf":
        return True  # joiners and marks, which draw nothing
    font = _font(face, 100, False)
    return letter.isprintable() | letter.isspace() and (
        letter != "\0" and font.metrics(letter) != font.metrics(_NO_GLYPH)
    )


class Typesetter:
    def __init__(self, icons: Mapping[str, IconPainter]) -> None:
        self.icons = icons
        self._split = re.compile("(" + "|".join(icons or _NO_GLYPH) + ")").split
        self._lines = PictureCache(7)
        self._pieces = lru_cache(maxsize=128)(self._cut)  # a line is measured and then drawn
        self.width = lru_cache(maxsize=4096)(self._width)
        self.wrap = lru_cache(maxsize=1024)(self._wrap)

    def line(self, text: str, kind: TextFormat, colour: Colour) -> Surface:
        """One line, on a surface whose middle is the middle of the letters."""
        return self._lines.get((text, kind, colour), lambda: self._draw(text, kind, colour))

    def shorten(self, text: str, kind: TextFormat, width: int) -> str:
        while len(text) > 1 and self.width(text, kind) > width:
            text = text.removesuffix("…")[:-1] + "…"
        return text

    def edges(self, text: str, kind: TextFormat) -> list[int]:
        """From left to right, the pixels at which letters meet, with both ends of the line."""
        edges = [0]
        for run in _runs(text, kind.rtl):
            alone = kind._replace(rtl=run.rtl)
            heads = [self.width(_head(run.text, end), alone) for end in range(len(run.text) + 1)]
            start = edges.pop()
            edges += sorted(start + (heads[-1] - head if run.rtl else head) for head in heads)
        return edges

    def _wrap(self, text: str, kind: TextFormat, width: int) -> tuple[str, ...]:
        return tuple(line for it in text.split("\n") for line in self._break(it, kind, width))

    def _break(self, paragraph: str, kind: TextFormat, width: int) -> Iterator[str]:
        """As many words a line as fit. Measuring is slow, so the count of letters guesses first."""
        whole = self.width(paragraph, kind)
        if whole <= width:
            yield paragraph
            return
        words, letters = paragraph.split(" "), len(paragraph) * width // max(whole, 1)

        def fits(count: int) -> bool:
            return self.width(" ".join(words[:count]), kind) <= width

        while words:
            ends = accumulate(len(word) + 1 for word in words)
            count = max(1, sum(end <= letters + 1 for end in ends))
            while count > 1 and not fits(count):
                count -= 1
            while count < len(words) and fits(count + 1):
                count += 1
            yield " ".join(words[:count])
            words = words[count:]

    def _cut(self, text: str, kind: TextFormat) -> list[_Piece]:
        """From left to right."""
        pieces = []
        for run in _runs(text, kind.rtl):
            parts = [it for part in self._split(run.text) for it in _POWER.split(part) if it]
            powers = _POWER.findall(run.text)
            for part in reversed(parts) if run.rtl else parts:
                if part in self.icons:
                    pieces.append(_Piece(part, run.rtl, round(kind.size * _ICON)))
                    continue
                if part in powers:
                    width = _font(kind.face, kind.raised_size, False).size(part[1:])[0]
                    pieces.append(_Piece(part[1:], False, width, is_raised=True))
                    continue
                shown = "".join(c if has_glyph(kind.face, c) else "•" for c in part)
                if kind.face is Face.TITLE:
                    shown = shown.replace(" ", "  ")  # Lalezar's own space all but joins two words
                    shown = shown.replace(
                        "٫", "/"
                    )  # and its decimal mark looks like its thousands'
                if width := _font(kind.face, kind.size, run.rtl).size(shown)[0]:
                    pieces.append(_Piece(shown, run.rtl, width))
        return pieces

    def _width(self, text: str, kind: TextFormat) -> int:
        return sum(piece.width for piece in self._pieces(text, kind))

    def _draw(self, text: str, kind: TextFormat, colour: Colour) -> Surface:
        pieces = self._pieces(text, kind)
        line = Surface((sum(piece.width for piece in pieces), kind.size * 2), pygame.SRCALPHA)
        baseline = round(kind.size * (1.27 if kind.face is Face.TITLE else 1.32))
        x = 0
        for part, rtl, width, is_raised in pieces:
            if part in self.icons:
                line.blit(self.icons[part](width, colour), (x, kind.size - width * 0.53))
            else:
                font = _font(kind.face, kind.raised_size if is_raised else kind.size, rtl)
                top = baseline - font.get_ascent() - round(kind.size * _RISE * is_raised)
                line.blit(font.render(part, True, colour), (x, top))
            x += width
        return line


def _head(text: str, end: int) -> str:
    """The start of a text, with its last letter in the shape that it has in the whole."""
    joins = 0 < end < len(text) and unicodedata.bidirectional(text[end]) == "AL"
    return text[:end] + _JOINER * joins


_runs = lru_cache(maxsize=2048)(visual_runs)
