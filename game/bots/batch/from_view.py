"""A seat's view as a batch of one round, with every unseen card on the seat's left."""

from collections.abc import Callable

import numpy as np

from game.bots.arrays import Ints
from game.bots.batch.bitboards import CARDS, costs_under, deck_of, decks_of, holdings_of, number_of
from game.bots.batch.rounds import EACH_PLACE, PLACES, Batch, needs_of
from game.rules import SeatView
from game.rules.seats import SEATS, left_of
from game.rules.trick import Trick

Play = Callable[[Batch, Ints], None]  # `Batch.play`, or something that calls it


def deal_of(view: SeatView) -> Batch:
    """Before the first card. Playing `view.plays` on it leads to the view."""
    return _fresh_batch(view, (*view.tricks, view.trick))


def replayed(view: SeatView, play: Play) -> Batch:
    """After the view's last card."""
    batch = _fresh_batch(view, (view.trick,))
    if view.tricks:
        _add_finished_tricks(batch, view, play)
    for card in view.trick.cards:
        play(batch, np.array([number_of(card, view.trump)]))
    return batch


def _fresh_batch(view: SeatView, tricks: tuple[Trick, ...]) -> Batch:
    """With the cards of `tricks` back in the hands, and nothing known of earlier ones."""
    decks = [0 for _ in SEATS]
    decks[view.seat] = deck_of(view.hand, view.trump)
    seen = deck_of((*view.hand, *view.plays, view.turned_up), view.trump)
    decks[left_of(view.seat)] = (1 << CARDS) - 1 ^ seen
    for trick in tricks:
        for place, card in enumerate(trick.cards):
            decks[left_of(trick.leader, place)] |= 1 << number_of(card, view.trump)
    seats = [left_of(tricks[0].leader, place) for place in range(PLACES)]
    kitty = view.rules.kitty(view.turned_up)
    return Batch.deal(
        hands=holdings_of(np.array(decks)[seats, None]),
        costs=np.array(costs_under(view.trump, view.rules))[:, None],
        needs=np.array(needs_of(view.totals, view.target))[seats, None],
        leader=np.array(seats[:1]),
        kitty=view.rules.cost(kitty) if kitty else 0,
    )


def _add_finished_tricks(batch: Batch, view: SeatView, play: Play) -> None:
    """They are played side by side, each as a round of its own: that is three steps, not fifty."""
    size = len(view.tricks)
    cards = np.array([[number_of(card, view.trump) for card in t.cards] for t in view.tricks]).T
    decks = 1 << cards
    in_each = decks.sum(axis=0)
    # A play's evidence depends on which cards are live, but not on who holds them.
    decks[0] |= in_each.sum() - in_each.cumsum() | decks_of(batch.live)
    leaders = np.array([trick.leader for trick in view.tricks])
    no_needs = np.zeros((PLACES, size), np.int64)
    tricks = Batch.deal(holdings_of(decks), batch.costs.repeat(size, axis=1), no_needs, leaders)
    for place in range(PLACES):
        play(tricks, cards[place])

    # (place in the batch, trick): where that seat stands after each trick.
    places, each = (batch.leader + EACH_PLACE - tricks.leader) % PLACES, np.arange(size)
    batch.voids[..., 0] = tricks.voids[places, :, each].any(axis=1)
    batch.spared[..., 0] = tricks.spared[places, :, each].any(axis=1)
    batch.evidence[..., 0] = tricks.evidence[places, :, :, each].sum(axis=1)
    batch.needs[:, 0] += tricks.needs[places, each].sum(axis=1)
    batch.begin_trick(batch.tricks_left - size)
