"""Each tab of the settings, and a text field that has something to say."""

from collections.abc import Iterator

from game.scenes.common import routes as to
from game.scenes.settings import Topic
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet) -> Iterator[str]:
    puppet.app.go(to.SETTINGS)
    for topic in Topic:
        puppet.click_on(f"tab:{topic}")
        yield look(puppet, f"settings-{topic}")
    puppet.click_on("back")
    puppet.app.go(to.ASK_NUMBER)
    puppet.write("320533")
    puppet.write("x")
    yield look(puppet, "numbered-refused")
    puppet.app.go.menu()
    puppet.click_on("corner", "spelling")
    yield look(puppet, "spelling")
