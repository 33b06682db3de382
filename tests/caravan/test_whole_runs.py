"""Whole runs with random builds and random moves."""

import json
from dataclasses import replace
from functools import cache
from math import floor, prod
from random import Random

import pytest

from game.caravan.content.charms import CHARMS
from game.caravan.content.travellers import TRAVELLERS
from game.caravan.content.twists import TWISTS
from game.caravan.effects.events import How, Origin, Tally, What
from game.caravan.kit import Held
from game.caravan.roads import ROADS
from game.caravan.run import Run
from game.caravan.scoring import InPlay
from game.caravan.snapshot import attempt_from_json, attempt_to_json, run_from_json, run_to_json
from tests.caravan.staging import any_move
from tests.sweeps import sampled

SEEDS = sampled(range(80), quick=range(3))


@cache
def history(seed):
    """Each state of a run, with the move that was made in it. It starts with a strong kit."""
    luck = Random(seed)
    traveller, twist = list(TRAVELLERS)[seed % len(TRAVELLERS)], luck.choice([None, *TWISTS])
    run = Run.new(seed, luck.choice([1, 1, *ROADS]), traveller, None, True, twist)
    keys = luck.sample(sorted(CHARMS), run.charm_slots)
    held = tuple(Held(key, CHARMS[key].price, 0 if CHARMS[key].lasts else 30) for key in keys)
    run, states = replace(run, kit=replace(run.kit, charms=held, coins=30)).in_the_bazaar(), []
    while not run.is_over:
        states.append((run, any_move(run, luck)))
        run = run.after(states[-1][1])
    return states, run


@pytest.mark.parametrize("seed", SEEDS)
def test_a_run_keeps_within_its_limits(seed):
    states, end = history(seed)
    for run, _ in states:
        assert run.coins >= 0
        assert 1 <= run.glasses <= run.most_glasses
        assert len(set(run.kit.charm_keys)) == len(run.kit.charms) <= run.charm_slots
        assert len(run.kit.provisions) <= run.provision_slots
    assert end.score + end.endless_score == sum(it.takings for it in end.tries if it.is_paid)


@pytest.mark.parametrize("seed", SEEDS)
def test_play_is_legal_and_takings_are_the_sum_of_their_events(seed):
    for attempt in history(seed)[1].tries:
        round_, events = attempt.round, attempt.events
        assert round_.rewind(len(round_.plays)) == round_
        load, points = (
            sum(e.amount for e in events if e.what is it) for it in (What.LOAD, What.POINTS)
        )
        factors = [
            e.amount ** (-1 if e.how is How.DIVIDE else 1) for e in events if e.what is What.TIMES
        ]
        assert load >= 0
        assert attempt.takings == floor(load * max(points, 1) * prod(factors))
        assert not any(isinstance(event.amount, float) for event in events)
        basic = Tally.of(event for event in events if event.source.origin is Origin.BASIC)
        assert basic.points == round_.scores[0]
        assert not attempt.is_paid or attempt.takings >= attempt.toll


@pytest.mark.parametrize("seed", SEEDS)
def test_takings_are_the_same_in_any_order_of_charms(seed):
    for attempt in history(seed)[1].tries:
        charms = Random(seed).sample(attempt.kit.charms, len(attempt.kit.charms))
        kit = replace(attempt.kit, charms=tuple(charms))
        events = InPlay.of(kit, attempt.stop.boss, attempt.used).answer_round(attempt.round)
        assert Tally.of(events) == attempt.tally


@pytest.mark.parametrize("seed", SEEDS)
def test_a_snapshot_goes_on_exactly_as_the_run_would_have(seed):
    states, end = history(seed)
    earlier = [attempt_from_json(json.loads(json.dumps(attempt_to_json(it)))) for it in end.tries]
    for place, (run, move) in enumerate(states):
        if run.phase != "playing" or place % 17 == 0:
            text = json.dumps(run_to_json(run))
            assert len(text) < 12_000
            loaded = run_from_json(json.loads(text), earlier)
            assert loaded == run
            assert loaded.after(move) == run.after(move)
    assert run_from_json(run_to_json(end), earlier) == end
