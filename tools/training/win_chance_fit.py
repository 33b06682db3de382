"""The win chance's weights, from whole matches between three `hard` bots.

A run from random weights only moves them toward their own next estimate, which rates a lead too
safe.
"""

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch.rounds import EACH_PLACE, PLACES, PLAYS
from game.bots.network import win_chance
from game.bots.network.inputs.play_evidence import play_with_evidence
from game.bots.network.policy import best_cards
from tools.training.deals import random_deals

TARGETS = (10, 20, 20, 30)
_NEWTON_STEPS = 8


def newton_step(weights: Weights, needs: Ints, dealer: Ints, labels: Floats) -> Floats:
    """Newton's step that moves the chances before some deals toward `labels` (seat, deal)."""
    chances = win_chance.chances_before_deal(weights, needs, dealer)
    terms = np.array(win_chance.terms_of(needs.astype(np.float32), dealer))
    terms -= (terms * chances).sum(axis=1, keepdims=True)
    gradient = np.einsum("tsn,sn->t", terms, labels - chances)
    hessian = np.einsum("tsn,usn,sn->tu", terms, terms, chances) + 0.01 * np.eye(win_chance.TERMS)
    return np.linalg.solve(hessian, gradient).astype(np.float32)


def fitted_win_chance(weights: Weights, rng: np.random.Generator, matches: int) -> Floats:
    needs = np.tile(rng.choice(TARGETS, matches), (PLACES, 1))
    dealer, going = rng.integers(PLACES, size=matches), np.arange(matches)
    winners, deals = np.zeros(matches, np.int64), []
    while len(going):
        deals.append((going, needs, dealer))
        needs, dealer = _after_a_round(weights, rng, needs, dealer), (dealer + 1) % PLACES
        chances = win_chance.chances_before_deal(weights, needs, dealer)
        winners[going], is_open = chances.argmax(axis=0), chances.max(axis=0) < 1
        going, needs, dealer = going[is_open], needs[:, is_open], dealer[is_open]
    numbers, needs, dealer = (np.concatenate(each, axis=-1) for each in zip(*deals, strict=True))
    won, fitted = (winners[numbers] == EACH_PLACE).astype(np.float32), weights["race"]
    for _ in range(_NEWTON_STEPS):
        fitted = fitted + newton_step({"race": fitted}, needs, dealer, won)
    return fitted


def _after_a_round(weights: Weights, rng: np.random.Generator, needs: Ints, dealer: Ints) -> Ints:
    batch = random_deals(rng, needs, dealer)
    for _ in range(PLAYS):
        play_with_evidence(weights, batch, best_cards(weights, batch))
    return batch.by_seat(batch.needs)
