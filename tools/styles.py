"""Show that each opponent's style is real: count their habit, and measure what it costs.

python -m tools.styles
python -m tools.styles medium hard --rounds 300 --deals 400

A chance for a habit is a turn at which some legal cards fit it and some do not. The cost is the
lead that the style gives up against two of its plain level, in points a round.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from statistics import fmean

from tqdm import tqdm

from game.bots import LEVELS, Bot, create_bot
from game.bots.opponents import Level, Opponent, Style, pair_at
from game.bots.search.search import Search
from game.bots.styles import fitting_cards
from game.bots.weights import WeightsError, shipped_weights
from game.rules import Card, Match, SeatView
from game.rules.seats import SEATS
from tools.tournament.contest import contest
from tools.tournament.report import interval

MOST_COST = 0.4
LEAD_PER_POINT = 1.5  # a point that a seat loses goes to the other two, half to each
SEARCHED_EVERY = 3  # of the experts' chances, one in so many is searched

Play = tuple[SeatView, Card]


@dataclass(slots=True)
class Showing:
    """What one opponent did."""

    opponent: Opponent
    plays: list[Play] = field(default_factory=list)  # in the rounds that count for the habits
    costs: list[float] = field(default_factory=list)  # independent samples, in points a round

    def habit(self, style: Style) -> list[bool]:
        """At each chance for the style's habit, whether the card fitted it."""
        return [
            card in fitting_cards(style, view)
            for view, card in self.plays
            if _is_chance(style, view)
        ]


@dataclass(slots=True)
class _Watched:
    bot: Bot
    plays: list[Play] = field(default_factory=list)

    def choose(self, view: SeatView) -> Card:
        card = self.bot.choose(view)
        self.plays.append((view, card))
        return card


def _is_chance(style: Style, view: SeatView) -> bool:
    return 0 < len(fitting_cards(style, view)) < len(view.legal_plays)


def played(opponent: Opponent, rounds: int, deals: int) -> Showing:
    """Each deal is played from each seat, so the plain level's own lead would be exactly 0."""
    watched, plain = _Watched(create_bot(opponent.key)), create_bot(opponent.level)
    showing = Showing(opponent)
    for number in _progress(range(1, deals + 1), opponent.key):
        showing.costs.append(-fmean(contest(watched, plain, number).leads))
        if number * len(SEATS) <= rounds:
            showing.plays += watched.plays
        watched.plays.clear()
    return showing


def searched(rounds: int) -> list[Showing]:
    """Playing the experts' rounds out would take an hour, so both answer at the same positions.

    One search serves the plain choice and both styles. Where they differ, a second search with
    fresh worlds says what the difference costs.
    """
    showings = [Showing(opponent) for opponent in pair_at(Level.EXPERT)]
    chances = count()
    for number in _progress(range(1, rounds + 1), "experts"):
        for showing in showings:
            showing.costs.append(0)
        for view in _turns_of_hard(number):
            is_chance = any(_is_chance(showing.opponent.style, view) for showing in showings)
            if is_chance and next(chances) % SEARCHED_EVERY == 0:
                _answer(view, showings)
    return showings


def _answer(view: SeatView, showings: Sequence[Showing]) -> None:
    search, judge = Search(shipped_weights(), view), Search(shipped_weights(), view, seed=1)
    plain = search.best()
    for showing in showings:
        card = search.best(showing.opponent.style)
        showing.plays.append((view, card))
        if card != plain:
            points = judge.points([judge.option_for(plain), judge.option_for(card)]).mean(axis=1)
            showing.costs[-1] += SEARCHED_EVERY * LEAD_PER_POINT * (points[0] - points[1])


def _turns_of_hard(number: int) -> Iterator[SeatView]:
    """Of one seat, in a round between three `hard` bots."""
    hard, round_ = create_bot(Level.HARD), Match.new(number).round
    while not round_.is_over:
        view = round_.view(round_.to_play)
        if view.seat == number % len(SEATS):
            yield view
        round_ = round_.play(hard.choose(view))


def _progress(numbers: range, name: str) -> Iterable[int]:
    return tqdm(numbers, name, leave=False, disable=None)


def verdict(own: Showing, partner: Showing) -> tuple[str, bool]:
    """A line of figures, and whether the habit tells the two apart at a small enough cost."""
    style = own.opponent.style
    (rate, margin), (other_rate, other_margin) = (
        interval(each.habit(style) or [0]) for each in (own, partner)
    )
    cost, cost_margin = interval(own.costs)
    holds = rate - margin > other_rate + other_margin and cost <= MOST_COST
    line = (
        f"{own.opponent.key:9}{style:20} {rate:4.0%} ±{margin:.0%} of {len(own.habit(style)):4} "
        f"chances, {partner.opponent.key:8} {other_rate:4.0%} ±{other_margin:.0%}; "
        f"costs {cost:+.2f} ±{cost_margin:.2f}"
    )
    return line + ("" if holds else "  NOT SHOWN"), holds


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.styles",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("levels", nargs="*", help=f"of {', '.join(LEVELS)}; all by default")
    parser.add_argument("--rounds", type=int, default=300, help="in which habits are counted")
    parser.add_argument("--deals", type=int, default=400, help="for the cost, below expert")
    arguments = parser.parse_args(words)
    if unknown := set(arguments.levels) - set(LEVELS):
        parser.error(f"{min(unknown)!r} is not a level: choose from {', '.join(LEVELS)}")
    if not len(SEATS) <= arguments.rounds <= len(SEATS) * arguments.deals:
        parser.error("--rounds must be from 3 to three times --deals")
    try:
        shipped_weights()  # without them, `medium` would be measured under another name
    except WeightsError as error:
        parser.error(str(error))

    all_hold = True
    for level in arguments.levels or LEVELS:
        if level == Level.EXPERT:
            pair = searched(arguments.rounds)
        else:
            pair = [played(each, arguments.rounds, arguments.deals) for each in pair_at(level)]
        for own, partner in (pair, pair[::-1]):
            line, holds = verdict(own, partner)
            print(line, flush=True)
            all_hold &= holds
    return 0 if all_hold else 1


if __name__ == "__main__":
    raise SystemExit(main())
