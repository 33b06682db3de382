"""The Caravan's table: its first lesson, charms before the first card, a boss, and results."""

from collections.abc import Iterator

import pygame

from game.bots.levels import bot_card
from game.caravan.deals import Deal
from game.caravan.journey import Journey
from game.caravan.run import Phase, Run
from game.play.caravan import LiveRun
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from tools.harness.made_up_runs import UnsavedStore
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look

_NUMBER = 482913


def walk(puppet: Puppet) -> Iterator[str]:
    def resume(run: Run) -> None:
        context = puppet.app.context
        live = LiveRun(Journey(run), context.thinker, UnsavedStore(context.store.documents))
        live.close()  # nothing on the tour needs the next deal, which is slow to find
        puppet.app.go(to.CARAVAN_SCENE, live)

    resume(Run(_NUMBER, 1, Phase.DEALING))
    puppet.wait(0.5, draw=True)
    yield "caravan-shuffling"  # it waits for a deal, so it never comes to rest
    resume(_played(_dealt(0, 4, ()), tricks=0))
    yield look(puppet, "caravan-first-stop")
    resume(_dealt(1, 4, ("ring", "scales", "dice")))
    yield look(puppet, "caravan-charms")
    puppet.click_on("use:scales")
    yield look(puppet, "caravan-pick-a-card")
    puppet.click(puppet.spot_of_card(puppet.table.board.hand[0]))
    yield look(puppet, "caravan-pick-a-seat")
    resume(_played(_dealt(5, 5, ("lantern", "abacus", "rope")), tricks=7))
    puppet.move(puppet.spot_of("charm:lantern"))
    yield look(puppet, "caravan-boss")
    puppet.key(pygame.K_ESCAPE)
    yield look(puppet, "caravan-pause")
    puppet.click_on("give_up")
    yield look(puppet, "caravan-give-up")
    resume(_played(_dealt(6, 12, ("cup", "samovar")), tricks=11))
    yield look(puppet, "caravan-out-of-reach")
    puppet.click_on("give_up")
    yield look(puppet, "caravan-samovar")
    resume(_played(_dealt(2, 12, ()), tricks=17))
    yield look(puppet, "caravan-missed")
    resume(_played(_dealt(4, 1, ("purse", "rope")), tricks=17))
    yield look(puppet, "caravan-made")


def _dealt(stop_index: int, goal: int, charms: tuple[str, ...]) -> Run:
    """A made-up position, with a goal that needs no playouts."""
    earned = 310 * stop_index
    run = Run(_NUMBER, 1, Phase.DEALING, stop_index, coins=earned // 3, score=earned, charms=charms)
    return run.after(Deal(run.slot, 0, (goal,), goal))


def _played(run: Run, tricks: int) -> Run:
    """Up to the player's turn after so many tricks."""
    while run.phase is Phase.PLAYING:
        round_ = run.current.round
        if len(round_.tricks) == tricks and round_.to_play == PLAYER:
            break
        level = "medium" if round_.to_play == PLAYER else "easy"
        run = run.after(bot_card(level, round_.view(round_.to_play)))
    return run
