import pytest

from game.rules import Card, Rank, Suit
from game.rules.cards import DECK, in_order, parse_cards, serialise_cards
from game.rules.names import clean_name


def test_a_deck_has_52_cards_and_each_reads_back_from_its_name():
    assert len(set(DECK)) == 52
    assert all(Card.parse(str(card)) == card for card in DECK)
    assert str(Card(Rank.JACK, Suit.HEARTS)) == "JH"


@pytest.mark.parametrize(
    ("typed", "name"),
    [("jh", "JH"), ("10H", "TH"), ("J♥", "JH"), ("10♠", "TS"), (" a♦\ufe0f ", "AD"), ("q♧", "QC")],
)
def test_a_card_may_be_typed_as_people_type_it(typed, name):
    assert str(Card.parse(typed)) == name


@pytest.mark.parametrize("typed", ["", "J", "1H", "11H", "HJ", "JX", "JHH", "J H"])
def test_anything_else_is_no_card(typed):
    with pytest.raises(ValueError, match="is not a card"):
        Card.parse(typed)


def test_a_hand_is_kept_by_suit_with_high_cards_first():
    assert serialise_cards(in_order(parse_cards("2C 9H AS TH 3S KD"))) == "AS 3S TH 9H KD 2C"


@pytest.mark.parametrize("name", ["{name} 100%s", 'O\'Neil "Jo"', "سارا 🙂", "بی\u200cبی"])
def test_a_name_keeps_braces_quotes_emoji_and_half_spaces(name):
    assert clean_name(name) == name


@pytest.mark.parametrize("mark", "\n\r\t\x00\u2028\u202e\u2066\u2069\u200f\u061c\ud800", ids=ascii)
def test_a_name_loses_whatever_could_break_or_turn_its_line(mark):
    assert clean_name(f"Sa{mark}ra") == "Sara"


def test_a_name_stops_at_20_characters():
    assert clean_name("x" * 21) == "x" * 20
