"""How many times over an effect fires for one card."""

from game.caravan.effects import triggers
from game.caravan.effects.taken import Taken, load_of
from game.rules import Card


def its_load(_taken: Taken, card: Card) -> int:
    return load_of(card)


def its_cost(taken: Taken, card: Card) -> int:
    return taken.rules.cost(card)


def trick_load(taken: Taken, _card: Card) -> int:
    return taken.load


def knaves_before(taken: Taken, _card: Card) -> int:
    return taken.knaves_before


def chain_length(taken: Taken, _card: Card) -> int:
    return triggers.chain(taken)


def tricks_gone(taken: Taken, _card: Card) -> int:
    return taken.index


def tricks_to_come(taken: Taken, _card: Card) -> int:
    return len(taken.hand)


def losses_just_before(taken: Taken, _card: Card) -> int:
    return triggers.in_a_row(taken.earlier[-1], lambda it: not it.is_mine) if taken.earlier else 0


def doubling(taken: Taken, _card: Card, rank: int) -> int:
    """1 for the first win with a card under `rank`, then 2, then 4."""
    return 1 << sum(bool(triggers.won_under(it, rank)) for it in taken.earlier)


def load_beyond_the_best(taken: Taken, _card: Card, tricks: int) -> int:
    """The load of the trick that this one pushes out of the player's heaviest, or else its own."""
    best = sorted((it.load for it in taken.my_earlier), reverse=True)[:tricks]
    return min(*best, taken.load) if len(best) == tricks else 0
