"""A record's keys in any letter case, and records that could be read in two ways."""

import json
import re

import pytest

from game.rules import Match, Rules
from game.rules.record import Record, RecordError, parse_record, serialise_record

RECORD = Record(
    Match.new(7, 15, Rules(hearts=1)), ("human", "hard", "easy"), "Sara", (None, "kaveh", "goli")
)
TEXT = serialise_record(RECORD)


@pytest.mark.parametrize("spell", [str.upper, str.title, " {} ".format])
def test_a_keys_letter_case_does_not_matter(spell):
    text = re.sub(r'"(\w+)":', lambda key: f'"{spell(key[1])}":', TEXT)
    assert parse_record(text.encode()) == RECORD


@pytest.mark.parametrize(
    ("key", "again"),
    [("rules", "Rules"), ("target", "target"), ("hearts", "HEARTS"), ("dealer", "Dealer")],
)
def test_a_key_with_two_values_is_refused_by_name(key, again):
    text = TEXT.replace(f'"{key}":', f'"{again}": 9, "{key}":')
    with pytest.raises(RecordError, match=f"'{again}' and '{key}' are one key with two values"):
        parse_record(text.encode())


def test_a_value_said_twice_and_a_clash_of_ignored_keys_do_no_harm():
    text = TEXT.replace('"target":', '"Target": 15, "note": 1, "Note": 2, "target":')
    assert parse_record(text.encode()) == RECORD


@pytest.mark.parametrize("instead", [{}, {"rules": None}, {"house_rules": {"hearts": 1}}])
def test_version_2_without_its_rules_is_refused(instead):
    fields = {key: value for key, value in json.loads(TEXT).items() if key != "rules"}
    with pytest.raises(RecordError, match='"rules" is missing: version 2'):
        parse_record(json.dumps(fields | instead).encode())
