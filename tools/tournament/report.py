"""Outcomes as figures. The three seatings of a deal share its luck, so they count as one sample."""

from collections.abc import Sequence
from statistics import NormalDist, fmean, median, stdev

from tools.tournament.contest import ContestResult

_ERRORS_FOR_95 = NormalDist().inv_cdf(0.975)


def interval(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    spread = stdev(samples) if len(samples) > 1 else float("inf")
    return fmean(samples), _ERRORS_FOR_95 * spread / len(samples) ** 0.5


def report(player: str, rival: str, outcomes: Sequence[ContestResult]) -> str:
    lead, margin = interval([fmean(outcome.leads) for outcome in outcomes])
    lines = [
        f"{player} against two {rival}",
        f"lead: {lead:+.2f} ±{margin:.2f} points a round, on {len(outcomes)} deals",
    ]
    wins = [fmean(outcome.wins) for outcome in outcomes if outcome.wins]
    if wins:
        share, margin = interval(wins)
        lines.append(f"wins: {share:.1%} ±{margin:.1%} of {3 * len(wins)} matches (par is a third)")
    lines.append(_pace(player, [time for outcome in outcomes for time in outcome.player_times]))
    lines.append(_pace(rival, [time for outcome in outcomes for time in outcome.rival_times]))
    return "\n".join(lines)


def _pace(name: str, times: Sequence[int]) -> str:
    figures = {"mean": fmean(times), "median": median(times), "worst": max(times)}
    times_text = ", ".join(f"{label} {time / 1000:.2f}" for label, time in figures.items())
    return f"{name}, ms of processor time for an unforced card: {times_text}"
