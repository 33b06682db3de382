"""A walk through every scene, for the screenshots and for the test of their text.

Each area has a module with a `walk`, which starts on the menu and yields the name of each stop.
"""

from collections.abc import Iterator

from tools.harness.puppet import Puppet
from tools.harness.tour import (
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


def tour(puppet: Puppet, graded_cards: int = 2) -> Iterator[str]:
    """Gives a name whenever a scene stands ready to be drawn."""
    walks = (
        menu.walk(puppet),  # first, while the data folder is still empty
        playing.walk(puppet),
        endings.walk(puppet),
        review.walk(puppet, graded_cards),
        lessons.walk(puppet),
        puzzles.walk(puppet),
        caravan_table.walk(puppet),
        settings.walk(puppet),
        coming_back.walk(puppet),
        caravan_road.walk(puppet),
    )
    for walk in walks:
        yield from walk
        puppet.app.go.menu()
