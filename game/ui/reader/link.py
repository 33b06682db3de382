"""AccessKit's adapters for Linux, Windows and macOS."""

import sys
import time
from collections import deque
from functools import partial
from typing import Any

import accesskit

from game.ui.reader.reader import ReaderState, Request
from game.ui.reader.tree import Tree
from game.ui.window import Window


class SystemLink:
    """On Windows and macOS it must be made before the window is first shown.

    AccessKit calls back from a thread of its own, with a lock held that its methods also take,
    and they keep Python's lock while they wait. So the callbacks are bare `deque.append`s, which
    cannot be interrupted, and the adapter is left alone while nobody listens.
    """

    def __init__(self, window: Window, name: str) -> None:
        self._window, self._tree = window, Tree(name)
        self._switches: deque[bool] = deque()  # a reader has come, or gone
        self._asked: deque[Any] = deque()
        self._is_listening = False
        self._shown: ReaderState | None = None
        # It gives no tree, so AccessKit waits for the next frame's.
        come, ask = partial(self._switches.append, True), self._asked.append
        self._adapter: Any
        if sys.platform == "win32":
            self._adapter = accesskit.windows.SubclassingAdapter(window.handle, come, ask)
        elif sys.platform == "darwin":
            # SDL gives the keyboard's focus to the window, and not to the view in it.
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(window.handle, come, ask)
        else:
            self._adapter = accesskit.unix.Adapter(come, ask, partial(self._switches.append, False))

    @property
    def has_news(self) -> bool:
        return bool(self._switches or self._asked)

    def is_listening(self) -> bool:
        while self._switches:
            self._is_listening, self._shown = self._switches.popleft(), None
        return self._is_listening

    def requests(self) -> list[Request]:
        asked = [self._asked.popleft() for _ in range(len(self._asked))]
        return [request for it in asked if (request := self._tree.request_for(it))]

    def show(self, view: ReaderState) -> None:
        if view == self._shown:
            return
        update = self._tree.update_for(view)
        time.sleep(0.0005)  # lets a callback finish that is waiting for Python's lock
        if not self.is_listening():
            return
        _raise(self._adapter.update_if_active(lambda: update))
        if self._shown is None or view.has_focus != self._shown.has_focus:
            self._tell_of_focus(view.has_focus)
        if sys.platform == "linux":
            left, top, width, height = self._window.place
            place = accesskit.Rect(left, top, left + width, top + height)
            self._adapter.set_root_window_bounds(place, place)
        self._shown = view

    def close(self) -> None:
        self._adapter = None  # before the window goes

    def _tell_of_focus(self, has_focus: bool) -> None:
        """The adapter for Windows sees for itself."""
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(has_focus))
        elif sys.platform != "win32":
            self._adapter.update_window_focus_state(has_focus)


def _raise(events: Any) -> None:
    if events is not None:  # Linux has none
        events.raise_events()
