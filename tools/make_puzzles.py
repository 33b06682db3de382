"""Finds puzzles in played rounds, proves them, and writes assets/puzzles.jsonl.

python -m tools.make_puzzles --seed 1
"""

import argparse
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import product, starmap
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.bots import create_bot
from game.puzzles.book import PUZZLE_COUNT, PUZZLE_FILE
from game.puzzles.puzzle import TRICKS, Puzzle
from game.puzzles.themes import PuzzleTheme, theme_of
from game.rules import Card, Match, Round
from game.rules.seats import PLAYER, left_of
from game.solver.open_hands import Solver
from game.solver.position import Position

LEAST_CHOICES = 3
_LEVELS = ("medium", "medium", "easy")  # `easy` keeps its knaves longer, which makes for endings
_LEAST_OF_A_THEME, _MOST_OF_A_THEME = 16, 75
_MOST_OF_A_LENGTH = 110
_MOST_FOUND_BY_MEDIUM = 150
# What anyone tries first, even where `medium` does not: a sure trick, or giving a knave away.
_NATURAL_THEMES = {
    PuzzleTheme.CASH_A_WINNER,
    PuzzleTheme.DRAW_TRUMPS,
    PuzzleTheme.DISCARD_THE_KNAVE,
}
_STARS_IF_NATURAL = {3: 1, 4: 1, 5: 2, 6: 2}  # by the tricks left
_STARS_IF_NOT = {3: 3, 4: 3, 5: 4, 6: 5}

Equals = tuple[Card, ...]


class _Kind(NamedTuple):
    theme: PuzzleTheme
    tricks: int
    fools_medium: bool


def find_puzzles(seed: int) -> Iterator[Puzzle]:
    """At most one from a round, and only so many of a kind, so that no theme crowds the others."""
    found: list[_Kind] = []
    chance, with_room = Random(seed), _kinds_with_room(found)
    while with_room:
        for round_ in _endings(chance):
            wanted = _candidates(round_, with_room)
            if solution := _only_solution(round_, wanted):
                goal, best = solution
                kind = wanted[best]
                found.append(kind)
                with_room = _kinds_with_room(found)
                yield Puzzle(len(found), round_, goal, best, kind.theme, _difficulty(kind))
                break


def _difficulty(kind: _Kind) -> int:
    """Three stars or more only if the natural card fails. Beyond that, longer is harder."""
    is_natural = not kind.fools_medium or kind.theme in _NATURAL_THEMES
    return (_STARS_IF_NATURAL if is_natural else _STARS_IF_NOT)[kind.tricks]


def _kinds_with_room(found: list[_Kind]) -> set[_Kind]:
    """Places are kept for the rare themes, which no other limit holds back."""
    themes, lengths = Counter(it.theme for it in found), Counter(it.tricks for it in found)
    kept = sum(max(0, _LEAST_OF_A_THEME - themes[theme]) for theme in PuzzleTheme)
    needs_harder = sum(not it.fools_medium for it in found) >= _MOST_FOUND_BY_MEDIUM
    return {
        kind
        for kind in starmap(_Kind, product(PuzzleTheme, TRICKS, (False, True)))
        if themes[kind.theme] < _LEAST_OF_A_THEME
        or (
            len(found) + kept < PUZZLE_COUNT
            and themes[kind.theme] < _MOST_OF_A_THEME
            and lengths[kind.tricks] < _MOST_OF_A_LENGTH
            and (kind.fools_medium or not needs_harder)
        )
    }


def _only_solution(round_: Round, wanted: Collection[Equals]) -> tuple[int, Equals] | None:
    """A goal, and the one wanted choice that reaches it. Solving is slow, so it stops early."""
    solver = Solver(round_.rules, round_.turned_up)

    def sure_points(equals: Equals) -> int:
        after = round_.play(equals[0])
        taken = after.scores[PLAYER] - round_.scores[PLAYER]
        return taken + solver.sure_points(Position.of(after), PLAYER)

    goal, best = max(((sure_points(it), it) for it in wanted), key=itemgetter(0), default=(0, ()))
    is_only = goal > 0 and all(sure_points(it) < goal for it in choices(round_) if it != best)
    return (goal, best) if is_only else None


def choices(round_: Round) -> list[Equals]:
    """The player's legal cards, with equals together: no other card in play lies between them."""
    in_play = [*round_.trick.cards, *(card for hand in round_.hands for card in hand)]
    groups: dict[object, list[Card]] = {}
    for card in round_.legal_plays:
        parting = (it for it in in_play if it.is_knave or it not in round_.hands[PLAYER])
        above = sum(it.suit == card.suit and it.rank > card.rank for it in parting)
        groups.setdefault((card.suit, above, card.is_knave), []).append(card)
    return [tuple(group) for group in groups.values()]


def mediums_card(round_: Round) -> Card:
    return create_bot("medium", seed=0).choose(round_.view(PLAYER))


def _candidates(round_: Round, with_room: set[_Kind]) -> dict[Equals, _Kind]:
    """The kind of puzzle that each choice would make, were it the only one to work."""
    groups = choices(round_)
    if len(groups) < LEAST_CHOICES:
        return {}
    kinds, obvious = {}, mediums_card(round_)
    for equals in groups:
        themes = {theme_of(round_, card) for card in equals}
        if len(themes) == 1 and (theme := themes.pop()):
            kinds[equals] = _Kind(theme, len(round_.hands[PLAYER]), obvious not in equals)
    return {equals: kind for equals, kind in kinds.items() if kind in with_room}


def _endings(chance: Random) -> Iterator[Round]:
    """The last turns of one played round, shortest first, each with its seat as the player's."""
    round_ = Match.new(chance.randrange(10**9)).round
    bots = [create_bot(level, seed=chance.randrange(10**9)) for level in _LEVELS]
    endings = []
    while (tricks := len(round_.hands[round_.to_play])) >= TRICKS[0]:
        if tricks in TRICKS and len(round_.legal_plays) >= LEAST_CHOICES:
            endings.append(round_)
        round_ = round_.play(bots[round_.to_play].choose(round_.view(round_.to_play)))
    return map(_from_the_seat_to_play, reversed(endings))


def _from_the_seat_to_play(round_: Round) -> Round:
    """The same round, with the seats numbered anew."""
    seat = round_.to_play
    *tricks, trick = (
        replace(it, leader=left_of(it.leader, -seat)) for it in (*round_.tricks, round_.trick)
    )
    dealt, hands = (it[seat:] + it[:seat] for it in (round_.dealt, round_.hands))
    dealer = left_of(round_.dealer, -seat)
    return Round(dealer, dealt, round_.turned_up, hands, tuple(tricks), trick)


def main() -> None:
    from tqdm import tqdm

    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=PUZZLE_FILE)
    arguments = parser.parse_args()
    finds = find_puzzles(arguments.seed)
    puzzles = list(tqdm(finds, total=PUZZLE_COUNT, unit="puzzle", mininterval=5))
    Random(arguments.seed).shuffle(puzzles)  # the rare kinds were found last, and ids are days
    lines = (replace(puzzle, id=id_).serialise() + "\n" for id_, puzzle in enumerate(puzzles, 1))
    arguments.out.write_text("".join(lines), encoding="ascii", newline="\n")
    fooled = sum(mediums_card(puzzle.round) not in puzzle.best for puzzle in puzzles)
    print(f"{len(puzzles)} puzzles; medium misses {fooled}")
    print("Themes:", dict(Counter(str(puzzle.theme) for puzzle in puzzles)))
    print("Tricks:", sorted(Counter(len(it.round.hands[PLAYER]) for it in puzzles).items()))
    print("Difficulty:", sorted(Counter(puzzle.difficulty for puzzle in puzzles).items()))


if __name__ == "__main__":
    main()
