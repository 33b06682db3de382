"""The charms, hanging from the top of the table. One that fires jumps and swings."""

import math
from collections.abc import Collection, Mapping
from functools import partial

import pygame

from game.art.caravan.charms import empty_slot
from game.caravan.attempt import Attempt
from game.caravan.effects.events import Source
from game.caravan.kit import Held
from game.i18n.language import Language
from game.scenes.caravan.common.things import charm, draw_picture, thing_picture
from game.scenes.caravan.stop.layout import CHARM, charm_boxes
from game.scenes.caravan.stop.notes import Spot
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, SAFFRON
from game.ui.drawing.patches import Patches
from game.ui.drawing.shapes import Skin
from game.ui.drawing.tween import in_steps
from game.words.caravan.content import charm_name
from game.words.caravan.table import charm_note

JUMPING = 84  # the size that a jump reaches
_HOOK = 20  # where the cords end, on the border
_RACK = Box(26, _HOOK, 308, 146)


class CharmRack:
    def __init__(self, attempt: Attempt, slots: int) -> None:
        self._charms, self._asleep = attempt.kit.charms, attempt.in_play.asleep
        self._boxes = charm_boxes(max(slots, len(self._charms)))
        self._patches = Patches()
        self.places = {
            charm(held.key): box for held, box in zip(self._charms, self._boxes, strict=False)
        }

    def spots(self, language: Language, shown: Attempt) -> list[Spot]:
        def spot(held: Held, box: Box) -> Spot:
            note = charm_note(language, shown, held, held.key in self._asleep)
            return Spot(f"charm:{held.key}", box, charm_name(language, held.key), note=note)

        return list(map(spot, self._charms, self._boxes))

    def draw(
        self,
        canvas: Canvas,
        jumps: Mapping[Source, float],
        lit: Collection[Source],
        is_still: bool,
    ) -> None:
        """Those that the card in question would set off are `lit`."""
        paint = partial(self._paint, canvas, jumps, lit, is_still)
        if lit or jumps:
            paint()
        else:
            self._patches.draw(canvas, _RACK, None, paint)

    def _paint(
        self, canvas: Canvas, jumps: Mapping[Source, float], lit: Collection[Source], is_still: bool
    ) -> None:
        for box in self._boxes:
            canvas.shape(
                Box(box.centre[0] - 1.5, _HOOK, 3, box.y + 4 - _HOOK),
                Skin(SAFFRON, radius=0, opacity=0.8),
            )
        for box in self._boxes[len(self._charms) :]:
            canvas.picture(empty_slot(canvas.stage.pixels(CHARM)), box.centre, 0.55)
        for source, box in sorted(self.places.items(), key=lambda it: it[0] in jumps):
            if source in lit:
                draw_halo(canvas, box)
            if source in jumps:
                draw_jump(canvas, source, box, jumps[source], is_still)
            else:
                draw_picture(canvas, source, box.centre, CHARM, source.key in self._asleep)


def draw_halo(canvas: Canvas, box: Box, alpha: float = 1) -> None:
    canvas.shape(box.inset(-4, -4), Skin(SAFFRON, IVORY, radius=14, line=2), alpha)


def draw_jump(canvas: Canvas, source: Source, box: Box, share: float, is_still: bool) -> None:
    if is_still:
        draw_halo(canvas, box, 1 - share**2)
        draw_picture(canvas, source, box.centre, box.w)
        return
    swell = math.sin(math.pi * share**0.45)
    size = box.w + (JUMPING - CHARM) * swell
    halo = in_steps(size)
    draw_halo(canvas, Box.around(box.centre, halo, halo), 1 - share)
    picture = thing_picture(source, canvas.stage.pixels(JUMPING))
    swing = 14 * (1 - share) * math.sin(share * 15)
    canvas.picture(pygame.transform.rotozoom(picture, swing, size / JUMPING), box.centre)
