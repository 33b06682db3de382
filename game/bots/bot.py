"""What every bot is, and the little that they all share."""

from typing import Protocol

from game.rules import Card, Match, Round, SeatView
from game.rules.cards import in_order, serialise_cards


class Bot(Protocol):
    def choose(self, view: SeatView) -> Card:
        """One of `view.legal_plays`: always the same one for the same view."""


def check_view(view: object) -> None:
    if isinstance(view, Match | Round):
        kind = type(view).__name__
        raise TypeError(f"a bot takes a SeatView, not a {kind}: pass {kind.lower()}.view(seat)")
    if not isinstance(view, SeatView):
        raise TypeError(f"a bot takes a SeatView, not {view!r:.40}")


def choices(view: SeatView) -> tuple[Card, ...]:
    """The legal plays, of which there must be some."""
    check_view(view)
    legal = view.legal_plays
    if not legal:
        reason = f"seat {view.trick.to_play} is to play" if view.hand else "it has no cards left"
        raise ValueError(f"seat {view.seat} has no card to choose: {reason}")
    return legal


def view_seed(seed: int, view: SeatView) -> int:
    """A random number that the seed and the view fix, in any process and on any machine."""
    from hashlib import sha256  # OpenSSL is slow to load, and the first frame does not need it

    cards = serialise_cards((*in_order(view.hand), view.turned_up, *view.plays))
    digest = sha256(f"bot/{seed}/{view.seat}/{view.dealer}/{cards}".encode()).digest()
    return int.from_bytes(digest[:8], "big")
