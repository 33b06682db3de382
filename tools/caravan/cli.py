"""Let a bot travel the Caravan's roads, to see how hard they are and what the charms are worth."""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.bots import LEVELS
from game.bots.weights import WeightsError, shipped_weights
from game.caravan.analysis.way_to_win import find_way
from game.caravan.content.bosses import BOSSES
from game.caravan.content.charms import CHARMS, Build
from game.caravan.content.provisions import PROVISIONS
from game.caravan.content.travellers import FIRST_TRAVELLER, TRAVELLERS
from game.caravan.roads import ROADS
from game.caravan.run import Run
from tools.caravan import reports
from tools.caravan.shopping import BuyWell, shopper_for
from tools.caravan.travel import Driver

_KEYS = {
    "charms": list(CHARMS),
    "provisions": list(PROVISIONS),
    "bosses": list(BOSSES),
    "travellers": list(TRAVELLERS),
}
_OF_RUNS = {"stops": reports.stops, "shares": reports.shares, "bosses": reports.bosses}
_REPORTS = (*_OF_RUNS, "ways", "builds", "travellers", "worth")


def _runs(options: argparse.Namespace, driver: Driver, traveller: str) -> Iterator[Run]:
    for number in range(options.seed, options.seed + options.runs):
        yield driver.travel(Run.new(number, options.road, traveller))


def _lines(options: argparse.Namespace, level: str) -> Iterator[str]:
    driver = Driver(level, shopper_for(options.shop, level), options.stored, options.endless)
    wanted = set(options.report)
    if options.json:
        runs = _runs(options, driver, options.traveller)
        yield from (reports.serialise_run(run, level) for run in runs)
    elif not wanted or wanted & {*_OF_RUNS, "ways"}:
        done = list(_runs(options, driver, options.traveller))
        yield reports.summary(done, level)
        yield from (line for name in _OF_RUNS if name in wanted for line in _OF_RUNS[name](done))
        if "ways" in wanted:
            ways = [find_way(it) for run in done for it in run.tries if not it.is_paid]
            found = sum(way.attempt.is_paid for way in ways)
            yield f"a way to win was found for {found} of {len(ways)} misses"
    for build in Build if "builds" in wanted else ():
        keen = replace(driver, shopper=BuyWell(level, build))
        yield reports.summary(list(_runs(options, keen, options.traveller)), build)
    for traveller in TRAVELLERS if "travellers" in wanted else ():
        yield reports.summary(list(_runs(options, driver, traveller)), traveller)
    if "worth" in wanted:
        yield from reports.worth(level)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.caravan", description=__doc__)
    add = parser.add_argument
    add("--bot", nargs="+", choices=LEVELS, default=["hard"], help="who plays the player's cards")
    add("--shop", choices=("none", "random", "good"), default="good", help="how it shops")
    add("--road", type=int, choices=tuple(ROADS), default=1)
    add("--traveller", choices=tuple(TRAVELLERS), default=FIRST_TRAVELLER)
    add("--runs", type=int, default=20)
    add("--seed", type=int, default=1, help="the number of the first run")
    add("--stored", action="store_true", help="use stored lines: quicker, but not the runs' deals")
    add("--endless", action="store_true", help="go on after the end of the road")
    add("--quick", action="store_true", help="changes nothing: no road has expert opponents")
    output = parser.add_mutually_exclusive_group().add_argument
    output("--json", action="store_true", help="print a line of JSON for each run")
    output("--list", action="store_true", help="print the content's keys as JSON, and play nothing")
    output("--report", nargs="+", choices=_REPORTS, default=[], help="print these lists")
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.list:
        print(json.dumps(_KEYS))
        return
    if options.runs < 1:
        parser.error(f"--runs must be 1 or more, not {options.runs}")
    try:
        shipped_weights()  # without them, `medium` would be measured under another name
    except WeightsError as error:
        parser.error(str(error))
    for level in options.bot:
        for line in _lines(options, level):
            print(line, flush=True)
