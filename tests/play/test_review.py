from dataclasses import replace

import pytest

from game.coach.verdict import Grade, Verdict, judge
from game.coach.why import Reason, Why
from game.play.review import Review
from game.rules.record import Record
from tests.rules.talk import card, positions
from tools.harness.inline import InlineThinker

RECORD = Record(positions(1)[52 + 7], ("human", "easy", "easy"))  # a round and two tricks


@pytest.fixture(scope="module")
def filled():
    review, progress = Review(RECORD, InlineThinker(), first_round=1), [0.0]
    while review.update():
        progress.append(review.progress)
    return review, progress


def test_every_card_of_the_players_is_graded_behind_a_rising_bar(filled):
    review, progress = filled
    rounds = RECORD.match.rounds
    played = [card for round_ in rounds for card in round_.plays if card in round_.dealt[0]]
    assert [review.verdicts[decision].card for decision in review.decisions] == played
    assert progress == sorted(set(progress))
    assert progress[-1] == 1
    assert 0 < review.accuracy < 100
    assert list(review.par) == [0]


def test_the_round_on_show_is_graded_first(filled):
    rounds = [decision.round_index for decision in filled[0].verdicts]
    assert rounds == sorted(rounds, reverse=True)


def test_a_grade_owes_nothing_to_what_happened_afterwards(filled):
    decision = filled[0].decisions[3]
    verdict = filled[0].verdicts[decision]
    assert verdict == judge(positions(1)[decision.place].view(0), verdict.card)


def test_the_chart_runs_from_left_to_right_and_its_chances_add_up(filled):
    chart = filled[0].chart
    assert len({x for x, _ in chart}) == len(chart) == len(filled[0].decisions) + 2
    assert chart == sorted(chart)
    assert all(sum(chances) == pytest.approx(1, abs=1e-4) for _, chances in chart)


def test_the_costliest_are_the_three_worst_errors():
    review = Review(RECORD, InlineThinker())
    ace = card("AS")
    error = Verdict(ace, ace, 0, Grade.MISTAKE, Reason(Why.SIMULATION, ace), (1, 0, 0))
    for decision, loss in zip(review.decisions, (4, 6, 5, 3.6), strict=False):
        review.verdicts[decision] = replace(error, loss=loss)
    review.verdicts[review.decisions[4]] = replace(error, loss=9, grade=Grade.GOOD)
    assert review.costliest == tuple(review.decisions[place] for place in (1, 2, 0))


def test_turning_to_another_round_grades_it_next():
    review = Review(RECORD, InlineThinker())
    review.update()
    review.prefer(1)
    review.update()
    assert [decision.round_index for decision in review.verdicts] == [1]


def test_a_closed_review_stops_thinking():
    thinker = InlineThinker()
    Review(RECORD, thinker).close()
    assert not thinker.busy


def test_with_no_worker_the_review_says_that_it_is_unavailable():
    thinker = InlineThinker()
    thinker.executor.is_broken = True
    review = Review(RECORD, thinker)
    assert [review.update(), review.update()] == [False, True]  # it is tried twice
    assert review.unavailable
    assert review.accuracy is None
