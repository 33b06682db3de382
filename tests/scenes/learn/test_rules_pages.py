import pygame
import pytest

from game.rules import Rules
from game.scenes.common import routes as to
from tests.scenes.legible import flaws
from tests.sweeps import sampled

HOUSE = Rules(hearts=9, diamonds=0, clubs=7, spades=1, last_trick_takes_turned_up=True)


def read(game):
    canvas = game.app.screen.canvas(game.window.surface)
    game.scene.paint(canvas)
    assert list(flaws(canvas)) == []
    return " ".join(passage.text for passage in canvas.passages)


def read_the_rules(game):
    game.key(pygame.K_F1)
    pages = []
    for _ in range(game.scene.pages):
        pages.append(read(game))
        game.key(pygame.K_PAGEDOWN)
    game.key(pygame.K_F1)
    return " ".join(pages)


def test_the_pages_give_the_whole_order_and_explain_their_words(game):
    text = read_the_rules(game)
    assert "ace (A), king (K), queen (Q), knave (J, the jack), 10, 9, 8, 7, 6, 5, 4, 3, 2" in text
    assert "The suit of the first is the “led suit”" in text
    assert "the dealer, gives everyone 17 cards" in text
    assert "5, less 4, less 2: that makes −1" in text


def test_the_persian_pages_give_the_borrowed_words_once(open_game):
    text = read_the_rules(open_game(language="fa"))
    assert (text.count("ترامپ"), text.count("تریک")) == (1, 1)


def test_the_persian_pages_say_which_card_takes_the_trick(open_game):
    assert "آس گشنیز: دست را می‌گیرد" in read_the_rules(open_game(language="fa"))


def test_away_from_the_table_the_pages_follow_the_settings(game):
    game.app.change(rules=HOUSE, target=35, anticlockwise=True)
    text = read_the_rules(game)
    for words in (
        "Costs 9 points",
        "Costs nothing",
        "makes −11",
        "on 35 or more",
        "dealer's right",
    ):
        assert words in text
    assert "whoever takes the last trick" in text


def test_at_the_table_they_follow_the_match_and_so_does_the_primer(game):
    game.app.change(rules=HOUSE, target=35, seen_primer=False)
    game.app.context.go(to.NEW_MATCH)
    assert "costs you up to 9 points" in read(game)
    game.click_on("start")
    game.app.change(rules=Rules(), target=20)
    text = read_the_rules(game)
    assert "Costs 9 points" in text
    assert "on 35 or more" in text


@pytest.mark.parametrize("code", sampled(["en", "fa"], quick=["fa"]))
@pytest.mark.parametrize("rules", [HOUSE, Rules(0, 0, 0, 0), Rules(3, 3, 3, 3)])
def test_the_pages_and_the_primer_fit_under_any_rules(open_game, code, rules):
    game = open_game(language=code)
    game.app.change(rules=rules, target=100, large_text=True, seen_primer=False)
    game.app.context.go(to.NEW_MATCH)
    assert read(game)
    assert read_the_rules(game)
