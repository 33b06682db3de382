"""A name can come from a file, and so hold letters that could not be typed."""

import pytest

from game.bots.opponents import pair_at
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.storage.matches.saved_match import SavedMatch
from tests.scenes.legible import flaws
from tests.scenes.seating import FOLLOWING


@pytest.mark.parametrize(
    ("code", "stored", "shown"),
    [
        ("en", "李明", "You"),
        ("fa", "Иван 2", "شما"),
        ("en", "Li 明", "You"),
        ("en", "🙂", "You"),
        ("en", "Zoë 🙂", "Zoë"),
        ("fa", "سارا", "سارا"),
    ],
)
def test_a_name_that_the_fonts_lack_is_you_and_stays_stored(game, code, stored, shown):
    game.app.change(language=code, name=stored)
    game.click_on("corner")
    game.settle()
    assert list(flaws(game.app.draw())) == []
    game.app.go(to.RESUME, SavedMatch.new(FOLLOWING, pair_at("easy"), stored))
    assert game.table.cast.name(game.app.screen.language, PLAYER) == f"\u2068{shown}\u2069"
    assert game.app.context.settings.name == game.scene.live.saved_match.name == stored
