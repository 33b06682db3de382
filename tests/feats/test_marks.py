from dataclasses import replace

import pytest

from game.bots.opponents import pair_at
from game.feats import marks
from game.feats.definitions import FEATS, feat_for
from game.preferences import Back, Portrait, Theme
from game.rules import Match
from game.rules.record import read_record
from game.storage.matches.saved_match import SavedMatch
from tests.rules.talk import FIXTURES, dealt, finished, trick

MINE, THEIRS = "AC 2C 3C", "2S AS 3S"


def tricks(*cards):
    """The player leads each, unless it starts with another seat's number. Diamonds are trump."""
    played = (trick(it[2:], "D", int(it[0])) if it[1] == ":" else trick(it, "D") for it in cards)
    return replace(dealt(), tricks=tuple(played))


@pytest.mark.parametrize(
    ("measure", "round_", "mark"),
    [
        (marks.clean_tricks, tricks(MINE, "JH AH 2H", MINE), 2),
        (marks.clean_tricks, tricks(MINE, "AH JH 2H", MINE), 0),
        (marks.tricks_in_a_row, tricks(MINE, THEIRS, MINE, MINE, THEIRS, MINE), 2),
        (marks.tricks_trumped, tricks("1:AC 2C 5D", "AD 2D 3D", "1:AH 9D 6D"), 1),
        (marks.aces_trumped_by_the_two, tricks("1:AC 3C 2D"), 1),
        (marks.aces_trumped_by_the_two, tricks("1:KC AH 2D", "1:AC 3C 3D", "1:AC 3D 2D"), 0),
        (marks.knaves_given, tricks("JH AH 2H", "1:AC 2C JS", "JC 2C 3C", "2D JD AD"), 2),
        (marks.knaves_in_one_gift, tricks("1:AC JC JS", "JH AH 2H"), 2),
        (marks.knaves_in_one_gift, tricks("2C JC JS", "1:JC JS AC"), 0),
    ],
)
def test_a_round_is_measured_by_what_the_player_did(measure, round_, mark):
    assert measure(round_) == mark


def test_a_match_is_measured_by_its_finished_rounds():
    saved_match = SavedMatch.new(
        read_record(FIXTURES / "record.json").match, pair_at("easy")
    )  # 5, 3 and -1
    assert (marks.early_total(saved_match), marks.winning_margin(saved_match)) == (5, 0)
    assert marks.clean_rounds_in_a_row(SavedMatch.new(Match.new(1), pair_at("easy"))) == 0


def test_only_a_win_has_a_margin_or_wins_the_day():
    for match in map(finished, range(6)):
        won, lead = match.winner == 0, match.totals[0] - max(match.totals[1:])
        assert marks.winning_margin(SavedMatch.new(match, pair_at("easy"))) == max(lead, 0)
        assert marks.daily_wins(SavedMatch.new(match, pair_at("easy"), daily=True)) == won
        assert marks.daily_wins(SavedMatch.new(match, pair_at("easy"))) == 0


def test_what_was_free_stays_free_and_all_else_has_one_feat():
    free = [prize for prize in (*Portrait, *Back, *Theme) if feat_for(prize) is None]
    assert free == ["tea", "matching", "lapis", "turquoise", "pomegranate"]
    prizes = [feat.prize for feat in FEATS if feat.prize]
    assert len(prizes) == len(set(prizes))
    assert len({feat.key for feat in FEATS}) == len(FEATS)
