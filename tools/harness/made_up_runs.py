"""Runs of the Caravan for pictures and tests: in any phase, with any build.

The cards are really played and scored. Only the tolls are moved, to get the ending that is wanted.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache, reduce
from typing import TYPE_CHECKING, Any

from game.bots.levels import bot_card
from game.bots.opponents import Level
from game.caravan.content.charms import CHARMS
from game.caravan.content.travellers import FIRST_TRAVELLER
from game.caravan.kit import Held
from game.caravan.moves import Act
from game.caravan.roads import LEG, STOPS
from game.caravan.run import Phase, Run
from game.play.caravan.live import LiveRun
from game.rules import Card
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.storage.caravans.saved_run import SavedRun

if TYPE_CHECKING:
    from tools.harness.puppet import Puppet


def made_up(
    phase: Phase = Phase.BAZAAR,
    stop: int = 0,
    *,
    charms: Iterable[str] = (),
    provisions: Iterable[str] = (),
    gilded: Mapping[Card, str] | None = None,
    coins: int | None = None,
    glasses: int | None = None,
    road: int = 1,
    traveller: str = FIRST_TRAVELLER,
    twist: str | None = None,
    boss: str | None = None,
    high_stakes: bool = False,
    is_paid: bool = True,
    tricks: int = 0,
    toll: int | None = None,
    number: int = 123456,
) -> Run:
    """`stop` is counted from 0. A try in play stands at the player's turn, after `tricks`."""
    run = Run.new(number, road, traveller, has_high_stakes=high_stakes, twist=twist)
    held = tuple(Held(key, CHARMS[key].price) for key in charms)
    kit = replace(run.kit, charms=held, gilded=tuple((gilded or dict(run.kit.gilded)).items()))
    stop = STOPS - 1 if phase is Phase.ARRIVED else stop
    run = _travelled(replace(run, kit=kit).in_the_bazaar(), stop)
    kit = replace(
        run.kit, provisions=tuple(provisions), coins=run.coins if coins is None else coins
    )
    run = replace(run, kit=kit, glasses=1 if phase is Phase.OVER else glasses or run.glasses)
    if boss:
        leg = stop // LEG
        run = replace(run, bosses=(*run.bosses[:leg], boss, *run.bosses[leg + 1 :]))
    if phase is Phase.BAZAAR:
        return run.in_the_bazaar() if glasses else run
    run = run.after(Act.GO_ON)
    if phase is Phase.ROAD:
        return run
    way_in = Act.HIGH_STAKES if run.stakes else Act.GO_ON
    run = with_toll(run.after(way_in), toll) if toll else run.after(way_in)
    if phase is Phase.PLAYING:
        return _in_play(run, tricks)
    run = _ended(run, is_paid and phase is not Phase.OVER)
    return run.after(Act.GO_ON) if phase is Phase.PRIZE else run


def played_out(run: Run) -> Run:
    """To the end of its try, with `medium` in every seat."""
    while run.phase is Phase.PLAYING:
        run = run.after(_card(run))
    return run


def show(puppet: Puppet, run: Run, **standing: Any) -> LiveRun:
    """Store it, and open the scene for its phase. `standing` has the other fields of a SavedRun."""
    go = puppet.app.go
    go(to.RESUME_CARAVAN, puppet.app.context.caravans.save(SavedRun(run, **standing)))
    assert isinstance(go.held, LiveRun)
    return go.held


@lru_cache(maxsize=256)
def _travelled(start: Run, stop: int) -> Run:
    """To the bazaar before that stop, with no miss and no purchase."""
    if not stop:
        return start
    run = _travelled(start, stop - 1).after(Act.GO_ON).after(Act.GO_ON)
    run = _ended(run, is_paid=True)
    run = run.after(Act.ENDLESS if run.phase is Phase.ARRIVED else Act.GO_ON)
    return run.after(Act.GO_ON) if run.phase is Phase.PRIZE else run


def _card(run: Run) -> Card:
    round_ = run.current.round
    return bot_card(Level.MEDIUM, round_.view(round_.to_play))


def with_toll(run: Run, toll: int) -> Run:
    attempt = replace(run.current, stop=replace(run.current.stop, toll=toll))
    return replace(run, tries=(*run.tries[:-1], attempt))


def _in_play(start: Run, tricks: int) -> Run:
    run = start
    while len(run.current.round.tricks) < tricks or run.current.round.to_play != PLAYER:
        run = run.after(_card(run))
        if run.phase is not Phase.PLAYING:
            assert run.current.is_paid, f"a try has no turn after {tricks} tricks"
            return _in_play(with_toll(start, 2 * start.current.stop.toll), tricks)
    return run


def _ended(start: Run, is_paid: bool) -> Run:
    run = played_out(start)
    while run.current.is_paid != is_paid:
        toll = start.current.stop.toll
        if is_paid and toll == 1:  # these cards bring nothing at all
            again = replace(start, phase=Phase.ROAD, turn=start.turn + 1, tries=start.tries[:-1])
            way_in = Act.HIGH_STAKES if start.current.is_high_stakes else Act.GO_ON
            return _ended(again.after(way_in), is_paid)
        if is_paid:
            start = with_toll(start, max(min(toll // 2, run.current.takings // 10 * 10), 1))
        else:
            start = with_toll(start, 2 * toll)
        run = played_out(reduce(_unless_over, run.current.round.plays, start))
    return run


def _unless_over(run: Run, card: Card) -> Run:
    return run.after(card) if run.phase is Phase.PLAYING else run
