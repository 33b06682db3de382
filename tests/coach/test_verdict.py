import random
from dataclasses import replace

import pytest

from game.bots import create_bot
from game.coach.accuracy import accuracy
from game.coach.advice import advise
from game.coach.par import par
from game.coach.race import race_chances
from game.coach.verdict import Grade, Verdict, grade_of, judge
from game.coach.why import Reason, Why
from game.rules import Match, Rules
from tests.rules.talk import after, at_random, card, dealt, finished, positions, redealt
from tests.sweeps import sampled

CHOICES = [match for match in positions(1)[:110] if len(match.round.legal_plays) > 2][::14]
KNAVE_LED = after(dealt("AH KH 4H 3H", "JH TH 9H 8H", "QH 7H 6H 5H 2H", dealer=0), "JH 2H")


def view_of(match):
    return match.view(match.round.to_play)


def graded(grades):
    ace = card("AS")
    reason = Reason(Why.SIMULATION, ace)
    return [Verdict(ace, ace, 0, Grade(it), reason, (1 / 3,) * 3) for it in grades.split()]


@pytest.mark.parametrize("match", sampled(CHOICES, quick=CHOICES[:1]))
def test_the_hint_is_experts_card_and_always_grades_best(match):
    view = view_of(match)
    hint = advise(view)
    verdict = judge(view, hint.card)
    assert hint.card == create_bot("expert").choose(view)
    assert (verdict.grade, verdict.loss, verdict.best) == (Grade.BEST, 0, hint.card)
    assert verdict.reason == hint.reason


def test_the_only_legal_card_is_forced():
    view = next(view_of(match) for match in positions(1) if len(match.round.legal_plays) == 1)
    verdict = judge(view, view.legal_plays[0])
    assert (verdict.grade, verdict.loss, verdict.reason.why) == (Grade.FORCED, 0, Why.ONLY_CARD)


def test_needlessly_taking_the_knave_of_hearts_is_a_mistake_whichever_equal_card_does_it():
    ace, king, four, three = (
        judge(KNAVE_LED.view(0), card(name)) for name in ("AH", "KH", "4H", "3H")
    )
    assert ace.grade in (Grade.MISTAKE, Grade.BLUNDER)
    assert (ace.grade, ace.loss) == (king.grade, king.loss)
    assert four.grade == three.grade == Grade.BEST
    assert ace.reason.why is Why.DUCK_KNAVE


@pytest.mark.parametrize(("second", "charged"), [(-1, 3), (3.25, 3.25)])
def test_a_big_loss_is_charged_only_as_far_as_a_second_estimate_bears_it_out(
    monkeypatch, second, charged
):
    monkeypatch.setattr(
        "game.bots.appraisal.Appraiser.loss_after_the_trick", lambda *_: (second, 0)
    )
    assert judge(KNAVE_LED.view(0), card("AH")).loss == charged


def test_the_coach_does_not_peek():
    match = CHOICES[2]
    seat, played = match.round.to_play, match.round.legal_plays[0]
    other = redealt(match.round, seat)
    assert other.hands != match.round.hands
    assert judge(other.view(seat, match.totals), played) == judge(match.view(seat), played)


def test_an_illegal_card_gets_no_grade_and_a_seat_out_of_turn_no_hint():
    round_ = dealt("AH", "KH")
    with pytest.raises(ValueError, match="cannot play KH"):
        judge(round_.view(0), card("KH"))
    with pytest.raises(ValueError, match="not to play"):
        advise(round_.view(1))


def test_grades_worsen_with_the_loss():
    grades = [grade_of(loss, noise=0.1) for loss in (0.5, 2, 5, 20)]
    assert grades == [Grade.GOOD, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER]


def test_a_loss_within_the_noise_is_never_an_error():
    assert grade_of(20, noise=10) is Grade.GOOD
    assert grade_of(20, noise=9).is_error


def test_accuracy_falls_from_100_with_the_grades_and_ignores_forced_cards():
    assert accuracy(graded("forced forced")) is None
    marks = [accuracy(graded(it)) for it in ("best", "good", "inaccuracy", "mistake", "blunder")]
    assert marks == sorted(set(marks), reverse=True)
    assert (marks[0], marks[-1]) == (100, 0)
    assert accuracy(graded("forced best good")) == accuracy(graded("best good"))


def test_one_blunder_does_not_outweigh_a_round_of_best_cards():
    assert accuracy(graded("blunder" + " best" * 9)) == pytest.approx(63, abs=0.5)


def test_the_grades_of_random_cards_give_under_50():
    """As counted in 14 rounds against two `hard` bots."""
    grades = "best " * 71 + "good " * 87 + "inaccuracy " * 30 + "mistake " * 7 + "blunder " * 2
    assert accuracy(graded(grades)) < 50


def test_the_grades_of_hards_cards_give_about_90():
    grades = "best " * 161 + "good " * 35 + "inaccuracy " * 6 + "mistake " * 3 + "blunder"
    assert accuracy(graded(grades)) == pytest.approx(90, abs=2)


def test_a_card_that_is_no_error_is_marked_by_its_grade_whatever_its_loss():
    (good,) = graded("good")
    assert accuracy([replace(good, loss=1.4, chances=(0.02, 0.49, 0.49))]) == accuracy([good])


@pytest.mark.parametrize("totals", [(-30, 15, 15), (15, -30, -30)])
def test_in_a_match_that_is_all_but_decided_a_needless_knave_is_graded_by_its_points(totals):
    verdict = judge(KNAVE_LED.view(0, totals), card("AH"))
    assert verdict.loss < 1.5
    assert verdict.by_points
    assert verdict.grade is Grade.BLUNDER
    assert 2 < verdict.points_lost < 5


def test_an_open_match_is_graded_by_its_chances_and_still_counts_the_points():
    verdict = judge(KNAVE_LED.view(0), card("AH"))
    assert not verdict.by_points
    assert verdict.severity == verdict.loss
    assert 2 < verdict.points_lost < 5


def test_the_race_starts_about_even_and_ends_on_the_winner():
    match = finished(1)
    race = race_chances(match)
    assert len(race) == len(match.rounds) + 1
    assert race[0] == pytest.approx([1 / 3] * 3, abs=0.06)
    assert race[-1][match.winner] == 1
    assert all(sum(chances) == pytest.approx(1, abs=1e-4) for chances in race)


@pytest.mark.parametrize("rules", [Rules(), Rules(0, 1, 9, 4, last_trick_takes_turned_up=True)])
@pytest.mark.parametrize("opponents", [("easy", "medium"), ("goli", "bahram")])
def test_par_is_what_hard_scores_against_the_same_opponents_under_the_same_rules(rules, opponents):
    match = Match.new(1, rules=rules)
    played = next(it for it in at_random(match, random.Random(1)) if it.round.is_over)
    bots = [create_bot(name, seat) for seat, name in enumerate(("hard", *opponents))]
    while not match.round.is_over:
        match = match.play(bots[match.round.to_play].choose(view_of(match)))
    assert par(played, ("human", *opponents)) == match.round.scores[0]
