"""What the Caravan's review says of a try, of a trick, and of a way to win."""

from game.caravan.attempt import Attempt, Ending
from game.caravan.effects.events import Origin
from game.i18n.language import Language
from game.rules import Card
from game.words.aloud import listed, named
from game.words.caravan.content import name_of
from game.words.caravan.numbers import amount
from game.words.caravan.places import stop_title
from game.words.cards import card_name


def try_words(language: Language, attempt: Attempt) -> str:
    figures = {"takings": amount(language, attempt.takings), "toll": amount(language, attempt.toll)}
    how = {
        Ending.PAID: language.say("paid, with {takings} for {toll}", **figures),
        Ending.MISSED: language.say("missed, with {takings} for {toll}", **figures),
        Ending.GIVEN_UP: language.say("given up, with {takings} for {toll}", **figures),
        None: language.say("unfinished, with {takings} for {toll}", **figures),
    }[attempt.ending]
    return named(language, stop_title(language, attempt.stop), how)


def paid_words(language: Language, attempt: Attempt, place: int) -> str:
    change = attempt.tally_after(place + 1).takings - attempt.tally_after(place).takings
    fields: dict[str, str | int] = {"trick": place + 1, "change": amount(language, abs(change))}
    words = language.say("Trick {trick} changes nothing in the takings.", trick=place + 1)
    if change > 0:
        words = language.say("Trick {trick} adds {change} to the takings.", **fields)
    elif change < 0:
        words = language.say("Trick {trick} takes {change} off the takings.", **fields)
    used = [name_of(language, Origin.PROVISION, it.key) for it in attempt.used if it.trick == place]
    if used:
        words += " " + language.say("Used: {name}", name=listed(language, used))
    return words


def way_headline(language: Language, way: Attempt, missed: Attempt) -> str:
    return language.say(
        "This line brings {takings}. Yours, in grey, brought {own}.",
        takings=amount(language, way.takings),
        own=amount(language, missed.takings),
    )


def advice(language: Language, card: Card | None, instead_of: Card | None) -> str:
    """No card for a trick from before the two lines part."""
    if card is None:
        return language.say("As you played it.")
    if instead_of is None:
        return language.say("Play the {card}.", card=card_name(language, card))
    return language.say(
        "Play the {card}, not the {played}.",
        card=card_name(language, card),
        played=card_name(language, instead_of),
    )
