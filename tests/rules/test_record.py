import json
import random
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.json_files import SIZE_LIMIT, whole_number
from game.rules.record import Record, RecordError, parse_record, read_record, serialise_record
from tests.rules.saved import WAYS_TO_SAVE, any_json, spoiled
from tests.rules.talk import FIXTURES, finished, positions

PLAYERS = ("human", "hard", "hard")
RECORD = read_record(FIXTURES / "record.json")  # one round, and twenty cards of the next


def fields():
    return json.loads(serialise_record(RECORD))


def read(stated):
    return parse_record(json.dumps(stated).encode())


def with_second_round(**changes):
    stated = fields()
    stated["rounds"][1].update(changes)
    return stated


def refusal(data):
    with pytest.raises(RecordError) as refused:
        parse_record(data if isinstance(data, bytes) else json.dumps(data).encode())
    return str(refused.value)


def test_a_match_reads_back_the_same_at_any_card():
    for match in (*positions(3)[::17], finished(3)):
        assert parse_record(serialise_record(Record(match, PLAYERS)).encode()) == Record(
            match, PLAYERS
        )


def test_a_record_is_one_line_of_ascii_with_null_for_what_is_not_finished():
    line, stated = serialise_record(RECORD), fields()
    assert line.isascii()
    assert "\n" not in line
    assert (stated["version"], stated["seed"], stated["winner"]) == (1, 7, None)
    assert [round_["scores"] for round_ in stated["rounds"]] == [[5, 3, -1], None]


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_record_reads_the_same_however_it_was_saved(way):
    assert parse_record(WAYS_TO_SAVE[way](fields())) == RECORD


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda cards: cards.replace("T", "10"),
        lambda cards: cards.translate(str.maketrans("SHDC", "♠♥♦♣")),
        lambda cards: cards.replace(" ", ", "),
    ],
)
def test_cards_read_the_same_however_they_were_typed(retype):
    stated = fields()
    for round_ in stated["rounds"]:
        round_["hands"] = [retype(" ".join(sorted(hand.split()))) for hand in round_["hands"]]
        round_["plays"], round_["turned_up"] = retype(round_["plays"]), retype(round_["turned_up"])
    assert read(stated) == RECORD


def test_stated_scores_are_never_trusted_over_the_replay():
    stated = {**fields(), "winner": 0}
    stated["rounds"][0]["scores"] = [99, 0, 0]
    assert (read(stated).match.totals, read(stated).match.winner) == ((5, 3, -1), None)


def test_stated_hands_are_trusted_over_the_seed():
    assert read({**fields(), "seed": None}).match.rounds == RECORD.match.rounds


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"plays": "4S 6S 8S JS AH"},
            "round 2, trick 2: seat 0 must follow suit (spades), not play AH",
        ),
        ({"plays": "4S 6S 8S JS 4S"}, "round 2, trick 2: 4S is played a second time"),
        ({"plays": "4S JS"}, "round 2, trick 1: seat 1 is to play and does not hold JS"),
        ({"plays": "4S 6S 8S 1X"}, "round 2, trick 2: '1X' is not a card"),
        ({"turned_up": "KS"}, "round 2: KS is dealt more than once"),
        ({"hands": ["AS", "KS", "QS"]}, "round 2: three hands of 17 cards are needed"),
        ({"dealer": 0, "plays": ""}, "round 2: the deal passes to seat 2, not 0"),
        ({"dealer": True}, 'round 2: "dealer" must be a whole number from 0 to 2'),
    ],
)
def test_a_broken_rule_is_refused_naming_the_round_trick_and_card(changes, message):
    assert refusal(with_second_round(**changes)).startswith(message)


def test_no_round_follows_an_unfinished_one_or_the_win():
    stated = fields()
    assert "seat 0 has won" in refusal({**stated, "target": 5})
    stated["rounds"][0]["plays"] = "AD"
    assert "this one is not over" in refusal(stated)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"[1]", "one JSON object"),
        (b'{\n"seed": }', "line 2, column 9"),
        (b"{}\n{}", "several records"),
        (b"{}", '"rounds" is missing'),
        (b'{"version": 3}', "a newer Knaves"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "too many digits"),
        (b'{"a":' + b"[" * 40 + b"]" * 40 + b"}", "limit of 32 levels"),
        (b"[" * 500_000, "limit of 32 levels"),
        (b" " * (SIZE_LIMIT + 1), "limit of 1 MB"),
    ],
    ids=range(10),
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(data, message):
    assert message in refusal(data)


def test_a_record_of_exactly_1_mb_is_read():
    assert parse_record(serialise_record(RECORD).encode().ljust(SIZE_LIMIT)) == RECORD


def test_a_name_is_cleaned_and_an_overlong_one_refused():
    assert read({**fields(), "player_name": "{Sa}\u202e\nra"}).name == "{Sa}ra"
    assert "up to 20 characters" in refusal({**fields(), "player_name": "x" * 21})


def test_names_read_the_same_with_loose_accents_and_levels_in_any_case():
    record = read(
        {**fields(), "player_name": "e\u0301" * 20, "players": ["Human", " hard", "HARD"]}
    )
    assert (record.name, record.players) == ("é" * 20, PLAYERS)


def test_a_file_that_cannot_be_opened_is_named(tmp_path):
    for path in (tmp_path, tmp_path / "missing.json"):
        with pytest.raises(RecordError, match=re.escape(f"{path}: cannot be read")):
            read_record(path)


@pytest.mark.parametrize(
    ("value", "number"),
    [(7.0, 7), (" -7 ", -7), ("۷", 7), ("\x1c7", 7), (True, None), (7.5, None), ("²", None)],
)
def test_a_whole_number_may_be_spelled_otherwise(value, number):
    assert whole_number(value) == number


def test_spoiled_bytes_are_read_or_refused_and_never_crash():
    luck, clean, refused = random.Random(1), serialise_record(RECORD).encode(), 0
    for _ in range(1500):
        try:
            record = parse_record(spoiled(clean, luck))
        except RecordError:
            refused += 1
        else:
            assert parse_record(serialise_record(record).encode()) == record
    assert 1000 < refused < 1500


@given(st.sampled_from([*fields(), *fields()["rounds"][0]]), any_json)
def test_any_value_in_any_field_is_read_or_refused_and_never_crashes(field, value):
    with suppress(RecordError):
        read({**with_second_round(**{field: value}), field: value})
