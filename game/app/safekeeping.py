"""The app's rounds of the data folder, and what it shows of them."""

from pathlib import Path

import pygame

from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.ui.stack import SceneStack

_ROUND_EVERY = 3.0  # seconds


class Safekeeping:
    def __init__(self, context: Context, stack: SceneStack) -> None:
        self._context, self._stack = context, stack
        self._next_round = 0.0
        self.makes_backups = False  # not until the game has started

    def update(self, now: float) -> bool:
        """True if it has opened a question."""
        if now < self._next_round:
            return False
        is_first, self._next_round = not self._next_round, now + _ROUND_EVERY
        context, keeper = self._context, self._context.keeper
        if keeper.retry():
            context.change()  # the settings may be other than those that stood in
            self._stack.top.resume()
        if backup := keeper.backup_to_offer():
            context.go(to.OFFER_BACKUP, backup)
        elif self.makes_backups and not is_first:
            keeper.back_up_daily()
        return backup is not None

    def take(self, raw: pygame.Event) -> bool:
        """True for the window's closing, or a file dropped on it."""
        if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._context.go(to.QUIT)
        elif raw.type == pygame.DROPFILE:
            self._context.go(to.DROPPED_FILE, Path(raw.file))
        else:
            return False
        return True
