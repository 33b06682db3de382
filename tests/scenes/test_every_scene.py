"""A walk through every scene, in both languages, looking at its text and its controls."""

import pygame
import pytest

from game.app.notices import notice_words
from game.notices import Notice, Trouble
from game.ui.controls.widgets import Control
from game.ui.drawing.layout import Box
from game.ui.drawing.styles import BODY
from tests.scenes.legible import flaws, unspeakable
from tools.harness.tour import tour

LONG_NAMES = {"en": "Alexandria Whitworth", "fa": "محمدحسین شریعتمداری"}


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize(
    ("size", "large_text"), [((960, 540), False), ((960, 540), True), ((2560, 1440), False)]
)
def test_no_text_is_clipped_overlapping_or_without_a_glyph(open_game, code, size, large_text):
    game = open_game(size=size, language=code)
    game.app.change(large_text=large_text, name=LONG_NAMES[code] if large_text else "")
    found, kinds = set(), set()
    for name in tour(game):
        canvas = game.app.draw()
        found |= {f"{name}: {flaw}" for flaw in (*flaws(canvas), *unspeakable(game.scene, canvas))}
        kinds.add(type(game.scene))
    assert not found, "\n".join(sorted(found))
    assert kinds >= _every_scene()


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


def test_the_keyboard_reaches_every_control_and_shows_where_it_is(open_game):
    game, seen = open_game(language="fa"), set()
    for name in tour(game):
        if type(game.scene) in seen or game.scene.is_moving:
            continue
        seen.add(type(game.scene))
        keys = [control.key for control in game.scene.controls() if control.enabled]
        reached, pictures = [], set()
        for _ in keys:
            game.key(pygame.K_TAB)
            game.settle()
            reached.append(game.focused.key)
            pictures.add(pygame.image.tobytes(game.window.surface, "RGB"))
        assert sorted(reached) == sorted(keys), name
        assert len(pictures) == len(keys), name
        assert any(key.startswith("language") for key in keys), name
    assert len(seen) > 12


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
