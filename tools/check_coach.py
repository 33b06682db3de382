"""Measure the coach on bots' matches. Times are CPU time. Status 1 if a target is missed.

python -m tools.check_coach [grades] [blunders] [decided] [comparisons] [chances]
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, cycle, islice, pairwise
from statistics import fmean, median

from game.bots import Bot, create_bot
from game.bots.appraisal import Appraiser
from game.coach.accuracy import accuracy
from game.coach.advice import advise
from game.coach.comparison import compare
from game.coach.par import par
from game.coach.race import race_chances
from game.coach.verdict import DECIDED, Grade, Verdict, judge
from game.coach.why import Why
from game.rules import Card, Match, SeatView
from game.rules.house_rules import STANDARD
from game.rules.seats import PLAYER, SEATS
from tools.players import RandomPlayer

RANKING = ("random", "easy", "medium", "hard")
SERIOUS = (Grade.MISTAKE, Grade.BLUNDER)
COSTLY_KNAVES = STANDARD.knaves[:2]
BINS = 10
# From the seat that plays: far behind, far ahead, and with an opponent about to win.
DECIDED_TOTALS = ((-12, 12, 10), (16, -8, -6), (2, 19, 3), (-25, 5, 8), (19, -15, -15))


@dataclass(frozen=True)
class Finding:
    what: str
    found: str
    target: str = ""
    is_met: bool = True

    def __str__(self) -> str:
        target = f" (target: {self.target}{'' if self.is_met else ', MISSED'})"
        return f"{self.what}: {self.found}{target if self.target else ''}"


def seconds_for(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} ({part} of {whole})"


def round_ends(player: str, seed: int) -> Iterator[Match]:
    """A match after each of its rounds, with `player` against two `hard` bots."""
    first: Bot = RandomPlayer() if player == "random" else create_bot(player)
    bots = (first, create_bot("hard"), create_bot("hard"))
    match = Match.new(seed)
    while True:
        while not match.round.is_over:
            match = match.play(bots[match.round.to_play].choose(match.view(match.round.to_play)))
        yield match
        if match.winner is not None:
            return
        match = match.next_round()


def decisions(match: Match, seat: int = PLAYER) -> list[tuple[SeatView, Card]]:
    """Of the match's last round."""
    last, plays = len(match.rounds) - 1, match.round.plays
    return [(match.rewind(last, at).view(seat), plays[at]) for at in match.round.turns_of(seat)]


def check_grades(seed: int, size: float) -> Iterator[Finding]:
    ends: dict[str, list[Match]] = {}
    choices: dict[str, list[Verdict]] = {}
    grading = []
    for player in RANKING:
        played = (end for number in count(seed) for end in round_ends(player, number))
        ends[player], choices[player] = list(islice(played, round(20 * size))), []
        for match in ends[player]:
            start = time.process_time()
            verdicts = [judge(view, card) for view, card in decisions(match)]
            grading.append(time.process_time() - start)
            choices[player] += [one for one in verdicts if one.grade is not Grade.FORCED]
        yield _tally(player, len(ends[player]), choices[player])
    marks = [accuracy(choices[player]) or 0 for player in RANKING]
    found = ", ".join(f"{player} {mark:.1f}" for player, mark in zip(RANKING, marks, strict=True))
    is_rising = all(low < high for low, high in pairwise(marks))
    is_met = is_rising and marks[0] < 50 and 85 <= marks[-1] <= 95
    yield Finding("accuracy", found, "rising, from under 50 to between 85 and 95", is_met)
    serious, plays = sum(one.grade in SERIOUS for one in choices["hard"]), len(choices["hard"])
    is_rare = serious < 0.02 * plays
    yield Finding("hard's mistakes and blunders", share(serious, plays), "under 2%", is_rare)
    yield from _check_reasons([one for player in RANKING[1:] for one in choices[player]])
    yield from _check_times(ends["hard"][:3], grading)


def _tally(player: str, rounds: int, choices: Sequence[Verdict]) -> Finding:
    grades = Counter(verdict.grade for verdict in choices)
    found = ", ".join(f"{grade} {grades[grade]}" for grade in Grade if grade is not Grade.FORCED)
    loss = fmean(verdict.loss for verdict in choices)
    return Finding(f"{player}, {rounds} rounds", f"{found}; mean loss {loss:.2f}")


def _check_reasons(choices: Sequence[Verdict]) -> Iterator[Finding]:
    """A verdict's reason is that of the hint."""
    kinds = Counter(verdict.reason.why for verdict in choices)
    specific = sum(times for why, times in kinds.items() if not why.cites_the_search)
    alike = kinds[Why.ALL_ALIKE]
    is_met = specific >= 0.9 * len(choices)
    yield Finding("specific reasons", share(specific, len(choices)), "90% or more", is_met)
    yield Finding("  where the legal cards differ", share(specific - alike, len(choices) - alike))


def _check_times(ends: Sequence[Match], grading: Sequence[float]) -> Iterator[Finding]:
    views = [view for match in ends for view, _ in decisions(match)]
    hints = [seconds_for(advise, view) for view in views if len(view.legal_plays) > 1]
    found = f"median {median(hints):.2f} s, slowest {max(hints):.2f} s of {len(hints)}"
    yield Finding("a hint", found, "1.5 s", max(hints) < 1.5)
    for level in ("hard", "expert"):
        extra = max(seconds_for(par, match, ("human", level, level)) for match in ends)
        slowest = max(grading) + extra
        found = f"median {median(grading) + extra:.1f} s, slowest {slowest:.1f} s"
        yield Finding(f"a round's review, with par against {level}", found, "15 s", slowest < 15)


def check_comparisons(seed: int, size: float) -> Iterator[Finding]:
    """The first card of a turn pays for the search that the others share."""
    first: list[float] = []
    later: list[float] = []
    for number in range(seed, seed + max(1, round(2 * size))):
        for view, _ in decisions(next(round_ends("hard", number))):
            if len(view.legal_plays) > 1:
                times = [seconds_for(compare, view, card) for card in view.legal_plays]
                first, later = first + times[:1], later + times[1:]
    for what, each in (("a turn's first card", first), ("each further card", later)):
        found = f"median {median(each):.2f} s, slowest {max(each):.2f} s of {len(each)}"
        yield Finding(f"comparing {what}", found)


def planted_blunders(seed: int) -> Iterator[tuple[SeatView, Card]]:
    """In a first round, the last seat takes a costly knave that another card would leave alone."""
    for number in count(seed):
        match = next(round_ends("hard", number))
        for view, _ in (decision for seat in SEATS for decision in decisions(match, seat)):
            if takers := needless_takers(view):
                yield view, takers[-1]


def needless_takers(view: SeatView) -> list[Card]:
    ends = {card: view.trick.add(card) for card in view.legal_plays}
    takers = [
        card
        for card, end in ends.items()
        if end.is_complete
        and end.taker == view.seat
        and any(knave in view.trick.cards for knave in COSTLY_KNAVES)
    ]
    return takers if len(takers) < len(ends) else []


def check_blunders(seed: int, size: float) -> Iterator[Finding]:
    verdicts = [judge(*planted) for planted in islice(planted_blunders(seed), round(100 * size))]
    yield from _caught("planted blunders", verdicts)


def check_decided(seed: int, size: float) -> Iterator[Finding]:
    """The same blunders, with totals at which the seat's chance is all but 0 or 1."""
    verdicts = []
    for (view, card), totals in zip(planted_blunders(seed), cycle(DECIDED_TOTALS)):
        turned = tuple(totals[seat - view.seat] for seat in SEATS)
        verdict = judge(replace(view, totals=turned), card)
        if not DECIDED <= verdict.chances[view.seat] <= 1 - DECIDED:
            verdicts.append(verdict)
        if len(verdicts) >= 100 * size:
            break
    yield from _caught("planted blunders in decided matches", verdicts)


def _caught(what: str, verdicts: Sequence[Verdict]) -> Iterator[Finding]:
    caught = sum(verdict.grade in SERIOUS for verdict in verdicts)
    found, is_met = share(caught, len(verdicts)), caught >= 0.9 * len(verdicts)
    yield Finding(f"{what} graded mistake or blunder", found, "90% or more", is_met)
    grades = Counter(verdict.grade for verdict in verdicts)
    yield Finding("  their grades", ", ".join(f"{grade} {n}" for grade, n in grades.most_common()))


def check_chances(seed: int, size: float) -> Iterator[Finding]:
    """Positions, read as chances among three `hard` bots, beside who went on to win."""
    between: list[tuple[float, bool]] = []
    within: list[tuple[float, bool]] = []
    for number in range(seed, seed + round(300 * size)):
        ends = list(round_ends("hard", number))
        won = [seat == ends[-1].winner for seat in SEATS]
        for chances in race_chances(ends[-1])[:-1]:
            between += zip(chances, won, strict=True)
        for index, match in islice(enumerate(ends), number % 3, None, 3):
            views = decisions(match)
            view, _ = views[(number + 7 * index) % len(views)]
            within += zip(Appraiser(view).win_chances(), won, strict=True)
    yield from _calibration("between rounds", between)
    yield from _calibration("within a round", within)


def _calibration(when: str, forecasts: Sequence[tuple[float, bool]]) -> Iterator[Finding]:
    rows, gap = [], 0.0
    for place in range(BINS):
        if alike := [one for one in forecasts if min(int(one[0] * BINS), BINS - 1) == place]:
            said, won = fmean(one[0] for one in alike), fmean(one[1] for one in alike)
            gap += abs(said - won) * len(alike) / len(forecasts)
            rows.append(Finding(f"  said {said:5.1%}", f"won {won:5.1%} of {len(alike)}"))
    yield Finding(f"chances {when}", f"off by {100 * gap:.1f} percentage points on average")
    yield from rows


CHECKS = {
    "grades": check_grades,
    "blunders": check_blunders,
    "decided": check_decided,
    "comparisons": check_comparisons,
    "chances": check_chances,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", help="all of them, unless some are named")
    parser.add_argument("--seed", type=int, default=1, help="the first match's number")
    parser.add_argument("--size", type=float, default=1, help="scales every sample")
    arguments = parser.parse_args()
    if not set(arguments.checks) <= set(CHECKS):
        parser.error(f"choose from {', '.join(CHECKS)}")
    all_met = True
    for name in arguments.checks or CHECKS:
        for figure in CHECKS[name](arguments.seed, arguments.size):
            print(figure, flush=True)
            all_met &= figure.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
