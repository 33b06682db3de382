"""What is reviewed: the rounds of a match."""

from __future__ import annotations

from dataclasses import dataclass
from hashlib import sha256

from game.bots.opponents import Pair, pair_in
from game.rules import Card, Match
from game.rules.record import Record, serialise_record
from game.rules.seats import PLAYER, SEATS
from game.storage.matches.store import MatchStore


@dataclass(frozen=True, slots=True, order=True)
class Decision:
    round_index: int  # in the subject
    place: int  # of the player's card in that round's plays

    @property
    def trick(self) -> int:
        """Counted from 0."""
        return self.place // len(SEATS)


@dataclass(frozen=True, slots=True)
class PlayedRound:
    key: str  # under which its grades are stored
    match: Match  # whose current round it is
    players: tuple[str, ...]  # by seat: an opponent's key, a level, or any other name
    bots: Pair  # who plays when it is tried again
    is_secret: bool = False  # it can still be played on, so the other hands stay hidden

    def after(self, plays: int) -> Match:
        return self.match.rewind(len(self.match.rounds) - 1, plays)

    def points_by_trick(self, match: Match) -> list[int]:
        """The player's, from 0 at the deal, in any line of this round."""
        round_, points = match.round.rewind(0), [0]
        for card in match.round.plays:
            round_ = round_.play(card)
            if not round_.trick.cards:
                points.append(round_.scores[PLAYER])
        return points


@dataclass(frozen=True, slots=True)
class Subject:
    rounds: tuple[PlayedRound, ...]
    name: str  # the player's
    record: Record
    stored_as: str | None = None  # its key, if it is one of the player's own matches
    has_ended: bool = True

    @staticmethod
    def of_match(record: Record, store: MatchStore, resumable: bool = False) -> Subject:
        match = record.match
        tries = (it for it in reversed(store.numbered(match.seed)) if it.totals == match.totals)
        own = next(
            (it for it in tries if (kept := store.load(it.key)) and kept.record == record), None
        )
        key = own.key if own else sha256(serialise_record(record).encode()).hexdigest()[:32]
        seats = zip(record.opponents, record.players, strict=True)
        players = tuple(opponent or level for opponent, level in seats)
        rounds = tuple(
            PlayedRound(
                f"{key}/{index}",
                Match(match.seed, match.target, match.rounds[: index + 1], totals),
                players,
                pair_in(record),
                is_secret=resumable and not round_.is_over,
            )
            for index, (round_, totals) in enumerate(zip(match.rounds, match.race, strict=False))
        )
        return Subject(rounds, record.name, record, key if own else None, not (own and own.is_open))

    def before(self, decision: Decision) -> Match:
        return self.rounds[decision.round_index].after(decision.place)

    def card(self, decision: Decision) -> Card:
        return self.rounds[decision.round_index].match.round.plays[decision.place]
