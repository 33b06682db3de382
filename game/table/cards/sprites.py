"""Cards on the move. Say where each belongs, and they ease their way there."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import pygame
from pygame import Surface

from game.preferences import Preferences
from game.rules import Card, Rules
from game.table.cards.pictures import PLAIN, Marks, Sight, is_cheap, picture_of, print_of
from game.table.cards.pose import Pose
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point
from game.ui.drawing.tween import clamp, ease_in_out, ease_out, mix

FLIGHT = 0.35  # seconds
_NUDGE = 0.14
FLIP = 0.18
_FAR = 70  # units
# Turning cards is what a frame spends most on. Beyond this many full-size ones, the cards that
# have changed least keep their last picture for a frame.
_TURNS_A_FRAME = 1.0


@dataclass(slots=True)
class _Sprite:
    start: Pose
    goal: Pose
    pose: Pose
    age: float = 0
    length: float = 0
    arc: float = 0
    seen: tuple[Sight, Surface] | None = None
    seen_for: object = None  # the state that `seen` is known to fit

    def advance(self, seconds: float) -> None:
        self.age += seconds
        share = clamp(self.age / self.length)
        start, goal, eased = self.start, self.goal, ease_out(share)
        self.pose = Pose(
            mix(start.x, goal.x, eased),
            mix(start.y, goal.y, eased) - self.arc * math.sin(math.pi * eased),
            mix(start.height, goal.height, eased),
            mix(start.angle, goal.angle, eased),
            mix(start.face, goal.face, ease_in_out(clamp(self.age / FLIP))),
            mix(start.alpha, goal.alpha, share**3 if goal.alpha < start.alpha else eased),
        )
        if share == 1:
            self.pose = goal
            self.seen = self.seen if goal.alpha else None


class Sprites:
    def __init__(self, largest: float) -> None:
        self._largest = largest
        self._sprites: dict[Card, _Sprite] = {}
        self._behind = False

    @property
    def poses(self) -> dict[Card, Pose]:
        return {card: sprite.pose for card, sprite in self._sprites.items()}

    @property
    def is_moving(self) -> bool:
        return any(sprite.pose is not sprite.goal for sprite in self._sprites.values())

    def arrange(
        self, poses: Mapping[Card, Pose], at_once: bool = False, held: Card | None = None
    ) -> None:
        """`poses` run from the bottom up. The `held` card sticks to the pointer."""
        before, self._sprites = self._sprites, {}
        for card, goal in poses.items():
            sprite = self._sprites[card] = before.get(card) or _Sprite(goal, goal, goal)
            if at_once:
                sprite.pose = sprite.goal = goal
            elif goal != sprite.goal:
                distance = math.dist(sprite.pose[:2], goal[:2])
                far = card != held and distance > _FAR
                flips = goal.face != sprite.pose.face
                sprite.start, sprite.goal, sprite.age = sprite.pose, goal, 0
                sprite.pose = Pose(*sprite.pose)
                sprite.length = FLIGHT if far else FLIP if flips else _NUDGE
                sprite.arc = min(distance * 0.12, 36) if far else 0
                if card == held:
                    sprite.length = 0.04

    def update(self, seconds: float) -> bool:
        moving = [sprite for sprite in self._sprites.values() if sprite.pose is not sprite.goal]
        for sprite in moving:
            sprite.advance(seconds)
        return bool(moving) or self._behind

    def draw(
        self,
        canvas: Canvas,
        settings: Preferences,
        rules: Rules,
        marks: Mapping[Card, Marks],
        jolts: Mapping[Card, Point],
    ) -> None:
        stage = canvas.stage
        shown = {card: sprite for card, sprite in self._sprites.items() if sprite.pose.alpha > 0}
        self._refresh(canvas, settings, rules, marks, shown)
        last = None
        for card, sprite in shown.items():
            pose = sprite.pose
            if pose == last and not pose.face:
                continue  # the same back on the same spot, in the deck
            last = pose
            assert sprite.seen
            picture = sprite.seen[1]
            if 0 < pose.face < 1:
                width = max(2, picture.width * abs(math.cos(math.pi * pose.face)))
                picture = pygame.transform.scale(picture, (width, picture.height))
            dx, dy = jolts.get(card, (0, 0))
            canvas.picture(picture, stage.mirror_point((pose.x + dx, pose.y + dy)), pose.alpha)

    def _refresh(
        self,
        canvas: Canvas,
        settings: Preferences,
        rules: Rules,
        marks: Mapping[Card, Marks],
        shown: Mapping[Card, _Sprite],
    ) -> None:
        master = canvas.stage.pixels(self._largest)
        wanted = []
        for card, sprite in shown.items():
            pose, resting = sprite.pose, sprite.pose is sprite.goal
            state = pose, marks.get(card), master, settings, rules
            if sprite.seen and sprite.seen_for == state:
                continue
            face = card if pose.face > 0.5 else None
            height, angle = min(canvas.stage.pixels(pose.height), master), round(pose.angle)
            if not resting and face is None:  # in coarse steps, flying backs share pictures
                height = height if height == master else max(8, height - height % (master // 16))
                angle = angle if pose.angle == sprite.goal.angle else angle // 4 * 4
            look = marks.get(card, PLAIN) if face else PLAIN
            sight = Sight(face, master, height, angle, look, print_of(face, settings, rules))
            is_current = sprite.seen is not None and sprite.seen[0] == sight
            sprite.seen_for = state if is_current else None
            if not is_current:
                wanted.append((_change(sprite.seen and sprite.seen[0], sight), sprite, sight))
        self._behind = False
        spent = 0.0
        for change, sprite, sight in sorted(wanted, key=lambda want: -want[0]):
            if is_cheap(sight):
                cost = 0.25 * sight.marks.dimmed
            else:
                cost = min(1, 0.2 + 0.8 * (sight.height / master) ** 2)
            if cost and spent + cost > _TURNS_A_FRAME and change < math.inf:
                self._behind = True
                continue
            spent += cost
            settled = (sight.angle, sprite.pose.height) == (sprite.goal.angle, sprite.goal.height)
            sprite.seen = sight, picture_of(sight, keep=settled or sight.card is None)


def _change(before: Sight | None, after: Sight) -> float:
    """How wrong the old picture looks. One of another side, deck or window will not do at all."""
    if before is None or before[:2] != after[:2] or before.printed != after.printed:
        return math.inf
    growth = abs(before.height - after.height) / after.master
    return 60 * growth + abs(before.angle - after.angle) + 3 * (before.marks != after.marks)
