import random

import pytest

from game.bots import create_bot
from game.coach.advice import advise
from game.coach.par import par
from game.coach.race import race_chances
from game.coach.verdict import Grade, Verdict, accuracy, grade_of, judge
from game.coach.why import Reason, Why
from game.rules import Match, Rules
from tests.rules.talk import after, at_random, card, dealt, finished, positions, redealt

CHOICES = [match for match in positions(1)[:110] if len(match.round.legal_plays) > 2][::14]


def view_of(match):
    return match.view(match.round.to_play)


def losing(*losses, chance=1 / 3, grade=Grade.GOOD):
    ace, others = card("AS"), (1 - chance) / 2
    reason, chances = Reason(Why.SIMULATION, ace), (chance, others, others)
    return [Verdict(ace, ace, loss, grade, reason, chances) for loss in losses]


@pytest.mark.parametrize("match", CHOICES)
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
    round_ = after(dealt("AH KH 4H 3H", "JH TH 9H 8H", "QH 7H 6H 5H 2H", dealer=0), "JH 2H")
    ace, king, four, three = (
        judge(round_.view(0), card(name)) for name in ("AH", "KH", "4H", "3H")
    )
    assert ace.grade in (Grade.MISTAKE, Grade.BLUNDER)
    assert (ace.grade, ace.loss) == (king.grade, king.loss)
    assert four.grade == three.grade == Grade.BEST
    assert ace.reason.why is Why.DUCK_KNAVE


@pytest.mark.parametrize(("second", "charged"), [(-1, 3), (3.25, 3.25)])
def test_a_big_loss_is_charged_only_as_far_as_a_second_estimate_bears_it_out(
    monkeypatch, second, charged
):
    round_ = after(dealt("AH KH 4H 3H", "JH TH 9H 8H", "QH 7H 6H 5H 2H", dealer=0), "JH 2H")
    monkeypatch.setattr("game.bots.appraisal.Appraiser.loss_after_the_trick", lambda *_: second)
    assert judge(round_.view(0), card("AH")).loss == charged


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


def test_accuracy_falls_from_100_with_the_losses_and_ignores_forced_cards():
    forced = losing(0, 0, grade=Grade.FORCED)
    assert accuracy(forced) is None
    assert 100 == accuracy(losing(0, 0)) > accuracy(losing(0, 1)) > accuracy(losing(0, 9)) > 0
    assert accuracy([*forced, *losing(0, 1)]) == accuracy(losing(0, 1))


def test_one_blunder_does_not_outweigh_a_round_of_best_cards():
    assert accuracy(losing(40, *[0] * 9)) == pytest.approx(90)


def test_the_same_loss_counts_for_more_when_little_was_left_to_lose():
    assert accuracy(losing(1, chance=0.05)) < accuracy(losing(1))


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
