"""A stored run outlives any change of content, and a damaged one is refused."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.caravan.content import charms
from game.caravan.content.bosses import BOSSES
from game.caravan.content.charms import CHARMS, Rarity
from game.caravan.content.provisions import PROVISIONS
from game.caravan.moves import Act
from game.caravan.roads import ROADS
from game.caravan.scoring import InPlay
from game.caravan.snapshot import NewerSnapshotError, SnapshotError, run_from_json, run_to_json
from tests.caravan.staging import any_move, charm_on_sale, paid, play, run_with, with_wares


def stored(run):
    return json.loads(json.dumps(run_to_json(run)))


@pytest.fixture
def change_the_content(monkeypatch):
    def change():
        monkeypatch.setitem(CHARMS, "new", replace(CHARMS["sword"], key="new"))
        monkeypatch.delitem(CHARMS, "saffron")
        monkeypatch.delitem(PROVISIONS, "dates")
        monkeypatch.delitem(BOSSES, "double_costs")
        monkeypatch.setitem(CHARMS, "rope", replace(CHARMS["rope"], effects=CHARMS["jug"].effects))
        monkeypatch.setitem(charms.PRICES, Rarity.COMMON, 5)
        monkeypatch.setitem(ROADS, 1, replace(ROADS[1], tolls=ROADS[2].tolls))
        InPlay.of.cache_clear()

    yield change
    InPlay.of.cache_clear()


def test_a_past_run_is_unchanged(change_the_content):
    run = play(run_with("saffron rope"), "AH 2H 3H, KH 4H 5H", toll=400).after(Act.END)
    assert run.score
    head = stored(run)
    change_the_content()
    assert run_from_json(head) == run


def test_an_open_run_goes_on(change_the_content):
    run = run_with("saffron rope parrot", boss="double_costs", provisions=("dates",))
    shopping = with_wares(run, charm_on_sale("saffron"), charm_on_sale("sword"))
    playing = play(run, "AH 2H 3H", toll=500)
    heads = [stored(shopping), stored(playing)]
    change_the_content()
    in_the_bazaar, at_the_table = map(run_from_json, heads)
    assert in_the_bazaar.kit.charm_keys == ("rope", "parrot")
    assert in_the_bazaar.coins == run.coins + 4
    assert [(ware.key, ware.price) for ware in in_the_bazaar.wares] == [("sword", 4)]
    assert at_the_table.current == playing.current
    for loaded in (in_the_bazaar, at_the_table):
        luck = Random(1)
        while not loaded.is_over:
            loaded = loaded.after(any_move(loaded, luck))
        assert "saffron" not in {key for it in loaded.tries[1:] for key in it.offered}


def test_huge_numbers_stay_exact():
    run = replace(paid(run_with(f"ledger:{10**30}")), endless_score=10**30 + 1)
    assert run.score > 10**30
    assert run_from_json(stored(run)) == run


def test_a_newer_snapshot_is_told_apart():
    with pytest.raises(NewerSnapshotError):
        run_from_json({"version": 2})


def test_any_damaged_field_is_refused_or_leaves_a_run_that_goes_on():
    def damaged(value):
        yield from (None, "x", -1, [], {}, 1.5)
        if isinstance(value, dict):
            yield from (value | {key: it} for key in value for it in damaged(value[key]))
        elif isinstance(value, list):
            for place, inner in enumerate(value[:5]):
                yield from ([*value[:place], it, *value[place + 1 :]] for it in damaged(inner))

    refused = 0
    for run in (run_with("rope"), play(run_with("rope", {"AS": "gold"}), "AH 2H 3H")):
        for head in damaged(stored(run)):
            try:
                loaded = run_from_json(head)
            except SnapshotError:
                refused += 1
                continue
            for seed in range(4):
                loaded = loaded.after(any_move(loaded, Random(seed)))
    assert refused > 300
