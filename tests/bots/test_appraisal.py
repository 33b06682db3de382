import pytest

from game.bots import create_bot
from game.bots.appraisal import Appraiser, chances_between_rounds
from tests.bots.tables import ending, random_round, turn_in
from tests.rules.talk import card
from tests.sweeps import sampled


@pytest.mark.parametrize("plays", sampled([6, 36], quick=[6]))
def test_the_best_card_is_experts_whatever_else_is_asked(plays):
    view = turn_in(random_round(5, plays))
    best = create_bot("expert", seed=plays).choose(view)
    for also in (view.legal_plays[0], view.legal_plays[-1]):
        appraisal = Appraiser(view).appraise(also)
        assert appraisal.best == best
        assert appraisal.standard_errors[best] == 0
        assert 0 <= appraisal.chances[also] <= 1


def test_a_needless_knave_costs_more_than_the_noise_and_equal_cards_cost_the_same():
    view = ending("AH KH 3H 6C", "7S 8S 9C", "9S TC 4H", "9H JH", turned_up="2C")
    appraisal = Appraiser(view).appraise(card("AH"))
    chances = appraisal.chances
    assert chances[card("AH")] == chances[card("KH")]
    # The trick's 3 points change hands, and the ace that is kept is worth up to a trick more.
    ducked, taken = (chances_between_rounds(end, 20, 0)[0] for end in ((0, 0, -3), (-3, 0, 0)))
    least = ducked - taken + 2 * appraisal.standard_errors[card("AH")]
    assert 0.05 < least < chances[card("3H")] - chances[card("AH")] < 1.5 * (ducked - taken)


def test_an_illegal_card_is_not_rated():
    view = turn_in(random_round(5, 6))
    with pytest.raises(ValueError, match="not a legal play"):
        Appraiser(view).appraise(view.turned_up)


@pytest.mark.parametrize("plays", [0, 25, 50])
@pytest.mark.parametrize("seat", sampled([0, 1], quick=[1]))
def test_any_seat_sees_the_leader_as_the_favourite(plays, seat):
    chances = Appraiser(random_round(7, plays).view(seat, totals=(-5, -5, 18))).win_chances()
    assert sum(chances) == pytest.approx(1)
    assert chances[2] > 0.6


def test_the_last_trick_decides_a_match_for_certain():
    assert Appraiser(ending("AD", "3S", "4S", standing=(19, 19, 19))).win_chances() == (1, 0, 0)


def test_chances_between_rounds_follow_the_totals():
    assert chances_between_rounds((0, 0, 0), 20, 0) == pytest.approx([1 / 3] * 3, abs=0.03)
    assert chances_between_rounds((21, 20, 3), 20, 0) == (1, 0, 0)
    assert chances_between_rounds((21, 21, 3), 20, 0) == pytest.approx([0.5, 0.5, 0], abs=0.05)
    for target in (10, 20, 50, 10**9):
        rising = [chances_between_rounds((total, 0, 0), target, 1)[0] for total in range(-30, 10)]
        assert rising == sorted(set(rising))
        assert rising[0] < 0.2


def test_a_finished_round_is_not_played_on():
    with pytest.raises(ValueError, match="the round is over"):
        Appraiser(random_round(7, 51).view(0))


@pytest.mark.slow
def test_the_chances_do_not_flatter_the_seat_that_asks():
    views = [random_round(seed, 0).view(seat) for seed in range(20) for seat in range(3)]
    own = [Appraiser(view).win_chances()[view.seat] for view in views]
    assert sum(own) / len(own) == pytest.approx(1 / 3, abs=0.012)
