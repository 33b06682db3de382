"""A view as AccessKit's tree, and AccessKit's requests as ours."""

from itertools import count
from typing import Any

import accesskit
from accesskit import Action, Node

from game.ui.controls.widgets import Role
from game.ui.drawing.layout import Box
from game.ui.reader.outline import Part
from game.ui.reader.reader import Intent, ReaderState, Request

_ROLES = {
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.OPTION: accesskit.Role.RADIO_BUTTON,
    Role.TAB: accesskit.Role.TAB,
    Role.SWITCH: accesskit.Role.CHECK_BOX,
    Role.SLIDER: accesskit.Role.SLIDER,
    Role.TEXT_FIELD: accesskit.Role.TEXT_INPUT,
    Role.LIST: accesskit.Role.LIST_BOX,
    Role.ITEM: accesskit.Role.LIST_BOX_OPTION,
}


class Tree:
    """A node keeps its id from one update to the next, or the reader would take it for new."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._fresh_ids = count(1)
        self._ids: dict[object, int] = {}
        self._nodes: dict[object, tuple[int, Any]] = {}  # of the update being built
        self._parts: dict[int, Part] = {}

    def update_for(self, view: ReaderState) -> Any:
        """The whole tree. AccessKit works out what has changed."""
        outline, self._nodes, self._parts = view.outline, {}, {}
        page = [self._text(view, "prompt", outline.prompt)] if outline.prompt else []
        page += [
            self._text(view, (view.scene, place), text, box)
            for place, (text, box, _) in enumerate(outline.passages)
        ]
        # Orca reads out the name and the text of each group that the focus enters. Both are
        # announced as well, so the controls have a group of their own, with no name.
        text = self._group(view, view.scene, accesskit.Role.GROUP, outline.title, page)
        parts = [self._control(view, part) for part in outline.parts]
        controls = self._group(view, ("controls", view.scene), accesskit.Role.GROUP, "", parts)
        said = [self._announcement(view, *each) for each in view.announcements]
        log = self._group(view, "log", accesskit.Role.LOG, "", said)
        root = self._group(view, "window", accesskit.Role.WINDOW, self._name, [text, controls, log])
        self._ids = {name: id_ for name, (id_, _) in self._nodes.items()}
        update = accesskit.TreeUpdate(self._ids.get((view.scene, outline.focus), root))
        update.tree = accesskit.Tree(root)
        update.nodes.extend(self._nodes.values())
        return update

    def request_for(self, asked: Any) -> Request | None:
        part = self._parts.get(asked.target)
        if part is None:
            return None  # it has gone meanwhile
        if asked.action == Action.FOCUS:
            return Request(Intent.FOCUS, part.key)
        if asked.action == Action.CLICK:
            # Selecting an item comes as a click too, but never for the one already selected.
            selects = part.role is Role.ITEM and part.enabled and not part.value
            return Request(Intent.FOCUS if selects else Intent.PRESS, part.key)
        if asked.action == Action.SET_VALUE and asked.data:
            return Request(Intent.SET, part.key, asked.data[1])
        if asked.action in (Action.INCREMENT, Action.DECREMENT) and part.scale:
            way = 1 if asked.action == Action.INCREMENT else -1
            return Request(Intent.SET, part.key, float(part.value or 0) + way * part.scale.step)
        return None

    def _add(self, view: ReaderState, name: object, node: Any, box: Box | None = None) -> int:
        rect = view.stage.rect(box or view.stage.window)
        node.set_bounds(accesskit.Rect(rect.left, rect.top, rect.right, rect.bottom))
        node.set_language(view.outline.language.replace("_", "-"))
        id_ = self._ids.get(name) or next(self._fresh_ids)
        self._nodes[name] = id_, node
        return id_

    def _group(
        self, view: ReaderState, name: object, role: Any, label: str, children: list[int]
    ) -> int:
        node = Node(role)
        node.set_label(label)
        node.set_children(children)
        return self._add(view, name, node)

    def _text(self, view: ReaderState, name: object, text: str, box: Box | None = None) -> int:
        node = Node(accesskit.Role.LABEL)
        node.set_value(text)
        return self._add(view, name, node, box)

    def _announcement(self, view: ReaderState, number: int, words: str) -> int:
        node = Node(accesskit.Role.LABEL)
        node.set_value(words)
        node.set_live(accesskit.Live.POLITE)
        return self._add(view, ("said", number), node, Box(0, 0, 0, 0))

    def _control(self, view: ReaderState, part: Part) -> int:
        node = Node(_ROLES[part.role])
        node.set_label(part.label)
        if part.note:
            node.set_description(part.note)
        if part.shortcut:
            node.set_keyboard_shortcut(part.shortcut)
        if part.enabled:
            node.add_action(Action.FOCUS)
        else:
            node.set_disabled()
        node.set_children([self._control(view, item) for item in part.items])
        self._give_value(view, part, node)
        id_ = self._add(view, (view.scene, part.key), node, part.box)
        self._parts[id_] = part
        return id_

    def _give_value(self, view: ReaderState, part: Part, node: Any) -> None:
        if part.scale:
            node.set_numeric_value(part.value)
            node.set_min_numeric_value(part.scale[0])
            node.set_max_numeric_value(part.scale[-1])
            node.set_numeric_value_step(part.scale.step)
            for action in (Action.SET_VALUE, Action.INCREMENT, Action.DECREMENT):
                node.add_action(action)
        elif part.role is Role.TEXT_FIELD:
            self._give_text(view, part, node)
        elif part.role is not Role.LIST:
            node.add_action(Action.CLICK)
        if part.role in (Role.OPTION, Role.SWITCH):
            node.set_toggled(accesskit.Toggled.TRUE if part.value else accesskit.Toggled.FALSE)
        elif part.role in (Role.TAB, Role.ITEM):
            node.set_selected(bool(part.value))

    def _give_text(self, view: ReaderState, part: Part, node: Any) -> None:
        """A reader follows the caret through a run of letters inside the field."""
        text, run = str(part.value), Node(accesskit.Role.TEXT_RUN)
        run.set_value(text)
        run.set_character_lengths([len(letter.encode()) for letter in text])
        run.set_word_lengths([len(text)])
        run_id = self._add(view, (view.scene, part.key, "letters"), run, part.box)
        caret = accesskit.TextPosition(run_id, min(part.caret, len(text)))
        node.set_children([run_id])
        node.set_text_selection(accesskit.TextSelection(caret, caret))
        node.add_action(Action.SET_VALUE)
