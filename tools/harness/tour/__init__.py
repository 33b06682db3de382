"""A walk through every scene, for the screenshots and for the test of their text.

Each area has a module with a `walk`, which starts on the menu and yields the name of each stop.
A walk must also work alone, in an empty data folder.
"""

from collections.abc import Callable, Collection, Iterator

from tools.harness.puppet import Puppet
from tools.harness.tour import (
    backups,
    caravan_road,
    caravan_table,
    coming_back,
    endings,
    lessons,
    menu,
    playing,
    puzzles,
    review,
    settings,
)

Walk = Callable[[Puppet], Iterator[str]]

WALKS: dict[str, Walk] = {
    "menu": menu.walk,  # first, while the data folder is still empty
    "playing": playing.walk,
    "endings": endings.walk,
    "review": review.walk,
    "lessons": lessons.walk,
    "puzzles": puzzles.walk,
    "caravan_first_steps": caravan_road.first_steps,
    "caravan_table": caravan_table.walk,
    "settings": settings.walk,
    "backups": backups.walk,
    "coming_back": coming_back.walk,
    "caravan_road": caravan_road.walk,
}


def tour(puppet: Puppet, walks: Collection[Walk] = WALKS.values()) -> Iterator[str]:
    """Gives a name whenever a scene stands ready to be drawn."""
    if menu.walk not in walks:  # which would answer the offers of a first start
        puppet.app.change(seen_primer=True, offered_lessons=True)
        puppet.app.go.menu()
    for walk in walks:
        yield from walk(puppet)
        puppet.app.go.menu()
