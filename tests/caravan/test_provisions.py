"""Each provision and gilding does what its sentence says."""

import pytest

from game.caravan.content.gildings import GILDINGS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.effects.events import Origin, Source, What
from game.caravan.moves import Act, Use
from game.rules import Card, IllegalPlay, Suit
from game.rules.cards import parse_cards
from tests.caravan.staging import (
    after,
    amounts,
    at_the_table,
    on_the_players_turn,
    play,
    run_with,
    staged,
)

TWO_OF_HEARTS = Card.parse("2H")


def dealt(key, **deal):
    return at_the_table(run_with(provisions=(key,)), staged("", **deal)[0])


def used(key, tricks, before=0):
    """It is used on the player's lead, after so many tricks."""
    round_, plays = staged(tricks)
    run = at_the_table(run_with(provisions=(key,)), round_)
    return after(run, *plays[: 3 * before], Use(key), *plays[3 * before :])


def brought(run, key, what):
    return amounts(run.current, Source(Origin.PROVISION, key), what)


def test_every_provision_is_tested():
    tests = " ".join(name for name in globals() if name.startswith("test_the_"))
    assert [key for key in PROVISIONS if f"test_the_{key}_" not in tests] == []


def test_the_decree_names_trump():
    round_ = dealt("decree").after(Use("decree", Suit.HEARTS)).current.round
    assert round_.turned_up == TWO_OF_HEARTS
    assert Card.parse("2C") in round_.hands[0]


def test_the_ring_swaps_with_the_turned_up_card():
    round_ = dealt("ring", turned_up="AC").after(Use("ring", TWO_OF_HEARTS)).current.round
    assert round_.trump is Suit.HEARTS
    assert Card.parse("AC") in round_.hands[0]


def test_the_scales_bring_the_best_trump_that_an_opponent_holds():
    hand = dealt("scales", holds="AC").after(Use("scales", TWO_OF_HEARTS)).current.round.hands[0]
    assert Card.parse("KC") in hand
    assert TWO_OF_HEARTS not in hand


def test_the_whistle_brings_the_costliest_knave_that_an_opponent_holds():
    hand = dealt("whistle", holds="JH").after(Use("whistle", TWO_OF_HEARTS)).current.round.hands[0]
    assert {card for card in hand if card.is_knave} == set(parse_cards("JH JD"))


def test_the_bell_takes_the_lead_and_is_kept_if_we_have_it():
    round_ = on_the_players_turn(dealt("bell", leader=1)).after(Use("bell")).current.round
    assert (round_.to_play, round_.plays) == (0, ())
    assert dealt("bell", leader=0).usable == ()


def test_the_dice_deal_again_at_no_cost():
    run = on_the_players_turn(after(run_with(provisions=("dice", "dates")), Act.GO_ON, Act.GO_ON))
    again = after(run, Use("dates"), Use("dice"))
    assert [use.key for use in again.current.used] == ["dates", "dice"]
    assert again.current.round.dealt != run.current.round.dealt
    assert (len(again.tries), again.glasses, again.kit.provisions) == (1, run.glasses, ())


def test_the_mirror_shows_the_knaves_to_the_end():
    run = used("mirror", "AS 2S 3S, KS 4S 5S, QS JS 6S, AH 2H 3H")
    assert run.current.shown == set(parse_cards("JH JD JC"))


def test_the_spyglass_shows_both_hands_for_three_tricks():
    attempt = used("spyglass", "AS 2S 3S, KS 4S 5S, QS 7S 6S", before=1).current
    assert attempt.shown == {*attempt.round.hands[1], *attempt.round.hands[2]}
    assert not used("spyglass", "AS 2S 3S, KS 4S 5S, QS 7S 6S").current.shown


def test_the_dates_weigh_on_the_next_trick_that_is_taken():
    run = used("dates", "AS 2S 3S, 4S KS 5S, AH 2H 4H, KH 3H 5H", before=1)
    assert brought(run, "dates", What.LOAD) == {2: [17 * PROVISIONS["dates"].numbers()["load"]]}


def test_the_sherbet_pays_for_the_next_knave():
    run = used("sherbet", "AS JS 3S, AH JH 2H, AD JD 2D", before=1)
    assert run.current.tally.points == 3 - 1 - 3


def test_the_sugarloaf_is_a_bet_on_this_very_trick():
    won = used("sugarloaf", "AS 2S 3S, KS 4S 5S, AH 2H 3H", before=1)
    assert won.current.tally.times == PROVISIONS["sugarloaf"].numbers()["times"]
    assert used("sugarloaf", "2S AS 3S, AH 2H 3H").current.tally.times == 1


def test_a_provision_waits_for_its_time():
    with pytest.raises(IllegalPlay):
        play(run_with(provisions=("ring",)), "AS 2S 3S").after(Use("ring", TWO_OF_HEARTS))
    with pytest.raises(IllegalPlay):
        dealt("dates", leader=1).after(Use("dates"))
    with pytest.raises(IllegalPlay, match="cannot be used with AH"):
        dealt("ring").after(Use("ring", Card.parse("AH")))


def test_two_of_a_kind_are_used_one_at_a_time():
    run = play(run_with(provisions=("dates", "dates")), "").after(Use("dates"))
    assert run.kit.provisions == run.usable == ("dates",)


@pytest.mark.parametrize(
    ("key", "what"), [("gold", "load"), ("ruby", "points"), ("silver", "coins")]
)
def test_gilding_pays_in_the_players_tricks_whoever_held_it(key, what):
    run = play(run_with(gilded=dict.fromkeys(("AS", "3S", "4H"), key)), "AS 3S 2S, 4H AH 2H")
    size = GILDINGS[key].numbers()[what]
    assert amounts(run.current, Source(Origin.GILDING, key), what) == {0: [size, size]}
