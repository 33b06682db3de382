"""A walk through every scene, in both languages, looking at its text and its controls."""

import pkgutil
from contextlib import closing
from dataclasses import dataclass, field
from importlib import import_module
from types import SimpleNamespace

import pytest

from game import scenes
from game.app.notices import notice_words
from game.notices import Notice, Trouble
from game.scenes.common.page import Page
from game.ui.controls.widgets import Control
from game.ui.drawing.layout import Box
from game.ui.drawing.styles import BODY
from tests.scenes.legible import flaws, unspeakable
from tests.scenes.reach import enabled_keys, tab_faults, ways
from tests.sweeps import sampled
from tools.harness.puppet import Puppet
from tools.harness.tour import WALKS, tour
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


def try_the_cross(game, pad, stop, findings, once_for):
    keys = frozenset(enabled_keys(game.scene))
    sight = type(game.scene), keys if once_for == "each set of controls" else None
    if sight not in findings.seen and not game.scene.is_moving and stop != "last-trick":
        unreached = [f"{key} is out of reach" for key in keys - set(ways(game, pad))]
        findings.note(stop, sight, (*unreached, *flaws(game.app.draw())))  # with the pad's badges


@pytest.fixture(
    scope="module", params=sampled(["each scene", "each set of controls"], quick=["each scene"])
)
def persian_tour(tmp_path_factory, request):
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
                try_the_cross(game, pad, stop, found.cross, request.param)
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


def read_the_tour(game, walks, large_text):
    text, name = Findings(), LONG_NAMES[game.scene.language.code] if large_text else ""
    game.app.change(large_text=large_text, name=name)
    for stop in tour(game, walks):
        read_the_text(game, stop, text)
    return text


def test_large_english_text_fits_on_the_main_walks(open_game):
    walks = [WALKS[name] for name in ("menu", "playing", "caravan_first_steps", "settings")]
    text = read_the_tour(open_game(size=SMALLEST), walks, large_text=True)
    assert text.faults == []
    assert len(text.seen) > 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "size", "large_text"),
    [
        pytest.param("en", SMALLEST, True, id="en-large-text"),
        pytest.param("fa", SMALLEST, True, id="fa-large-text"),
        pytest.param("en", SMALLEST, False, id="en"),
        pytest.param("en", LARGE, False, id="en-large-window"),
        pytest.param("fa", LARGE, False, id="fa-large-window"),
    ],
)
def test_no_text_is_clipped_overlapping_or_without_a_glyph(open_game, code, size, large_text):
    assert_legible(read_the_tour(open_game(size=size, language=code), WALKS.values(), large_text))


def _every_scene():
    for module in pkgutil.walk_packages(scenes.__path__, "game.scenes."):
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
