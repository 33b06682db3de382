"""A puzzle's difficulty, and the player's level at puzzles."""

from game.i18n.language import Language
from game.puzzles.ladder import RUNGS_A_LEVEL, Ladder
from game.puzzles.puzzle import DIFFICULTIES
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import MIST, SAFFRON, TILE, blend
from game.ui.drawing.shapes import Icon

_UNLIT = blend(TILE, MIST, 0.2)


def draw_stars(canvas: Canvas, box: Box, lit: int) -> None:
    for star, cell in zip(DIFFICULTIES, box.columns(len(DIFFICULTIES)), strict=True):
        canvas.icon(Icon.STAR, cell.centre, box.h, SAFFRON if star <= lit else _UNLIT)


def draw_rungs(canvas: Canvas, box: Box, ladder: Ladder) -> None:
    """How far the player has climbed within their level."""
    climbed = ladder.rung - RUNGS_A_LEVEL * DIFFICULTIES.index(ladder.level)
    for rung, cell in enumerate(box.columns(RUNGS_A_LEVEL, 5)):
        canvas.bar(cell, rung < climbed, SAFFRON, track=_UNLIT)


def level_words(language: Language, ladder: Ladder) -> str:
    return language.say("Level {level} of {top}", level=ladder.level, top=DIFFICULTIES[-1])
