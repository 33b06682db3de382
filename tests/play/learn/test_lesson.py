from copy import deepcopy

import pytest

from game.coach.lessons import LESSONS
from game.coach.remark import Note
from game.play.learn.lesson import LessonPlay
from game.rules.step import Happening
from tests.rules.talk import card

BY_KEY = {lesson.key: lesson for lesson in LESSONS}


def attempts(play):
    """Every card at every task, down every right line: (before, card, after, was it right)."""
    if not play.is_done:
        for tried in play.match.round.hands[0]:
            after = deepcopy(play)
            is_right = after.play(tried)
            yield play, tried, after, is_right
            if is_right:
                yield from attempts(after)


def after_playing(key, cards):
    play = LessonPlay(BY_KEY[key])
    assert all(play.play(card(name)) for name in cards.split())
    return play


@pytest.mark.parametrize("lesson", LESSONS, ids=BY_KEY)
def test_every_right_line_ends_in_praise_and_every_wrong_card_can_be_tried_again(lesson):
    tried = list(attempts(LessonPlay(lesson)))
    for before, played, after, is_right in tried:
        assert before.match.round.to_play == 0
        assert any(right for other, _, _, right in tried if other is before)
        if not is_right:
            assert (after.match, after.steps) == (before.match, before.steps)
            assert after.remark.card == played
            is_legal = played in before.match.round.legal_plays
            assert (after.remark.note is Note.MUST_FOLLOW) != is_legal
        elif after.is_done:
            assert after.remark.note is lesson.praise
            assert after.steps[-1].happening is Happening.TAKE
            assert not after.play(after.match.round.hands[0][0])
    assert any(after.is_done for _, _, after, _ in tried)


def test_what_the_coach_says_of_a_wrong_card_is_so():
    checked = set()
    for lesson in LESSONS:
        for before, played, after, is_right in attempts(LessonPlay(lesson)):
            if is_right or after.remark.note is Note.MUST_FOLLOW:
                continue
            round_, note = before.match.round, after.remark.note
            trick, unseen = round_.trick.add(played), before.match.view(0).unseen
            heads, is_knave = trick.taker == 0, str(played).startswith("J")
            takes, leader = heads and trick.is_complete, before.match.standings[0]
            assert {
                Note.WASTES_WINNER: not heads and played.rank >= 13,
                Note.TOO_LOW: not heads,
                Note.NOT_TRUMP: played.suit not in (trick.led, trick.trump),
                Note.WASTES_TRUMP: takes and played.suit == trick.trump,
                Note.COULD_BE_TRUMPED: trick.trump in {out.suit for out in unseen} - {played.suit},
                Note.TAKES_KNAVE: takes and after.remark.knave in trick.cards,
                Note.KEEPS_KNAVE: not heads and not is_knave,
                Note.CHEAPER_KNAVE: played == card("JC") and card("JH") in round_.legal_plays,
                Note.TAKES_OWN_KNAVE: takes and is_knave,
                Note.COULD_CATCH_KNAVE: heads and not takes and card("JH") in unseen,
                Note.KEEPS_DANGER: card("KD") in round_.legal_plays and card("JD") in unseen,
                Note.WRONG_TARGET: is_knave and trick.taker not in (0, leader),
                Note.SPARES_LEADER: not is_knave and trick.taker == leader,
            }[note]
            checked.add(note)
    assert len(checked) == 13


def test_the_knaves_that_are_dropped_cost_the_opponent_seven_points():
    start, end = after_playing("drop_a_knave", ""), after_playing("drop_a_knave", "JD JH")
    assert end.match.round.scores[1] - start.match.round.scores[1] == 2 - 7


def test_the_leader_would_win_and_is_stopped():
    start, end = after_playing("stop_the_leader", ""), after_playing("stop_the_leader", "3S JH AS")
    assert start.match.totals[2] + start.match.round.scores[2] >= 20
    assert end.match.totals[2] + end.match.round.scores[2] + len(end.match.round.hands[2]) < 20
