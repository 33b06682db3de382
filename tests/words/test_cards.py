from game.i18n.language import Language
from game.rules.cards import DECK
from game.words.cards import card_in_words, card_name
from tests.rules.talk import card

ENGLISH, PERSIAN = Language("en"), Language("fa")


def test_a_card_has_a_short_name_and_one_in_words():
    assert (card_name(ENGLISH, card("TH")), card_name(ENGLISH, card("QH"))) == ("10♥", "Q♥")
    assert card_in_words(ENGLISH, card("QH")) == "queen of hearts"
    assert card_in_words(PERSIAN, card("QH")) == "بی‌بی دل"


def test_in_persian_a_number_card_does_not_read_as_a_count():
    assert card_name(PERSIAN, card("3H")).split() == ["سه‌لوی", "دل"]
    assert not any(letter.isdigit() for each in DECK for letter in card_name(PERSIAN, each))


def test_no_two_cards_share_a_name(language):
    for name in (card_name, card_in_words):
        assert len({name(language, each) for each in DECK}) == len(DECK)
