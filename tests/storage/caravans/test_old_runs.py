"""The runs of format 2, beside what the release that wrote them shows."""

from datetime import date

import pytest

from game.caravan.content.provisions import PROVISIONS
from game.caravan.moves import Act
from game.caravan.progress.unlocks import daily_run, open_travellers
from game.caravan.roads import STOPS
from game.caravan.run import Phase
from game.feats.progress import FeatProgress
from game.play.today import first_tries
from game.storage.caravans.old_runs import OLD_STOPS
from game.storage.caravans.store import CaravanStore
from game.storage.database.kinds import Kind
from tests.storage.faults import locked, tamper
from tests.storage.format_2 import SHOWN, earned
from tools.harness.made_up_runs import played_out

pytestmark = pytest.mark.usefixtures("format_2")
ENDED = [it for it in SHOWN["caravans"] if not it["open"]]
OPEN = [it for it in SHOWN["caravans"] if it["open"]]
FACTS = "key", "started", "number", "road", "score", "stops_made", "glasses", "is_repeat"


def check_ended(caravans):
    for old, shown in zip(caravans.every_old_run(), ENDED, strict=True):
        assert [getattr(old, name) for name in FACTS] == [shown[name] for name in FACTS]
        assert (old.day and str(old.day), [*old.charms]) == (shown["day"], shown["charms"])
    assert [it.score for it in caravans.old_runs()] == SHOWN["high_scores"]
    assert list(caravans.open_roads()) == SHOWN["open_roads"]


def test_ended_runs_keep_their_facts_and_rounds_in_a_list_of_their_own(open_store, told):
    caravans = CaravanStore(open_store().documents)
    check_ended(caravans)
    for old, shown in zip(caravans.every_old_run(), ENDED, strict=True):
        assert len(old.tries) == shown["tries"]
        assert len(old.tries[-1].round.plays) == shown["cards_in_last_try"]
    assert (caravans.high_scores(1), caravans.high_scores(2), told) == ((), (), [])


@pytest.mark.parametrize("shown", OPEN, ids=lambda it: it["number"])
def test_an_open_run_goes_on_from_the_same_share_of_the_road(open_store, shown):
    saved = CaravanStore(open_store().documents).unfinished(daily=bool(shown["day"]))
    run = saved.run
    assert (saved.key, run.number, run.road) == (shown["key"], shown["number"], shown["road"])
    assert abs(run.stops_paid - STOPS * shown["stops_made"] / OLD_STOPS) <= 0.5
    assert (run.phase, run.glasses, saved.is_carried_over) == (Phase.BAZAAR, shown["glasses"], True)
    assert {*run.kit.charm_keys, *run.kit.provisions} == {*shown["charms"]}
    assert run.coins >= min(map(run.price_of, run.wares))
    assert played_out(run.after(Act.GO_ON).after(Act.GO_ON)).current.stop.index == run.stops_paid


def test_it_happens_once(open_store):
    caravans = CaravanStore(open_store().documents)
    ended = caravans.end(caravans.unfinished())
    caravans = CaravanStore(open_store().documents)
    assert (caravans.unfinished(), caravans.load(ended.key)) == (None, ended)


def test_it_waits_while_the_runs_cannot_be_read(open_store, folder):
    with locked(folder):
        store = open_store()
        assert CaravanStore(store.documents).old_runs() == []
    store.retry()
    check_ended(CaravanStore(store.documents))


def test_feats_and_days_stay_and_open_what_they_would_have(open_store):
    store = open_store()
    assert FeatProgress(store).earned_keys == {*SHOWN["feats"]} == {*earned(store)}
    assert "hakem" in open_travellers(FeatProgress(store).earned_keys)
    days = {
        str(when): {"played": it.is_played, "won": it.is_won}
        for when, it in first_tries(store).items()
    }
    assert days == SHOWN["days"]


def test_a_daily_caravan_that_was_played_has_no_second_first_try(open_store):
    (shown,) = (it for it in ENDED if it["day"])
    caravans, day = CaravanStore(open_store().documents), date.fromisoformat(shown["day"])
    assert caravans.first_try(day).score == shown["score"]
    assert caravans.begin(daily_run(shown["number"]), day).is_repeat


@pytest.mark.parametrize("kind", ["caravan", "caravan_outcome", "old_run", "old_run_spare"])
def test_a_wrong_byte_before_or_after_loses_no_score_or_road(open_store, folder, kind):
    if kind.startswith("old"):
        CaravanStore(open_store().documents)
    tamper(folder, "UPDATE documents SET entry = 'x' WHERE kind = ?", kind)
    check_ended(CaravanStore(open_store().documents))


def test_a_provision_that_has_no_room_is_bought_back(open_store):
    documents = open_store().documents
    for key, charms in (("two", "ring bell"), ("three", "ring bell dice")):
        log = [f"buy {charm}" for charm in charms.split()]
        standing = {"started": 1, "day": None, "is_repeat": False, "stood_in": False}
        old = {"key": key, "number": 5, "road": 1, "log": log, **standing}
        documents.put(Kind("open_caravan", dict), key, old)
    two, three = (CaravanStore(documents).load(key).run for key in ("two", "three"))
    assert two.kit.provisions == three.kit.provisions == ("ring", "bell")
    assert three.coins == two.coins + PROVISIONS["dice"].price
