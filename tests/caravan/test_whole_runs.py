"""Whole runs with random charms and random choices."""

import random
from dataclasses import replace
from functools import reduce
from itertools import pairwise

import pytest

from game.caravan.charms import CHARMS
from game.caravan.moves import parse_move, serialise_move
from game.caravan.run import Run
from game.rules.cards import DECK
from game.rules.record import parse_round, serialise_round
from tests.caravan.travel import at_random


def set_out(seed):
    luck = random.Random(seed)
    charms = tuple(luck.sample(sorted(CHARMS), 3))
    return list(at_random(replace(Run.new(seed, 1 + seed % 3), charms=charms), luck))


@pytest.mark.parametrize("seed", range(24))
def test_a_run_keeps_its_cards_its_purse_and_its_glasses(seed):
    for before, run in pairwise(set_out(seed)):
        assert 0 <= run.glasses <= 3
        assert run.coins >= 0
        assert run.score >= before.score
        assert len(set(run.charms)) == len(run.charms) <= 3
        assert run.is_over == (run.is_finished or not run.glasses)
        if run.tries:
            round_ = run.current.round
            cards = [*sum(round_.hands, ()), *round_.plays, round_.turned_up]
            assert sorted(cards, key=str) == sorted(DECK, key=str)
    assert run.score == sum(attempt.takings.total for attempt in run.tries if attempt.is_made)
    for attempt in run.tries:
        assert parse_round(serialise_round(attempt.round), attempt.stop.rules) == attempt.round


@pytest.mark.parametrize("seed", range(12))
def test_a_run_equals_the_replay_of_its_written_log(seed):
    start, *_, end = set_out(seed)
    log = [parse_move(serialise_move(move), end.number, end.road) for move in end.log]
    assert reduce(Run.after, log, start) == end


def test_a_try_that_was_called_hopeless_is_never_made():
    called = 0
    for seed in range(10):
        states = set_out(seed)
        for run in states:
            if run.tries and not run.current.is_over and run.current.round.plays:
                ending = states[-1].tries[len(run.tries) - 1]
                assert not replace(run.current, deal=aiming_at(ending)).is_hopeless or (
                    ending.is_given_up
                )
                called += run.current.is_hopeless
    assert called


def aiming_at(attempt):
    """The deal, with a goal of exactly what the try went on to score."""
    return replace(attempt.deal, goal=attempt.points)
