"""The result of a try, a way to win, and the review."""

from dataclasses import replace
from functools import reduce

import pygame
import pytest

from game.caravan.analysis.way_to_win import Way
from game.caravan.effects.events import How, Origin, ScoreEvent, Source, What
from game.caravan.moves import Act
from game.caravan.run import Phase, Run
from game.i18n.language import Language
from game.rules import Card, Round
from game.rules.cards import DECK
from game.scenes.caravan.result.earnings import earnings_of
from game.scenes.caravan.result.last_word import last_word
from game.scenes.caravan.result.sheet import ResultSheet
from game.scenes.caravan.review.trick_view import own_card
from game.scenes.caravan.review.tries import CaravanReview
from game.scenes.caravan.review.way import WayToWin
from game.scenes.caravan.stop.scene import CaravanTable
from game.scenes.common import routes as to
from game.table.bubble import repertoire_of
from game.words.caravan.result import way_words, why_missed
from game.words.caravan.review import why_it_wins
from game.words.cards import card_name
from tests.scenes.caravan.stop.sitting import sit_down, to_the_result
from tests.scenes.looking import keys_of, written
from tools.harness.made_up_runs import made_up, show
from tools.harness.tour.caravan_table import BUILD, narrowly_missed, played_through

ENGLISH = Language("en")


def missed(toll=None, **made):
    run = made_up(Phase.PLAYING, toll=toll, **made)
    return played_through(run) if toll else narrowly_missed(run)


def event(key, what, amount, how=How.ADD, origin=Origin.BASIC):
    return ScoreEvent(Source(origin, key), what, how, amount, 0)


def test_one_press_goes_on_while_the_coins_are_still_counted(game):
    live = show(game, made_up(Phase.RESULT, charms=BUILD))
    game.until(lambda: isinstance(game.scene, ResultSheet))
    game.key(pygame.K_RETURN)
    assert live.run.phase is Phase.RESULT, "a press at once was meant for the table"
    game.wait(0.4)
    assert game.scene.is_moving
    game.key(pygame.K_RETURN)
    assert live.run.phase is Phase.BAZAAR


def test_the_result_names_what_paid_and_its_coins_add_up(game):
    attempt = sit_down(game, made_up(Phase.RESULT, 1, charms=("feather", "purse"))).run.current
    assert sum(line.coins for line in earnings_of(attempt)) == attempt.coins
    shown = written(game)
    for words in ("Simurgh's feather", "Purse", f"{attempt.spare_tricks} tricks to spare"):
        assert words in shown
    many = tuple(event(str(n), What.COINS, n) for n in range(1, 10))
    lines = earnings_of(replace(attempt, events=many, reward=()))
    assert (len(lines), sum(line.coins for line in lines)) == (6, 45)


def test_the_glass_stays_full_until_the_result_tells_of_the_miss(game, no_way):
    sit_down(game, tricks=14, toll=10**6)
    table = game.scene
    to_the_result(game)
    assert next(it.label for it in table.controls() if it.key == "glasses").startswith("3 glasses")
    assert "2 glasses of tea left" in written(game)


def test_the_samovar_is_said_to_refill_the_glass(game, no_way):
    sit_down(game, missed(charms=("samovar",)))
    assert "3 glasses of tea left" in written(game)
    assert "Samovar refills the glass" in written(game)


def test_the_last_glass_leads_to_the_ending_and_not_to_the_menu(game, no_way):
    live = sit_down(game, tricks=14, toll=10**6, glasses=1)
    to_the_result(game)
    assert "No tea left" in written(game)
    assert "leave" not in keys_of(game)
    game.click_on("next")
    assert live.run.is_over
    assert type(game.scene) is to.CARAVAN_ENDING.load()


@pytest.mark.parametrize(
    ("more", "why"),
    [
        ([event("knave", What.POINTS, -3)], "800 short. The knaves that you took cost you 300."),
        (
            [event("slow_start", What.LOAD, -20, origin=Origin.BOSS)],
            "600 short. The ambush cost you 100.",
        ),
        (
            [event("trick", What.POINTS, 5), event("rising_toll", What.TOLL, 2, How.MULTIPLY)],
            "1,000 short. The knaves that you took raised the toll.",
        ),
    ],
)
def test_a_miss_says_what_cost_most(more, why):
    events = (event("card", What.LOAD, 100), event("trick", What.POINTS, 5), *more)
    attempt = replace(made_up(Phase.PLAYING, toll=1000).current, events=events)
    assert why_missed(ENGLISH, attempt) == f"You were {why}"


def test_a_boss_has_another_last_word_for_each_miss(game):
    first = made_up(Phase.RESULT, 2, is_paid=False)
    second = first.after(Act.GO_ON).after(Act.GIVE_UP)
    repertoire = repertoire_of(ENGLISH, game.app.context.cast(first.stop.opponents))
    assert last_word(first, repertoire) != last_word(second, repertoire)


def test_a_way_to_win_opens_at_the_card_where_it_parts(game):
    live = sit_down(game, missed())
    attempt, way = live.run.current, live.search_way().way
    game.click_on("way")
    place = game.scene.place
    assert way.attempt.round.tricks[:place] == attempt.round.tricks[:place]
    better, played = (card_name(ENGLISH, own_card(it, place)) for it in (way.attempt, attempt))
    assert better != played
    assert game.scene.prompt().startswith(f"Play the {better}, not the {played}.")
    game.key(pygame.K_END)
    assert way.attempt.is_paid
    assert f"Takings {way.attempt.takings:,}" in written(game)


def test_a_way_says_why_it_wins():
    def ended(*cards):
        """The player leads, and clubs are trump."""
        cards = [Card.parse(card) for card in cards]
        rest = [card for card in DECK if card not in (*cards, Card.parse("2C"))]
        hands = [(card, *rest[seat::3]) for seat, card in enumerate(cards)]
        run = made_up(Phase.PLAYING, charms=("crown",), toll=10**6)
        run = run.dealt(Round.from_hands(hands, Card.parse("2C"), 2, run.stop.rules))
        return reduce(Run.after, cards, run).current

    caught, lost = ended("AH", "JH", "2H"), ended("2H", "3H", "4H")
    assert why_it_wins(ENGLISH, ended("JD", "AD", "2D"), caught) == (
        "It keeps clear of the J♥. It drops the J♦ on an opponent."
    )
    assert why_it_wins(ENGLISH, ended("JH", "AH", "2H"), caught) == (
        "It drops the J♥ on an opponent."
    )
    assert why_it_wins(ENGLISH, ended("AH", "KH", "2H"), lost) == (
        "It takes 1 trick to your 0. Crown pays more often."
    )


def test_the_search_holds_up_no_new_deal(game, monkeypatch):
    monkeypatch.setattr("game.play.caravan.way_search.WaySearch.update", lambda _: False)
    live = show(game, missed())
    game.until(lambda: isinstance(game.scene, ResultSheet))
    game.wait(0.5)
    assert "Looking for one" in written(game)
    search = live.search_way()
    game.key(pygame.K_RETURN)
    assert (type(game.scene), search.is_working) == (CaravanTable, False)


def test_where_none_is_found_the_words_claim_no_more_and_say_how_near():
    attempt = missed(toll=10**6).current
    nearer = missed(toll=10**6, number=7).current
    words = way_words(ENGLISH, attempt, Way(nearer, 0))
    assert "there may be one" in words
    assert f"brings {nearer.takings:,} of 1,000,000" in words
    assert "Nothing that it tried came nearer" in way_words(ENGLISH, attempt, Way(attempt, 51))


def test_a_way_that_does_not_pay_is_not_offered(game, no_way):
    sit_down(game, missed())
    assert "way" not in keys_of(game)


def test_the_review_tells_what_each_trick_paid(game):
    attempt = sit_down(game, made_up(Phase.RESULT, 2, charms=BUILD)).run.current
    game.click_on("review")
    takings = 0
    for _ in attempt.round.tricks:
        words = game.scene.prompt().replace(",", "").split()
        takings += {"adds": 1, "takes": -1}.get(words[2], 0) * int(words[3].isdigit() and words[3])
        game.key(pygame.K_RIGHT)
    assert takings == attempt.takings


def review_a_miss(game):
    """Of a run that has ended, with a paid try before it."""
    run = missed(stop=1).after(Act.END)
    game.app.go(to.REVIEW_RUN, show(game, run).saved)
    assert "way" not in keys_of(game)
    game.click_on("later_try", "way")
    game.settle()
    return run.current


def test_the_review_of_a_run_finds_a_way_to_win_a_missed_try(game):
    attempt = review_a_miss(game)
    assert isinstance(game.scene, WayToWin)
    assert (game.scene.missed, game.scene.attempt.is_paid) == (attempt, True)
    game.key(pygame.K_ESCAPE)
    assert game.scene.attempt == attempt


def test_the_review_says_so_where_it_finds_no_way(game, no_way):
    review_a_miss(game)
    assert isinstance(game.scene, CaravanReview)
    assert "found none" in game.app.context.toasts.waiting[0](ENGLISH)


def test_turning_to_another_try_ends_the_search(game, monkeypatch):
    monkeypatch.setattr("game.play.caravan.way_search.WaySearch.update", lambda _: False)
    game.app.go(to.REVIEW_RUN, show(game, missed(stop=1).after(Act.END)).saved)
    game.click_on("later_try", "way")
    assert "Looking" in written(game)
    game.key(pygame.K_PAGEUP)
    assert not game.scene.is_moving


def test_the_review_of_a_run_turns_through_its_tries_even_an_empty_one(game):
    run = made_up(Phase.PLAYING, 2).after(Act.GIVE_UP)
    game.app.go(to.REVIEW_RUN, show(game, run).saved)
    assert isinstance(game.scene, CaravanReview)
    assert "Tabriz, stop 1 of 12: paid" in written(game)
    game.click_on("later_try")
    game.key(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)
    assert "Hamadan, stop 3 of 12: given up" in written(game)
    assert game.scene.prompt() == "No trick was played."
