"""What each reason's sentence claims, worked out from the rules alone and not by the coach.

"Could" needs a witness: a whole deal that fits the view, in which the rules allow it to happen.
"""

from itertools import permutations

from game.coach.why import Danger, Risk, Why
from game.rules import Card, Rank, Round
from tests.solver.enumeration import LOST, WON, outdoing_pairs, results_by_deal


class Facts:
    def __init__(self, view):
        self.view, self.trump, self.table = view, view.trump, view.trick.cards
        self.legal, self.unseen, self.led = view.legal_plays, view.unseen, view.trick.led
        self.rivals = ((view.seat + 1) % 3, (view.seat + 2) % 3)
        self.after_us = self.rivals[: 2 - len(self.table)]
        self.cost = view.rules.cost
        self.is_clean = not view.trick.knaves
        self.at_stake = sum(map(self.cost, view.trick.knaves))

    def held(self, suit):
        return [card for card in self.view.hand if card.suit == suit]

    def out(self, suit):
        return [card for card in self.unseen if card.suit == suit]

    def higher(self, card):
        return [other for other in self.out(card.suit) if other.rank > card.rank]

    def heads(self, card):
        return self.view.trick.add(card).winning_card == card

    def has_none(self, seat, suit):
        return suit in self.view.voids[seat] or not self.out(suit)

    def is_ahead(self, seat):
        points = [sum(pair) for pair in zip(self.view.totals, self.view.scores, strict=True)]
        return seat in self.rivals and sorted(points)[1] < points[seat]

    def is_knave_out_under(self, knave, card):
        return self.cost(knave) and knave in self.out(card.suit) and knave.rank < card.rank

    def could(self, card, happens):
        for replies in permutations(self.unseen, len(self.after_us)):
            trick = self.view.trick.add(card)
            for reply in replies:
                trick = trick.add(reply)
            if happens(trick) and self._has_witness(card, replies):
                return True
        return False

    def could_fall(self, knave, card):
        return (
            knave.is_knave
            and knave in self.unseen
            and self.could(card, lambda end: knave in end.cards and end.winning_card == card)
        )

    def is_sure_of(self, seat, card):
        return not self.could(card, lambda end: end.taker != seat)

    def could_take(self, card):
        return self.heads(card) and self.could(card, lambda end: end.winning_card == card)

    def meets_a_void(self, card):
        first_reply, led = len(self.table) + 1, self.led or card.suit
        return not self.could(card, lambda end: all(c.suit == led for c in end.cards[first_reply:]))

    def could_be_trumped(self, card):
        """As the best card left of the led suit, by someone who is known to have none."""
        is_best = self.heads(card) and not self.higher(card)
        is_plain = self.trump != card.suit == (self.led or card.suit)
        return (
            is_best
            and is_plain
            and self.meets_a_void(card)
            and self.could(card, lambda end: end.winning_card.suit == self.trump)
        )

    def last_trick_knave(self):
        knave, is_next = self.view.turned_up, len(self.view.tricks) == 15
        is_costly = self.view.rules.last_trick_takes_turned_up and self.cost(knave) > 1
        return knave if is_next and is_costly else None

    def results(self, card):
        """For the match, in all deals and whatever anyone plays."""
        return set().union(*(deal[card] for deal in results_by_deal(self.view)))

    def wins_the_match(self, card, other):
        return self.results(card) == {WON} != self.results(other)

    def saves_the_match(self, card, other):
        return LOST not in self.results(card) and self.results(other) == {LOST}

    def leaves_hope(self, card, other):
        return self.results(card) != {LOST} == self.results(other)

    def outdoes(self, card, other):
        return (card, other) in outdoing_pairs(self.view)

    def _has_witness(self, card, replies):
        view, led = self.view, self.led or card.suit
        voids, hands = [set(void) for void in view.voids], [set(), set(), set()]
        for seat, reply in zip(self.after_us, replies, strict=True):
            hands[seat].add(reply)
            if reply.suit != led:
                voids[seat].add(led)
        for seat, other in (self.rivals, self.rivals[::-1]):
            hands[seat] |= {out for out in self.unseen if out.suit in voids[other]}
        left, right = self.rivals
        loose = [out for out in self.unseen if out not in hands[left] | hands[right]]
        room = max(0, view.hand_sizes[left] - len(hands[left]))
        hands[left].update(loose[:room])
        hands[right].update(loose[room:])
        hands[view.seat].update(view.hand)
        for trick in (*view.tricks, view.trick):
            for played in trick.cards:
                hands[trick.seat_of(played)].add(played)
        try:
            round_ = Round.from_hands(hands, view.turned_up, view.dealer, view.rules)
            for played in (*view.plays, card, *replies):
                round_ = round_.play(played)
        except ValueError:
            return False
        return True


def is_true(reason, view):
    we, card, other, knave = Facts(view), reason.card, reason.other, reason.knave
    suit, seat, number = reason.suit, reason.seat, reason.number
    cost = view.rules.cost
    takes_clean = len(we.table) == 2 and we.heads(card) and we.is_clean and not card.is_knave
    is_top = we.heads(card) and not we.higher(card)
    is_last_of_suit = we.held(suit) == [card] and suit != we.trump
    keeps = other in we.legal and other != card
    match reason.why:
        case Why.ONLY_CARD:
            return we.legal == (card,)
        case Why.ALL_ALIKE:
            return all(
                one.suit == card.suit
                and (cost(one), we.higher(one), we.heads(one))
                == (0, we.higher(card), we.heads(card))
                for one in we.legal
            )
        case Why.WINS_MATCH:
            return we.wins_the_match(card, other)
        case Why.SAVES_MATCH:
            return we.saves_the_match(card, other)
        case Why.LEAVES_HOPE:
            return we.leaves_hope(card, other)
        case Why.NEVER_WORSE:
            return we.outdoes(card, other)
        case Why.KNAVE_ON_LEADER:
            return number == cost(card) > 0 and we.is_sure_of(seat, card) and we.is_ahead(seat)
        case Why.KNAVE_ON_TAKER:
            return number == cost(card) > 0 and we.is_sure_of(seat, card) and seat in we.rivals
        case Why.KNAVE_AWAY:
            return number == cost(card) > 0 and not we.could(
                card, lambda end: end.taker == view.seat
            )
        case Why.CHEAP_KNAVE:
            return cost(card) == 1 and not we.at_stake
        case Why.KNAVE_STAYS:
            return cost(card) and is_top and card.suit == we.trump
        case Why.KNAVE_TOPS:
            return cost(card) and is_top
        case Why.KNAVE_MAY_BE_BEATEN:
            return cost(card) and we.could(card, lambda end: end.winning_card == other)
        case Why.DUCK_KNAVE:
            return cost(knave) and knave in we.table and not we.heads(card)
        case Why.NO_DUCKING:
            return cost(knave) and knave in we.table and all(map(we.heads, we.legal))
        case Why.TAKE_CHEAP_KNAVE:
            return (
                knave in we.table
                and cost(knave) == we.at_stake + cost(card) == 1
                and we.heads(card)
            )
        case Why.KNAVE_COULD_FALL:
            return keeps and we.could_fall(knave, other) and not we.could_fall(knave, card)
        case Why.KNAVE_COULD_BE_THROWN:
            is_next_void = we.after_us == (seat,) and suit == we.led and we.has_none(seat, suit)
            is_safer = we.could_fall(knave, other) and not we.could_fall(knave, card)
            return keeps and is_next_void and is_safer
        case Why.HOLD_KNAVE:
            is_ours = cost(knave) and knave in we.legal and knave != card
            return is_ours and we.could(knave, lambda end: end.winning_card == knave)
        case Why.KNAVE_FOR_LEADER:
            is_ours = cost(knave) and knave in we.legal and knave != card
            return (
                is_ours and we.is_ahead(seat) and not we.could(card, lambda end: end.taker == seat)
            )
        case Why.TAKE_FROM_LEADER:
            return takes_clean and view.trick.taker == seat and we.is_ahead(seat)
        case Why.TAKE_BEFORE_KNAVE:
            return takes_clean and we.is_knave_out_under(knave, card)
        case Why.TRUMP_IN:
            return takes_clean and suit == we.led and not we.held(suit) and card.suit == we.trump
        case Why.TAKE_CHEAPLY:
            return takes_clean and card.rank == min(one.rank for one in we.legal if we.heads(one))
        case Why.TAKE_CLEAN:
            return takes_clean
        case Why.SURE_TRICK:
            return not we.could(card, lambda end: end.taker != view.seat or end.knaves)
        case Why.DRAW_TRUMPS:
            is_long = 0 < len(we.out(we.trump)) / 2 < len(we.held(we.trump))
            return is_long and card.suit == we.trump and not we.table
        case Why.TOP_CARD:
            return is_top and Card(Rank.JACK, card.suit) not in (*we.unseen, *we.table, card)
        case Why.RISK_CHEAP_KNAVE:
            return is_top and cost(knave) <= 1 and we.could_fall(knave, card)
        case Why.RISK_KNAVE:
            can_win = we.could(card, lambda end: end.winning_card == card and not end.knaves)
            return is_top and can_win and we.could_fall(knave, card)
        case Why.FREE_KNAVE:
            is_free = knave.is_knave and not we.at_stake + cost(card)
            return is_free and knave in (*we.table, card) and we.could_take(card)
        case Why.WIN_OR_DRAW_TRUMP:
            return suit == card.suit and we.could_be_trumped(card)
        case Why.KEEP_LOW_FOR_LAST:
            is_lower = other in view.hand and other.rank < card.rank
            return is_lower and knave == we.last_trick_knave()
        case Why.WORTH_THE_RISK:
            return reason.dangers and we.could_take(card)
        case Why.TRUMP_AHEAD:
            return suit == we.led and not we.held(suit) and card.suit == we.trump and we.heads(card)
        case Why.FORCE_HIGHER:
            return we.table == (other,) and we.heads(card) and we.after_us == (seat,)
        case Why.UNLOAD:
            return not we.heads(card) and we.is_knave_out_under(knave, card)
        case Why.VOID_FOR_KNAVE:
            return is_last_of_suit and cost(knave) and knave in view.hand and knave != card
        case Why.VOID_FOR_TRUMP:
            return is_last_of_suit and we.held(we.trump)
        case Why.SHORTEN:
            return card.suit == suit != we.trump and len(we.held(suit)) <= 3
        case Why.KEEP_LOW:
            is_low = other.suit == card.suit and other.rank < min(card.rank, Rank.JACK)
            return keeps and is_low and not we.heads(card) and any(map(cost, we.unseen))
        case Why.KEEP_HIGH:
            return keeps and other.rank > card.rank and not any(map(we.heads, we.legal))
        case Why.WAIT_WITH_HIGH:
            return keeps and seat in we.after_us and we.could(other, lambda end: end.taker == seat)
        case Why.THROW_LOSER:
            return not we.heads(card) and number == len(we.higher(card)) > 0
        case Why.SAVE_TRUMPS:
            return not we.heads(card) and card.suit != we.trump and we.held(we.trump)
        case Why.KEEP_WINNER:
            is_exposed = any(other.suit in view.voids[rival] for rival in we.rivals)
            is_exposed |= len(we.out(other.suit)) < 2
            could_be_trumped = is_exposed and other.suit != we.trump and we.out(we.trump)
            return keeps and not we.higher(other) and not could_be_trumped
        case Why.HUNT_KNAVE:
            return cost(knave) and knave in we.higher(card) and not we.could_fall(knave, card)
        case Why.SET_UP:
            is_lower_lead = (
                not we.table and card.suit == other.suit == suit and card.rank < other.rank
            )
            return keeps and is_lower_lead and len(we.higher(other)) == 1
        case Why.DRIVE_OUT:
            return not we.table and number == len(we.higher(card)) > 0
        case Why.FORCE_TRUMP:
            is_led = suit == (we.led or card.suit) != we.trump
            return is_led and seat in we.after_us and we.has_none(seat, suit)
        case Why.LONG_SUIT:
            return (
                not we.table and card.suit == suit and len(we.held(suit)) >= len(we.out(suit)) > 0
            )
        case Why.GIVE_UP_LEAD:
            is_low_lead = not we.table and len(we.higher(card)) > len(we.out(card.suit)) / 2
            return is_low_lead and cost(knave) and knave in we.unseen
    raise AssertionError(f"{reason.why} claims nothing that can be checked")


def dangers_proved(reason, view):
    """Every danger of following the hint, whatever its reason says."""
    we, card, cost = Facts(view), reason.card, view.rules.cost
    at_stake, led = we.at_stake + cost(card), we.led or card.suit
    if we.could_take(card):
        if at_stake > 1:
            yield Danger(Risk.TAKES_KNAVE, None, at_stake, we.is_sure_of(view.seat, card))
        knaves = [
            knave
            for knave in view.rules.knaves
            if cost(knave) and knave in we.unseen and at_stake + cost(knave) > 1
            if (knave.suit == led or we.meets_a_void(card)) and we.could_fall(knave, card)
        ]
        if knaves:
            worst = knaves[0]
            escapes = we.could(card, lambda end: worst not in end.cards or end.winning_card != card)
            yield Danger(Risk.CATCHES_KNAVE, worst, is_sure=not escapes)
    # With a knave in the trick, being trumped is a rescue.
    if not at_stake and we.could_be_trumped(card):
        yield Danger(Risk.TRUMPED)
    if reason.why in (Why.KEEP_HIGH, Why.WAIT_WITH_HIGH, Why.KEEP_WINNER):
        knave = Card(Rank.JACK, reason.other.suit)
        if cost(knave) > 1 and we.is_knave_out_under(knave, reason.other):
            yield Danger(Risk.KEPT_CARD_CATCHES, knave)
    if we.last_trick_knave():
        yield Danger(Risk.LAST_TRICK, we.last_trick_knave())


def dangers_told(reason):
    """In a sentence of their own, or in the reason's."""
    told = set(reason.dangers)
    if reason.why is Why.RISK_KNAVE:
        told.add(Danger(Risk.CATCHES_KNAVE, reason.knave))
    if reason.why is Why.KEEP_LOW_FOR_LAST:
        told.add(Danger(Risk.LAST_TRICK, reason.knave))
    if reason.why in (Why.FORCE_TRUMP, Why.WIN_OR_DRAW_TRUMP):
        told.add(Danger(Risk.TRUMPED))
    return told


def hides_a_danger(reason, view):
    """Where there is no choice, there is nothing to warn of."""
    if reason.why in (Why.ONLY_CARD, Why.ALL_ALIKE):
        return False
    return not set(dangers_proved(reason, view)) <= dangers_told(reason)
