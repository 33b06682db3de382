"""What each flaw's sentence claims, worked out from the rules alone and not by the coach."""

from game.coach.flaws import Wrong
from game.rules import Rank
from tests.coach.facts import Facts


def is_true(flaw, view):
    we, us, cost = Facts(view), view.seat, view.rules.cost
    card, better, knave, seat, number = flaw.card, flaw.better, flaw.knave, flaw.seat, flaw.number

    def could_pay(played):
        return we.could(played, lambda end: end.taker == us and any(map(cost, end.knaves)))

    def is_free_trick():
        return we.is_sure_of(us, better) and not could_pay(better)

    def both_lose():
        return not we.could_take(card) and not we.could_take(better)

    def better_avoids_it():
        return knave not in (*we.table, better) or not we.could_take(better)

    is_priced = knave in (*we.table, card) and number == we.at_stake + cost(card)
    match flaw.wrong:
        case Wrong.NOTHING:
            is_same = (we.higher(card), we.heads(card)) == (we.higher(better), we.heads(better))
            return is_same and card.suit == better.suit and not cost(card) + cost(better)
        case Wrong.MISSES_WIN:
            return we.wins_the_match(better, card)
        case Wrong.LOSES_MATCH:
            return we.saves_the_match(better, card)
        case Wrong.ENDS_HOPE:
            return we.leaves_hope(better, card)
        case Wrong.NEVER_BETTER:
            return we.outdoes(better, card)
        case Wrong.TAKES_OWN_KNAVE:
            return number == cost(card) > 0 and we.is_sure_of(us, card) and better_avoids_it()
        case Wrong.TAKES_KNAVE:
            return is_priced and we.is_sure_of(us, card) and not we.could_take(better)
        case Wrong.MAY_TAKE_KNAVE:
            return is_priced and we.could_take(card) and better_avoids_it()
        case Wrong.MAY_CATCH_KNAVE:
            is_safer = we.could_fall(knave, card) and not we.could_fall(knave, better)
            return is_safer and number == cost(knave) > 0
        case Wrong.KEEPS_KNAVE:
            return number == cost(better) > 0 and not we.could_take(better)
        case Wrong.CHEAPER_KNAVE:
            return number == cost(better) > cost(card) > 0 and both_lose()
        case Wrong.SPARES_LEADER:
            misses = not we.could(card, lambda end: end.taker == seat)
            return cost(card) and we.is_ahead(seat) and misses
        case Wrong.FEEDS_LEADER:
            return we.is_ahead(seat) and we.is_sure_of(seat, card) and is_free_trick()
        case Wrong.GIVES_UP_TRICK:
            return not we.could_take(card) and is_free_trick()
        case Wrong.MAY_BE_TRUMPED:
            return we.could_be_trumped(card)
        case Wrong.MAY_LOSE_TRICK:
            return we.heads(card) and not we.is_sure_of(us, card) and is_free_trick()
        case Wrong.KEEPS_DANGER:
            return we.is_knave_out_under(knave, better) and not could_pay(better)
        case Wrong.OVERPAYS:
            is_higher = card.suit == better.suit and card.rank > better.rank
            return is_higher and we.is_sure_of(us, card) and we.is_sure_of(us, better)
        case Wrong.SPENDS_TRUMP:
            return card.suit == we.trump != better.suit
        case Wrong.SPENDS_WINNER:
            return both_lose() and not we.higher(card) and we.higher(better)
        case Wrong.MISSES_VOID:
            return we.held(better.suit) == [better] and len(we.held(card.suit)) > 1
        case Wrong.SPENDS_LOW:
            return both_lose() and card.rank < Rank.JACK and any(map(cost, we.unseen))
        case Wrong.SPENDS_HIGH:
            return both_lose() and card.rank > better.rank
        case Wrong.TAKES_LEAD:
            return we.is_sure_of(us, card) and not we.could_take(better) and len(view.hand) > 1
        case Wrong.GIVES_UP_CHANCE:
            return not we.could_take(card) and we.could_take(better)
    raise AssertionError(f"{flaw.wrong} claims nothing that can be checked")
