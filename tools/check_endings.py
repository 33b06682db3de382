"""Count the provable errors of `hard`, `expert` and the coach in endings that offer one.

python -m tools.check_endings [--endings 300] [--tricks 2 3]

Plain enumeration is the judge. Times are CPU time. Status 1 if a target is missed.
"""

import argparse
import gc
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import count, islice
from random import Random

from game.bots import OPPONENTS, create_bot
from game.coach.advice import advise
from game.coach.verdict import judge
from game.rules import Card, Match, Rules, SeatView
from game.rules.house_rules import STANDARD
from game.solver.sure_results import EXACT_TRICKS, QUICK_TRICKS, sure_edges
from tools.enumeration import near_the_target, outdoing_pairs

MOST_SECONDS = {"hard": 0.1, "expert": 1.0, "coach": 1.5}
STANDINGS_TRIED = 8  # for each position


def endings(seed: int, tricks: Collection[int]) -> Iterator[tuple[SeatView, set[Card]]]:
    """With their wrong cards. One from a round of `medium`'s; every third has random rules."""
    luck, bot = Random(seed), create_bot("medium")
    for number in count(seed):
        hearts, diamonds, clubs, spades = luck.choices(range(10), k=4)
        rules = STANDARD if number % 3 else Rules(hearts, diamonds, clubs, spades, True)
        match, views = Match.new(number, rules=rules), []
        while not match.round.is_over:
            view = match.view(match.round.to_play)
            if len(view.hand) in tricks and len(view.legal_plays) > 1:
                views.append(view)
            match = match.play(bot.choose(view))
        for view in luck.sample(views, min(len(views), 1)) * STANDINGS_TRIED:
            close = near_the_target(view, luck)
            if pairs := outdoing_pairs(close):
                yield close, {card for _, card in pairs}
                break


def players(tricks: int) -> Iterator[tuple[str, str, Callable[[SeatView], Card]]]:
    """Name, level and choice of each that is meant to be exact with so many tricks left."""
    for level in ("hard", "expert") if tricks <= QUICK_TRICKS else ("expert",):
        for name in (level, *(key for key, its in OPPONENTS.items() if its == level)):
            yield name, level, create_bot(name).choose
    yield "the hint", "coach", lambda view: advise(view).card


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=300)
    lengths = range(2, EXACT_TRICKS + 1)
    parser.add_argument("--tricks", type=int, nargs="+", choices=lengths, default=[2, 3])
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    gc.disable()  # or a card would be charged for sweeping the judge's large cache
    advise(next(endings(0, [3]))[0])  # loading the weights is not part of any card's time
    errors: Counter[str] = Counter()
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    for view, wrong in islice(endings(arguments.seed, arguments.tricks), arguments.endings):
        errors["grades"] += sum(not judge(view, card).grade.is_error for card in wrong)
        for name, level, choose in players(len(view.hand)):
            sure_edges.cache_clear()
            start = time.process_time()
            errors[name] += choose(view) in wrong
            times[name, level].append(time.process_time() - start)
    for (name, level), each in times.items():
        slowest = f"slowest {max(each):.3f} s (target: {MOST_SECONDS[level]} s)"
        print(f"{name}: {errors[name]} errors in {len(each)} endings; {slowest}")
    print(f"wrong cards that were not graded as errors: {errors['grades']}")
    is_slow = any(max(each) >= MOST_SECONDS[level] for (_, level), each in times.items())
    return 1 if errors.total() or is_slow else 0


if __name__ == "__main__":
    raise SystemExit(main())
