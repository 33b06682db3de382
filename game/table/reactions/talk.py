"""Who says what, and when.

All talk is a function of the cards that the whole table has seen. So it cannot betray a hidden
card, and a resumed match knows what was said before.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import add
from random import Random
from typing import NamedTuple

from game.rules import Card, Match, Rules
from game.rules.scoring import leaders, scores_of, winner_of
from game.rules.seats import PLAYER, SEATS
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE
from game.table.highlights import on_match_point, run_length
from game.words.talk import Occasion

QUIET_TRICKS = 4  # at least this many from one quip to the next, but for match point
LONG_RUN = 4
_CHANCES = {  # that an occasion is remarked on; the others always are
    Occasion.GAVE_KNAVE: 0.4,
    Occasion.TOOK_KNAVE: 0.4,
    Occasion.TRUMPED: 0.15,
    Occasion.WAS_TRUMPED: 0.2,
    Occasion.LONG_RUN: 0.6,
    Occasion.PLAYER_RUN: 0.6,
    Occasion.GOOD_ROUND: 0.5,
    Occasion.BAD_ROUND: 0.5,
}
_URGENT = (Occasion.MATCH_POINT, Occasion.RIVAL_MATCH_POINT)
_OPPONENTS = tuple(seat for seat in SEATS if seat != PLAYER)

Repertoire = Callable[[int, Occasion], int]  # how many lines a seat has for an occasion
_Cue = tuple[int, Occasion]


@dataclass(frozen=True, slots=True)
class Seen:
    """What all three have seen of a match. It has no hand and no seed."""

    opening: tuple[Card, ...]  # the first turned-up card, and the first card played
    rounds: tuple[tuple[Trick, ...], ...]  # the finished tricks
    target: int | None  # None where there is no race
    rules: Rules

    @staticmethod
    def of(match: Match, races: bool = True) -> "Seen":
        first = match.rounds[0]
        rounds = tuple(round_.tricks for round_ in match.rounds)
        target = match.target if races else None
        return Seen((first.turned_up, *first.plays[:1]), rounds, target, match.rules)


class Quip(NamedTuple):
    seat: int
    occasion: Occasion
    line: int  # its place among the speaker's lines for the occasion


def quips(seen: Seen, repertoire: Repertoire) -> dict[tuple[int, int], Quip]:
    """By the round's index and the number of tricks finished in it. No line comes twice."""
    chance = Random(" ".join(map(str, seen.opening)))
    first_line, said = chance.randrange(60), Counter[_Cue]()
    found, quiet = {}, QUIET_TRICKS
    for place, cues in _cues(seen):
        quiet += 1
        is_break = place[1] in (0, HAND_SIZE)
        for cue in chance.sample(cues, len(cues)):
            lines, is_welcome = repertoire(*cue), quiet >= QUIET_TRICKS or cue[1] in _URGENT
            is_fresh = said[cue] < lines
            if is_fresh and (is_welcome or is_break) and chance.random() < _CHANCES.get(cue[1], 1):
                found[place] = Quip(*cue, (first_line + said[cue]) % lines)
                said[cue] += 1
                quiet = 0
                break
    return found


def _cues(seen: Seen) -> Iterator[tuple[tuple[int, int], list[_Cue]]]:
    if len(seen.opening) > 1:
        yield (0, 0), [(seat, Occasion.GREETING) for seat in _OPPONENTS]
    carried: tuple[int, ...] = (0, 0, 0)
    warned: set[int] = set()
    for index, tricks in enumerate(seen.rounds):
        played = tricks[: HAND_SIZE - 1]
        for count, (cues, near) in enumerate(_told(played, carried, seen.target, seen.rules), 1):
            yield (index, count), _match_point_cues(near) if near - warned else cues
            warned |= near
        if len(tricks) == HAND_SIZE and seen.target:
            scores = scores_of(tricks, seen.rules)
            carried = tuple(map(add, carried, scores))
            yield (index, HAND_SIZE), _round_cues(scores, winner_of(carried, seen.target))


@lru_cache(maxsize=128)  # every trick asks about all the rounds before it
def _told(
    tricks: tuple[Trick, ...], carried: tuple[int, ...], target: int | None, rules: Rules
) -> list[tuple[list[_Cue], set[int]]]:
    """After each trick of a round: its cues, and the seats on match point."""
    stretches = [tricks[:count] for count in range(1, len(tricks) + 1)]
    return [
        (_trick_cues(it, rules), set(on_match_point(carried, it, target, rules) if target else ()))
        for it in stretches
    ]


def _trick_cues(tricks: tuple[Trick, ...], rules: Rules) -> list[_Cue]:
    trick, cues = tricks[-1], []
    if any(map(rules.cost, trick.knaves)):
        givers = [seat for seat, knave in trick.gifts if rules.cost(knave)]
        cues += [(trick.taker, Occasion.TOOK_KNAVE), *((it, Occasion.GAVE_KNAVE) for it in givers)]
    elif trick.winning_card.suit != trick.led:
        best = max((card for card in trick.cards if card.suit == trick.led), key=lambda it: it.rank)
        cues += [(trick.taker, Occasion.TRUMPED), (trick.seat_of(best), Occasion.WAS_TRUMPED)]
    elif run_length(tricks) == LONG_RUN and trick.taker == PLAYER:
        cues += [(seat, Occasion.PLAYER_RUN) for seat in _OPPONENTS]
    elif run_length(tricks) == LONG_RUN:
        cues += [(trick.taker, Occasion.LONG_RUN)]
    return [cue for cue in cues if cue[0] != PLAYER]


def _match_point_cues(near: set[int]) -> list[_Cue]:
    return [
        (seat, Occasion.MATCH_POINT if seat in near else Occasion.RIVAL_MATCH_POINT)
        for seat in _OPPONENTS
    ]


def _round_cues(scores: tuple[int, ...], winner: int | None) -> list[_Cue]:
    if winner is not None:
        return []  # the last words are `parting_quips`
    good = [(seat, Occasion.GOOD_ROUND) for seat in _OPPONENTS if leaders(scores) == (seat,)]
    return good + [(seat, Occasion.BAD_ROUND) for seat in _OPPONENTS if scores[seat] < 0]


def parting_quips(seen: Seen, winner: int, repertoire: Repertoire) -> list[Quip]:
    """Each opponent's word on a finished match."""
    chance = Random(" ".join(map(str, seen.opening)))
    cues = [(seat, Occasion.WON if seat == winner else Occasion.LOST) for seat in _OPPONENTS]
    return [Quip(*cue, chance.randrange(repertoire(*cue))) for cue in cues if repertoire(*cue)]
