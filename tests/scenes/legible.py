"""What can be wrong with the text of a frame."""

import re
from functools import cache
from itertools import combinations

from pygame.mask import from_surface

from game.resources import LOCALE
from game.ui.drawing.canvas import SMALLEST_TEXT
from game.ui.drawing.text import has_glyph
from game.ui.reader.outline import outline_of
from game.words.aloud import aloud


def flaws(canvas):
    lines = [line for line in canvas.written if line.text.strip()]
    inks = [line.picture.get_bounding_rect(96).move(line.rect.topleft) for line in lines]
    for line, ink in zip(lines, inks, strict=True):
        if not line.fits or _is_cut_short(line.text) or not canvas.surface.get_rect().contains(ink):
            yield f"clipped: {line.text}"
        if line.kind.size < canvas.stage.pixels(SMALLEST_TEXT):
            yield f"too small: {line.text}"
        for letter in set(line.text) - set(canvas.typesetter.icons):
            if not has_glyph(line.kind.face, letter):
                yield f"no glyph for {letter!r}: {line.text}"
    for (one, ink), (other, other_ink) in combinations(zip(lines, inks, strict=True), 2):
        if ink.colliderect(other_ink) and _touch(one, other):
            yield f"overlapping: {one.text} / {other.text}"


def _is_cut_short(text):
    """It ends in an ellipsis that no sentence of ours has there. A long number may be cut."""
    ending = re.search(r"(\w+ )?[^\W\d]+\W*…$", text)
    return bool(ending) and ending[0] not in _our_sentences()


@cache
def _our_sentences():
    catalogs = (path.read_text(encoding="utf-8") for path in LOCALE.rglob("*.po"))
    return "".join(catalogs).replace('"\n"', "")


def unspeakable(scene, canvas):
    """What a screen reader would have no words for."""
    outline = outline_of(scene, canvas.passages, aloud)
    parts = [it for part in outline.parts for it in (part, *part.items)]
    if not outline.title:
        yield "no title"
    if len({part.key for part in parts}) < len(parts):
        yield "two controls share a key"
    yield from (f"no label: {part.key}" for part in parts if not part.label)
    for passage in outline.passages:
        if not any(map(str.isalpha, passage.text)):
            yield f"a bare number: {passage.text}"


def _touch(one, other):
    offset = other.rect.x - one.rect.x, other.rect.y - one.rect.y
    return from_surface(one.picture, 32).overlap(from_surface(other.picture, 32), offset)
