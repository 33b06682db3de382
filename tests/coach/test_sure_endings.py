from itertools import islice

import pytest

from game.bots import OPPONENTS, create_bot, trained
from game.bots.search import search
from game.coach.advice import advise
from game.coach.flaws import Wrong, flaw_of
from game.coach.verdict import Grade, judge
from game.coach.why import Reason, Why
from game.rules import Round
from game.rules.cards import parse_cards
from tests.rules.talk import after, card
from tests.solver.enumeration import endings
from tests.sweeps import sampled

STRONG = ("hard", "expert")
PLAYERS = [*STRONG, *(key for key, level in OPPONENTS.items() if level in STRONG)]


@pytest.fixture(scope="module")
def saved_by_the_seven():
    """The J♦ lets seat 2 win. The 7♦ leaves a tie at the top, which forces another round."""
    hands = (
        "AS 9S 7S 6S 5S QH 8H 3H KD JD 7D 3D QC 6C 4C 3C 2C",
        "QS JS TS 8S 3S KH JH 6H 2H AD 8D 6D 5D 4D 2D KC 9C",
        "KS 4S 2S AH TH 9H 7H 5H 4H QD TD 9D AC JC TC 8C 7C",
    )
    round_ = after(
        Round.from_hands([*map(parse_cards, hands)], card("5C"), dealer=1),
        "9H 3H 6H TH 8H KH 2D 9D KD 2C 9C TC 4H QH JH 3C KC JC 2H 5H 4C 5S TS KS "
        "4S 6S 8S 3S 2S 7S 9S QS 7C AC 6C JS 8C QC 4D AS 5D QD 3D AD TD 8D 7H",
    )
    return round_.view(0, totals=(8, 7, 6), target=10)


@pytest.mark.parametrize("player", PLAYERS)
def test_the_seven_is_played(saved_by_the_seven, player):
    assert create_bot(player).choose(saved_by_the_seven) == card("7D")


def test_the_hint_says_that_the_seven_saves_the_match(saved_by_the_seven):
    assert advise(saved_by_the_seven).reason == Reason(Why.SAVES_MATCH, card("7D"), card("JD"))


def test_the_knave_is_a_blunder_that_loses_a_match_that_was_still_open(saved_by_the_seven):
    verdict = judge(saved_by_the_seven, card("JD"))
    assert (verdict.best, verdict.grade, verdict.by_points) == (card("7D"), Grade.BLUNDER, False)
    assert verdict.loss == pytest.approx(21, abs=1)
    assert 100 * verdict.chances[0] == pytest.approx(verdict.loss, abs=0.1)
    assert flaw_of(saved_by_the_seven, card("JD"), card("7D")).wrong is Wrong.LOSES_MATCH


@pytest.mark.parametrize("count", sampled([2, 8], quick=[2]))
def test_no_opinion_of_the_network_outvotes_a_sure_result(monkeypatch, count):
    rate = search.option_logits

    def perverse(weights, position):
        return {option: -100 * logit for option, logit in rate(weights, position).items()}

    for module in (trained, search):
        monkeypatch.setattr(module, "option_logits", perverse)
    for view, wrong in islice(endings(seed=1, tricks=(2, 3)), count):
        assert wrong.isdisjoint(create_bot(player).choose(view) for player in PLAYERS)
        assert all(judge(view, it).grade.is_error for it in wrong)
