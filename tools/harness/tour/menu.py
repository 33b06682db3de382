"""The menu and its pages, as a new player first sees them."""

from collections.abc import Iterator

from game.scenes.learn.how_to_play import HowToPlay
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet) -> Iterator[str]:
    yield look(puppet, "first-menu")
    puppet.click_on("decline")
    for way in ("corner", "corner history", "corner statistics", "settings", "set_up numbered"):
        puppet.click_on(*way.split())
        yield look(puppet, f"first-{way.split()[-1]}")
        puppet.app.go.menu()
    puppet.click_on("learn")
    yield look(puppet, "first-learn")
    puppet.click_on("how_to_play")
    assert isinstance(puppet.scene, HowToPlay)
    for page in range(puppet.scene.pages):
        yield look(puppet, f"how-to-play-{page + 1}")
        puppet.click_on("next")
    puppet.click_on("back", "new")
    yield look(puppet, "primer")
    puppet.click_on("start")
    puppet.until(lambda: puppet.table.board.shows_trump)
    puppet.wait(0.5, draw=True)
    yield "trump"
    puppet.app.go.menu()
    puppet.click_on("set_up", "opponent:tahmineh", "opponent:bahram")
    yield look(puppet, "set-up")
    puppet.click_on("house_rules", "preset:(1, 2, 4, 3)", "turned_up", "target+1")
    yield look(puppet, "house-rules")
    puppet.click_on("preset:(8, 6, 4, 2)")
    yield look(puppet, "house-rules-uphill")
    puppet.click_on("back")
    yield look(puppet, "set-up-house-rules")
    puppet.click_on("back")
    yield look(puppet, "menu-house-rules")
    puppet.click_on("set_up", "house_rules", "standard", "back", "level:hard", "back")
    yield look(puppet, "menu-hard")
    puppet.click_on("new")
    yield look(puppet, "question")
