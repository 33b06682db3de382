"""Each tab of the settings, and a text field that has something to say."""

from collections.abc import Iterator

from game.preferences import SettingsTab
from game.scenes.common import routes as to
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet) -> Iterator[str]:
    puppet.app.go(to.SETTINGS)
    for tab in SettingsTab:
        puppet.click_on(f"tab:{tab}")
        yield look(puppet, f"settings-{tab}")
    puppet.click_on("back")
    puppet.app.go(to.ASK_NUMBER)
    puppet.write("320533")
    puppet.write("x")
    yield look(puppet, "numbered-refused")
    puppet.app.go.menu()
    puppet.click_on("corner", "spelling")
    yield look(puppet, "spelling")
