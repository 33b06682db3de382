"""The command `simulate`."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence

from game.bots import OPPONENTS, Bot, create_bot
from game.commands.console import CommandError, print_lines, report
from game.rules import Match, Rules
from game.rules.record import SEED_DIGITS, Record, serialise_record
from game.rules.seats import SEATS

_PROGRESS_EVERY = 2.0  # seconds
_HOPELESS_TOTAL = -100  # for the leader
_MOST_ROUNDS = 1500  # such a record is still within the size that can be read back


def simulate(names: Sequence[str], matches: int, seed: int, target: int, rules: Rules) -> None:
    """Bots alone, each a level or an opponent. The matches are numbered from `seed` up."""
    if seed + matches > 10**SEED_DIGITS:
        raise CommandError(f"the last match's number would have over {SEED_DIGITS} digits")
    print_lines(_simulated(names, range(seed, seed + matches), target, rules))


def _simulated(names: Sequence[str], seeds: range, target: int, rules: Rules) -> Iterator[str]:
    # Seeded as in a live match, so a record's bots can be asked again from its views alone.
    bots = [create_bot(name, seed=seat) for seat, name in enumerate(names)]
    first, second, third = (OPPONENTS.get(name, name) for name in names)
    keys = tuple(name if name in OPPONENTS else None for name in names)
    wins, points, rounds, played = Counter[int | None](), [0 for _ in SEATS], 0, 0
    reported = time.monotonic()
    for played, seed in enumerate(seeds, 1):
        match = _played_out(Match.new(seed, target, rules), bots)
        yield serialise_record(Record(match, (first, second, third), opponents=keys))
        wins[match.winner] += 1
        points = [earlier + total for earlier, total in zip(points, match.totals, strict=True)]
        rounds += len(match.rounds)
        if time.monotonic() - reported >= _PROGRESS_EVERY:
            reported = time.monotonic()
            report(f"{played} of {seeds.stop - seeds.start} matches played")
    if wins[None]:
        report(f"{wins[None]} stopped with no winner: at these costs nobody gets to {target}")
    report(f"{played} {'match' if played == 1 else 'matches'}, {rounds / played:.1f} rounds each")
    width = max(map(len, names))
    for seat, name in enumerate(names):
        won = f"won {wins[seat]} ({wins[seat] / played:.1%})"
        report(f"seat {seat}  {name:{width}}  {won}  {points[seat] / rounds:.2f} points a round")


def _played_out(match: Match, bots: Sequence[Bot]) -> Match:
    """Where the knaves cost more than the tricks pay, a match might never end."""
    while match.winner is None:
        if match.round.is_over:
            if max(match.totals) < _HOPELESS_TOTAL or len(match.rounds) == _MOST_ROUNDS:
                break
            match = match.next_round()
        seat = match.round.to_play
        match = match.play(bots[seat].choose(match.view(seat)))
    return match
