from dataclasses import replace
from itertools import count

import pytest

from game.bots.opponents import ROSTER, pair_at
from game.rules import Match, Rules
from game.rules.record import read_record
from game.storage.matches.saved_match import Category, SavedMatch, summarise
from game.storage.matches.statistics import (
    Best,
    HeadToHead,
    bests_broken,
    head_to_head,
    personal_bests,
    statistics,
)
from tests.rules.talk import FIXTURES, finished, positions
from tools.fill_history import fill_history, played_out

MATCHES = [finished(seed) for seed in range(12)]
WINS = [match for match in MATCHES if match.winner == 0]
LOSSES = [match for match in MATCHES if match.winner != 0]


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def play(store):
    clock = count()
    return lambda match, level="easy", assisted=False: store.save(
        SavedMatch(match, pair_at(level), assisted=assisted, started=next(clock))
    )


def best_round(match):
    return max(round_.scores[0] for round_ in match.rounds)


def deficit(match):
    return max(max(totals) - totals[0] for totals in match.race)


def test_with_no_matches_everything_is_zero(store):
    figures = statistics(store, "easy")
    assert (figures.played, figures.streak, figures.points_a_round, figures.form) == (0, 0, 0, ())
    assert personal_bests(store) == {}


def test_wins_streaks_and_form_follow_the_results(store, play):
    for result in "WWWLWW":
        play(WINS[0] if result == "W" else LOSSES[0])
    figures = statistics(store, "easy")
    assert (figures.played, figures.wins, figures.streak, figures.best_streak) == (6, 5, 2, 3)
    assert figures.form == pytest.approx((1, 1, 1, 3 / 4, 4 / 5, 5 / 6))
    play(LOSSES[0])
    assert statistics(store, "easy").streak == 0


def test_points_and_knaves_are_counted_from_the_tricks(store, play):
    rounds = [round_ for match in MATCHES for round_ in play(match).match.rounds]
    fallen = [
        (trick.seat_of(card), trick.taker)
        for round_ in rounds
        for trick in round_.tricks
        for card in trick.cards
        if card.is_knave
    ]
    figures = statistics(store, "easy")
    assert figures.points_a_round == sum(round_.scores[0] for round_ in rounds) / len(rounds)
    assert figures.knaves_taken == sum(taker == 0 for _, taker in fallen)
    assert figures.knaves_given == sum(giver == 0 and taker != 0 for giver, taker in fallen)


def test_levels_and_assisted_matches_count_apart_and_unfinished_ones_not_at_all(store, play):
    play(WINS[0], "hard"), play(WINS[0], assisted=True), play(LOSSES[0]), play(positions(1)[60])
    tallies = [
        statistics(store, *kind) for kind in (("hard",), ("easy", Category.ASSISTED), ("easy",))
    ]
    assert [(tally.wins, tally.played) for tally in tallies] == [(1, 1), (1, 1), (0, 1)]


def test_a_summary_counts_only_finished_rounds():
    summary = summarise(SavedMatch(read_record(FIXTURES / "record.json").match, pair_at("easy")))
    assert (summary.rounds, summary.totals, summary.best_round) == (1, (5, 3, -1), 5)
    assert summary.is_open


def test_personal_records_are_the_best_of_unassisted_matches(store, play):
    play(finished(1, target=1), assisted=True)
    for match in MATCHES:
        play(match)
    assert personal_bests(store) == {
        Best.BEST_ROUND: max(map(best_round, MATCHES)),
        Best.QUICKEST_WIN: min(len(match.rounds) for match in WINS),
        Best.BIGGEST_COMEBACK: max(map(deficit, WINS)),
    }


@pytest.mark.parametrize(
    ("kind", "mark", "better"),
    [
        (Best.BEST_ROUND, best_round, max),
        (Best.QUICKEST_WIN, lambda match: len(match.rounds), min),
        (Best.BIGGEST_COMEBACK, deficit, max),
    ],
)
def test_a_record_falls_only_to_a_better_unassisted_match(store, play, kind, mark, better):
    best = better(WINS, key=mark)
    lesser = next(match for match in WINS if mark(match) not in (0, mark(best)))
    assert bests_broken(store, play(lesser)) == {}
    assert bests_broken(store, play(best, assisted=True)) == {}
    assert bests_broken(store, play(best))[kind] == mark(best)
    assert bests_broken(store, play(best)) == {}


def test_a_match_that_is_still_on_breaks_no_record(store, play):
    play(min(MATCHES, key=best_round))
    best = max(MATCHES, key=best_round)
    unfinished = replace(play(best), match=best.rewind(len(best.rounds) - 1, 50))
    assert bests_broken(store, unfinished) == {}


def test_a_long_history_has_a_short_chart_of_form(folder, open_store):
    fill_history(folder, 700, levels=("hard",))
    figures = statistics(open_store(), "hard")
    assert (figures.played, len(figures.form)) == (600, 60)
    assert sum(figures.form) / 60 == pytest.approx(figures.wins / 600)


def test_a_short_match_cannot_hold_the_quickest_win(store):
    short = next(it for it in (played_out(Match.new(n, 5)) for n in range(50)) if it.winner == 0)
    store.save(SavedMatch.new(WINS[0], pair_at("easy")))
    saved_match = store.save(SavedMatch.new(short, pair_at("easy")))
    assert len(short.rounds) < len(WINS[0].rounds)
    assert Best.QUICKEST_WIN not in bests_broken(store, saved_match)
    assert personal_bests(store)[Best.QUICKEST_WIN] == len(WINS[0].rounds)


def counts(store, level="easy"):
    return {it: played for it in Category if (played := statistics(store, level, it).played)}


@pytest.mark.parametrize(
    ("change", "category"),
    [
        ({"assisted": True}, Category.ASSISTED),
        ({"replay": True}, Category.REPLAY),
        ({"replay": True, "assisted": True}, Category.REPLAY),
        ({"match": played_out(Match.new(1, 5, Rules(hearts=0)))}, Category.HOUSE_RULES),
        ({"match": played_out(Match.new(1, 5, Rules(4, 3, 2, 1, True)))}, Category.HOUSE_RULES),
        ({"stand_in": True, "replay": True}, Category.STAND_IN),
    ],
)
def test_a_match_that_was_not_on_your_own_counts_apart_and_sets_no_record(store, change, category):
    saved_match = store.save(replace(SavedMatch.new(WINS[0], pair_at("easy")), **change))
    assert counts(store) == {category: 1}
    assert store.load(saved_match.key).category is store.page(0, 1)[0].category is category
    assert personal_bests(store) == {}
    assert head_to_head(store)["nima"].played == 0


def test_a_mixed_table_counts_at_the_weaker_level_and_against_both(store):
    pair = ROSTER["khatun"], ROSTER["bahram"]
    for winner in (0, 0, 1, 2, 2, 2):
        short = (finished(seed, target=3) for seed in count())
        store.save(SavedMatch.new(next(it for it in short if it.winner == winner), pair))
    assert (counts(store, "medium"), counts(store, "expert")) == ({Category.OWN: 6}, {})
    records = head_to_head(store)
    assert (records["khatun"], records["bahram"]) == (HeadToHead(6, 2, 1), HeadToHead(6, 2, 3))
    assert records["shirin"] == HeadToHead(0, 0, 0)
    assert store.page(0, 1)[0].pair == pair


@pytest.mark.parametrize(
    ("leave", "cards", "streak", "played"),
    [("abandon", 50, 2, 2), ("abandon", 51, 0, 2), ("concede", 0, 0, 3), ("concede", 60, 0, 3)],
)
def test_leaving_after_the_first_round_ends_the_streak_and_conceding_is_a_loss(
    store, play, leave, cards, streak, played
):
    left = play(positions(1)[cards])  # begun before the wins, as a daily match may be
    play(WINS[0]), play(WINS[0])
    getattr(store, leave)(left)
    figures = statistics(store, "easy")
    assert (figures.streak, figures.best_streak, figures.played) == (streak, 2, played)


@pytest.mark.parametrize(("helped", "streak"), [(LOSSES[0], 1), (WINS[0], 3)])
def test_help_does_not_save_a_streak_from_a_loss_nor_add_to_it(store, play, helped, streak):
    play(WINS[0]), play(WINS[0]), play(helped, assisted=True), play(WINS[0])
    figures = statistics(store, "easy")
    assert (figures.streak, figures.played, figures.wins) == (streak, 3, 3)
    assert statistics(store, "easy", Category.ASSISTED).played == 1
