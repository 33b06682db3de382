"""What is wrong with a card: the most telling fact that the view proves, beside a better card."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain

from game.coach.dangers import dangers_of, faces_a_trump
from game.coach.outlook import Outlook, outlook_for
from game.coach.why import Risk
from game.rules.cards import Card, Rank
from game.rules.scoring import TRICK_POINTS
from game.rules.view import SeatView
from game.solver.sure_results import Edge, sure_edges


class Wrong(Enum):
    """What each one claims is spelled out, and checked, in tests/coach/flaw_facts.py."""

    NOTHING = auto()
    MISSES_WIN = auto()
    LOSES_MATCH = auto()
    ENDS_HOPE = auto()
    NEVER_BETTER = auto()
    TAKES_OWN_KNAVE = auto()
    TAKES_KNAVE = auto()
    MAY_TAKE_KNAVE = auto()
    MAY_CATCH_KNAVE = auto()
    KEEPS_KNAVE = auto()
    CHEAPER_KNAVE = auto()
    SPARES_LEADER = auto()
    FEEDS_LEADER = auto()
    GIVES_UP_TRICK = auto()
    MAY_BE_TRUMPED = auto()
    MAY_LOSE_TRICK = auto()
    KEEPS_DANGER = auto()
    OVERPAYS = auto()
    SPENDS_TRUMP = auto()
    SPENDS_WINNER = auto()
    MISSES_VOID = auto()
    SPENDS_LOW = auto()
    SPENDS_HIGH = auto()
    TAKES_LEAD = auto()
    GIVES_UP_CHANCE = auto()
    SIMULATION = auto()


_SURE_FLAWS = {
    Edge.WINS: Wrong.MISSES_WIN,
    Edge.SAVES: Wrong.LOSES_MATCH,
    Edge.LEAVES_HOPE: Wrong.ENDS_HOPE,
    Edge.NEVER_WORSE: Wrong.NEVER_BETTER,
}


@dataclass(frozen=True, slots=True)
class Flaw:
    wrong: Wrong
    card: Card
    better: Card
    knave: Card | None = None
    seat: int | None = None
    number: int = 0  # of points


def flaw_of(view: SeatView, card: Card, better: Card) -> Flaw:
    """It takes the caller's word that `better` is better. It needs no network."""
    outlook_for(view, better)
    look = outlook_for(view, card)
    if better in look.alike(card):
        return Flaw(Wrong.NOTHING, card, better)
    if (edge := sure_edges(view).get((better, card))) is not None:
        return Flaw(_SURE_FLAWS[edge], card, better)
    kinds = (_knaves_taken, _knaves_given, _tricks_lost, _cards_spent, _the_lead)
    flaws = chain.from_iterable(kind(look, card, better) for kind in kinds)
    return next(flaws, Flaw(Wrong.SIMULATION, card, better))


def _knaves_taken(look: Outlook, card: Card, better: Card) -> Iterator[Flaw]:
    is_better_safe = not look.could_take(better) or not look.cost_on_table + look.cost(better)
    for danger in dangers_of(look, card):
        if danger.risk is Risk.TAKES_KNAVE and is_better_safe:
            knave = look.knave_on_table or card
            sure = Wrong.TAKES_OWN_KNAVE if knave == card else Wrong.TAKES_KNAVE
            wrong = sure if danger.is_sure else Wrong.MAY_TAKE_KNAVE
            yield Flaw(wrong, card, better, knave, number=danger.number)
        elif danger.knave and not look.could_catch(better, danger.knave):
            cost = look.cost(danger.knave)
            yield Flaw(Wrong.MAY_CATCH_KNAVE, card, better, danger.knave, number=cost)


def _knaves_given(look: Outlook, card: Card, better: Card) -> Iterator[Flaw]:
    if look.cost(better) > look.cost(card) and not look.could_take(better):
        is_given = look.cost(card) and not look.could_take(card)
        wrong = Wrong.CHEAPER_KNAVE if is_given else Wrong.KEEPS_KNAVE
        yield Flaw(wrong, card, better, number=look.cost(better))
    leader = look.front_runner
    is_chance = leader is not None and look.cost(card) and not look.cost(better)
    if is_chance and look.sure_taker(card) not in (None, leader, look.view.seat):
        yield Flaw(Wrong.SPARES_LEADER, card, better, seat=leader)


def _tricks_lost(look: Outlook, card: Card, better: Card) -> Iterator[Flaw]:
    is_free = not look.cost_on_table + look.cost(better)
    is_sure = is_free and not look.could_lose(better)
    if is_sure and not any(look.could_catch(better, knave) for knave in look.knaves_out):
        if look.could_take(card):
            if look.could_lose(card):
                yield Flaw(Wrong.MAY_LOSE_TRICK, card, better)
        elif look.front_runner is not None and look.sure_taker(card) == look.front_runner:
            yield Flaw(Wrong.FEEDS_LEADER, card, better, seat=look.front_runner)
        else:
            yield Flaw(Wrong.GIVES_UP_TRICK, card, better)
    if not look.cost_on_table + look.cost(card) and faces_a_trump(look, card):
        yield Flaw(Wrong.MAY_BE_TRUMPED, card, better)


def _cards_spent(look: Outlook, card: Card, better: Card) -> Iterator[Flaw]:
    if look.cost(card) or look.cost(better):
        return
    trump, is_lower = look.view.trump, card.suit == better.suit and better.rank < card.rank
    both_lose = not look.could_take(card) and not look.could_take(better)
    knave = look.knave_under(better)
    is_costly = knave is not None and look.cost(knave) > TRICK_POINTS
    is_free_now = not look.could_take(better) or not (look.still_to_play or look.cost_on_table)
    if is_costly and is_free_now and knave != look.knave_under(card):
        yield Flaw(Wrong.KEEPS_DANGER, card, better, knave)
    if is_lower and not look.could_lose(better):
        yield Flaw(Wrong.OVERPAYS, card, better)
    if card.suit == trump != better.suit:
        yield Flaw(Wrong.SPENDS_TRUMP, card, better)
    if both_lose and not look.above(card) and look.above(better):
        yield Flaw(Wrong.SPENDS_WINNER, card, better)
    is_last = look.held(better.suit) == (better,) and better.suit != trump
    if is_last and look.out[better.suit] and len(look.held(card.suit)) > 1:
        yield Flaw(Wrong.MISSES_VOID, card, better)
    if both_lose and card.rank < min(better.rank, Rank.JACK) and look.knaves_out:
        yield Flaw(Wrong.SPENDS_LOW, card, better)
    if both_lose and card.rank > better.rank:
        yield Flaw(Wrong.SPENDS_HIGH, card, better)


def _the_lead(look: Outlook, card: Card, better: Card) -> Iterator[Flaw]:
    if not look.could_lose(card) and not look.could_take(better):
        yield Flaw(Wrong.TAKES_LEAD, card, better)
    if look.could_take(better) and not look.could_take(card):
        yield Flaw(Wrong.GIVES_UP_CHANCE, card, better)
