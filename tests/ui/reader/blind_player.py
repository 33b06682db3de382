"""Plays a round of the running game by the accessibility bus alone, and prints what it learnt.

It imports nothing of the game, and runs under the system's Python, which has pyatspi.
"""

import json
import re
import time

import pyatspi
from gi.repository import GLib

PATIENCE = 120  # seconds
heard = []
focused = []


def wait_for(what, look):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := look():
                return found
        except (GLib.Error, AttributeError, TypeError):
            pass  # a node went while it was being read
        time.sleep(0.02)
    raise SystemExit(f"waited in vain for {what}, having heard {heard}")


def nodes(node):
    node.clearCache()
    yield node
    for child in node:
        yield from nodes(child)


def find(role, name):
    def look():
        everything = nodes(pyatspi.Registry.getDesktop(0))
        return [it for it in everything if it.getRole() == role and it.name == name]

    return wait_for(name, look)[0]


def press(name, role=pyatspi.ROLE_PUSH_BUTTON):
    find(role, name).queryAction().doAction(0)


def has(node, state):
    return node.getState().contains(state)


def hear(words):
    return wait_for(words, lambda: re.search(words, " ".join(heard)))


def suit_of(name):
    return re.search(r" of (\w+)", name)[1]


def change_settings():
    press("Settings")
    music = find(pyatspi.ROLE_SLIDER, "Music")
    music.queryValue().currentValue = 45
    wait_for("the slider", lambda: music.queryValue().currentValue == 45)
    press("Speed: Instant", pyatspi.ROLE_RADIO_BUTTON)
    instant = pyatspi.ROLE_RADIO_BUTTON, "Speed: Instant"
    wait_for("the option", lambda: has(find(*instant), pyatspi.STATE_CHECKED))
    press("Back")


def read_the_name():
    press("Your corner")
    field = find(pyatspi.ROLE_ENTRY, "Your name")
    assert field.queryText().getText(0, -1) == ""
    press("Pick letters")
    press("Z")
    wait_for(
        "the letter",
        lambda: find(pyatspi.ROLE_ENTRY, "Your name").queryText().getText(0, -1) == "Z",
    )
    press("Erase")
    press("Done")
    find(pyatspi.ROLE_PUSH_BUTTON, "Feats")
    press("Back")


def play_a_card(turn):
    """The led suit is known by ear, and the tree must agree about what may be played."""
    wait_for("my turn", lambda: " ".join(heard).count("Your turn") > turn)
    cards = list(nodes(find(pyatspi.ROLE_LIST_BOX, "Your cards")))[1:]
    trick = " ".join(heard).rpartition("took the trick")[2]
    led = re.search(r"led the \w+ of (\w+)", trick)
    legal = [it.name for it in cards if led and suit_of(it.name) == led[1]]
    legal = legal or [it.name for it in cards]
    assert len(cards) == 17 - turn, [it.name for it in cards]
    assert legal == [it.name for it in cards if not it.description], (legal, trick)
    card = next(it for it in cards if it.name == legal[-1])
    if turn % 2:
        card.queryComponent().grabFocus()
    else:  # selecting it must not play it
        card.parent.querySelection().selectChild(card.getIndexInParent())
    wait_for("the focus", lambda: focused[-1] == legal[-1])
    card.queryAction().doAction(0)
    return legal[-1]


def on_focus(event):
    if event.detail1:
        focused.append(event.source.name)


def main():
    listen = pyatspi.Registry.registerEventListener
    listen(lambda event: heard.append(event.any_data), "object:announcement")
    listen(on_focus, "object:state-changed:focused")
    change_settings()
    read_the_name()
    press("New match")
    hear("Rounds add up")
    press("Deal")
    played = [play_a_card(turn) for turn in range(16)]  # the last card plays itself
    hear("deals? next")
    press("فارسی")
    find(pyatspi.ROLE_PUSH_BUTTON, "دور بعد")
    print(json.dumps({"heard": heard, "played": played}))


if __name__ == "__main__":
    main()
