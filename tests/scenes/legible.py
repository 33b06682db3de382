"""What can be wrong with the text of a frame."""

from itertools import combinations

from game.ui.canvas import SMALLEST
from game.ui.text import has_glyph


def flaws(canvas):
    lines = [line for line in canvas.written if line.text.strip()]
    inks = [line.picture.get_bounding_rect(96).move(line.rect.topleft) for line in lines]
    for line, ink in zip(lines, inks, strict=True):
        if not line.fits or not canvas.surface.get_rect().contains(ink):
            yield f"clipped: {line.text}"
        if line.kind.size < canvas.stage.pixels(SMALLEST):
            yield f"too small: {line.text}"
        for letter in set(line.text) - set(canvas.typesetter.icons):
            if not has_glyph(line.kind.face, letter):
                yield f"no glyph for {letter!r}: {line.text}"
    for (one, ink), (other, other_ink) in combinations(zip(lines, inks, strict=True), 2):
        if ink.colliderect(other_ink) and _touch(one, other):
            yield f"overlapping: {one.text} / {other.text}"


def _touch(one, other):
    from pygame.mask import from_surface

    offset = other.rect.x - one.rect.x, other.rect.y - one.rect.y
    return from_surface(one.picture, 32).overlap(from_surface(other.picture, 32), offset)
