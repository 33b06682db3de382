"""What the Caravan's review says of a try, of a trick, and of a way to win."""

from collections import Counter
from collections.abc import Sequence

from game.caravan.attempt import Attempt, Ending
from game.caravan.effects.events import Origin
from game.i18n.language import Language
from game.rules import Card
from game.rules.scoring import knaves_taken, tricks_taken
from game.rules.seats import PLAYER
from game.words.aloud import listed, named
from game.words.caravan.content import name_of, source_name
from game.words.caravan.numbers import amount
from game.words.caravan.places import stop_title
from game.words.cards import card_name
from game.words.commentary import tricks_words


def try_words(language: Language, attempt: Attempt) -> str:
    figures = {"takings": amount(language, attempt.takings), "toll": amount(language, attempt.toll)}
    how = {
        Ending.PAID: language.say("paid (takings {takings}, toll {toll})", **figures),
        Ending.MISSED: language.say("missed (takings {takings}, toll {toll})", **figures),
        Ending.GIVEN_UP: language.say("given up (takings {takings}, toll {toll})", **figures),
        None: language.say("unfinished (takings {takings}, toll {toll})", **figures),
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
        "This way brings {takings}. Yours, in grey, brought {own}.",
        takings=amount(language, way.takings),
        own=amount(language, missed.takings),
    )


def why_it_wins(language: Language, way: Attempt, missed: Attempt) -> str:
    """The knaves that it avoids or drops, the tricks that it gains, and its best charm."""
    say, lines = language.say, []
    dropped = [it for it in _knaves_dropped(way) if it not in _knaves_dropped(missed)]
    if avoided := [it for it in _knaves_taken(missed) if it not in (*_knaves_taken(way), *dropped)]:
        lines.append(say("It keeps clear of the {cards}.", cards=_names(language, avoided)))
    if dropped:
        lines.append(say("It drops the {cards} on an opponent.", cards=_names(language, dropped)))
    own, more = (tricks_taken(it.round.tricks, PLAYER) for it in (missed, way))
    if more > own:
        lines.append(
            say("It takes {tricks} to your {n}.", tricks=tricks_words(language, more), n=own)
        )
    fired = Counter(it.source for it in way.events if it.source.origin is not Origin.BASIC)
    fired -= Counter(it.source for it in missed.events)
    if gains := [source for source in fired if way.added_by(source) > 0]:
        name = source_name(language, max(gains, key=way.added_by))
        lines.append(say("{name} pays more often.", name=name))
    return " ".join(lines) or say("The tricks that it takes are worth more.")


def _knaves_taken(attempt: Attempt) -> tuple[Card, ...]:
    return knaves_taken(attempt.round.tricks, PLAYER)


def _knaves_dropped(attempt: Attempt) -> list[Card]:
    gifts = (gift for trick in attempt.round.tricks for gift in trick.gifts)
    return [knave for giver, knave in gifts if giver == PLAYER]


def _names(language: Language, cards: Sequence[Card]) -> str:
    return listed(language, (card_name(language, card) for card in cards))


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
