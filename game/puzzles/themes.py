"""What the first card of a solution does. Each theme is true however the trick is finished."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import partial

from game.rules import Card, Round
from game.rules.seats import PLAYER, SEATS
from game.rules.trick import Trick


class PuzzleTheme(StrEnum):
    THROW_THE_LEAD = auto()  # lead a card that must lose, though another is sure to win
    DUCK = auto()  # follow under the winning card, though another beats it
    TRUMP_HIGH = auto()  # trump, though a lower trump would beat the winning card too
    DISCARD_THE_KNAVE = auto()  # unable to follow, give a knave to an opponent's trick
    DRAW_TRUMPS = auto()  # lead a trump that must win, and that an opponent must follow
    HOLD_YOUR_TRUMP = auto()  # discard, though a trump would beat the winning card
    UNLOAD = auto()  # discard a card, though a lower one of its suit could go
    CASH_A_WINNER = auto()  # lead a plain card that must win


def theme_of(round_: Round, card: Card) -> PuzzleTheme | None:
    """The most telling one, for a card that the player may play now."""
    themes = _following(round_, card) if round_.trick.cards else _leading(round_, card)
    return next(themes, None)


def _leading(round_: Round, card: Card) -> Iterator[PuzzleTheme]:
    takers = partial(_takers, round_.hands)
    trick, theirs = round_.trick, (it for seat in SEATS[1:] for it in round_.hands[seat])
    if takers(trick.add(card)) == {PLAYER}:
        if card.suit != round_.trump:
            yield PuzzleTheme.CASH_A_WINNER
        elif any(it.suit == round_.trump for it in theirs):
            yield PuzzleTheme.DRAW_TRUMPS
    could_win = (takers(trick.add(it)) == {PLAYER} for it in round_.legal_plays)
    if PLAYER not in takers(trick.add(card)) and any(could_win):
        yield PuzzleTheme.THROW_THE_LEAD


def _following(round_: Round, card: Card) -> Iterator[PuzzleTheme]:
    trick, legal = round_.trick, round_.legal_plays
    winners = [it for it in legal if trick.add(it).winning_card == it]
    lower = [it for it in legal if it.suit == card.suit and it.rank < card.rank]
    if card.suit == trick.led:
        if winners and card not in winners:
            yield PuzzleTheme.DUCK
    elif card in winners:
        if any(it in winners for it in lower):
            yield PuzzleTheme.TRUMP_HIGH
    elif card.is_knave:
        yield PuzzleTheme.DISCARD_THE_KNAVE
    elif card.suit != round_.trump:
        if winners:
            yield PuzzleTheme.HOLD_YOUR_TRUMP
        if lower:
            yield PuzzleTheme.UNLOAD


def _takers(hands: Sequence[tuple[Card, ...]], trick: Trick) -> set[int]:
    """The seats that may yet take it."""
    if trick.is_complete:
        return {trick.taker}
    cards = trick.allows(hands[trick.to_play])
    return {seat for card in cards for seat in _takers(hands, trick.add(card))}
