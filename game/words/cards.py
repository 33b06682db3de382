"""Cards and suits in a sentence."""

from game.i18n.language import Language
from game.rules import Card, Rank, Suit

SIGNS = dict(zip(Suit, "♠♥♦♣", strict=True))


def suit_name(language: Language, suit: Suit) -> str:
    return {
        Suit.SPADES: language.say("spades"),
        Suit.HEARTS: language.say("hearts"),
        Suit.DIAMONDS: language.say("diamonds"),
        Suit.CLUBS: language.say("clubs"),
    }[suit]


def corner_index(rank: Rank) -> str:
    """What the corner of a card shows, in every language."""
    return rank.name[0] if rank > Rank.TEN else str(rank.value)


def card_name(language: Language, card: Card) -> str:
    """Short, for a sentence: "9♥"."""
    say = language.say
    ranks = (
        # Translators: a rank in a card's name, which must not read as a count. So up to A.
        *(say("2"), say("3"), say("4"), say("5"), say("6"), say("7"), say("8"), say("9")),
        *(say("10"), say("J"), say("Q"), say("K"), say("A")),
    )
    rank = ranks[card.rank - Rank.TWO]
    suits = {
        # Translators: the suit in a card's name: keep the sign, or give the word. So for all four.
        Suit.SPADES: language.say("♠"),
        Suit.HEARTS: language.say("♥"),
        Suit.DIAMONDS: language.say("♦"),
        Suit.CLUBS: language.say("♣"),
    }
    # Translators: a card in a sentence, such as 9♥.
    return language.say("{rank}{suit}", rank=rank, suit=suits[card.suit])


def card_in_words(language: Language, card: Card) -> str:
    """With no signs, for a label that may be read aloud: "queen of hearts"."""
    say = language.say
    ranks = (
        # Translators: a rank, as it stands in "{rank} of {suit}". So up to the ace.
        *(say("two"), say("three"), say("four"), say("five"), say("six"), say("seven")),
        *(say("eight"), say("nine"), say("ten"), say("knave"), say("queen"), say("king")),
        say("ace"),
    )
    rank, suit = ranks[card.rank - Rank.TWO], suit_name(language, card.suit)
    return say("{rank} of {suit}", rank=rank, suit=suit)


def suit_title(language: Language, suit: Suit) -> str:
    """A suit's name standing alone."""
    name = suit_name(language, suit)
    return name[0].upper() + name[1:]
