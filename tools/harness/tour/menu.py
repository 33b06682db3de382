"""The menu and its pages, as a new player first sees them."""

from collections.abc import Iterator

from game.scenes.how_to_play import HowToPlay
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet) -> Iterator[str]:
    yield look(puppet, "first-menu")
    puppet.click_on("decline")
    for key in ("history", "statistics", "settings", "numbered", "lessons"):
        puppet.click_on(key)
        yield look(puppet, f"first-{key}")
        puppet.click_on("back")
    puppet.click_on("how_to_play")
    assert isinstance(puppet.scene, HowToPlay)
    for leaf in range(puppet.scene.leaves):
        yield look(puppet, f"how-to-play-{leaf + 1}")
        puppet.click_on("next")
    puppet.click_on("new")
    yield look(puppet, "primer")
    puppet.click_on("start")
    puppet.until(lambda: puppet.table.board.shows_trump)
    puppet.wait(0.5, draw=True)
    yield "trump"
    puppet.app.go.menu()
    for level in ("easy", "medium", "expert", "hard"):
        puppet.click_on(f"level:{level}")
        yield look(puppet, f"menu-{level}")
    puppet.click_on("new")
    yield look(puppet, "question")
