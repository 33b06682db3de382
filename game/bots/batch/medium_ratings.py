"""`medium`'s rules of thumb for many rounds at once: `expert`'s idea of how a person may play."""

import numpy as np

from game.bots import medium
from game.bots.arrays import Doubles, Floats, Ints
from game.bots.batch.bitboards import EACH_SUIT, KNAVE, RANKS, count
from game.bots.batch.rounds import PLACES, Batch
from game.rules import Rank
from game.rules.scoring import TRICK_POINTS

# By a seat's share of a suit, in halves, and a number of cards: the chance that it has none.
_LACKS = np.array([[1.0], [0.5], [0.0]]) ** np.arange(RANKS + 1)
_FORCED = medium.FORCED ** np.arange(RANKS + 1)


def medium_ratings(batch: Batch, rounds: Ints, cards: Ints) -> Floats:
    """In points, for legal cards. `rounds` gives each card's round."""
    suit, rank = np.divmod(cards, RANKS)
    own = batch.hands[batch.place, suit, rounds]
    unseen = batch.live ^ batch.hands[batch.place]
    theirs, cost = unseen[suit, rounds], batch.costs[suit, rounds]
    kept = medium.KEPT_RANK * (rank + Rank.TWO) + medium.KEPT_TRUMP * (suit == 0)
    kept += medium.KEPT_MASTER / (1 + count(theirs >> rank)) ** 2
    kept += medium.GUARDS * (own >> KNAVE & 1) * cost / np.maximum(count(own) - 1, 1)
    ratings = np.where((rank == KNAVE) & (cost > 0), medium.KEPT_KNAVE * cost, -kept)
    if batch.kitty.any():
        ratings += kitty_risks(batch, rounds, cards)
    if batch.place == 0:
        ratings += medium.LONG_SUIT * (count(own) - count(theirs))
        ratings += medium.FLUSHES * cost * (theirs >> KNAVE & 1)
    wins = np.flatnonzero(batch.would_win(rounds, cards))
    ratings[wins] += _gains(batch, unseen, rounds[wins], suit[wins], rank[wins])
    return ratings.astype(np.float32)


def kitty_risks(batch: Batch, rounds: Ints, cards: Ints) -> Doubles:
    """What keeping each card may cost, where the last trick takes a turned-up knave."""
    suit, rank = np.divmod(cards, RANKS)
    theirs = (batch.live ^ batch.hands[batch.place])[suit, rounds]
    takes = np.where(suit == 0, 1, medium.SIDE_SUIT_LASTS) / (1 + count(theirs >> rank))
    kept = batch.tricks_left[rounds] - 1
    risks: Doubles = batch.kitty[rounds] * (kept > 0) * takes / np.maximum(kept, 1)
    return risks


def _gains(batch: Batch, unseen: Ints, rounds: Ints, suit: Ints, rank: Ints) -> Doubles:
    """The points that the trick is likely to bring to cards that would be winning it."""
    led = batch.led[rounds] if batch.place else suit
    value = TRICK_POINTS - batch.penalty[rounds] - (rank == KNAVE) * batch.costs[suit, rounds]
    following, trumps = unseen[led, rounds], unseen[0, rounds]
    over, over_trumps = count(following >> rank), count(trumps >> rank * (suit == 0))
    under = count(following) - over
    tops = np.where(value > 0, np.where(under, medium.OVERTAKES, 1), _FORCED[under]) * (suit == led)
    ruffs = np.where(count(trumps) > over_trumps, medium.OVERTAKES, 1) * ((led > 0) & (value > 0))
    # (suit, card): the cost of an unseen knave that would fall under the card.
    falling = ((unseen >> KNAVE & 1) * batch.costs).take(rounds, axis=1)
    falling *= np.where(suit == EACH_SUIT, rank > KNAVE, EACH_SUIT > 0)
    holds, dropped = np.ones(len(rounds)), np.zeros(len(rounds))
    for place in range(batch.place + 1, PLACES):
        halves = ~batch.voids[place] * (1 + batch.voids[PLACES - place - batch.place])
        in_led = halves[led, rounds]
        void = _LACKS[in_led, count(following)]
        topped = (1 - _LACKS[in_led, over]) * tops
        ruffed = (1 - _LACKS[halves[0, rounds], over_trumps]) * ruffs
        holds *= 1 - (1 - void) * topped - void * ruffed
        threats = halves.take(rounds, axis=1) * falling
        dropped += (threats[led, np.arange(len(led))] * (1 - void) + void * threats.max(axis=0)) / 2
    gains: Doubles = holds * (value - dropped)
    return gains
