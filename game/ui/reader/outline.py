"""A scene as a screen reader meets it. All of it comes from what the scene already gives."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.i18n.language import Language
from game.ui.controls.text_field import TextField
from game.ui.controls.widgets import Control, Item, Option, Role, Tile
from game.ui.drawing.canvas import Passage
from game.ui.drawing.layout import Box
from game.ui.input.caps import KEY_CAPS
from game.ui.scene import Device, Scene

Aloud = Callable[[Language, str], str]  # from text as it is drawn to text that can be spoken


class Part(NamedTuple):
    """A control, without its actions, so that two frames can be compared."""

    key: str
    role: Role
    label: str
    note: str
    value: bool | int | str | None
    enabled: bool
    box: Box
    shortcut: str = ""
    scale: range | None = None
    caret: int = 0
    items: tuple["Part", ...] = ()


class Outline(NamedTuple):
    language: str
    title: str
    prompt: str
    passages: tuple[Passage, ...]
    parts: tuple[Part, ...]
    focus: str | None  # the key of a part, or of an item


def outline_of(scene: Scene, passages: Sequence[Passage], aloud: Aloud) -> Outline:
    """`passages` are those of the scene's latest frame."""
    language, controls = scene.language, scene.controls()
    caps = scene.screen.pad_caps if scene.screen.device is Device.PAD else KEY_CAPS

    def part(control: Control) -> Part:
        label, note = control.label, control.note
        if not control.enabled and not isinstance(control, Item):  # which says so itself
            # In words too, because AccessKit does not pass the state on under Linux.
            note = "\n".join(filter(None, (language.say("Unavailable"), note)))
        if isinstance(control, Option) and control.group:
            label = language.say("{what}: {value}", what=control.group, value=label)
        is_option = isinstance(control, Tile) and control.chosen is not None
        return Part(
            control.key,
            Role.OPTION if is_option else control.role,
            aloud(language, label),
            aloud(language, note),
            control.value,
            control.enabled,
            control.box,
            aloud(language, caps.get(control.shortcut, "")) if control.shortcut else "",
            control.scale,
            control.editor.caret if isinstance(control, TextField) else 0,
            tuple(map(part, control.items())),
        )

    title, prompt, focused = scene.title(), scene.prompt(), scene.focus.among(controls)
    said = {title, prompt, *(words for it in controls for words in _words_of(it))}
    news = {
        it.text: it._replace(text=aloud(language, it.text))
        for it in passages
        if it.text not in said and any(letter.isalnum() for letter in it.text)
    }
    current = next((item for item in focused.items() if item.current), focused) if focused else None
    return Outline(
        language.code,
        aloud(language, title),
        aloud(language, prompt),
        tuple(news.values()),
        tuple(map(part, controls)),
        current.key if current else None,
    )


def _words_of(control: Control) -> tuple[str, ...]:
    return control.label, control.note, control.group if isinstance(control, Option) else ""
