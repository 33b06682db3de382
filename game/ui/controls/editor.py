"""One line of text being edited: its caret and selection, and what keys do to them."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from game.i18n.bidi import reads_rtl, visual_order
from game.ui.input import clipboard
from game.ui.input.events import Command, Key


class Vetted(NamedTuple):
    kept: str
    complaint: str = ""  # why the rest was not


Vet = Callable[[str, int], Vetted]  # from what is typed or pasted, and the room that is left


class Editor:
    def __init__(self, limit: int, vet: Vet, changed: Callable[[str], object]) -> None:
        self.text = ""
        self.caret = self.anchor = 0  # the selection lies between them
        self.complaint = ""
        self.scroll = 0  # pixels of a long line that are hidden on the left
        self._limit, self._vet, self._changed = limit, vet, changed

    @property
    def selection(self) -> range:
        return range(*sorted((self.caret, self.anchor)))

    def show(self, text: str) -> None:
        """Follow a text that may have been changed elsewhere."""
        if text != self.text:
            self.text = text
            self.move(len(text))

    def move(self, place: int, selecting: bool = False) -> None:
        self.caret = place
        self.anchor = self.anchor if selecting else place

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def write(self, text: str) -> None:
        room = self._limit - len(self.text) + len(self.selection)
        kept, complaint = self._vet(text, room)
        if kept:
            self._replace(self.selection, kept)
        self.complaint = complaint

    def erase(self, until: int) -> None:
        """The selection, or else from the caret to this place."""
        until = max(0, min(until, len(self.text)))
        self._replace(self.selection or range(*sorted((self.caret, until))), "")

    def press(self, key: Key) -> bool:
        """True if the key is one that edits."""
        match key.command:
            case Command.LEFT | Command.RIGHT:
                self._step(1 if key.command is Command.RIGHT else -1, key.shift)
            case Command.WORD_LEFT | Command.WORD_RIGHT:
                onward = (key.command is Command.WORD_RIGHT) != reads_rtl(self.text)
                self.move(self._next_word() if onward else self._last_word(), key.shift)
            case Command.HOME | Command.END:
                self.move(0 if key.command is Command.HOME else len(self.text), key.shift)
            case Command.ERASE:
                self.erase(self.caret - 1)
            case Command.ERASE_WORD:
                self.erase(self._last_word())
            case Command.DELETE:
                self.erase(self.caret + 1)
            case Command.SELECT_ALL:
                self.select_all()
            case Command.COPY | Command.CUT if self.selection:
                is_copied = clipboard.copy(self.text[self.selection.start : self.selection.stop])
                if is_copied and key.command is Command.CUT:
                    self.erase(self.caret)
            case Command.PASTE:
                self.write(" ".join(clipboard.paste().split()))
            case _:
                return False
        return True

    def gaps(self) -> list[int]:
        """For each place of the caret, how many letters stand on its left."""
        order = visual_order(self.text, reads_rtl(self.text))
        slots = {place: (slot, rtl) for slot, (place, rtl) in enumerate(order)}
        letters = [slots[place] for place in range(len(self.text))]
        # The caret follows the letter before it, and so stays where the typing is.
        first = [slot + rtl for slot, rtl in letters[:1]] or [0]
        return first + [slot + (not rtl) for slot, rtl in letters]

    def _step(self, way: int, selecting: bool) -> None:
        """The caret goes the way that the arrow points, whichever way the text runs."""
        gaps = self.gaps()
        places = sorted(range(len(gaps)), key=gaps.__getitem__)[::way]
        if self.selection and not selecting:
            self.move(max(self.caret, self.anchor, key=places.index))
        else:
            self.move(places[min(places.index(self.caret) + 1, len(places) - 1)], selecting)

    def _last_word(self) -> int:
        return len(re.sub(r"\S*\s*$", "", self.text[: self.caret]))

    def _next_word(self) -> int:
        return len(self.text) - len(re.sub(r"^\S*\s*", "", self.text[self.caret :]))

    def _replace(self, span: range, text: str) -> None:
        head = unicodedata.normalize("NFC", self.text[: span.start] + text)
        self.text, self.complaint = head + self.text[span.stop :], ""
        self.move(len(head))
        self._changed(self.text)
