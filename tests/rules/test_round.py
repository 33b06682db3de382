import pytest

from game.rules import IllegalPlay, Round, Rules, Suit
from game.rules.cards import DECK, parse_cards
from game.rules.scoring import scores_of
from game.rules.trick import beats
from tests.rules.talk import after, card, dealt, trick


def taker(cards, trump):
    return trick(cards, trump).taker


def score(tricks, knaves=""):
    """Of a seat that takes so many tricks, with these knaves in them."""
    thrown = [*knaves.split(), *["2C"] * tricks][:tricks]
    return scores_of([trick(f"AS {second} 3C", trump="S") for second in thrown], Rules())[0]


def played_out(round_):
    while not round_.is_over:
        round_ = round_.play(round_.legal_plays[0])
    return round_


@pytest.mark.parametrize(("dealer", "order"), [(0, (1, 2, 0)), (1, (2, 0, 1)), (2, (0, 1, 2))])
def test_cards_go_one_at_a_time_clockwise_from_the_dealers_left_who_leads(dealer, order):
    round_ = Round.deal(DECK, dealer)
    for place, seat in enumerate(order):
        assert set(round_.hands[seat]) == set(DECK[place:51:3])
    assert round_.turned_up == DECK[51]
    assert round_.to_play == order[0]
    assert round_.legal_plays == round_.hands[order[0]]


def test_a_deal_needs_52_different_cards_and_a_seat_to_deal_them():
    with pytest.raises(ValueError, match="52 cards, not 51"):
        Round.deal(DECK[1:], 0)
    with pytest.raises(ValueError, match="2S is dealt more than once"):
        Round.deal((*DECK[:-1], card("2S")), 0)
    with pytest.raises(ValueError, match="a seat is 0, 1 or 2"):
        Round.deal(DECK, 3)


def test_a_turned_up_knave_of_diamonds_makes_diamonds_trump():
    assert dealt(turned_up="JD").trump == Suit.DIAMONDS


def test_each_card_of_a_suit_beats_all_those_under_it():
    hearts = parse_cards("AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H")
    for place, high in enumerate(hearts):
        assert tuple(low for low in hearts if beats(high, low, Suit.CLUBS)) == hearts[place + 1 :]


def test_the_highest_card_of_the_led_suit_takes_a_trick_with_no_trump_in_it():
    assert taker("TC 2C AC", trump="D") == 2


def test_a_discard_never_takes_the_trick():
    assert taker("2C AH AS", trump="D") == 0


@pytest.mark.parametrize("plain", ["AC", "AS", "AH"])
def test_the_lowest_trump_beats_a_plain_ace(plain):
    assert taker(f"{plain} 2D 3C", trump="D") == 1
    assert taker(f"2D {plain} 3C", trump="D") == 0


@pytest.mark.parametrize("higher", ["3D", "TD", "AD"])
def test_the_lowest_trump_loses_to_a_higher_one(higher):
    assert taker(f"AC 2D {higher}", trump="D") == 2
    assert taker(f"AC {higher} 2D", trump="D") == 1


def test_the_taker_leads_next():
    assert after(dealt("TC", "AC", "2C"), "TC AC 2C").to_play == 1


def test_a_player_must_follow_suit_but_need_not_win():
    round_ = after(dealt("TC", "AC 3C 9D"), "TC")
    assert {card("AC"), card("3C")} <= set(round_.legal_plays)
    with pytest.raises(IllegalPlay, match=r"seat 1 must follow suit \(clubs\), not play 9D"):
        round_.play(card("9D"))


def test_a_player_with_none_of_the_led_suit_may_play_anything_and_need_not_trump():
    round_ = after(dealt("AC KC QC JC TC 9C 8C", "9D 9H", "7C 6C 5C 4C 3C 2C"), "AC")
    assert round_.legal_plays == round_.hands[1]
    assert after(round_, "9H").view(0).voids == (set(), {Suit.CLUBS}, set())


def test_nobody_plays_out_of_turn_or_after_the_last_trick():
    with pytest.raises(IllegalPlay, match="seat 0 is to play and does not hold AC"):
        dealt("TC", "AC").play(card("AC"))
    with pytest.raises(IllegalPlay, match="the round is over"):
        played_out(dealt()).play(card("AC"))


def test_a_cards_name_is_not_a_card():
    with pytest.raises(TypeError, match=r"Card\.parse"):
        dealt("TC").play("TC")


def test_playing_leaves_the_earlier_round_as_it_was():
    round_ = dealt("TC")
    after(round_, "TC")
    assert round_ == dealt("TC")


@pytest.mark.parametrize(
    ("tricks", "knaves", "points"), [(5, "", 5), (5, "JH JC", -1), (7, "JD JS", 3)]
)
def test_tricks_score_and_knaves_cost(tricks, knaves, points):
    assert score(tricks, knaves) == points


@pytest.mark.parametrize(
    ("turned_up", "points"), [("2D", 7), ("JS", 8), ("JC", 9), ("JD", 10), ("JH", 11)]
)
def test_a_turned_up_knave_costs_nobody(turned_up, points):
    assert sum(played_out(dealt(turned_up=turned_up)).scores) == points


def test_scores_count_only_the_tricks_that_are_taken():
    round_ = after(dealt("JH", "AH", "2H"), "JH AH")
    assert round_.scores == (0, 0, 0)
    assert after(round_, "2H").scores == (0, -3, 0)
