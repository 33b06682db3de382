"""A walk through every scene, in both languages, looking at its text and its controls."""

from contextlib import closing
from dataclasses import dataclass, field
from types import SimpleNamespace

import pytest

from game.app.notices import notice_words
from game.notices import Notice, Trouble
from game.ui.controls.widgets import Control
from game.ui.drawing.layout import Box
from game.ui.drawing.styles import BODY
from tests.scenes.legible import flaws, unspeakable
from tests.scenes.reach import enabled_keys, tab_faults, ways
from tools.harness.puppet import Puppet
from tools.harness.tour import tour
from tools.harness.virtual_pad import VirtualPad

LONG_NAMES = {"en": "Alexandria Whitworth", "fa": "محمدحسین شریعتمداری"}
SMALLEST, LARGE = (960, 540), (2560, 1440)


@dataclass
class Findings:
    """Of one check on the tour."""

    seen: set = field(default_factory=set)
    faults: list = field(default_factory=list)

    def note(self, stop, sight, faults):
        self.seen.add(sight)
        self.faults += [f"{stop}: {fault}" for fault in faults]


def read_the_text(game, stop, findings):
    canvas = game.app.draw()
    findings.note(stop, type(game.scene), (*flaws(canvas), *unspeakable(game.scene, canvas)))


def try_the_keyboard(game, stop, findings):
    if type(game.scene) not in findings.seen and not game.scene.is_moving:
        findings.note(stop, type(game.scene), tab_faults(game))


def try_the_cross(game, pad, stop, findings):
    keys = frozenset(enabled_keys(game.scene))
    sight = type(game.scene), keys
    if sight not in findings.seen and not game.scene.is_moving and stop != "last-trick":
        unreached = [f"{key} is out of reach" for key in keys - set(ways(game, pad))]
        findings.note(stop, sight, (*unreached, *flaws(game.app.draw())))  # with the pad's badges


@pytest.fixture(scope="module")
def persian_tour(tmp_path_factory):
    """One walk serves three checks, because it takes longer than they do."""
    found = SimpleNamespace(text=Findings(), keyboard=Findings(), cross=Findings())
    with closing(Puppet(tmp_path_factory.mktemp("tour"), SMALLEST, "fa")) as game:
        pad, screen = VirtualPad(game), game.app.screen
        pad.plug()
        try:
            for stop in tour(game):
                device = screen.device
                read_the_text(game, stop, found.text)
                try_the_keyboard(game, stop, found.keyboard)
                try_the_cross(game, pad, stop, found.cross)
                screen.device = device
        finally:
            pad.unplug()
    return found


def assert_legible(text):
    assert not text.faults, "\n".join(text.faults)
    assert text.seen >= _every_scene()


def test_no_persian_text_is_clipped_overlapping_or_without_a_glyph(persian_tour):
    assert_legible(persian_tour.text)


def test_the_keyboard_reaches_every_control_and_shows_where_it_is(persian_tour):
    assert persian_tour.keyboard.faults == []
    assert len(persian_tour.keyboard.seen) > 12


def test_the_cross_reaches_every_control_of_every_scene(persian_tour):
    assert persian_tour.cross.faults == []
    assert len(persian_tour.cross.seen) > 40


@pytest.mark.parametrize(
    ("code", "size", "large_text"),
    [
        pytest.param("en", SMALLEST, True, id="en-large-text"),
        pytest.param("fa", SMALLEST, True, id="fa-large-text", marks=pytest.mark.slow),
        pytest.param("en", SMALLEST, False, id="en", marks=pytest.mark.slow),
        pytest.param("en", LARGE, False, id="en-large-window", marks=pytest.mark.slow),
        pytest.param("fa", LARGE, False, id="fa-large-window", marks=pytest.mark.slow),
    ],
)
def test_no_text_is_clipped_overlapping_or_without_a_glyph(open_game, code, size, large_text):
    game, text = open_game(size=size, language=code), Findings()
    game.app.change(large_text=large_text, name=LONG_NAMES[code] if large_text else "")
    for stop in tour(game):
        read_the_text(game, stop, text)
    assert_legible(text)


def _every_scene():
    import pkgutil
    from importlib import import_module

    import game.scenes
    from game.scenes.common.page import Page

    for module in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."):
        import_module(module.name)

    def leaves(kind):
        return {leaf for sub in kind.__subclasses__() for leaf in leaves(sub)} or {kind}

    return leaves(Page)


@pytest.mark.parametrize("code", ["en", "fa"])
def test_every_notice_fits(open_game, code):
    game = open_game(language=code)
    screen = game.app.screen
    for trouble in Trouble:
        canvas = screen.canvas(game.window.surface)
        words = notice_words(Notice(trouble, "settings.json.damaged-1"), screen.language)
        game.app.toasts.waiting.appendleft(lambda _, words=words: words)
        game.app.toasts.draw(canvas, screen.language)
        assert canvas.written
        assert list(flaws(canvas)) == []


def test_the_check_itself_sees_each_flaw(game):
    canvas = game.app.screen.canvas(game.window.surface)
    canvas.text("Far too many words for this", Box(0, 0, 60, 24), BODY)
    canvas.text("Over", Box(300, 300, 100, 30), BODY)
    canvas.text("Under", Box(302, 302, 100, 30), BODY)
    canvas.text("→", Box(500, 500, 100, 30), BODY)
    assert [flaw.split()[0] for flaw in flaws(canvas)] == ["clipped:", "no", "overlapping:"]


def test_the_check_sees_what_a_screen_reader_could_not_say(game, monkeypatch):
    canvas = game.app.draw()
    canvas.text("12", Box(0, 0, 60, 24), BODY)
    monkeypatch.setattr(game.scene, "controls", lambda: [Control("blank", Box(0, 0, 9, 9), " ")])
    assert list(unspeakable(game.scene, canvas)) == ["no label: blank", "a bare number: 12"]


def test_an_ellipsis_is_clipping_unless_the_sentence_has_it(game):
    canvas = game.app.screen.canvas(game.window.surface)
    canvas.text("Tahmineh took…", Box(0, 0, 400, 30), BODY)
    canvas.text("Let me think…", Box(0, 100, 400, 30), BODY)
    assert list(flaws(canvas)) == ["clipped: Tahmineh took…"]
