"""Hands what the player does to the top scene, and serves the keys that work everywhere."""

import pygame

from game.i18n.language import next_code
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.ui.drawing.layout import Point
from game.ui.input.events import Command, Event, Key, KeysAndMouse, Moved, Pressed
from game.ui.input.pads import Pads
from game.ui.reader.reader import Reader
from game.ui.scene import Device
from game.ui.stack import SceneStack
from game.ui.window import Window


class Dispatcher:
    """Each public method gives True if the picture may have changed."""

    def __init__(self, context: Context, window: Window, stack: SceneStack, reader: Reader) -> None:
        self._context, self._window, self._stack, self._reader = context, window, stack, reader
        self.keys_and_mouse, self.pads = KeysAndMouse(), Pads()
        self._clicked_notice = False

    def take(self, raw: pygame.Event, now: float) -> bool:
        event = self.keys_and_mouse.read(raw, now, self._on_stage) or self.pads.read(raw, now)
        if event is None:
            return False
        # What a pointer's move sets going is seen by the next update.
        return self._act_on(event, now) or (isinstance(event, Moved) and any(raw.buttons))

    def repeat(self, now: float) -> bool:
        """A direction that is held on a pad."""
        return any(self._act_on(key, now) for key in self.pads.update(now) if self._stack.scenes)

    def follow_plugging(self, raw: pygame.Event) -> bool:
        """Play stops only if the pad that has gone is what the player was using."""
        if not self.pads.follow(raw) or self._context.screen.device is not Device.PAD:
            return False
        self._context.screen.device = Device.KEYS
        self._context.toasts.answer(lambda language: language.say("The controller was unplugged."))
        self._stack.top.pause()
        return True

    def _act_on(self, event: Event, now: float) -> bool:
        if isinstance(event, Pressed) and self._dismisses_notice(event):
            return False
        if isinstance(event, Key) and event.from_pad:
            self._context.screen.pad_kind = self.pads.kind
        if not self._stack.handle(event, now) and isinstance(event, Key):
            self._shortcut(event.command)
        if isinstance(event, Moved):
            return False
        self._reader.stir()
        return True

    def _dismisses_notice(self, click: Pressed) -> bool:
        """Both halves of a double click do, though the notice has slid away by the second."""
        is_double = click.again and self._clicked_notice
        self._clicked_notice = is_double or self._context.toasts.dismiss_at(click.at)
        return self._clicked_notice

    def _on_stage(self, position: Point) -> Point:
        return self._context.screen.stage.to_units(self._window.to_pixels(position))

    def _shortcut(self, command: Command | None) -> None:
        context = self._context
        if command is Command.LANGUAGE:
            context.change(language=next_code(context.screen.language.code))
        elif command is Command.FULL_SCREEN:
            context.change(fullscreen=not context.settings.fullscreen)
        elif command is Command.HELP:
            context.go(to.HOW_TO_PLAY)
        elif command is Command.PAUSE:
            self._stack.top.pause()
