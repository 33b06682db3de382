"""Puts a notice of trouble on screen."""

import logging
from functools import partial

from game.app.notices import notice_words
from game.notices import Notice, Trouble
from game.ui.toasts import Toasts

_log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, toasts: Toasts) -> None:
        self._toasts = toasts

    def __call__(self, notice: Notice) -> None:
        self._toasts.show(partial(notice_words, notice))

    def of_missing(self, *file_names: str) -> None:
        """Files of the game itself."""
        _log.warning("missing or damaged: %s", ", ".join(file_names))
        self(Notice(Trouble.FILES_MISSING, file_names[0]))
