"""Runs of the Caravan for pictures and tests. They replay, but each goal is set to suit."""

from functools import reduce

from game.bots.levels import bot_card
from game.caravan.deals import Deal
from game.caravan.journey import Journey
from game.caravan.moves import Act, Buy
from game.caravan.run import Phase, Run
from game.rules.seats import PLAYER
from game.storage.caravans import CaravanStore


class UnsavedStore(CaravanStore):
    """For made-up runs, whose logs would not replay."""

    def save(self, journey: Journey) -> Journey:
        return journey


def travelled(number: int, phase: Phase, stop: int, misses: int = 0, road: int = 1) -> Run:
    """As far as that phase of that stop. The stop before it is missed first, `misses` times."""
    run = Run.new(number, road)
    while not run.is_over and (run.phase, run.stop_index) != (phase, stop):
        if run.phase is Phase.DEALING:
            is_missed = misses > 0 and run.stop_index == stop - 1
            run, misses = _tried(run, is_missed), misses - is_missed
        else:
            run = _shopped(run).after(Act.GO_ON)
    return run


def _tried(run: Run, is_missed: bool) -> Run:
    round_ = run.slot.cards(0)
    while not round_.is_over:
        view = round_.view(round_.to_play)
        round_ = round_.play(bot_card("medium" if view.seat == PLAYER else "easy", view))
    goal = round_.scores[PLAYER] + (9 if is_missed else -1)
    run = run.after(Deal(run.slot, 0, (goal,), goal))
    if run.phase is Phase.OPENING:
        run = run.after(Act.BEGIN)
    return reduce(Run.after, round_.plays, run)


def _shopped(run: Run) -> Run:
    """The cheapest charm, if it can be had."""
    if run.bazaar and run.can_buy(run.bazaar.charms[0]):
        return run.after(Buy(run.bazaar.charms[0]))
    return run
