"""Feats for wins need a target of 20 or more."""

from contextlib import closing
from dataclasses import replace

import pytest

from game.bots.opponents import pair_at
from game.feats.definitions import FEATS
from game.feats.marks import Career
from game.feats.progress import FeatProgress
from game.rules import Match
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.statistics import statistics
from game.storage.matches.store import MatchStore
from tools.fill_history import played_out

FOR_WINS = [feat for feat in FEATS if feat.measure.career or feat.key == "landslide"]


def first_match(target, holds):
    matches = (played_out(Match.new(number, target)) for number in range(60))
    return next(match for match in matches if holds(match))


def is_a_comeback(match):
    return match.winner == 0 and any(totals[0] < max(totals) for totals in match.race)


@pytest.fixture(scope="module")
def wins():
    return {target: first_match(target, is_a_comeback) for target in (19, 20)}


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path, pytest.fail)) as store:
        yield store


def marks_for_wins(store):
    """Worked out from the stored matches."""
    list(FeatProgress(store).catch_up())
    return [FeatProgress(store).progress(feat).mark for feat in FOR_WINS]


def test_a_short_win_is_in_the_statistics_and_moves_no_feat_for_wins(store, wins):
    FeatProgress(store).count_match(store.save(SavedMatch.new(wins[19], pair_at("expert"))))
    assert statistics(store, "expert").wins == 1
    assert not any(marks_for_wins(store))


def test_a_win_to_20_moves_them_all(store, wins):
    store.save(SavedMatch.new(wins[20], pair_at("expert")))
    assert all(marks_for_wins(store))


def test_a_short_win_from_before_the_rule_keeps_what_it_earned(store, wins):
    store.save(replace(SavedMatch.new(wins[19], pair_at("expert")), short=False))
    assert all(marks_for_wins(store))


def test_a_short_match_adds_nothing_to_the_feat_for_a_streak_but_can_end_it(store, wins):
    loss = first_match(5, lambda match: match.winner != 0)
    for match in (wins[20], wins[19], wins[20], loss, wins[20]):
        store.save(SavedMatch.new(match, pair_at("easy")))
    assert Career(store).best_streak() == 2
