"""One numbered deal or match, played three times: with the player in each seat."""

import time
from dataclasses import dataclass, field

from game.bots import Bot
from game.rules import Match, Rules
from game.rules.house_rules import STANDARD
from game.rules.seats import SEATS


@dataclass(slots=True)
class ContestResult:
    number: int
    leads: list[float] = field(default_factory=list)  # in the first round, from each seat
    wins: list[bool] = field(default_factory=list)  # from each seat, if the matches were played out
    # Microseconds of processor time for each card that was not forced.
    player_times: list[int] = field(default_factory=list)
    rival_times: list[int] = field(default_factory=list)


def contest(
    player: Bot, rival: Bot, number: int, whole_match: bool = False, rules: Rules = STANDARD
) -> ContestResult:
    outcome = ContestResult(number)
    for seat in SEATS:
        bots = [(rival, outcome.rival_times)] * len(SEATS)
        bots[seat] = player, outcome.player_times
        match = _play_round(Match.new(number, rules=rules), bots)
        scores = match.round.scores
        outcome.leads.append(scores[seat] - (sum(scores) - scores[seat]) / 2)
        if whole_match:
            while match.winner is None:
                match = _play_round(match.next_round(), bots)
            outcome.wins.append(match.winner == seat)
    return outcome


def _play_round(match: Match, bots: list[tuple[Bot, list[int]]]) -> Match:
    while not match.round.is_over:
        view = match.view(match.round.to_play)
        bot, times = bots[view.seat]
        started = time.process_time_ns()
        card = bot.choose(view)
        spent = time.process_time_ns() - started
        if len(view.legal_plays) > 1:
            times.append(spent // 1000)
        match = match.play(card)
    return match
