import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from game.bots.opponents import pair_at
from game.caravan.content.charms import CHARMS
from game.caravan.content.travellers import TRAVELLERS
from game.caravan.moves import Act
from game.caravan.progress.marks import MARKS
from game.caravan.run import Phase
from game.feats import marks
from game.feats.definitions import FEAT, FEATS
from game.feats.progress import FeatProgress
from game.preferences import Portrait, Theme
from game.rules import Match, Rules
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore
from tests.rules.talk import FIXTURES, finished
from tests.storage.faults import locked
from tools.fill_history import fill_history, played_out
from tools.harness.made_up_runs import made_up

WIN = next(match for match in map(finished, range(12)) if match.winner == 0)


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path, pytest.fail)) as store:
        yield store


def earned(gains):
    return {gain.feat.key for gain in gains if gain.is_earned}


def caught_up(store):
    list(FeatProgress(store).catch_up())
    return {key: FeatProgress(store).progress(feat).mark for key, feat in FEAT.items()}


def test_a_win_earns_its_level_and_those_below_once(store):
    saved_match = store.save(SavedMatch.new(WIN, pair_at("hard")))
    assert not FeatProgress(store).is_open(Theme.EMERALD)
    gains = FeatProgress(store).count_match(saved_match)
    assert earned(gains) & {"first_win", "medium_win", "hard_win", "expert_win"} == {
        "first_win",
        "medium_win",
        "hard_win",
    }
    assert [gain.share for gain in gains] == sorted((gain.share for gain in gains), reverse=True)
    assert FeatProgress(store).progress(FEAT["everyone"]).mark == 2
    assert FeatProgress(store).is_open(Theme.EMERALD)
    assert not FeatProgress(store).is_open(Portrait.LION)
    assert FeatProgress(store).count_match(saved_match) == []


@pytest.mark.parametrize(
    "change",
    [
        {"assisted": True},
        {"replay": True},
        {"stand_in": True},
        {"match": played_out(Match.new(1, 5, Rules(0, 0, 0, 0)))},
    ],
    ids=lambda change: next(iter(change)),
)
def test_only_a_match_on_your_own_earns_anything(store, change):
    saved_match = store.save(replace(SavedMatch.new(WIN, pair_at("hard")), **change))
    assert FeatProgress(store).count_match(saved_match) == []
    assert not any(caught_up(store).values())


def test_matches_that_were_never_counted_earn_the_same(store, tmp_path):
    with closing(MatchStore(tmp_path / "counted", pytest.fail)) as other:
        for seed in range(5):
            saved_match = store.save(SavedMatch.new(finished(seed), pair_at("medium")))
            FeatProgress(other).count_match(other.save(saved_match))
        counted = {key: FeatProgress(other).progress(feat).mark for key, feat in FEAT.items()}
    assert caught_up(store) == counted
    assert counted["long_run"] > 0


def test_matches_of_format_1_earn_theirs(tmp_path):
    shutil.copytree(FIXTURES, tmp_path / "old")
    with closing(MatchStore(tmp_path / "old", pytest.fail)) as store:
        rounds = store.load(store.page(0, 9)[-1].key).match.rounds
        assert caught_up(store)["long_run"] == max(map(marks.tricks_in_a_row, rounds)) > 0


def test_catching_up_goes_on_where_it_stopped(store, tmp_path, monkeypatch):
    fill_history(tmp_path, 70)
    loaded, load = [], store.load
    monkeypatch.setattr(store, "load", lambda key: loaded.append(key) or load(key))
    caught_up(store)
    saved_match = store.save(SavedMatch.new(WIN, pair_at("easy")))
    caught_up(store)
    assert (len(loaded), len(set(loaded)), loaded[-1]) == (61, 61, saved_match.key)


def test_two_windows_do_not_undo_each_others_feats(store):
    left, right = FeatProgress(store), FeatProgress(store)
    left.count_match(SavedMatch.new(WIN, pair_at("easy"), daily=True))
    right.count_match(SavedMatch.new(finished(1), pair_at("easy")))
    assert FeatProgress(store).progress(FEAT["daily_win"]).is_earned


def test_a_finished_caravan_earns_its_road_unless_it_was_played_before(store):
    run = made_up(Phase.ARRIVED, road=2)
    assert FeatProgress(store).count_caravan(SavedRun(run, is_repeat=True)) == []
    assert FeatProgress(store).count_caravan(SavedRun(run, stood_in=True)) == []
    assert FeatProgress(store).count_caravan(SavedRun(run, is_fork=True)) == []
    gains = earned(FeatProgress(store).count_caravan(SavedRun(run)))
    assert gains & {"first_road", "second_road", "steady_hand"} == {"second_road", "steady_hand"}
    assert FeatProgress(store).progress(FEAT["long_run"]).mark > 0


def test_a_caravan_that_ended_in_a_quit_is_counted_later(store):
    run = made_up(Phase.RESULT, 2, is_paid=False)
    CaravanStore(store.documents).save(SavedRun(run.after(Act.END)))
    progress = caught_up(store)
    assert (progress["first_road"], progress["steady_hand"]) == (2, 2)


def test_a_win_does_not_claim_what_uncounted_matches_earned(store):
    store.save(SavedMatch.new(WIN, pair_at("easy")))
    gains = FeatProgress(store).count_match(store.save(SavedMatch.new(WIN, pair_at("medium"))))
    assert {gain.feat.key for gain in gains} == {"medium_win", "everyone"}
    assert FeatProgress(store).progress(FEAT["first_win"]).is_earned


def test_nor_does_a_caravan(store):
    store.save(SavedMatch.new(WIN, pair_at("easy")))
    gains = FeatProgress(store).count_caravan(SavedRun(made_up(Phase.ARRIVED), is_repeat=True))
    assert gains == []
    assert FeatProgress(store).progress(FEAT["long_run"]).mark > 0


def test_whatever_names_a_feat_is_opened_by_one():
    locked = {key for key, it in (CHARMS | TRAVELLERS).items() if it.feat}
    assert {source.key for feat in FEATS for source in feat.opens} == locked
    assert {feat.key for feat in FEATS if feat.measure.caravan} == MARKS.keys()


def test_a_second_try_begun_while_the_first_could_not_be_read_earns_nothing(store, tmp_path):
    store.abandon(SavedMatch.new(WIN.rewind(0, 0), pair_at("easy")))
    store.close()
    with locked(tmp_path):
        blind = MatchStore(tmp_path, lambda _notice: None)
        again = replace(SavedMatch.new(WIN, pair_at("easy")), replay=blind.has_seen(WIN.seed))
        FeatProgress(blind).count_match(blind.save(again))
    blind.close()
    assert (again.replay, store.load(again.key).replay) == (False, True)
    assert not any(caught_up(store).values())
