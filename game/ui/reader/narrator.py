"""What is worth announcing, as one frame follows another."""

from collections.abc import Iterable
from dataclasses import dataclass
from weakref import WeakKeyDictionary, ref

from game.ui.reader.outline import Outline
from game.ui.scene import Scene

QUIET = 0.25  # seconds that a scene's text must hold still before it is read out


@dataclass
class _Heard:
    prompt: str = ""
    passages: frozenset[str] = frozenset()


class Narrator:
    """A new scene's title, then what the scene announces, its new text, and its new prompt."""

    def __init__(self) -> None:
        self._heard: WeakKeyDictionary[Scene, _Heard] = WeakKeyDictionary()
        self._scene: ref[Scene] | None = None
        self._title = ""
        self._texts: tuple[str, ...] = ()
        self._still_for = 0.0
        self._is_asked = False

    @property
    def is_waiting(self) -> bool:
        """For the text to hold still."""
        return self._still_for < QUIET

    def stir(self) -> None:
        """The player has done something, and should hear its effect even if the scene moves on."""
        self._is_asked = True

    def follow(
        self, scene: Scene, outline: Outline, announced: Iterable[str], seconds: float
    ) -> list[str]:
        heard, lines = self._heard.setdefault(scene, _Heard()), []
        is_new = self._scene is None or self._scene() is not scene
        if is_new:
            self._scene, self._is_asked, self._still_for = ref(scene), False, 0
        if is_new or outline.title != self._title:
            self._title = outline.title
            lines.append(outline.title)
        lines += announced
        lines += self._new_passages(scene, outline, heard, seconds)
        if outline.prompt != heard.prompt or is_new:
            heard.prompt = outline.prompt
            lines.append(outline.prompt)
        return [line for line in dict.fromkeys(lines) if line]

    def _new_passages(
        self, scene: Scene, outline: Outline, heard: _Heard, seconds: float
    ) -> list[str]:
        """Only once they are at rest, so that a count-out is read as its result."""
        texts = tuple(passage.text for passage in outline.passages if passage.is_announced)
        self._still_for = self._still_for + seconds if texts == self._texts else 0
        self._texts = texts
        if self.is_waiting or (scene.is_moving and not self._is_asked):
            return []
        before, heard.passages = heard.passages, frozenset(texts)
        news = [text for text in texts if text not in before]
        self._is_asked &= not news
        return news
