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
    # Translators: a card in a sentence. Use {sign} (♥) or {suit} (hearts), whichever is usual.
    return language.say(
        "{rank}{sign}", rank=rank, sign=SIGNS[card.suit], suit=suit_name(language, card.suit)
    )
