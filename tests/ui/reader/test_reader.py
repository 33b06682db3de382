"""What a screen reader is told, and what it can do."""

import re
import sys
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from game.caravan.run import Phase
from game.i18n.language import Language
from game.rules import Match
from game.rules.seats import PLAYER
from game.scenes.caravan.stop.scene import CaravanTable
from game.scenes.common import routes as to
from game.scenes.profile.corner import Corner
from game.ui.reader.reader import Intent
from game.words.aloud import aloud
from game.words.cards import card_in_words
from tests.scenes.seating import FOLLOWING, cards_played, sit_down
from tests.ui.reader.ear import Ear
from tools.harness.made_up_runs import made_up, show
from tools.harness.tour.caravan_table import BUILD, last_to_play


@pytest.fixture
def ear(game):
    return Ear(game)


def test_signs_become_words():
    english = Language("en")
    assert aloud(english, "Play the 10♦, not the J♣.") == (
        "Play the ten of diamonds, not the knave of clubs."
    )
    assert aloud(english, "Follow hearts ♥\n♠ led") == "Follow hearts. spades led"


def test_a_deal_is_a_few_sentences(game, ear):
    ear.hear()
    game.app.go(to.NUMBERED_MATCH, 7)
    game.wait(0.1, draw=True)
    assert ear.hear().startswith(
        "Match 7. Nima is the dealer. You hold 17 cards. Spades: knave, 10, 9, 8, 4, 3. "
        "Hearts: 9, 8, 7, 3. Diamonds: king, 10, 9, 7, 2. Clubs: 6, 2. "
        "The turned-up card is the ace of spades. Trump is spades. Goli led the "
    )


def test_a_card_is_named_with_trump_and_whether_it_may_be_played(game, ear):
    sit_down(game)
    assert ear.hear().endswith("Your turn: follow hearts.")
    assert ear.part("card:JS").label == "knave of spades, trump"
    assert (ear.part("card:JS").enabled, ear.part("card:JS").note) == (
        False,
        "Cannot be played now",
    )
    assert ear.part("card:8H").enabled
    game.app.change(language="fa")
    ear.hear()
    assert (ear.part("card:JS").label, ear.view.outline.language) == ("سرباز پیک، حکم", "fa")


def test_the_reader_moves_among_the_cards_and_plays_one(game, ear):
    live = sit_down(game)
    ear.hear()
    assert "you must follow suit" in ear.ask("card:JS")
    ear.ask("card:7H", Intent.FOCUS)
    assert (ear.view.outline.focus, cards_played(live)) == ("card:7H", [])
    assert ear.ask("card:8H").startswith("You played the eight of hearts.")
    assert list(map(str, cards_played(live))) == ["8H"]


def test_the_reader_is_asked_to_confirm_like_anyone_else(game, ear):
    game.app.change(confirm_play=True)
    live = sit_down(game)
    ear.hear()
    assert ear.ask("card:8H") == "Pick the eight of hearts once more to play it."
    ear.ask("card:8H")
    assert len(cards_played(live)) == 1


def test_a_hint_a_notice_and_the_last_trick_are_announced_once(game, ear):
    live = sit_down(game)
    ear.hear()
    heard = ear.ask("hint")
    assert heard.count(f"Play the {card_in_words(Language('en'), live.hint.card)}") == 1
    game.app.toasts.show(lambda _: "The disk is full.")
    assert (ear.hear(), ear.hear()) == ("The disk is full.", "")
    heard = ear.ask("last_trick")
    for card in FOLLOWING.round.tricks[-1].cards:
        assert heard.count(card_in_words(Language("en"), card)) == 1


@pytest.mark.parametrize(
    ("letter", "place", "answer"),
    [
        ("ز", pygame.KSCAN_C, "Goli led the ten of hearts."),
        ("س", pygame.KSCAN_S, "Goli: 1 of 20; 1 point this round, with 1 trick."),
        ("ق", pygame.KSCAN_R, "Trump is spades."),
        ("ن", pygame.KSCAN_K, "Knave of spades, cost 1: In your hand."),
        ("پ", pygame.KSCAN_M, "You hold 16 cards. Spades: knave, 10, 9, 8, 4, 3."),
    ],
)
def test_a_key_asks_about_the_table_under_a_persian_layout_too(game, ear, letter, place, answer):
    sit_down(game)
    ear.hear()
    for _ in range(2):  # it is answered as often as it is asked
        game.key(ord(letter), scancode=place)
        assert answer in ear.hear()
    assert answer in aloud(Language("en"), " ".join(it.text for it in game.app.draw().written))


def test_no_key_tells_of_a_card_before_it_is_turned(game):
    game.app.go(to.NUMBERED_MATCH, 7)
    game.until(lambda: game.table.board.dealing.given)
    english, commentary = Language("en"), game.table.commentary
    assert commentary.trump(english) == commentary.hands(english)
    assert commentary.knaves(english).count("Unseen") == 4
    assert any(card.is_knave for card in Match.new(7).round.hands[PLAYER])


def test_a_page_is_read_when_it_is_turned_and_only_what_is_new(game, ear):
    game.app.go(to.HOUSE_RULES)
    assert "knave of clubs: 2" in ear.hear()
    assert ear.ask("target+1") == "Points to win: 21."
    game.app.go(to.HOW_TO_PLAY)
    ear.hear()
    assert ear.ask("next").startswith("The order of the cards. In every suit")


def test_the_game_does_not_doze_with_something_left_to_say(game, ear):
    game.app.go(to.HOUSE_RULES)
    ear.hear()
    assert not game.app.reader.has_news
    game.click_on("target+1")
    game.wait(0.15, draw=True)
    assert game.app.reader.has_news


def test_the_reader_sets_a_slider_and_a_name(game, ear):
    game.app.go(to.SETTINGS)
    ear.hear()
    for asked, result in ((45.0, 45), (1e9, 100), (float("nan"), 100)):
        ear.ask("volume", Intent.SET, asked)
        assert game.app.context.settings.volume == result
    game.app.go(to.CORNER)
    ear.hear()
    for name in ("Sara", "سارا"):
        ear.ask("name", Intent.SET, name)
        assert ear.part("name").value == game.app.context.settings.name == name
    ear.ask("no such control")
    assert isinstance(game.scene, Corner)


def test_the_caravan_tells_of_its_toll_and_of_what_each_trick_pays(game, ear):
    game.app.change(speed="instant")
    live, heard = show(game, made_up(Phase.PLAYING, 1, charms=("feather",), toll=200)), []
    assert "Takings: 0, for a toll of 200. Load: 0, Points: 0 (counts as 1)." in ear.hear()
    while isinstance(game.scene, CaravanTable):
        highest = max(game.table.board.round.legal_plays, key=lambda card: card.rank)
        heard.append(ear.ask(f"card:{highest}"))
    attempt, said = live.run.current, " ".join(heard)
    paying = sorted({event.trick for event in attempt.events})
    takings = [f"{attempt.tally_after(trick + 1).takings:,}" for trick in paying]
    told = re.findall(r"\d\. Takings: ([\d,]+), for a toll", said)
    assert told[: len(takings)] == takings
    assert "Simurgh's feather: Times multiplied by 1." in said
    assert "Toll paid!" in heard[-1]


def test_a_card_of_the_caravan_says_what_it_would_bring(game, ear):
    run = last_to_play(made_up(Phase.PLAYING, 1, charms=BUILD, toll=10**6))
    show(game, run)
    ear.hear()
    for card in run.current.round.legal_plays:
        takings = run.current.preview(card).takings
        assert f"Takings: {takings:,}" in ear.part(f"card:{card}").note
    assert "by trumping" in ear.part("charm:sword").note


def test_the_tree_has_the_language_and_keeps_its_ids(game, ear, tree):
    focus = []
    for code in ("en", "fa"):
        game.app.change(language=code)
        ear.hear()
        update = tree.update_for(ear.view)
        assert {node.language for _, node in update.nodes} == {code}
        focus.append((update.focus, dict(update.nodes)[update.focus].label))
    assert focus == [(focus[0][0], "New match"), (focus[0][0], "بازی جدید")]


@pytest.fixture
def tree():
    pytest.importorskip("accesskit", exc_type=ImportError)  # it does not load under Wine
    from game.ui.reader.tree import Tree

    return Tree("Knaves")


def test_selecting_a_card_only_moves_the_focus(game, ear, tree):
    from accesskit import Action

    def click(label):
        nodes = tree.update_for(ear.view).nodes
        target = next(id_ for id_, node in nodes if node.label == label)
        request = tree.request_for(SimpleNamespace(action=Action.CLICK, target=target))
        return ear.ask(request.key, request.intent)

    live = sit_down(game)
    ear.hear()
    assert "you must follow suit" in click("knave of spades, trump")
    click("seven of hearts")
    assert (ear.view.outline.focus, cards_played(live)) == ("card:7H", [])
    assert click("seven of hearts").startswith("You played the seven of hearts.")


def test_the_focus_never_enters_a_group_with_text_that_is_also_announced(game, ear, tree):
    from accesskit import Role

    game.app.go(to.HOUSE_RULES)
    ear.hear()
    update = tree.update_for(ear.view)
    nodes = dict(update.nodes)
    group = next(node for node in nodes.values() if update.focus in node.children)
    assert not group.label
    assert Role.LABEL not in [nodes[child].role for child in group.children]
    assert ear.view.outline.passages[0].text in [node.value for node in nodes.values()]


def test_nothing_is_announced_in_the_update_that_moves_the_focus(game, ear):
    views, show = [], ear.show
    ear.show = lambda view: (views.append(view), show(view))
    ear.hear()
    sit_down(game)
    game.key(pygame.K_RETURN)
    assert "You played" in ear.hear()
    moves = [
        (before, after)
        for before, after in pairwise(views)
        if (before.scene, before.outline.focus) != (after.scene, after.outline.focus)
    ]
    assert len(moves) > 1
    assert views[0].announcements == ()
    assert all(before.announcements == after.announcements for before, after in moves)


def test_the_game_runs_without_the_library(game, monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    monkeypatch.delitem(sys.modules, "game.ui.reader.link", raising=False)
    game.app.link_reader()
    live = sit_down(game)
    game.key(pygame.K_RETURN)
    game.settle()
    assert (game.app.reader.link, len(cards_played(live))) == (None, 1)
    assert not game.app.screen.announcements
