"""Why a card is worth playing: the most telling fact that the view proves about it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from game.coach.dangers import dangers_of, faces_a_trump
from game.coach.outlook import Outlook, outlook_for
from game.coach.why import Danger, Reason, Risk, Why
from game.rules.cards import Card, Rank, Suit
from game.rules.scoring import TRICK_POINTS
from game.rules.view import SeatView
from game.solver.sure_results import Edge, sure_edges

_SURE_REASONS = {
    Edge.WINS: Why.WINS_MATCH,
    Edge.SAVES: Why.SAVES_MATCH,
    Edge.LEAVES_HOPE: Why.LEAVES_HOPE,
    Edge.NEVER_WORSE: Why.NEVER_WORSE,
}


def reason_for(view: SeatView, card: Card) -> Reason:
    look = outlook_for(view, card)
    if len(look.legal) == 1:
        return Reason(Why.ONLY_CARD, card)
    if look.alike(card) == look.legal:
        return Reason(Why.ALL_ALIKE, card)
    dangers = tuple(dangers_of(look, card))
    fallback = Reason(Why.WORTH_THE_RISK if dangers else Why.SIMULATION, card)
    reason = next(chain(_for_the_match(look, card), _reasons(look, card)), fallback)
    if reason.why is Why.RISK_KNAVE:  # its own sentence names that knave
        dangers = tuple(danger for danger in dangers if danger.knave != reason.knave)
    return replace(reason, dangers=(*dangers, *_later_dangers(look, reason)))


def _for_the_match(look: Outlook, card: Card) -> Iterator[Reason]:
    edges = sure_edges(look.view)
    outdone = [other for other in look.legal if (card, other) in edges]
    for other in sorted(outdone, key=lambda other: edges[card, other]):
        yield Reason(_SURE_REASONS[edges[card, other]], card, other)


def _reasons(look: Outlook, card: Card) -> Iterator[Reason]:
    """The most telling first."""
    if look.cost(card):
        return _for_a_knave(look, card)
    if not look.knave_on_table and faces_a_trump(look, card):
        # Any other reason would pass it off as a winner.
        either_way = Reason(Why.WIN_OR_DRAW_TRUMP, card, suit=card.suit)
        return chain(_against_a_void(look, card), [either_way])
    if not look.trick.cards:
        return chain(_for_the_last_trick(look, card), _for_a_lead(look, card))
    this_trick = _for_taking(look, card) if look.heads(card) else _for_losing(look, card)
    return chain(_out_of_danger(look, card), _for_the_last_trick(look, card), this_trick)


def _later_dangers(look: Outlook, reason: Reason) -> Iterator[Danger]:
    is_worth_taking = not look.cost_on_table + look.cost(reason.card)
    if (
        reason.why in _SURE_REASONS.values()
        and is_worth_taking
        and faces_a_trump(look, reason.card)
    ):
        yield Danger(Risk.TRUMPED)
    keeps_high = reason.why in (Why.KEEP_HIGH, Why.WAIT_WITH_HIGH, Why.KEEP_WINNER)
    knave = look.knave_under(reason.other) if keeps_high and reason.other else None
    if knave and look.cost(knave) > TRICK_POINTS:
        yield Danger(Risk.KEPT_CARD_CATCHES, knave)
    if look.last_trick_knave and reason.why is not Why.KEEP_LOW_FOR_LAST:
        yield Danger(Risk.LAST_TRICK, look.last_trick_knave)


def _for_the_last_trick(look: Outlook, card: Card) -> Iterator[Reason]:
    if knave := look.last_trick_knave:
        (kept,) = (other for other in look.view.hand if other != card)
        is_weaker = kept.suit == card.suit or kept.suit != look.view.trump
        if is_weaker and kept.rank < card.rank and look.above(kept):
            yield Reason(Why.KEEP_LOW_FOR_LAST, card, kept, knave)


def _for_a_knave(look: Outlook, card: Card) -> Iterator[Reason]:
    if not look.could_take(card):
        taker = look.sure_taker(card)
        if taker is None:
            yield Reason(Why.KNAVE_AWAY, card, number=look.cost(card))
        else:
            why = Why.KNAVE_ON_LEADER if taker == look.front_runner else Why.KNAVE_ON_TAKER
            yield Reason(why, card, seat=taker, number=look.cost(card))
    for higher in look.above(card):
        if any(end.winning_card == higher for end in look.endings(card)):
            yield Reason(Why.KNAVE_MAY_BE_BEATEN, card, other=higher)
    if look.cost(card) <= TRICK_POINTS and not look.knave_on_table:
        yield Reason(Why.CHEAP_KNAVE, card)
    if not look.above(card):
        yield Reason(Why.KNAVE_STAYS if card.suit == look.view.trump else Why.KNAVE_TOPS, card)


def _out_of_danger(look: Outlook, card: Card) -> Iterator[Reason]:
    """The knave that another card would risk, and this one does not."""
    if look.knave_on_table:
        if not look.heads(card) and any(map(look.heads, look.legal)):
            yield Reason(Why.DUCK_KNAVE, card, knave=look.knave_on_table)
        return
    if not look.trick.cards or not look.still_to_play:
        return
    led, seat = look.trick.cards[0].suit, look.still_to_play[0]
    for knave in look.knaves_out:
        follows = knave.suit == led
        if (follows or look.has_none(seat, led)) and not look.could_catch(card, knave):
            for other in look.legal:
                if look.could_catch(other, knave):
                    if follows:
                        yield Reason(Why.KNAVE_COULD_FALL, card, other, knave)
                    else:
                        yield Reason(Why.KNAVE_COULD_BE_THROWN, card, other, knave, led, seat)


def _for_taking(look: Outlook, card: Card) -> Iterator[Reason]:
    if knave := look.knave_on_table:
        if look.cost_on_table <= TRICK_POINTS:
            yield Reason(Why.TAKE_CHEAP_KNAVE, card, knave=knave)
        if all(map(look.heads, look.legal)):
            yield Reason(Why.NO_DUCKING, card, knave=knave)
        return
    if free_knaves := look.trick.add(card).knaves:
        if look.could_take(card):
            yield Reason(Why.FREE_KNAVE, card, knave=free_knaves[0])
        return
    led = look.trick.cards[0].suit
    if look.still_to_play:
        seat = look.still_to_play[0]
        yield from _for_a_winner(look, card)
        if card.suit != led:
            yield Reason(Why.TRUMP_AHEAD, card, suit=led)
        if any(look.could_hold(seat, high) for high in look.above(card)):
            yield Reason(Why.FORCE_HIGHER, card, look.trick.winning_card, seat=seat)
        yield from _against_a_void(look, card)
        return
    takers = [other for other in look.legal if look.heads(other)]
    if look.trick.taker == look.front_runner and len(takers) < len(look.legal):
        yield Reason(Why.TAKE_FROM_LEADER, card, seat=look.trick.taker)
    if card.suit != led:
        yield Reason(Why.TRUMP_IN, card, suit=led)
    if knave := look.knave_under(card):
        yield Reason(Why.TAKE_BEFORE_KNAVE, card, knave=knave)
    if card == takers[-1] and takers[0] not in look.alike(card):
        yield Reason(Why.TAKE_CHEAPLY, card)
    yield Reason(Why.TAKE_CLEAN, card)


def _for_a_winner(look: Outlook, card: Card) -> Iterator[Reason]:
    """For a card that heads the trick, with others still to play."""
    if all(end.winning_card == card and not end.knaves for end in look.endings(card)):
        yield Reason(Why.SURE_TRICK, card)
    is_trump = card.suit == look.view.trump
    theirs_each = len(look.out[card.suit]) / 2
    if is_trump and not look.trick.cards and 0 < theirs_each < len(look.held(card.suit)):
        yield Reason(Why.DRAW_TRUMPS, card)
    follows = look.trick.led in (None, card.suit)
    shown_out = any(look.has_none(seat, card.suit) for seat in look.still_to_play)
    if follows and not look.above(card) and (is_trump or not shown_out):
        knave = Card(Rank.JACK, card.suit)
        if knave == card:
            yield Reason(Why.FREE_KNAVE, card, knave=card)
        elif knave not in look.out[card.suit]:
            yield Reason(Why.TOP_CARD, card)
        elif look.could_catch(card, knave):
            if look.cost(knave) <= TRICK_POINTS:
                yield Reason(Why.RISK_CHEAP_KNAVE, card, knave=knave)
            elif any(end.winning_card == card and not end.knaves for end in look.endings(card)):
                yield Reason(Why.RISK_KNAVE, card, knave=knave)


def _against_a_void(look: Outlook, card: Card) -> Iterator[Reason]:
    """For a card of the led suit."""
    trump = look.view.trump
    for seat in look.still_to_play:
        could_trump = any(look.could_hold(seat, other) for other in look.out[trump])
        if card.suit != trump and look.has_none(seat, card.suit) and could_trump:
            yield Reason(Why.FORCE_TRUMP, card, suit=card.suit, seat=seat)


def _keeping_a_winner(look: Outlook, card: Card) -> Iterator[Reason]:
    trump = look.view.trump
    for other in look.legal:
        is_top = look.out[other.suit] and not look.above(other)
        is_safe = other.suit == trump or not look.out[trump] or look.both_may_follow(other.suit)
        if is_top and is_safe and not look.cost(other) and other not in look.alike(card):
            yield Reason(Why.KEEP_WINNER, card, other)


def _for_losing(look: Outlook, card: Card) -> Iterator[Reason]:
    held = look.held(card.suit)
    for knave in look.knaves_held:
        if knave in look.legal and look.could_take(knave):
            yield Reason(Why.HOLD_KNAVE, card, knave=knave)
        elif knave in look.legal and look.front_runner is not None:
            taker = look.sure_taker(card)
            if taker not in (None, look.front_runner):
                yield Reason(Why.KNAVE_FOR_LEADER, card, knave=knave, seat=look.front_runner)
    if knave_out := look.knave_under(card):
        yield Reason(Why.UNLOAD, card, knave=knave_out)
    yield from _toward_a_void(look, card, longest=1)
    if held[-1] not in look.alike(card) and held[-1].rank < Rank.JACK and look.knaves_out:
        yield Reason(Why.KEEP_LOW, card, held[-1])
    if card.suit != look.trick.led:
        yield from _toward_a_void(look, card, longest=3)
        if len(look.above(card)) >= len(held):
            yield Reason(Why.THROW_LOSER, card, number=len(look.above(card)))
        if any(map(look.heads, look.legal)) and card.suit != look.view.trump:
            yield Reason(Why.SAVE_TRUMPS, card)
    if held[0] not in look.alike(card) and not look.cost(held[0]) and held[-1] in look.alike(card):
        if not any(map(look.heads, look.legal)):
            yield Reason(Why.KEEP_HIGH, card, held[0])
        for seat in look.still_to_play:
            could_top = any(look.could_hold(seat, high) for high in look.above(held[0]))
            if could_top and card.suit == look.trick.led:
                yield Reason(Why.WAIT_WITH_HIGH, card, held[0], seat=seat)
    yield from _keeping_a_winner(look, card)


def _toward_a_void(look: Outlook, card: Card, longest: int) -> Iterator[Reason]:
    """Running out of a plain suit frees us to throw a knave on it, or to trump it."""
    suit, trump, length = card.suit, look.view.trump, len(look.held(card.suit))
    if suit == trump or length > longest or len(look.out[suit]) <= length:
        return
    knave = next((k for k in look.knaves_held if k.suit not in (suit, trump)), None)
    if length == 1 and knave:
        yield Reason(Why.VOID_FOR_KNAVE, card, knave=knave, suit=suit)
    if length == 1 and any(not look.cost(own) for own in look.held(trump)):
        yield Reason(Why.VOID_FOR_TRUMP, card, suit=suit)
    lengths = [len(look.held(plain)) for plain in Suit if plain != trump and look.held(plain)]
    if (knave or look.held(trump)) and length == min(lengths) < max(lengths):
        yield Reason(Why.SHORTEN, card, suit=suit)


def _for_a_lead(look: Outlook, card: Card) -> Iterator[Reason]:
    yield from _for_a_winner(look, card)
    suit, held, above = card.suit, look.held(card.suit), look.above(card)
    yield from _toward_a_void(look, card, longest=1)
    for knave in look.knaves_out:
        if knave in above:
            if look.could_catch(held[0], knave):
                yield Reason(Why.KNAVE_COULD_FALL, card, held[0], knave)
            yield Reason(Why.HUNT_KNAVE, card, knave=knave)
    if held[0] not in look.alike(card) and not look.cost(held[0]) and len(look.above(held[0])) == 1:
        yield Reason(Why.SET_UP, card, held[0], suit=suit)
    yield from _against_a_void(look, card)
    yield from _toward_a_void(look, card, longest=3)
    if len(held) >= len(look.out[suit]) > 0 and len(held) > len(above):
        yield Reason(Why.LONG_SUIT, card, suit=suit)
    if look.knaves_out and 2 * len(above) > len(look.out[suit]):
        yield Reason(Why.GIVE_UP_LEAD, card, knave=look.knaves_out[0])
    for knave in look.knaves_held:
        if knave.suit == suit and knave.rank > card.rank and look.could_take(knave):
            yield Reason(Why.HOLD_KNAVE, card, knave=knave)
    if 0 < len(above) <= 2 and 2 * len(above) <= len(look.out[suit]):
        yield Reason(Why.DRIVE_OUT, card, number=len(above))
    if above:
        yield from _keeping_a_winner(look, card)
