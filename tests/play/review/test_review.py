import json
from contextlib import closing
from dataclasses import replace

import pytest

from game.bots.opponents import pair_at
from game.coach.accuracy import accuracy_for
from game.coach.reasons import reason_for
from game.coach.verdict import Grade, Verdict, judge
from game.coach.why import Reason, Why
from game.play.review import grading, stored_grades
from game.play.review.grading import Review
from game.play.review.stored_grades import RoundGrades
from game.play.review.subject import Subject
from game.rules import Match
from game.rules.record import Record
from game.storage.database.schema import PAGE_SIZE
from game.storage.matches.accuracies import accuracy_of
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore
from tests.rules.talk import positions
from tools.harness.inline import InlineThinker

MATCH = positions(1)[52 + 7]  # a round and two tricks
SHORT = positions(1)[12]  # four tricks


@pytest.fixture
def notices():
    return []


@pytest.fixture
def store(tmp_path, notices):
    with closing(MatchStore(tmp_path, notices.append)) as store:
        yield store


def opened(store, saved_match, thinker=None, first_round=0):
    subject = Subject.of_match(saved_match.record, store)
    return Review(subject, thinker or InlineThinker(), store, first_round)


def graded(review):
    while review.is_working:
        review.update()
    return review


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    """An abandoned match of the player's, and what was known after each job of its review."""
    with closing(MatchStore(tmp_path_factory.mktemp("review"), pytest.fail)) as store:
        saved_match = SavedMatch.new(MATCH, pair_at("easy"))
        store.abandon(saved_match)
        review, steps = opened(store, saved_match, first_round=1), []
        while review.update():
            figures = review.accuracy(), accuracy_of(store, saved_match.key)
            steps.append((review.progress(), figures, list(review.verdicts())))
        yield store, saved_match, review, steps


def test_every_card_of_the_players_is_graded_behind_a_rising_bar(filled):
    *_, review, steps = filled
    played = [card for round_ in MATCH.rounds for card in round_.plays if card in round_.dealt[0]]
    assert [verdict.card for verdict in review.verdicts().values()] == played
    progress = [step[0] for step in steps]
    assert progress == sorted(set(progress))
    assert progress[-1] == 1
    assert review.par(0) is not None
    assert review.par(1) is None


def test_no_accuracy_is_shown_or_stored_until_it_is_final(filled):
    *_, review, steps = filled
    assert {figures for _, figures, _ in steps[:-1]} == {(None, None)}
    shown, stored = steps[-1][1]
    assert 0 < shown == accuracy_for(stored.mean_mark) < 100
    assert (stored.against_par, stored.rounds) == (MATCH.rounds[0].scores[0] - review.par(0), 1)


def test_the_round_on_show_is_graded_first(filled):
    first_graded = next(known for *_, known in filled[-1] if known)
    assert [decision.round_index for decision in first_graded] == [1]


def test_a_grade_owes_nothing_to_what_happened_afterwards(filled):
    review = filled[2]
    decision = review.decisions[3]
    verdict = review.verdict(decision)
    assert verdict == judge(positions(1)[decision.place].view(0), verdict.card)


def test_the_chart_runs_from_left_to_right_and_its_chances_add_up(filled):
    review = filled[2]
    chart = review.chart
    assert len({x for x, _ in chart}) == len(chart) == len(review.decisions) + 2
    assert chart == sorted(chart)
    assert all(sum(chances) == pytest.approx(1, abs=1e-4) for _, chances in chart)


def test_the_second_time_it_is_whole_before_any_thinking(filled):
    store, saved_match, first, _ = filled
    again = opened(store, saved_match)
    assert again.progress() == 1
    assert again.verdicts() == first.verdicts()
    assert (again.accuracy(), again.par(0)) == (first.accuracy(), first.par(0))


def test_a_stored_reason_keeps_its_dangers(store):
    (played,) = Subject.of_match(
        SavedMatch.new(positions(1)[51], pair_at("easy")).record, store
    ).rounds
    views = {it: played.after(it).view(0) for it in played.match.round.turns_of(0)}
    reasons = (
        (it, reason_for(view, card)) for it, view in views.items() for card in view.legal_plays
    )
    place, reason = next((place, reason) for place, reason in reasons if reason.dangers)
    card = played.match.round.plays[place]
    grades = RoundGrades(
        {place: Verdict(card, reason.card, 2.0, Grade.INACCURACY, reason, (1, 0, 0))}
    )
    stored_grades.save_grades(store.documents, played, grades)
    assert stored_grades.load_grades(store.documents, played) == grades


def test_a_rounds_grades_fill_a_small_part_of_a_page(filled):
    store, saved_match, *_ = filled
    stored = json.dumps(store.documents.get(stored_grades.KIND, f"{saved_match.key}/0"))
    assert len(stored) < PAGE_SIZE / 3


def test_after_more_play_only_the_new_cards_lack_grades(store):
    saved_match = store.save(SavedMatch.new(SHORT, pair_at("easy")))
    before = graded(opened(store, saved_match)).verdicts()
    review = opened(store, store.save(replace(saved_match, match=positions(1)[18])))
    assert review.verdicts() == before
    assert len(review.decisions) == len(before) + 2
    assert accuracy_of(store, saved_match.key) is None  # it is still in play


def test_after_an_undo_the_grades_of_the_old_line_are_gone(store):
    saved_match = store.save(SavedMatch.new(SHORT, pair_at("easy")))
    before = graded(opened(store, saved_match)).verdicts()
    turn = next(it for it in list(before)[1:] if before[it].grade is not Grade.FORCED)
    match = SHORT.rewind(0, turn.place)
    match = match.play(next(it for it in match.round.legal_plays if it != before[turn].card))
    while len(match.round.plays) < len(SHORT.round.plays):
        match = match.play(match.round.legal_plays[0])
    review = opened(store, store.save(replace(saved_match, match=match)))
    assert review.verdicts() == {it: before[it] for it in before if it < turn}


def test_another_edition_of_the_coach_grades_again_without_a_notice(store, notices, monkeypatch):
    saved_match = SavedMatch.new(positions(1)[3], pair_at("easy"))
    assert (
        graded(opened(store, saved_match)).verdicts() == opened(store, saved_match).verdicts() != {}
    )
    monkeypatch.setattr(stored_grades, "COACH_EDITION", stored_grades.COACH_EDITION + 1)
    assert (opened(store, saved_match).verdicts(), notices) == ({}, [])


@pytest.mark.parametrize(
    "damage", [{"best": "XX"}, {"best": "AS KS"}, {"loss": "much"}, {"chances": [1]}, {"what": 1}]
)
def test_damaged_grades_are_set_aside_and_found_again(store, notices, damage):
    saved_match = store.save(SavedMatch.new(positions(1)[3], pair_at("easy")))
    before, key = graded(opened(store, saved_match)).verdicts(), f"{saved_match.key}/0"
    stored = store.documents.get(stored_grades.KIND, key)
    stored["verdicts"] = {place: it | damage for place, it in stored["verdicts"].items()}
    store.documents.put(stored_grades.KIND, key, stored)
    assert graded(opened(store, saved_match)).verdicts() == before
    assert len(notices) == 1


def blunder(view, card):
    loss = len(view.hand) % 5 + 7.0
    return Verdict(card, card, loss, Grade.BLUNDER, Reason(Why.SIMULATION, card), (1, 0, 0))


def test_the_key_decisions_are_the_three_worst_errors(store, monkeypatch):
    monkeypatch.setattr(grading, "judge", blunder)
    review = graded(opened(store, SavedMatch.new(SHORT, pair_at("easy"))))
    assert [decision.trick for decision in review.key_decisions()] == [3, 0, 1]


@pytest.mark.parametrize("is_own", [True, False])
def test_only_the_players_own_errors_come_back_as_puzzles(store, monkeypatch, is_own):
    monkeypatch.setattr(grading, "judge", blunder)
    noted = []
    monkeypatch.setattr(grading, "note_mistakes", lambda _store, _record, it: noted.extend(it))
    store.save(SavedMatch.new(SHORT if is_own else positions(1)[9], pair_at("easy")))
    graded(opened(store, SavedMatch.new(SHORT, pair_at("easy"))))
    assert len(noted) == 4 * is_own


def test_turning_to_another_round_grades_it_next(store):
    review = opened(store, SavedMatch.new(MATCH, pair_at("easy")))
    review.update()
    review.prefer(1)
    review.update()
    assert [decision.round_index for decision in review.verdicts()] == [1]


def test_a_closed_review_stops_thinking(store):
    thinker = InlineThinker()
    opened(store, SavedMatch.new(MATCH, pair_at("easy")), thinker).close()
    assert not thinker.busy


def test_with_no_worker_the_review_says_that_it_is_unavailable(store):
    thinker = InlineThinker()
    thinker.executor.is_broken = True
    subject = Subject.of_match(Record(Match.new(1), ("human", "easy", "easy")), store)
    review = Review(subject, thinker, store)
    assert [review.update(), review.update()] == [False, True]  # it is tried twice
    assert review.unavailable
    assert review.accuracy() is None
