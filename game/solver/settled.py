"""Whether a seat's view proves that every way of playing on gives the same scores.

No deal is listed. An opponent may play any unseen card that fits the suits it is known to lack,
so long as the other unseen cards can still be shared out, which covers every deal at once.
"""

from collections.abc import Iterator
from itertools import groupby
from operator import add
from typing import NamedTuple

from game.rules import Card, SeatView, Suit
from game.rules.cards import in_order
from game.rules.scoring import TRICK_POINTS
from game.rules.seats import SEATS, left_of
from game.rules.trick import beats

_A_STEP = 60  # positions, which take a small part of a frame
_MOST_STEPS = 40  # a search that needs more proves nothing

_Points = tuple[int, ...]  # by seat


class _Sequence(NamedTuple):
    """Cards of a suit that play alike: no card of another holder or cost lies between them."""

    top: Card
    is_own: bool
    cost: int


class _State(NamedTuple):
    left: tuple[int, ...]  # cards in each sequence
    sizes: tuple[int, ...]  # of the hands
    voids: tuple[frozenset[Suit], ...]
    leader: int
    trick: tuple[int, ...]  # the sequences that its cards came from


class _UnsettledError(Exception):
    """Two ways of playing on give different scores."""


class _StepOverError(Exception):
    pass


class Proof:
    """It is made a step at a time, so that a frame can afford it."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._search = view, _Search(view)
        self._steps_left = _MOST_STEPS
        self.scores: _Points | None = None  # the round's final ones, once they are proved

    @property
    def is_done(self) -> bool:
        return self._steps_left == 0

    def step(self) -> None:
        view = self._view
        try:
            gains = _all_the_rest(view) if _takes_the_rest(view) else self._search.gains()
        except _StepOverError:
            self._steps_left -= 1
        except _UnsettledError:
            self._steps_left = 0
        else:
            self.scores, self._steps_left = tuple(map(add, view.scores, gains)), 0


def settled_scores(view: SeatView) -> _Points | None:
    """The round's final scores, if nothing that anyone plays can change them."""
    proof = Proof(view)
    while not proof.is_done:
        proof.step()
    return proof.scores


def _all_the_rest(view: SeatView) -> _Points:
    live = (*view.hand, *view.unseen, *filter(None, [view.rules.kitty(view.turned_up)]))
    points = TRICK_POINTS * len(view.hand) - sum(map(view.rules.cost, live))
    return _plus((0, 0, 0), view.seat, points)


def _takes_the_rest(view: SeatView) -> bool:
    """On lead with cards that nothing beats. A long ending like this is too big to search."""
    if not view.legal_plays or view.trick.cards:
        return False
    unseen = view.unseen
    return not any(beats(other, card, view.trump) for card in view.hand for other in unseen)


class _Search:
    def __init__(self, view: SeatView) -> None:
        self._view, self._stop_at = view, 0
        self._known: dict[_State, _Points] = {}
        self._kitty_cost = view.rules.cost(view.turned_up) * view.rules.last_trick_takes_turned_up
        self._sequences: list[_Sequence] = []
        own, lying, cost, left = set(view.hand), view.trick.cards, view.rules.cost, []
        live = in_order((*own, *view.unseen, *lying))
        for _, alike in groupby(live, lambda it: (it.suit, it in own, it in lying, cost(it))):
            cards = list(alike)
            if cards[0] not in lying:
                self._sequences.append(_Sequence(cards[0], cards[0] in own, cost(cards[0])))
                left.append(len(cards))
        trick = tuple(range(len(left), len(left) + len(lying)))
        self._sequences += [_Sequence(card, False, cost(card)) for card in lying]
        left += [0] * len(lying)
        self._start = _State(tuple(left), view.hand_sizes, view.voids, view.trick.leader, trick)

    def gains(self) -> _Points:
        """Each call goes on from the positions that the calls before it have settled."""
        self._stop_at = len(self._known) + _A_STEP
        return self._gains(self._start) if any(self._start.sizes) else (0, 0, 0)

    def _gains(self, state: _State) -> _Points:
        """What each seat adds from here on. Two different answers anywhere end the search."""
        if state in self._known:
            return self._known[state]
        if len(self._known) >= self._stop_at:
            raise _StepOverError
        if len(state.trick) == len(SEATS):
            outcomes = (self._take(state, taker) for taker in self._takers(state))
        else:
            outcomes = (self._gains(after) for after in self._plays(state))
        first = next(outcomes)
        if any(other != first for other in outcomes):
            raise _UnsettledError
        self._known[state] = first
        return first

    def _takers(self, state: _State) -> list[int]:
        """Both opponents, if they played from one sequence: either card may be the higher."""
        best, sequences = state.trick[0], self._sequences
        for sequence in state.trick[1:]:
            best = (
                sequence
                if beats(sequences[sequence].top, sequences[best].top, self._view.trump)
                else best
            )
        return [
            left_of(state.leader, at) for at, sequence in enumerate(state.trick) if sequence == best
        ]

    def _take(self, state: _State, taker: int) -> _Points:
        points = TRICK_POINTS - sum(self._sequences[sequence].cost for sequence in state.trick)
        if any(state.sizes):
            later = self._gains(state._replace(leader=taker, trick=()))
        else:
            later, points = (0, 0, 0), points - self._kitty_cost
        return _plus(later, taker, points)

    def _plays(self, state: _State) -> Iterator[_State]:
        seat = left_of(state.leader, len(state.trick))
        is_own = seat == self._view.seat
        led = self._sequences[state.trick[0]].top.suit if state.trick else None
        held = [
            (at, it)
            for at, it in enumerate(self._sequences)
            if state.left[at] and it.is_own == is_own
        ]
        if is_own:
            held = [(at, sequence) for at, sequence in held if sequence.top.suit is led] or held
        sizes = _plus(state.sizes, seat, -1)
        for at, sequence in held:
            suit, voids = sequence.top.suit, state.voids
            if not is_own and suit in voids[seat]:
                continue
            if not is_own and led and suit is not led:
                voids = (*voids[:seat], voids[seat] | {led}, *voids[seat + 1 :])
            left = _plus(state.left, at, -1)
            after = _State(left, sizes, voids, state.leader, (*state.trick, at))
            if is_own or self._can_be_shared(after):
                yield after

    def _can_be_shared(self, state: _State) -> bool:
        """Each opponent must have room for the unseen cards of the suits that the other lacks."""
        one, other = left_of(self._view.seat), left_of(self._view.seat, 2)
        room = list(state.sizes)
        for sequence, count in zip(self._sequences, state.left, strict=True):
            if count and not sequence.is_own:
                lacks, other_lacks = (
                    sequence.top.suit in state.voids[one],
                    sequence.top.suit in state.voids[other],
                )
                if lacks and other_lacks:
                    return False
                room[other] -= count * lacks
                room[one] -= count * other_lacks
        return min(room) >= 0


def _plus(numbers: tuple[int, ...], place: int, change: int) -> tuple[int, ...]:
    return (*numbers[:place], numbers[place] + change, *numbers[place + 1 :])
