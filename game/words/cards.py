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
    courts = {
        # Translators: a jack, as named in a sentence. Q, K and A follow.
        Rank.JACK: language.say("J"),
        Rank.QUEEN: language.say("Q"),
        Rank.KING: language.say("K"),
        Rank.ACE: language.say("A"),
    }
    rank = courts.get(card.rank) or language.number(card.rank.value)
    suits = {
        # Translators: the suit in a card's name: keep the sign, or give the word. So for all four.
        Suit.SPADES: language.say("♠"),
        Suit.HEARTS: language.say("♥"),
        Suit.DIAMONDS: language.say("♦"),
        Suit.CLUBS: language.say("♣"),
    }
    # Translators: a card in a sentence, such as 9♥.
    return language.say("{rank}{suit}", rank=rank, suit=suits[card.suit])


def suit_title(language: Language, suit: Suit) -> str:
    """A suit's name standing alone."""
    name = suit_name(language, suit)
    return name[0].upper() + name[1:]
