"""Sure results by plain enumeration. It uses the rules alone, so it can judge the solver."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, count
from random import Random

from game.bots import create_bot
from game.rules import Card, Match, Rules, SeatView
from game.rules.house_rules import STANDARD
from game.rules.scoring import trick_value, winner_of
from game.rules.seats import SEATS, left_of
from game.rules.trick import Trick

LOST, GOES_ON, WON = range(3)
_STANDINGS_TRIED = 8  # for each position

Hands = tuple[tuple[Card, ...], ...]
Points = tuple[int, ...]  # by seat


def deals_fitting(view: SeatView) -> Iterator[Hands]:
    left, right, unseen, voids = left_of(view.seat), left_of(view.seat, 2), view.unseen, view.voids
    for held in combinations(unseen, view.hand_sizes[left]):
        rest = tuple(card for card in unseen if card not in held)
        hands = {view.seat: view.hand, left: held, right: rest}
        if not any(card.suit in voids[seat] for seat in (left, right) for card in hands[seat]):
            yield tuple(hands[seat] for seat in SEATS)


@lru_cache(maxsize=100_000)
def _gains(hands: Hands, trick: Trick, card: Card, rules: Rules, turned_up: Card) -> set[Points]:
    """After `card`, over every way of playing on."""
    hands = tuple(tuple(held for held in hand if held != card) for hand in hands)
    trick, taken = trick.add(card), [0 for _ in SEATS]
    if trick.is_complete:
        kitty = None if any(hands) else rules.kitty(turned_up)
        taken[trick.taker] = trick_value(replace(trick, kitty=kitty), rules)
        trick = Trick(trick.taker, trick.trump)
    legal = trick.allows(hands[trick.to_play])
    later = {end for reply in legal for end in _gains(hands, trick, reply, rules, turned_up)}
    return {_added(tuple(taken), end) for end in later or {(0, 0, 0)}}


def _added(*points: Points) -> Points:
    return tuple(map(sum, zip(*points, strict=True)))


def results_by_deal(view: SeatView) -> list[dict[Card, set[int]]]:
    """How the match may stand for the seat once the round is over, after each legal card."""
    standing = _added(view.totals, view.scores)

    def results(hands: Hands, card: Card) -> set[int]:
        ends = _gains(hands, view.trick, card, view.rules, view.turned_up)
        winners = {winner_of(_added(standing, end), view.target) for end in ends}
        return {{None: GOES_ON, view.seat: WON}.get(winner, LOST) for winner in winners}

    legal = view.legal_plays
    return [{card: results(hands, card) for card in legal} for hands in deals_fitting(view)]


def outdoing_pairs(view: SeatView) -> set[tuple[Card, Card]]:
    """(better, card): in each deal `card` loses or `better` wins, and in some it does better."""
    deals, legal = results_by_deal(view), view.legal_plays
    return {
        (better, card)
        for better in legal
        for card in legal
        if all(deal[card] == {LOST} or deal[better] == {WON} for deal in deals)
        and any(min(deal[better]) > max(deal[card]) for deal in deals)
    }


def near_the_target(view: SeatView, luck: Random) -> SeatView:
    """The same cards, with totals at which the last tricks may decide the match."""
    totals = tuple(view.target + luck.randint(-4, 2) - score for score in view.scores)
    return replace(view, totals=totals)


def endings(seed: int, tricks: Collection[int]) -> Iterator[tuple[SeatView, set[Card]]]:
    """With their wrong cards. One from a round of `medium`'s; every third has random rules."""
    luck, bot = Random(seed), create_bot("medium")
    for number in count(seed):
        hearts, diamonds, clubs, spades = luck.choices(range(10), k=4)
        rules = STANDARD if number % 3 else Rules(hearts, diamonds, clubs, spades, True)
        match, views = Match.new(number, rules=rules), []
        while not match.round.is_over:
            view = match.view(match.round.to_play)
            if len(view.hand) in tricks and len(view.legal_plays) > 1:
                views.append(view)
            match = match.play(bot.choose(view))
        for view in luck.sample(views, min(len(views), 1)) * _STANDINGS_TRIED:
            close = near_the_target(view, luck)
            if pairs := outdoing_pairs(close):
                yield close, {card for _, card in pairs}
                break
