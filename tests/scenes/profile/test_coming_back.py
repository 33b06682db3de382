from dataclasses import replace
from datetime import date

import pygame
import pytest

from game.bots.opponents import pair_at
from game.feats.definitions import FEATS
from game.feats.progress import FeatMark
from game.play.match.numbers import daily_number
from game.preferences import Theme
from game.scenes.common import routes as to
from game.scenes.common.trophies import draw_gain
from game.scenes.match.round_summary import RoundSummary
from game.storage.matches.saved_match import SavedMatch
from game.ui.drawing.layout import Box
from tests.rules.talk import finished
from tests.scenes.legible import flaws
from tests.sweeps import sampled

WIN = next(match for match in map(finished, range(12)) if match.winner == 0)


def words(game):
    game.settle()
    return " ".join(passage.text for passage in game.app.draw().passages)


def end(game, saved_match):
    game.app.go(to.RESUME, saved_match)
    game.until(lambda: isinstance(game.scene, RoundSummary))
    game.settle()
    game.click_on("next")


def test_a_win_shows_what_it_earned_and_the_prize_can_then_be_picked(game):
    game.app.go(to.LOOKS)
    game.click_on("portrait:cat")
    assert game.app.context.settings.portrait == "tea"
    assert "First glass" in game.scene.prompt()
    end(game, SavedMatch.new(WIN, pair_at("easy")))
    assert "Persian cat" in words(game)
    assert game.scene.earnings.gains[0].is_earned
    game.app.go(to.LOOKS)
    game.click_on("portrait:cat")
    assert game.app.context.settings.portrait == "cat"


def test_a_win_with_help_says_why_it_earned_nothing(game):
    end(game, replace(SavedMatch.new(WIN, pair_at("easy")), assisted=True))
    assert "so it counts apart" in words(game)
    assert game.scene.earnings.gains == []


def test_the_feats_page_counts_old_matches_and_follows_the_arrow_keys(game):
    game.app.context.store.save(SavedMatch.new(WIN, pair_at("medium")))
    game.app.go(to.FEATS)
    game.key(pygame.K_RIGHT)
    assert "Win a match to 20 or more, at Medium or above." in words(game)
    assert game.scene.feats.progress(game.scene.chosen).is_earned


def test_enter_on_todays_page_starts_what_is_still_to_play(game, monkeypatch):
    copied = []
    monkeypatch.setattr("game.ui.input.clipboard.copy", copied.append)
    game.app.go(to.TODAY)
    assert game.focused.key == "match"
    end(
        game,
        SavedMatch.new(replace(WIN, seed=daily_number(date.today())), pair_at("easy"), daily=True),
    )
    game.settle()
    game.click_on("again")
    assert "1 day in a row" in words(game)
    assert game.focused.key == "caravan"
    game.click_on("copy")
    assert f"Won in {len(WIN.rounds)} rounds (Easy)" in copied[0]


@pytest.mark.parametrize("code", sampled(["en", "fa"], quick=["fa"]))
@pytest.mark.parametrize("size", sampled([(960, 540), (2560, 1440)], quick=[(960, 540)]))
def test_every_feats_words_fit_its_plate_and_its_page(open_game, code, size):
    game = open_game(size=size, language=code)
    game.app.change(large_text=True)
    game.app.go(to.FEATS)
    game.settle()
    screen, found = game.app.screen, []
    for feat in FEATS:
        game.scene.focus.key = f"feat:{feat.key}"
        found += flaws(game.app.draw())
        for mark in {feat.goal - 1 or feat.goal, feat.goal}:
            canvas = screen.canvas(game.window.surface)
            plate = Box(100, 100, 292, 116)
            draw_gain(canvas, screen.language, FeatMark(feat, mark), Theme.LAPIS, plate)
            found += flaws(canvas)
    assert found == []
