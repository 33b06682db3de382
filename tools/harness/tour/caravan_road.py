"""The Caravan away from the table: its start, the bazaar, the map, a boss and the endings."""

from collections.abc import Iterator
from dataclasses import replace

from game.caravan.attempt import Attempt
from game.caravan.content.gildings import GILDINGS
from game.caravan.effects.events import How, Origin, ScoreEvent, Source, What
from game.caravan.kit import Held
from game.caravan.roads import LAST_STOP, ROADS
from game.caravan.run import Phase, Run
from game.rules.cards import DECK
from game.scenes.common import routes as to
from game.storage.caravans.old_runs import OldRun, OldTry
from game.storage.caravans.saved_run import SavedRun
from tools.harness.made_up_runs import made_up, show
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look

BUILD = "crown", "falcon", "saddlebag", "vase", "lion"
_FULLEST = (*BUILD, "nightingale", "hourglass", "whetstone")
HUGE = 1234 * 10**27


def walk(puppet: Puppet) -> Iterator[str]:
    yield from _bazaars(puppet)
    yield from _roads(puppet)
    yield from _endings(puppet)
    yield from _coming_back(puppet)
    yield from _from_the_old_caravan(puppet)
    _end_all(puppet)


def _end_all(puppet: Puppet) -> None:
    caravans = puppet.app.context.caravans
    while left := caravans.unfinished():
        caravans.end(left)


def far_out(run: Run, stop: int) -> Run:
    """A run of the endless road, moved on to that stop with the greatest of numbers."""
    charms = tuple(Held(key, 6, added=HUGE, earned=12) for key in _FULLEST)
    gilded = tuple(zip(DECK[::2], tuple(GILDINGS) * 9, strict=False))
    kit = replace(
        run.kit,
        traveller="driver",
        twist="long_train",
        ranks=ROADS[len(ROADS)].ranks,
        charms=charms,
        provisions=("decree", "scales"),
        gilded=gilded,
        coins=120,
    )
    moved = stop - run.stop_index
    tries = tuple(_multiplied(it, it.stop.index + moved) for it in run.tries)
    return replace(run, kit=kit, stop_index=stop, stops_paid=stop, endless_score=HUGE, tries=tries)


def _multiplied(attempt: Attempt, stop: int) -> Attempt:
    times = ScoreEvent(Source(Origin.CHARM, "vase"), What.TIMES, How.MULTIPLY, 10 ** (stop - 20))
    return replace(attempt, stop=replace(attempt.stop, index=stop), events=(*attempt.events, times))


def first_steps(puppet: Puppet) -> Iterator[str]:
    """As a newcomer sees it, so it comes before any other walk's caravan."""
    puppet.app.go(to.CARAVAN)
    yield look(puppet, "caravan-start-empty")
    show(puppet, made_up(number=11))
    yield look(puppet, "caravan-bazaar-first")
    puppet.click_on("go_on")
    yield look(puppet, "caravan-map-first")
    _end_all(puppet)


def _bazaars(puppet: Puppet) -> Iterator[str]:
    gilded = {DECK[12]: "gold", DECK[24]: "gold", DECK[33]: "ruby"}
    run = made_up(stop=4, charms=BUILD, provisions=["dates"], gilded=gilded, coins=7, glasses=2)
    live = show(puppet, run)
    yield look(puppet, "caravan-bazaar")
    puppet.move(puppet.spot_of("held:lion"))
    yield look(puppet, "caravan-bazaar-note")
    puppet.click_on("held:lion")
    yield look(puppet, "caravan-sale")
    puppet.click_on("keep", "buy:0")
    yield look(puppet, "caravan-swap")
    gilding = next(place for place, ware in enumerate(live.run.wares) if ware.cards)
    puppet.click_on("back", f"buy:{gilding}")
    yield look(puppet, "caravan-gilding")
    show(puppet, made_up(Phase.PRIZE, 2, charms=BUILD))
    puppet.click_on("buy:1")
    yield look(puppet, "caravan-prize")
    show(puppet, made_up(Phase.PRIZE, 1, charms=BUILD[:2], high_stakes=True))
    yield look(puppet, "caravan-prize-of-high-stakes")
    show(puppet, far_out(made_up(stop=12, charms=BUILD), LAST_STOP - 1).in_the_bazaar())
    yield look(puppet, "caravan-bazaar-fullest")
    puppet.click_on("buy:2")
    yield look(puppet, "caravan-swap-fullest")
    puppet.click_on("back", "map")
    yield look(puppet, "caravan-map-endless")


def _roads(puppet: Puppet) -> Iterator[str]:
    show(puppet, made_up(Phase.ROAD, 7, charms=BUILD))
    yield look(puppet, "caravan-map")
    run = made_up(Phase.ROAD, 1, charms=BUILD[:2], high_stakes=True)
    show(puppet, run)
    yield look(puppet, "caravan-map-high-stakes")
    show(puppet, made_up(Phase.ROAD, 5, charms=BUILD, boss="trump_tax"))
    yield look(puppet, "caravan-entrance")


def _endings(puppet: Puppet) -> Iterator[str]:
    show(puppet, made_up(Phase.OVER, 4, charms=BUILD))
    yield look(puppet, "caravan-lost")
    show(puppet, made_up(Phase.ARRIVED, charms=BUILD))
    yield look(puppet, "caravan-arrived")
    puppet.click_on("finish")
    yield look(puppet, "caravan-won")
    show(puppet, made_up(Phase.OVER, 12, charms=BUILD))
    yield look(puppet, "caravan-endless-lost")
    last = far_out(made_up(Phase.RESULT, 12, charms=BUILD), LAST_STOP - 1)
    show(puppet, replace(last, phase=Phase.OVER, stops_paid=LAST_STOP))
    yield look(puppet, "caravan-endless-end")


def _coming_back(puppet: Puppet) -> Iterator[str]:
    go, caravans = puppet.app.go, puppet.app.context.caravans
    go(to.CARAVAN)
    puppet.click_on("road:1")
    yield look(puppet, "caravan-start")
    won = replace(made_up(Phase.ARRIVED, charms=BUILD), phase=Phase.OVER)
    for road in list(ROADS)[1:-1]:
        caravans.save(SavedRun(replace(won, road=road, score=HUGE // 10 ** (4 * road - 8))))
    go(to.CARAVAN)
    travellers = [it.key for it in puppet.scene.controls() if it.key.startswith("traveller:")]
    puppet.click_on(f"road:{len(ROADS)}", travellers[-1])
    yield look(puppet, "caravan-start-top-rank")
    puppet.click_on("road:2")
    yield look(puppet, "caravan-start-huge-score")
    puppet.click_on("traveller:merchant", "numbered")
    yield look(puppet, "caravan-numbered")
    puppet.click_on("back", "collection")
    yield look(puppet, "caravan-collection")
    for page in ("provision", "boss", "traveller"):
        puppet.click_on(f"page:{page}")
        yield look(puppet, f"caravan-collection-{page}")


def _from_the_old_caravan(puppet: Puppet) -> Iterator[str]:
    go, run = puppet.app.go, made_up(Phase.OVER, 3, charms=BUILD)
    go(to.CARRIED_OVER, SavedRun(run))
    yield look(puppet, "caravan-carried-over")
    go.back()
    boss = next(it for it in run.tries if it.round.is_over)
    old = OldRun(
        key="old",
        started=0,
        day=None,
        is_repeat=False,
        stood_in=False,
        number=123456,
        road=1,
        score=240,
        stops_made=2,
        glasses=0,
        charms=(),
        tries=(OldTry.of(boss.stop.city, 2, 3, boss.round),),
        marks={},
    )
    go(to.OLD_RUN, old)
    yield look(puppet, "caravan-old-run")
