"""How far one round or match, or the whole history, went towards a feat."""

from collections.abc import Iterable
from functools import cached_property
from itertools import groupby

from game.bots.opponents import LEVELS, Level
from game.rules import Rank, Round
from game.rules.scoring import knaves_taken, tricks_taken
from game.rules.seats import PLAYER
from game.rules.trick import Trick
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.statistics import (
    Best,
    Statistics,
    head_to_head,
    personal_bests,
    statistics,
)
from game.storage.matches.store import MatchStore

QUICK_ROUNDS = 4


def clean_tricks(round_: Round) -> int:
    return 0 if knaves_taken(round_.tricks, PLAYER) else tricks_taken(round_.tricks, PLAYER)


def tricks_in_a_row(round_: Round) -> int:
    return _longest_run(trick.taker == PLAYER for trick in round_.tricks)


def tricks_trumped(round_: Round) -> int:
    return sum(map(_is_trumped_by_player, round_.tricks))


def aces_trumped_by_the_two(round_: Round) -> int:
    return sum(
        trick.winning_card.rank == Rank.TWO
        and any(card.rank == Rank.ACE and card.suit == trick.led for card in trick.cards)
        for trick in round_.tricks
        if _is_trumped_by_player(trick)
    )


def knaves_given(round_: Round) -> int:
    return sum(map(_is_a_gift, round_.tricks))


def knaves_in_one_gift(round_: Round) -> int:
    return max((len(trick.knaves) for trick in round_.tricks if _is_a_gift(trick)), default=0)


def clean_rounds_in_a_row(saved_match: SavedMatch) -> int:
    finished = (round_ for round_ in saved_match.match.rounds if round_.is_over)
    return _longest_run(not knaves_taken(round_.tricks, PLAYER) for round_ in finished)


def early_total(saved_match: SavedMatch) -> int:
    return max(totals[PLAYER] for totals in saved_match.match.race[: QUICK_ROUNDS + 1])


def winning_margin(saved_match: SavedMatch) -> int:
    match = saved_match.match
    if match.winner != PLAYER or saved_match.short:
        return 0
    return match.totals[PLAYER] - match.totals[match.standings[1]]


def daily_wins(saved_match: SavedMatch) -> int:
    return int(saved_match.daily and saved_match.match.winner == PLAYER)


class Career:
    """All the matches that the player played on their own, less the wins of short ones."""

    def __init__(self, store: MatchStore, leaving_out: str = "") -> None:
        self._store, self._leaving_out = store, leaving_out

    @cached_property
    def _by_level(self) -> dict[str, Statistics]:
        return {
            level: statistics(self._store, level, leaving_out=self._leaving_out, short_wins=False)
            for level in LEVELS
        }

    def wins_from(self, level: Level) -> int:
        """At this level or a higher one."""
        return sum(self._by_level[it].wins for it in LEVELS[LEVELS.index(level) :])

    def opponents_beaten(self) -> int:
        records = head_to_head(self._store, self._leaving_out, short_wins=False)
        return sum(record.wins > 0 for record in records.values())

    def best_streak(self) -> int:
        return max(figures.best_streak for figures in self._by_level.values())

    def biggest_comeback(self) -> int:
        bests = personal_bests(self._store, self._leaving_out, short_wins=False)
        return bests.get(Best.BIGGEST_COMEBACK, 0)


def _is_trumped_by_player(trick: Trick) -> bool:
    return trick.taker == PLAYER and trick.winning_card.suit != trick.led


def _is_a_gift(trick: Trick) -> bool:
    """The player dropped a knave on a trick that an opponent took."""
    return any(giver == PLAYER for giver, _ in trick.gifts)


def _longest_run(outcomes: Iterable[bool]) -> int:
    return max((sum(run) for _, run in groupby(outcomes)), default=0)
