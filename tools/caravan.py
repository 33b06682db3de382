"""Let a bot travel the Caravan's roads, to see how hard they are."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from statistics import fmean

from game.bots import LEVELS
from game.bots.levels import bot_card
from game.bots.opponents import Level
from game.bots.weights import WeightsError, shipped_weights
from game.caravan.bazaar import MOST_CHARMS
from game.caravan.charms import CHARMS, Kind
from game.caravan.deals import find_deal
from game.caravan.moves import Act, Buy, Move, Sell
from game.caravan.opening import Use
from game.caravan.roads import ROADS
from game.caravan.run import Phase, Run
from game.rules import Card, Round
from game.rules.record import serialise_round
from game.rules.seats import PLAYER, left_of


def travel(number: int, road: int, level: str, quick: bool = False) -> Run:
    run = Run.new(number, road)
    while not run.is_over:
        run = run.after(_move(run, level, quick))
    return run


def _move(run: Run, level: str, quick: bool) -> Move:
    match run.phase:
        case Phase.DEALING:
            return find_deal(run.slot)
        case Phase.OPENING:
            return _opening_move(run.usable[0], run.current.round)
        case Phase.PLAYING:
            view = run.current.round.view(run.current.round.to_play)
            if view.seat == PLAYER:
                return bot_card(level, view)
            bot = run.stop.bots[view.seat - 1]
            return bot_card(Level.HARD if quick and bot.level is Level.EXPERT else bot.key, view)
        case Phase.BAZAAR:
            return _purchase(run)
        case _:
            return Act.GO_ON


def _purchase(run: Run) -> Move:
    """A glass if there is one, and then the dearest charm, in place of a cheaper one if need be.

    It passes over sight and a new deal, which a bot has no use for.
    """
    assert run.bazaar is not None
    if run.can_buy_glass:
        return Act.BUY_GLASS
    cheapest = min((CHARMS[key] for key in run.charms), key=lambda c: c.price, default=None)
    for charm in sorted((CHARMS[key] for key in run.bazaar.for_sale), key=lambda c: -c.price):
        if charm.kind is Kind.SIGHT or charm.deals_again:
            continue
        if run.can_buy(charm.key):
            return Buy(charm.key)
        is_full = len(run.charms) == MOST_CHARMS
        if is_full and cheapest and cheapest.price < charm.price <= run.coins + cheapest.resale:
            return Sell(cheapest.key)
    return Act.GO_ON


def _opening_move(key: str, round_: Round) -> Use:
    """It makes its longest suit trump, and trades away the lowest card of its shortest."""
    charm, hand = CHARMS[key], round_.hands[PLAYER]
    lengths = Counter(card.suit for card in hand)

    def shortness(card: Card) -> tuple[bool, int, int]:
        return card.suit == round_.trump, lengths[card.suit], card.rank

    if charm.asks_seat:
        return Use(key, min(hand, key=shortness), left_of(PLAYER))
    if charm.asks_card:
        return Use(key, min(hand, key=lambda card: (-lengths[card.suit], card.rank)))
    return Use(key)


def serialise_run(run: Run, level: str) -> str:
    stops = [
        {
            "city": attempt.stop.city,
            "charms": attempt.charms,
            "par": attempt.deal.par,
            "goal": attempt.goal,
            "points": attempt.points,
            "rules": asdict(attempt.round.rules),
            "round": serialise_round(attempt.round),
        }
        for attempt in run.tries
    ]
    head = {"number": run.number, "road": run.road, "bot": level}
    return json.dumps(head | {"finished": run.is_finished, "score": run.score, "stops": stops})


def report(runs: Sequence[Run], level: str) -> str:
    finished = sum(run.is_finished for run in runs)
    tries = [attempt for run in runs for attempt in run.tries]
    return (
        f"{level} finished {finished} of {len(runs)} runs ({finished / len(runs):.0%}), "
        f"made {fmean(attempt.is_made for attempt in tries):.0%} of its goals, "
        f"and scored {fmean(run.score for run in runs):.0f} a run"
    )


def _lines(options: argparse.Namespace) -> Iterator[str]:
    runs: dict[str, list[Run]] = {level: [] for level in options.bot}
    for number in range(options.seed, options.seed + options.runs):
        for level, done in runs.items():  # in turn, while this number's playouts are still cached
            done.append(travel(number, options.road, level, options.quick))
            if options.json:
                yield serialise_run(done[-1], level)
    if not options.json:
        yield from (report(done, level) for level, done in runs.items())


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.caravan", description=__doc__)
    parser.add_argument(
        "--bot", nargs="+", choices=LEVELS, default=["hard"], help="who plays the player's cards"
    )
    parser.add_argument("--road", type=int, choices=tuple(ROADS), default=1)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1, help="the number of the first run")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each run")
    parser.add_argument("--quick", action="store_true", help="hard stands in for expert opponents")
    options = parser.parse_args(arguments)
    if options.runs < 1:
        parser.error(f"--runs must be 1 or more, not {options.runs}")
    try:
        shipped_weights()  # without them, `medium` would be measured under another name
    except WeightsError as error:
        parser.error(str(error))
    for line in _lines(options):
        print(line, flush=True)


if __name__ == "__main__":
    main()
