import pytest

from game.bots.opponents import ROSTER
from game.words.opponents import opponent_intro, opponent_name
from game.words.talk import SPEAKERS, Occasion, lines

LONGEST = 44
BOSSES = sorted(SPEAKERS.keys() - ROSTER.keys())


def all_lines(language, key):
    return [line for occasion in Occasion for line in lines(language, key, occasion)]


@pytest.mark.parametrize("key", ROSTER)
def test_an_opponent_has_a_line_for_every_occasion(language, key):
    assert all(lines(language, key, occasion) for occasion in Occasion)
    assert len(all_lines(language, key)) >= 20


@pytest.mark.parametrize("key", BOSSES)
def test_a_boss_makes_an_entrance_and_an_exit(language, key):
    assert all(lines(language, key, it) for it in (Occasion.GREETING, Occasion.WON, Occasion.LOST))
    assert len(all_lines(language, key)) >= 8


def test_every_line_is_short_and_has_one_speaker(language):
    said = [line for key in SPEAKERS for line in all_lines(language, key)]
    assert [line for line in said if len(line) > LONGEST] == []
    assert len(set(said)) == len(said)


def test_everyone_has_a_name_and_an_introduction_of_their_own(language):
    for words in (opponent_name, opponent_intro):
        assert len({words(language, key) for key in SPEAKERS}) == len(SPEAKERS) == 12
