"""The table in whole sentences, for whoever cannot see it. `names` are by seat."""

from collections.abc import Collection, Sequence

from game.i18n.language import Language
from game.rules import Card, Rank, Suit
from game.rules.seats import PLAYER
from game.rules.trick import Trick
from game.words.aloud import listed, named
from game.words.cards import card_in_words, suit_name, suit_title


def dealer_words(language: Language, names: Sequence[str], dealer: int) -> str:
    if dealer == PLAYER:
        return language.say("You are the dealer.")
    return language.say("{name} is the dealer.", name=names[dealer])


def trump_words(language: Language, turned_up: Card) -> str:
    trump = language.say("Trump is {suit}.", suit=suit_name(language, turned_up.suit))
    return f"{trump} {turned_up_words(language, turned_up)}"


def turned_up_words(language: Language, card: Card) -> str:
    return language.say("The turned-up card is the {card}.", card=card_in_words(language, card))


def cards_by_suit(language: Language, cards: Collection[Card]) -> str:
    """Such as "Hearts: ace, 10, 4. Clubs: knave."."""
    say = language.say
    courts = {Rank.JACK: say("knave"), Rank.QUEEN: say("queen"), Rank.KING: say("king")}
    courts[Rank.ACE] = say("ace")
    suits = []
    for suit in Suit:
        if ranks := sorted((card.rank for card in cards if card.suit == suit), reverse=True):
            words = (courts.get(rank) or language.number(rank.value) for rank in ranks)
            suits.append(f"{named(language, suit_title(language, suit), listed(language, words))}.")
    return " ".join(suits)


def hand_words(language: Language, names: Sequence[str], seat: int, cards: Collection[Card]) -> str:
    if seat != PLAYER:
        whose = language.say("Face up in {name}'s hand.", name=names[seat])
    elif cards:
        whose = language.count("You hold {n} card.", "You hold {n} cards.", len(cards))
    else:
        return language.say("You have no cards left.")
    return f"{whose} {cards_by_suit(language, cards)}"


def play_words(language: Language, names: Sequence[str], trick: Trick, card: Card) -> str:
    say, seat = language.say, trick.seat_of(card)
    fields = {"name": names[seat], "card": card_in_words(language, card)}
    is_own = seat == PLAYER
    if card == trick.cards[0]:
        if is_own:
            return say("You led the {card}.", **fields)
        return say("{name} led the {card}.", **fields)
    if card.suit == trick.trump != trick.led:
        if is_own:
            return say("You trumped with the {card}.", **fields)
        return say("{name} trumped with the {card}.", **fields)
    if is_own:
        return say("You played the {card}.", **fields)
    return say("{name} played the {card}.", **fields)


def taker_words(language: Language, names: Sequence[str], taker: int) -> str:
    if taker == PLAYER:
        return language.say("You took the trick.")
    return language.say("{name} took the trick.", name=names[taker])


def plays_words(language: Language, names: Sequence[str], trick: Trick) -> str:
    return " ".join(play_words(language, names, trick, card) for card in trick.cards)


def trick_words(language: Language, names: Sequence[str], trick: Trick) -> str:
    """The trick so far."""
    if not trick.cards:
        return language.say("No card is on the table.")
    plays, ahead = plays_words(language, names, trick), trick.seat_of(trick.winning_card)
    if trick.is_complete:
        return f"{plays} {taker_words(language, names, ahead)}"
    if len(trick.cards) == 1:
        return plays
    if ahead == PLAYER:
        winning = language.say("You are winning the trick.")
    else:
        winning = language.say("{name} is winning the trick.", name=names[ahead])
    return f"{plays} {winning}"


def charge_words(
    language: Language, names: Sequence[str], taker: int, knave: Card, cost: int
) -> str:
    card = card_in_words(language, knave)
    if not cost:
        return language.say("The {card} costs nothing.", card=card)
    if taker == PLAYER:
        return language.count(
            "The {card} costs you {n} point.", "The {card} costs you {n} points.", cost, card=card
        )
    return language.count(
        "The {card} costs {name} {n} point.",
        "The {card} costs {name} {n} points.",
        cost,
        card=card,
        name=names[taker],
    )


def match_point_words(language: Language, names: Sequence[str], seat: int) -> str:
    if seat == PLAYER:
        return language.say("You are on match point.")
    return language.say("{name} is on match point.", name=names[seat])


def points_words(language: Language, points: int) -> str:
    return language.count("{n} point", "{n} points", points)


def tricks_words(language: Language, tricks: int) -> str:
    return language.count("{n} trick", "{n} tricks", tricks)


def figures_by_name(language: Language, names: Sequence[str], figures: Sequence[int]) -> str:
    """Such as "You 4, Nima 0, Goli 3"."""
    pairs = zip(names, figures, strict=True)
    return listed(language, (f"{name} {language.number(figure)}" for name, figure in pairs))
