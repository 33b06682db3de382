"""Drawing in stage units, at the window's real pixel size."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.drawing import shapes
from game.ui.drawing.layers import Layers
from game.ui.drawing.layout import Box, Point, Stage
from game.ui.drawing.palette import IVORY, NIGHT, Colour
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.text import LEADING, Face, TextFormat, Typesetter
from game.ui.drawing.tween import clamp

SMALLEST_TEXT = 14
LARGER = 1.22
_BAND = 44


class Align(Enum):
    START = 0.0
    CENTRE = 0.5
    END = 1.0


class TextStyle(NamedTuple):
    size: float = 19
    face: Face = Face.PLAIN
    colour: Colour = IVORY
    align: Align = Align.CENTRE

    def tinted(self, colour: Colour) -> "TextStyle":
        return self._replace(colour=colour)

    def aligned(self, align: Align) -> "TextStyle":
        return self._replace(align=align)


class DrawnLine(NamedTuple):
    """A line as it was drawn, for whoever checks a frame."""

    text: str
    kind: TextFormat
    colour: Colour
    picture: Surface
    rect: Rect
    fits: bool


class Passage(NamedTuple):
    """A whole piece of a scene's text, for whoever cannot see the frame."""

    text: str
    box: Box | None
    is_announced: bool = True  # when it appears


class Canvas:
    def __init__(
        self, surface: Surface, stage: Stage, typesetter: Typesetter, large_text: bool, edition: int
    ) -> None:
        self.edition = edition
        self.layers = Layers(surface)
        self.stage = stage
        self.typesetter = typesetter
        self.written: list[DrawnLine] = []
        self.passages: list[Passage] = []  # in the order of drawing
        self.zoom = LARGER if large_text else 1.0

    @property
    def surface(self) -> Surface:
        """With all that has been drawn so far. A frame that asks for it is drawn whole."""
        return self.layers.drawn()

    @contextmanager
    def described_as(self, sentence: str, box: Box | None = None) -> Iterator[None]:
        """One sentence stands for all that is drawn inside, such as a chart or a row of cards."""
        first = len(self.passages)
        yield
        self.passages[first:] = [Passage(sentence, box)] if sentence else []

    @contextmanager
    def read_together(self, box: Box | None = None) -> Iterator[None]:
        """The texts inside are a caption and what belongs to it, as in "Score: 575"."""
        first = len(self.passages)
        yield
        if texts := [passage.text for passage in self.passages[first:]]:
            whole = ": ".join(filter(None, (texts[0], "\n".join(texts[1:]))))
            self.passages[first:] = [Passage(whole, box)]

    @contextmanager
    def unannounced(self) -> Iterator[None]:
        """The texts inside can be looked up, but change too often to be read out each time."""
        first = len(self.passages)
        yield
        self.passages[first:] = [Passage(it.text, it.box, False) for it in self.passages[first:]]

    def describe(self, sentence: str, box: Box | None = None) -> None:
        """For a picture that has no text in it."""
        self.passages.append(Passage(sentence, box))

    def backdrop(self, picture: Surface) -> None:
        self.layers.add(picture, (0, 0))

    def shape(self, box: Box, skin: Skin, alpha: float = 1) -> None:
        rect = self.stage.rect(box)
        band = self.stage.pixels(_BAND)
        if rect.h <= 3 * band or skin.radius > _BAND / 2:
            self._blit(shapes.shape(rect.size, skin, self.stage.unit), rect, alpha)
            return
        # A tall panel repeats one band, because its whole picture would crowd the cache.
        short = shapes.shape((rect.w, 3 * band), skin, self.stage.unit)
        pieces = [(rect.y, 0, band), (rect.bottom - band, 2 * band, band)]
        for y in range(rect.y + band, rect.bottom - band, band):
            pieces.append((y, band, min(band, rect.bottom - band - y)))
        for y, source, height in pieces:
            piece = short.subsurface(0, source, rect.w, height)
            self._blit(piece, Rect(rect.x, y, rect.w, height), alpha)

    def cover(self, box: Box, skin: Skin) -> None:
        """A panel that lies over the scene. The lines that it hides are no longer on show."""
        self.shape(box, skin)
        rect = self.stage.rect(box)
        self.written = [line for line in self.written if not rect.colliderect(line.rect)]

    def picture(self, picture: Surface, centre: Point, alpha: float = 1) -> None:
        x, y = self.stage.to_pixels(self.stage.mirror_point(centre))
        self._blit(picture, picture.get_rect(center=(round(x), round(y))), alpha)

    def art(self, draw: Callable[[int], Surface], centre: Point, size: float) -> None:
        """A picture that can be drawn at any size."""
        self.picture(draw(self.stage.pixels(size)), centre)

    def shrunk(self, picture: Surface, centre: Point, width: float) -> None:
        """For a picture whose size changes from frame to frame."""
        scale = self.stage.pixels(width) / picture.width
        self.picture(pygame.transform.smoothscale_by(picture, scale), centre)

    def icon(self, icon: Icon, centre: Point, size: float, colour: Colour) -> None:
        self.picture(shapes.icon(icon, self.stage.pixels(size), colour, self.stage.rtl), centre)

    def dot(self, centre: Point, radius: float, colour: Colour) -> None:
        self.shape(Box.around(centre, 2 * radius, 2 * radius), Skin(colour, radius=radius))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        pixels = [self.stage.to_pixels(self.stage.mirror_point(point)) for point in points]
        for start, end in pairwise(pixels):
            pygame.draw.aaline(self.surface, colour, start, end, self.stage.pixels(width))

    def rule(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        """A level or upright line. Unlike `line`, it does not make the whole frame be drawn."""
        spans = abs(end[0] - start[0]), abs(end[1] - start[1])
        picture = Surface([self.stage.pixels(max(width, span)) for span in spans])
        picture.fill(colour)
        self.picture(picture, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))

    def fill(self, box: Box, colour: Colour) -> None:
        """With square corners, so that neighbours join."""
        rect = self.stage.rect(box)
        picture = Surface(rect.size)
        picture.fill(colour)
        self._blit(picture, rect, 1)

    def bar(self, box: Box, share: float, colour: Colour, track: Colour | None = NIGHT) -> None:
        """Progress, which grows the way the language reads."""
        if track:
            self.shape(box, Skin(track))
        if share > 0:
            self.shape(box._replace(w=max(box.h, box.w * clamp(share))), Skin(colour))

    def text(self, text: str, box: Box, style: TextStyle, alpha: float = 1) -> None:
        """Wrapped to the box, and set a little smaller if it has to be."""
        rect = self.stage.rect(box)
        kind, lines, fits = self._fit(text, rect, style)
        self.passages.append(Passage(text, box))
        pitch = kind.size * LEADING
        share = 1 - style.align.value if self.stage.rtl else style.align.value
        for place, line in enumerate(lines):
            line = self.typesetter.shorten(line, kind, rect.w)
            picture = self.typesetter.line(line, kind, style.colour)
            x = rect.x + (rect.w - picture.width) * share
            y = rect.centery + (place - (len(lines) - 1) / 2) * pitch - picture.height / 2
            spot = picture.get_rect(topleft=(round(x), round(y)))
            self._blit(picture, spot, alpha)
            self.written.append(DrawnLine(line, kind, style.colour, picture, spot, fits))

    def measure(self, text: str, style: TextStyle) -> float:
        """The width of one line, in units."""
        kind = self._format(style, self.stage.pixels(style.size * self.zoom))
        return self.typesetter.width(text, kind) / self.stage.unit + 2

    def count_lines(self, text: str, width: float, style: TextStyle) -> int:
        kind = self._format(style, self.stage.pixels(style.size * self.zoom))
        return len(self.typesetter.wrap(text, kind, self.stage.pixels(width)))

    def tag(self, text: str, within: Box, style: TextStyle, skin: Skin, alpha: float = 1) -> None:
        """Words on a badge no wider than they need."""
        margin = min(within.h * 0.3, 16)
        width = clamp(self.measure(text, style) + 2 * margin, within.h, within.w)
        box = within.part((within.w - width) * style.align.value, 0, width, within.h)
        self.shape(box, skin, alpha)
        self.text(text, box.inset(margin - 1), style.aligned(Align.CENTRE), alpha)

    def _format(self, style: TextStyle, size: int) -> TextFormat:
        return TextFormat(style.face, size, self.stage.rtl, self.stage.pixels(SMALLEST_TEXT))

    def _fit(
        self, text: str, rect: Rect, style: TextStyle
    ) -> tuple[TextFormat, tuple[str, ...], bool]:
        largest = self.stage.pixels(style.size * self.zoom)
        smallest = min(largest, self.stage.pixels(max(SMALLEST_TEXT, style.size * 0.7)))
        for size in (*range(largest, smallest, -max(1, largest // 16)), smallest):
            kind = self._format(style, size)
            lines = self.typesetter.wrap(text, kind, rect.w)
            high = ((len(lines) - 1) * LEADING + 1.1) * size > rect.h
            if not high and all(self.typesetter.width(line, kind) <= rect.w for line in lines):
                return kind, lines, True
        room = max(1, int((rect.h / smallest - 1.1) / LEADING) + 1)
        return kind, (*lines[: room - 1], " ".join(lines[room - 1 :])), False

    def _blit(self, picture: Surface, rect: Rect, alpha: float) -> None:
        self.layers.add(picture, rect.topleft, alpha)
