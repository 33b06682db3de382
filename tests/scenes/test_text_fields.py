import random

import pygame
import pytest

from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.table.cast import Cast
from game.ui.input import clipboard
from tests.scenes.legible import flaws
from tests.scenes.looking import lines
from tests.sweeps import sampled

LEFT, RIGHT, HOME, END = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END
CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


@pytest.fixture
def naming(game):
    game.click_on("corner", "name")
    return game


@pytest.fixture
def numbering(game):
    game.app.go(to.ASK_NUMBER)
    return game


def name(game):
    return game.app.context.settings.name


def test_a_letter_goes_in_at_the_caret(naming):
    naming.write("Sra")
    naming.key(LEFT, LEFT)
    naming.write("a")
    assert (name(naming), naming.focused.key) == ("Sara", "name")


def test_in_a_persian_name_the_right_arrow_goes_back(naming):
    naming.write("سرا")
    naming.key(RIGHT, RIGHT)
    naming.write("ا")
    assert name(naming) == "سارا"


@pytest.mark.parametrize("text", ["Ali رضا 2", "علی Reza ۱۲", "علی\u200cرضا"])
def test_the_arrows_reach_every_place_and_never_leave_the_field(naming, text):
    naming.write(text)
    editor, places, gaps = naming.focused.editor, set(), []
    naming.key(*[LEFT] * 20)
    for _ in range(20):
        places.add(editor.caret)
        gaps.append(editor.gaps()[editor.caret])
        naming.key(RIGHT)
    assert places == set(range(len(text) + 1))
    assert gaps == sorted(gaps)
    assert naming.focused.key == "name"


def test_home_end_delete_and_backspace(naming):
    naming.write("xSaray")
    naming.key(HOME, pygame.K_BACKSPACE, pygame.K_DELETE, END, pygame.K_DELETE, pygame.K_BACKSPACE)
    assert name(naming) == "Sara"


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize(("text", "result"), [("Sara", "-Sara+"), ("سارا", "+سارا-")])
def test_a_click_puts_the_caret_at_that_end(naming, code, text, result):
    naming.app.change(language=code, name=text)
    x, y = naming.spot_of("name")
    for offset, mark in ((-80, "-"), (80, "+")):
        naming.click((x + offset, y))
        naming.write(mark)
    assert name(naming) == result


def test_a_drag_selects_and_a_double_click_selects_all(naming):
    naming.write("oooooo")
    x, y = naming.spot_of("name")
    naming.wait(1)
    naming.press((x, y))
    naming.move((x + 80, y), held=True)
    naming.release((x + 80, y))
    naming.write("k")
    assert name(naming) == "oook"
    naming.click((x, y))
    naming.click((x, y), hastily=True)
    naming.write("Sara")
    assert name(naming) == "Sara"


def test_cut_copy_and_paste(naming):
    naming.write("Ali Reza")
    naming.key(LEFT, mod=CTRL | SHIFT)
    naming.key(pygame.K_x, mod=CTRL)
    assert (name(naming), clipboard.paste()) == ("Ali ", "Reza")
    naming.key(HOME)
    naming.key(pygame.K_v, pygame.K_a, pygame.K_c, mod=CTRL)
    assert name(naming) == clipboard.paste() == "RezaAli "


def test_under_a_persian_layout_paste_types_no_letter_of_its_own(naming):
    clipboard.copy("سارا\r\n")
    naming.send(pygame.KEYDOWN, key=ord("ر"), scancode=pygame.KSCAN_V, mod=CTRL)
    naming.write("ر")
    assert name(naming) == "سارا"


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize(("typed", "kept"), [("Иван", ""), ("W" * 21, "W" * 20)])
def test_the_field_says_what_it_cannot_draw_or_hold(naming, code, typed, kept):
    naming.app.change(language=code)
    naming.write(typed)
    assert name(naming) == kept
    assert naming.focused.note in lines(naming)
    naming.key(pygame.K_BACKSPACE)
    assert naming.focused.note == ""
    assert list(flaws(naming.app.draw())) == []


def test_persian_has_its_own_yeh_and_kaf(naming):
    naming.write("علي كريمي")
    naming.app.change(language="fa")
    assert "علی کریمی" in lines(naming)
    naming.key(pygame.K_a, mod=CTRL)
    naming.write("كيان")
    assert name(naming) == "کیان"


@pytest.mark.parametrize("invisible", ["\u200c", " \u200d\u00a0", "\u3164", "\u064e"])
def test_a_name_that_cannot_be_seen_is_you(game, invisible):
    game.app.change(language="fa")
    assert "شما" in Cast.of(("nima", "goli"), invisible).name(game.app.screen.language, PLAYER)


@pytest.mark.parametrize("pasted", ["320533\n", " ۳۲۰۵۳۳", "\u200e320533"])
def test_a_pasted_number_deals_its_match(numbering, pasted):
    clipboard.copy(pasted)
    numbering.click_on("erase")
    numbering.key(pygame.K_v, mod=CTRL)
    numbering.key(pygame.K_RETURN)
    assert numbering.table.board.match.seed == 320533


@pytest.mark.parametrize("pasted", ["1234567890", "12a", ""])
def test_part_of_a_number_is_never_pasted(numbering, pasted):
    clipboard.copy(pasted)
    numbering.key(pygame.K_v, mod=CTRL)
    assert numbering.focused.value == ""
    assert numbering.focused.note in lines(numbering)


def test_a_clipboard_in_another_encoding_gives_what_can_be_read(naming, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", b"Ren\xe9".decode)
    naming.key(pygame.K_v, mod=CTRL)
    assert name(naming) == "Ren"
    assert naming.focused.note


def test_nothing_is_cut_that_the_clipboard_would_not_take(naming, monkeypatch):
    def refuse(text):
        raise pygame.error("the clipboard is held")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    naming.write("Sara")
    naming.key(pygame.K_a, pygame.K_x, mod=CTRL)
    assert name(naming) == "Sara"
    naming.scene.copy("Sara")
    assert "Another program is using the clipboard. Try again." in lines(naming)


@pytest.mark.parametrize("edits", sampled([40, 150], quick=[40]))
def test_no_typing_clicking_or_editing_breaks_the_field(naming, edits):
    chance, (x, y) = random.Random(1), naming.spot_of("name")
    texts = ["W", "لا", "ي", " ", "۱2", "(", "\u200c", "\u202e", "\u0301", "\u064e", "♥", "﷽", "\n"]
    keys = [LEFT, RIGHT, HOME, END, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_x, pygame.K_v]
    for _ in range(edits):
        naming.write(chance.choice(texts) * chance.choice((1, 1, 9)))
        naming.key(chance.choice(keys), mod=chance.choice((0, SHIFT, CTRL, CTRL | SHIFT)))
        naming.click((x + chance.uniform(-100, 100), y), hastily=chance.random() < 0.2)
        naming.app.draw()
        editor = naming.focused.editor
        assert editor.text == name(naming)
        assert 0 <= editor.caret <= len(editor.text) <= 20
