import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.opponents import pair_in
from game.rules import IllegalPlay, Match, Round, Rules
from game.rules.cards import DECK
from game.rules.record import Record, RecordError, parse_record, serialise_record
from tests.rules.saved import WAYS_TO_SAVE, any_json
from tests.rules.talk import at_random, card, dealt

PLAYERS = ("human", "easy", "expert")
HOUSE = Rules(hearts=1, diamonds=2, clubs=4, spades=3, last_trick_takes_turned_up=True)
any_rules = st.builds(Rules, *[st.integers(0, 9)] * 4, st.booleans())
_MOST_POSITIONS = 52 * 8  # where the knaves cost more than the tricks pay, a match need never end


def stated(rules=HOUSE, **changes):
    return json.loads(serialise_record(Record(Match.new(7, rules=rules), PLAYERS))) | changes


def read(fields):
    return parse_record(json.dumps(fields).encode())


def played_out(round_, seed=0):
    luck = random.Random(seed)
    while not round_.is_over:
        round_ = round_.play(luck.choice(round_.legal_plays))
    return round_


def test_the_standard_rules_are_the_default():
    assert Rules() == Rules(4, 3, 2, 1, False) == Match.new(7).rules == Match.new(7).view(1).rules
    assert Rules().is_standard
    assert not Rules(last_trick_takes_turned_up=True).is_standard


def test_only_knaves_cost_and_a_free_one_is_still_a_knave():
    rules = Rules(hearts=0, spades=9)
    assert [rules.cost(card(it)) for it in ("JH", "JD", "JC", "JS", "QS")] == [0, 3, 2, 9, 0]
    assert [str(knave) for knave in rules.knaves] == ["JS", "JD", "JC", "JH"]
    assert card("JH").is_knave


@pytest.mark.parametrize("cost", [-1, 10, 2.5, "3", None, True])
def test_a_cost_out_of_range_is_named(cost):
    with pytest.raises(ValueError, match=f"knave of clubs .* 0 to 9, not {cost!r}"):
        Rules(clubs=cost)


def test_what_is_no_rule_is_refused():
    with pytest.raises(ValueError, match="true or false"):
        Rules(last_trick_takes_turned_up="no")
    with pytest.raises(TypeError, match="must be a Rules"):
        Match.new(7, rules={"hearts": 1})


def test_the_rules_cannot_change_within_a_match():
    match = Match(7, 99, (played_out(Match.new(7).round),))
    with pytest.raises(IllegalPlay, match="cannot change"):
        match.followed_by(Round.deal(DECK, match.next_dealer, HOUSE))


def test_a_turned_up_knave_costs_the_last_tricks_taker_and_nobody_else():
    deal = dealt(turned_up="JH")
    usual = played_out(deal)
    house = played_out(replace(deal, rules=Rules(last_trick_takes_turned_up=True)))
    paid = [before - after for before, after in zip(usual.scores, house.scores, strict=True)]
    assert paid == [4 * (seat == house.tricks[-1].taker) for seat in range(3)]


@settings(max_examples=25)
@given(any_rules, st.integers(0, 10**6), st.integers(1, 25))
def test_a_whole_match_under_any_rules_adds_up_and_reads_back(rules, seed, target):
    positions = at_random(Match.new(seed, target, rules), random.Random(seed))
    *_, (_, match) = zip(range(_MOST_POSITIONS), positions, strict=False)
    costs = {"H": rules.hearts, "D": rules.diamonds, "C": rules.clubs, "S": rules.spades}
    totals = [0, 0, 0]
    for round_ in (it for it in match.rounds if it.is_over):
        assert max(totals) < target or totals.count(max(totals)) > 1
        assert {*round_.plays, round_.turned_up} == set(DECK)
        for number, trick in enumerate(round_.tricks, 1):
            extra = [round_.turned_up] * (number == 17 and rules.last_trick_takes_turned_up)
            taken = map(str, (*trick.cards, *extra))
            totals[trick.taker] += 1 - sum(costs[suit] for rank, suit in taken if rank == "J")
    assert list(match.totals) == totals
    assert match.winner is None or totals[match.winner] == max(totals) >= target
    assert match.view(0).rules == match.rewind(0, 9).rules == rules
    assert parse_record(serialise_record(Record(match, PLAYERS)).encode()).match == match


def test_only_house_rules_make_a_record_version_2():
    assert (stated(Rules())["version"], "rules" in stated(Rules())) == (1, False)
    assert stated()["version"] == 2
    assert stated()["rules"] == {
        "hearts": 1,
        "diamonds": 2,
        "clubs": 4,
        "spades": 3,
        "last_trick_takes_turned_up": True,
    }


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_house_rules_read_the_same_however_they_were_saved(way):
    assert parse_record(WAYS_TO_SAVE[way](stated())).match.rules == HOUSE


def test_rules_may_be_typed_loosely_and_what_is_left_out_is_standard():
    typed = {" Hearts": "۱", "SPADES": 4.0, "last_trick_takes_turned_up": "TRUE"}
    assert read(stated() | {"rules": typed}).match.rules == Rules(1, 3, 2, 4, True)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": {"hearts": 12}}, "knave of hearts .* not 12"),
        ({"rules": {"harts": 1}}, "'harts', which is none of hearts"),
        ({"rules": [1, 2, 4, 3]}, "must be a JSON object"),
        ({"rules": {"last_trick_takes_turned_up": "maybe"}}, "true or false, not 'maybe'"),
        ({"version": 3}, "a newer Knaves"),
        ({"opponents": "nima"}, '"opponents" must be'),
    ],
)
def test_a_record_with_wrong_rules_is_refused_by_name(changes, cause):
    with pytest.raises(RecordError, match=cause):
        read(stated() | changes)


@given(st.sampled_from(["rules", "opponents"]), any_json)
def test_no_value_of_the_new_fields_is_a_crash(field, value):
    try:
        record = read(stated() | {field: value})
    except RecordError:
        return
    assert len(pair_in(record)) == 2


@pytest.mark.parametrize(
    ("opponents", "keys"),
    [
        (None, ["nima", "khatun"]),
        ([None, "goli", "mirza"], ["goli", "mirza"]),
        ([" Goli", "MIRZA"], ["goli", "mirza"]),
        ([None, "a stranger", None], ["nima", "khatun"]),
    ],
)
def test_each_seat_has_its_own_opponent_or_else_its_levels_usual_one(opponents, keys):
    assert [it.key for it in pair_in(read(stated(opponents=opponents)))] == keys
