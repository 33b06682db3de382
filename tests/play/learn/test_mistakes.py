from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

import pytest

from game.bots.opponents import pair_at
from game.coach.verdict import Grade, judge
from game.notices import Trouble
from game.play.learn.mistakes import note_mistakes
from game.play.learn.second_chance import SecondChance
from game.rules import Match, Rules
from game.storage.database.kinds import Kind
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore
from game.storage.mistakes import MistakeStore
from tools.fill_history import played_out
from tools.harness.inline import InlineThinker
from tools.harness.made_up_mistakes import BLUNDER, GOOD_CARD, add_due_mistakes, caught_knave

MATCH = played_out(Match.new(5, 25, Rules(1, 2, 4, 3, last_trick_takes_turned_up=True)))
PLACE = MATCH.rounds[1].turns_of(0)[8]


def in_days(days):
    return date.today() + timedelta(days)


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path, pytest.fail)) as store:
        yield store


@cache
def a_verdict():
    return judge(caught_knave(1).match.view(0), BLUNDER)


def note(store, grade=Grade.BLUNDER):
    verdict = replace(a_verdict(), card=MATCH.rounds[1].plays[PLACE], grade=grade)
    note_mistakes(store, SavedMatch.new(MATCH, pair_at("hard")).record, [(1, PLACE, verdict)])


def second_chance(store):
    mistakes = MistakeStore(store)
    return SecondChance(*mistakes.first_due(in_days(0)), InlineThinker(), mistakes)


@pytest.mark.parametrize("grade", Grade)
def test_only_clear_errors_come_back_and_not_before_tomorrow(store, grade):
    note(store, grade)
    assert not MistakeStore(store).due(in_days(0))
    assert bool(MistakeStore(store).due(in_days(1))) == (grade in ("mistake", "blunder"))


def test_it_comes_back_as_the_player_saw_it_with_the_totals_and_rules(store):
    note(store)
    _, mistake = MistakeStore(store).first_due(in_days(1))
    assert mistake.match.view(0) == MATCH.rewind(1, PLACE).view(0)
    assert (mistake.round_number, mistake.card) == (2, MATCH.rounds[1].plays[PLACE])


def test_it_waits_while_a_match_with_its_cards_is_open(store):
    note(store)
    saved_match = store.save(SavedMatch.new(MATCH.rewind(0, 3), pair_at("hard")))
    assert not MistakeStore(store).due(in_days(1))
    store.abandon(saved_match)
    assert MistakeStore(store).due(in_days(1))


def test_each_miss_makes_the_gap_longer(store):
    note(store)
    (reminder,), gaps = MistakeStore(store).reminders(), []
    for _ in range(6):
        day, reminder = reminder.due, reminder.missed(reminder.due)
        gaps.append((reminder.due - day).days)
    assert gaps == [3, 7, 14, 30, 60, 60]


def test_a_second_review_does_not_bring_a_solved_one_back(store):
    note(store)
    mistakes = MistakeStore(store)
    mistakes.remind(mistakes.reminders()[0].solved())
    note(store)
    assert not mistakes.due(in_days(999))


def test_every_card_that_grades_good_or_better_solves_it_and_no_other(store):
    view, solving = caught_knave(1).match.view(0), set()
    add_due_mistakes(store, len(view.legal_plays))
    for card in view.legal_plays:
        play = second_chance(store)
        assert play.play(card)
        play.update()
        assert play.is_solved == (judge(view, card).grade in (Grade.GOOD, Grade.BEST))
        assert not play.play(GOOD_CARD)  # there is one try
        solving |= {card} if play.is_solved else set()
    assert GOOD_CARD in solving
    assert BLUNDER not in solving
    assert len(solving) > 1
    assert not MistakeStore(store).due(in_days(2))
    assert len(MistakeStore(store).due(in_days(3))) == len(view.legal_plays) - len(solving)


def test_being_shown_the_answer_is_a_miss(store):
    add_due_mistakes(store, 1)
    play = second_chance(store)
    play.show_answer()
    play.update()
    assert play.verdict.best != BLUNDER
    assert MistakeStore(store).reminders()[0].due == in_days(3)


def test_a_damaged_mistake_is_passed_over_with_a_notice(tmp_path):
    notices = []
    with closing(MatchStore(tmp_path, notices.append)) as store:
        add_due_mistakes(store, 2)
        store.documents.put(Kind("mistake", dict), caught_knave(-1).key, {"round": "torn"})
        assert MistakeStore(store).first_due(in_days(0))[1] == caught_knave(-2)
        assert len(MistakeStore(store).due(in_days(0))) == 1
    assert [notice.trouble for notice in notices] == [Trouble.DOCUMENT_DAMAGED]
