"""The Caravan away from the table: its start, the map, a boss, the bazaar and both endings."""

from collections.abc import Iterator
from dataclasses import replace

from game.caravan.journey import Journey
from game.caravan.moves import Act
from game.caravan.run import Phase, Run
from game.scenes.common import routes as to
from tools.harness.made_up_runs import travelled
from tools.harness.puppet import Puppet
from tools.harness.tour import review
from tools.harness.tour.look import look


def walk(puppet: Puppet) -> Iterator[str]:
    go, caravans = puppet.app.go, puppet.app.context.caravans
    go(to.CARAVAN)
    yield look(puppet, "caravan-start-empty")
    puppet.click_on("numbered")
    yield look(puppet, "caravan-numbered")

    def visit(run: Run) -> None:
        go(to.RESUME_CARAVAN, caravans.save(Journey(run)))

    visit(travelled(11, Phase.OVER, 4, misses=4))
    yield look(puppet, "caravan-lost")
    visit(travelled(12, Phase.OVER, 6, misses=1))
    yield look(puppet, "caravan-won")
    puppet.click_on("review")
    yield from review.panes(puppet, "caravan-review", graded_cards=1)

    journey = caravans.save(Journey(travelled(13, Phase.BAZAAR, 5, misses=1)))
    go(to.RESUME_CARAVAN, journey)
    yield look(puppet, "caravan-bazaar")
    puppet.click_on("go_on")
    yield look(puppet, "caravan-map")
    puppet.click_on("go_on")
    yield look(puppet, "caravan-entrance")
    go(to.CARAVAN)
    yield look(puppet, "caravan-start")
    left = caravans.unfinished()
    assert left
    caravans.save(replace(left, run=left.run.after(Act.ABANDON)))
