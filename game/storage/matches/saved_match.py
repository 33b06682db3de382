"""A match as the player sat down to it, and what the history says about it."""

from __future__ import annotations

import time
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from itertools import pairwise
from uuid import uuid4

from game.bots.opponents import ROSTER, Level, Pair, pair_at, weaker_level
from game.rules.house_rules import KNAVES
from game.rules.match import Match
from game.rules.names import clean_name
from game.rules.record import HUMAN, Record
from game.rules.scoring import knaves_taken
from game.rules.seats import PLAYER

FEAT_TARGET = 20  # a match to less is mostly the luck of one or two deals


def new_key() -> str:
    return uuid4().hex


class Category(StrEnum):
    """Where a match counts. It is in the first of these that fits it."""

    STAND_IN = auto()
    HOUSE_RULES = auto()
    REPLAY = auto()
    ASSISTED = auto()
    OWN = auto()  # new cards, no help, standard rules and the opponents that were chosen

    @staticmethod
    def of(stand_in: bool, house_rules: bool, replay: bool, assisted: bool) -> Category:
        return tuple(Category)[(stand_in, house_rules, replay, assisted, True).index(True)]


@dataclass(frozen=True, slots=True)
class SavedMatch:
    match: Match
    opponents: Pair
    name: str = ""
    assisted: bool = False
    daily: bool = False
    replay: bool = False  # the player may have seen these cards before
    stand_in: bool = False  # a weaker bot has played a card for an opponent
    staked: bool = False  # the streak on your own rides on it, whatever becomes of it from here
    short: bool = False  # its target is too low for a win to earn a feat
    started: float = field(default_factory=time.time)
    key: str = field(default_factory=new_key)
    # Of the stored row that this was read from: it tells whether another window has gone on since.
    revision: int = field(default=0, compare=False)

    @staticmethod
    def new(match: Match, opponents: Pair, name: str = "", daily: bool = False) -> SavedMatch:
        short = match.target < FEAT_TARGET
        return SavedMatch(match, opponents, clean_name(name), daily=daily, short=short)

    @property
    def level(self) -> Level:
        return weaker_level(self.opponents)

    @property
    def category(self) -> Category:
        house_rules = not self.match.rules.is_standard
        return Category.of(self.stand_in, house_rules, self.replay, self.assisted)

    def with_stake(self) -> SavedMatch:
        """The player's first card puts the streak at stake, and nothing takes it back."""
        cards = sum(len(round_.turns_of(PLAYER)) for round_ in self.match.rounds[:2])
        is_own = self.category is Category.OWN and cards > 0
        opens_with_help = self.category is Category.ASSISTED and cards == 1
        return replace(self, staked=True) if is_own or opens_with_help else self

    @property
    def record(self) -> Record:
        first, second = self.opponents
        players = HUMAN, first.level, second.level
        return Record(self.match, players, self.name, (None, first.key, second.key))


@dataclass(frozen=True, slots=True)
class Summary:
    key: str
    started: float
    level: str
    assisted: bool
    abandoned: bool
    daily: bool
    # The rest is derived from the match, by `summarise`.
    seed: int
    target: int
    totals: tuple[int, ...]
    winner: int | None
    rounds: int  # the finished ones
    knaves_taken: int
    knaves_given: int  # played by the player to a trick that another seat took
    best_round: int | None
    deficit: int  # the furthest that the player was behind the leader after a round
    # An entry of format 1 has none of these.
    opponents: tuple[str, ...] = ()
    replay: bool = False
    stand_in: bool = False
    house_rules: bool = False
    conceded: bool = False  # abandoned, and counted as a loss
    # Nor has one of format 2 these, so it keeps what it earned under the terms of its day.
    staked: bool = False
    short: bool = False

    @property
    def pair(self) -> Pair:
        first, second = [ROSTER[key] for key in self.opponents] or pair_at(self.level)
        return first, second

    @property
    def category(self) -> Category:
        return Category.of(self.stand_in, self.house_rules, self.replay, self.assisted)

    @property
    def is_open(self) -> bool:
        return self.winner is None and not self.abandoned


def summarise(saved_match: SavedMatch, abandoned: bool = False, conceded: bool = False) -> Summary:
    match = saved_match.match
    finished = [round_ for round_ in match.rounds if round_.is_over]
    taken = given = 0
    for round_ in finished:
        knaves = knaves_taken(round_.tricks, PLAYER)
        taken += len(knaves)
        given += sum(knave in round_.dealt[PLAYER] and knave not in knaves for knave in KNAVES)
    race = match.race
    return Summary(
        key=saved_match.key,
        started=saved_match.started,
        level=saved_match.level,
        assisted=saved_match.assisted,
        abandoned=abandoned,
        daily=saved_match.daily,
        seed=match.seed,
        target=match.target,
        totals=match.totals,
        winner=match.winner,
        rounds=len(finished),
        knaves_taken=taken,
        knaves_given=given,
        best_round=max(
            (after[PLAYER] - before[PLAYER] for before, after in pairwise(race)), default=None
        ),
        deficit=max(max(totals) - totals[PLAYER] for totals in race),
        opponents=tuple(opponent.key for opponent in saved_match.opponents),
        replay=saved_match.replay,
        stand_in=saved_match.stand_in,
        house_rules=not match.rules.is_standard,
        conceded=conceded,
        staked=saved_match.staked,
        short=saved_match.short,
    )
