"""Thousands of positions, under standard and random rules, with what the coach says in them."""

import random
from functools import cache
from typing import NamedTuple

from game.coach.flaws import Wrong, flaw_of
from game.coach.reasons import reason_for
from game.coach.why import Why
from game.rules import Card, Rank, Round, Rules, Suit
from game.rules.cards import DECK
from game.solver.sure_results import sure_edges
from tests.solver.enumeration import near_the_target
from tests.sweeps import sampled

ROUNDS = 100


class Sweep(NamedTuple):
    step: int  # among the positions that take longest
    least: int  # how many of each kind must be met
    kept: int  # and about how many are kept


QUICK, WHOLE = Sweep(step=12, least=1, kept=4), Sweep(step=1, least=5, kept=80)
SWEEPS = sampled([QUICK, WHOLE], quick=[QUICK])


def under(rules, round_):
    return Round.from_hands(round_.dealt, round_.turned_up, round_.dealer, rules)


def deal(luck):
    """A third are under standard rules. Of the rest, half turn up a knave."""
    deck = luck.sample(DECK, len(DECK))
    if luck.random() < 1 / 3:
        return Round.deal(deck, dealer=2)
    if luck.random() < 1 / 2:
        deck.sort(key=Card(Rank.JACK, luck.choice(list(Suit))).__eq__)
    costs = luck.choices((0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9), k=4)
    return Round.deal(deck, 2, Rules(*costs, last_trick_takes_turned_up=luck.random() < 0.8))


def is_rare(round_):
    """The rarest kinds need a knave on the table, a choice of knaves, or an ending."""
    has_choice = round_.trick.cards and sum(card.is_knave for card in round_.legal_plays) > 1
    return round_.trick.knaves or has_choice or len(round_.plays) >= 45


@cache
def views():
    luck, found = random.Random(1), []
    for number in range(ROUNDS):
        round_, totals = deal(luck), [luck.randrange(19) for _ in range(3)]
        while not round_.is_over:
            if number < ROUNDS / 4 or is_rare(round_):
                found.append(round_.view(round_.to_play, totals))
            round_ = round_.play(luck.choice(round_.legal_plays))
    return found


@cache
def sure_views(sweep):
    """The last two tricks, at totals that make one card provably better than another."""
    luck = random.Random(3)
    endings = [view for view in views() if len(view.hand) == 2 and len(view.legal_plays) > 1]
    close = (
        near_the_target(view, luck) for view in endings[:: min(sweep.step, 3)] for _ in range(30)
    )
    return [view for view in close if sure_edges(view)]


def positions(sweep):
    """An early lead takes longest, because the trick can end in a thousand ways."""
    for number, view in enumerate(views()):
        if view.trick.cards or len(view.hand) <= 6 or number // 3 % sweep.step == 0:
            yield view
    yield from sure_views(sweep)


def thinned(given, sweep):
    """Common kinds are thinned evenly, so that the time goes to the rare ones."""
    return {kind: found[:: len(found) // sweep.kept or 1] for kind, found in given.items()}


@cache
def reasons_given(sweep):
    """By kind, (view, reason)."""
    given = {why: [] for why in Why}
    for view in positions(sweep):
        for card in view.legal_plays:
            reason = reason_for(view, card)
            given[reason.why].append((view, reason))
    return thinned(given, sweep)


@cache
def flaws_found(sweep):
    """By kind, (view, flaw), with one card called better than another at random."""
    luck, found = random.Random(2), {wrong: [] for wrong in Wrong}
    for view in positions(sweep):
        knaves = [card for card in view.legal_plays if card.is_knave]
        for cards in (view.legal_plays, knaves):
            if len(cards) > 1:
                one, other = luck.sample(cards, 2)
                for flaw in (flaw_of(view, one, other), flaw_of(view, other, one)):
                    found[flaw.wrong].append((view, flaw))
    return thinned(found, sweep)
