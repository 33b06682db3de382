"""From the menu to the victory scene, and back another day."""

from datetime import date

import pygame

from game.bots.opponents import pair_at
from game.rules import Match
from game.rules.scoring import leaders
from game.rules.seats import PLAYER
from game.scenes.match.playing import TableScene
from game.scenes.match.primer import Primer
from game.scenes.match.round_summary import RoundSummary
from game.scenes.match.victory.scene import Victory
from game.scenes.menu import Menu
from game.storage.matches.saved_match import SavedMatch
from tests.scenes.seating import FOLLOWING, WHOLE_MATCH, sit_down
from tools.fill_history import fill_history, played_out


def lines(game):
    game.settle()
    return " ".join(line.text for line in game.app.draw().written)


def test_enter_alone_plays_a_whole_match_from_the_first_start(open_game):
    game, scenes = open_game(), []
    for _ in range(5000):
        if not scenes or scenes[-1] is not type(game.scene):
            scenes.append(type(game.scene))
        if scenes[-1] is Victory:
            break
        game.key(pygame.K_RETURN)
        game.wait(0.1)
    assert scenes[:5] == [Menu, Primer, TableScene, RoundSummary, TableScene]
    assert scenes[-1] is Victory
    (stored,) = game.app.context.store.page(0, 9)
    assert (stored.level, stored.target, stored.seed) == ("easy", 20, 7)
    assert stored.winner is not None


def test_the_mouse_alone_plays_a_whole_match(open_game):
    game = open_game(language="fa")
    game.click_on("set_up", "level:medium", "target:10", "deal", "start")
    while not isinstance(game.scene, Victory):
        game.until(lambda: not game.scene.is_moving)
        if isinstance(game.scene, RoundSummary):
            game.click_on("next")
        else:
            game.click(game.spot_of_card(game.table.board.round.legal_plays[-1]))
    game.click_on("again")
    assert (game.scene.live.saved_match.level, game.scene.live.match.target) == ("medium", 10)
    assert game.scene.live.match.seed != 7, "--seed is for one match only"


def test_continue_resumes_on_the_very_card_and_in_the_chosen_language(game, open_game):
    sit_down(game)
    game.key(pygame.K_l)
    game.send(pygame.QUIT)
    again = open_game(language=None)
    assert again.focused.key == "continue"
    again.key(pygame.K_RETURN)
    again.settle()
    assert again.table.board.match == FOLLOWING
    assert again.app.screen.language.code == "fa"


def test_a_new_match_asks_first_and_keeps_the_old_one_in_the_history(game):
    sit_down(game)
    game.click_on("pause", "leave", "new", "no", "pause", "leave")
    assert game.app.context.store.unfinished().match == FOLLOWING
    game.click_on("new", "yes")
    new, old = game.app.context.store.page(0, 9)
    assert new.is_open
    assert old.abandoned
    assert game.app.context.store.load(old.key).match == FOLLOWING


def test_a_tie_at_the_top_is_explained(game):
    def is_tied(match):
        return len(leaders(match.race[1])) > 1 and max(match.race[1]) >= match.target

    tied = next(filter(is_tied, (played_out(Match.new(seed, 2)) for seed in range(99))))
    sit_down(game, tied.rewind(0, 51))
    assert "The top is tied" in lines(game)
    game.click_on("next")
    assert len(game.scene.live.match.rounds) == 2


def test_the_summary_shows_each_seats_score_and_total(game):
    match = WHOLE_MATCH.rewind(1, 51)
    sit_down(game, match)
    shown, language = lines(game).split(), game.app.screen.language
    for score, total in zip(match.round.scores, match.totals, strict=True):
        assert {language.signed(score), language.number(total)} <= set(shown)
    assert "next." in shown


def test_a_personal_record_is_celebrated(game):
    wins = [it for it in map(played_out, map(Match.new, range(14))) if it.winner == PLAYER]
    quick, *_, slow = sorted(wins, key=lambda match: len(match.rounds))
    game.app.context.store.save(SavedMatch.new(slow, pair_at("easy")))
    sit_down(game, quick)
    game.click_on("next")
    assert f"New record! Quickest win: {len(quick.rounds)} rounds" in lines(game)


def test_a_number_in_any_digits_deals_that_match(game):
    game.click_on("set_up", "numbered")
    for text in ("۴", "٨", "x", "2"):
        game.write(text)
    game.click_on("digit:9", "deal")
    assert game.scene.live.match.rounds[0].dealt == Match.new(4829).round.dealt
    assert "Match 4829" in lines(game)


def test_the_daily_match_takes_its_number_from_the_date(game):
    game.app.change(target=10)
    before = date.today()
    game.click_on("today", "match")
    match = game.scene.live.match
    assert str(match.seed) in {f"{day:%Y%m%d}" for day in (before, date.today())}
    assert match.target == 20
    begun = game.scene.live.saved_match.key
    game.click_on("pause", "leave", "today", "match")
    assert game.scene.live.saved_match.key == begun


def test_a_name_is_typed_in_either_script_and_letters_are_no_shortcuts(game):
    game.click_on("corner", "name")
    for key, text in ((pygame.K_l, "L"), (pygame.K_SPACE, " "), (0, "لیلا{0}%\n\u202e")):
        game.key(key)
        game.write(text)
    assert game.app.screen.language.code == "en"
    game.key(pygame.K_RETURN)
    game.click_on("back", "new")
    assert game.scene.live.saved_match.name == "L لیلا{0}%"


def test_the_history_turns_its_pages(game):
    fill_history(game.app.context.folder, 9)
    game.click_on("corner", "history", "older")
    assert len(game.scene.matches) == 2
    assert "Page 2 of 2" in lines(game)
