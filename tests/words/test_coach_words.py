import re
from dataclasses import replace

import pytest

from game.coach.flaws import Flaw, Wrong
from game.coach.lessons import LESSONS
from game.coach.remark import Note
from game.coach.why import Danger, Reason, Risk, Why
from game.i18n.language import Language
from game.play.learn.lesson import LessonPlay
from game.rules import Suit
from game.words.coach.flaws import flaw_words
from game.words.coach.hints import reason_words
from game.words.coach.lessons import lesson_title, remark_words
from tests.coach.samples import SWEEPS, flaws_found, reasons_given
from tests.play.learn.test_lesson import attempts
from tests.rules.talk import card

NAMES = ("You", "{Sara}", "Dara 100%")
LONGEST = 125


def test_a_hint_reads_like_table_talk():
    reason = Reason(Why.KNAVE_COULD_FALL, card("9H"), card("AH"), card("JH"))
    assert reason_words(Language("en"), reason, NAMES) == (
        "Play the 9♥: the J♥ is still out and could fall on your A♥."
    )


@pytest.mark.parametrize(("knave", "points", "end"), [("JS", 1, "1 point"), ("JH", 4, "4 points")])
def test_a_reason_names_its_seat_and_counts_its_points(knave, points, end):
    reason = Reason(Why.KNAVE_ON_TAKER, card(knave), seat=1, number=points)
    assert reason_words(Language("en"), reason, NAMES).endswith(
        f": then {{Sara}} is sure to take this trick, and will pay {end} for your knave."
    )


@pytest.mark.parametrize("sweep", SWEEPS)
def test_every_kind_of_reason_has_a_short_sentence_of_its_own(language, sweep):
    reasons = [
        given[0][1] if given else Reason(why, card("TH"))
        for why, given in reasons_given(sweep).items()
    ]
    sentences = {reason_words(language, replace(reason, dangers=()), NAMES) for reason in reasons}
    assert len(sentences) == len(Why)
    assert language.rtl or max(map(len, sentences)) <= LONGEST


def test_a_danger_follows_its_reason():
    risk = Danger(Risk.CATCHES_KNAVE, card("JD"))
    words = reason_words(
        Language("en"), Reason(Why.DRAW_TRUMPS, card("AD"), dangers=(risk,)), NAMES
    )
    assert words.endswith("so draw theirs out. The risk: it could catch the J♦.")


def test_a_flaw_names_both_cards_and_the_price():
    flaw = Flaw(Wrong.TAKES_KNAVE, card("AH"), card("4H"), card("JH"), number=4)
    assert flaw_words(Language("en"), flaw, NAMES) == (
        "The A♥ takes a trick with the J♥ in it, and you pay 4 points. The 4♥ lets it go."
    )


@pytest.mark.parametrize("sweep", SWEEPS)
def test_every_kind_of_flaw_has_a_short_sentence_of_its_own(language, sweep):
    sentences = {flaw_words(language, found[0][1], NAMES) for found in flaws_found(sweep).values()}
    assert len(sentences) == len(Wrong)
    assert language.rtl or max(map(len, sentences)) <= LONGEST


def test_in_persian_nobody_is_told_that_they_have_no_heart():
    """«دل ندارید» is "you lack the nerve", and «سربازی» is military service."""
    persian = Language("fa")
    for why in Why:
        cards = card("TH"), card("9H"), card("JH")
        words = reason_words(persian, Reason(why, *cards, Suit.HEARTS, seat=1), NAMES)
        assert not re.search(r"(?<!خال) دل (کم )?ن?دار|سربازی ", words), words


def test_everything_that_a_lesson_can_say_has_words(language):
    remarks = {
        play.remark
        for lesson in LESSONS
        for before, _, after, _ in attempts(LessonPlay(lesson))
        for play in (before, after)
    }
    sentences = [remark_words(language, remark, NAMES) for remark in remarks]
    assert {remark.note for remark in remarks} == set(Note)
    assert language.rtl or max(map(len, sentences)) <= LONGEST
    assert len({lesson_title(language, lesson.key) for lesson in LESSONS}) == len(LESSONS)
