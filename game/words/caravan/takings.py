"""The number in words: its factors, the toll, and what each event adds."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from game.caravan.attempt import Attempt
from game.caravan.content.charms import CHARMS
from game.caravan.effects.events import FACTORS, LEAST_POINTS, How, Origin, ScoreEvent, Tally, What
from game.i18n.language import Language
from game.words.aloud import listed, named
from game.words.caravan.content import sentence_of, source_name
from game.words.caravan.numbers import IN_FULL, amount, decimal

FIGURES = (*FACTORS, What.TOLL, What.COINS)  # an event of any other kind is put in words
_LRM = "\u200e"  # or in a Persian line the sign would come after its number


def signed_amount(language: Language, number: int) -> str:
    if abs(number) < IN_FULL:
        return language.signed(number)
    size = amount(language, abs(number))
    if number < 0:
        return language.say("{amount} less", amount=size)
    return language.say("{amount} more", amount=size)


def factor_name(language: Language, what: What) -> str:
    return {
        What.LOAD: language.say("Load"),
        What.POINTS: language.say("Points"),
        # Translators: the multiplier in load × points × times.
        What.TIMES: language.say("Times"),
        What.TOLL: language.say("Toll"),
        What.COINS: language.say("Coins"),
    }[what]


def factor_figure(language: Language, what: What, tally: Tally) -> str:
    if what is What.TIMES:
        return decimal(language, tally.times)
    return amount(language, tally.load if what is What.LOAD else tally.points)


def factor_words(language: Language, what: What, tally: Tally) -> str:
    words = named(language, factor_name(language, what), factor_figure(language, what, tally))
    if what is What.POINTS and tally.points < LEAST_POINTS:
        return language.say("{points} (counts as {n})", points=words, n=LEAST_POINTS)
    return words


def toll_words(language: Language, toll: int) -> str:
    return named(language, language.say("Toll"), amount(language, toll))


def passed_words(language: Language, times: int) -> str:
    if times == 1:
        return language.say("Enough for the toll")
    if times == 2:
        return language.say("Twice the toll!")
    return language.say("{times} times the toll!", times=amount(language, times))


def goal_words(language: Language, attempt: Attempt) -> str:
    toll = amount(language, replace(attempt, events=()).toll)
    if attempt.stop.boss:
        return language.say("Have {toll} after the last trick", toll=toll)
    return language.say("Race to the toll: {toll}", toll=toll)


def tally_words(language: Language, tally: Tally, toll: int) -> str:
    factors = (What.LOAD, What.POINTS, *([What.TIMES] if tally.times != 1 else []))
    standing = language.say(
        "Takings: {takings}, for a toll of {toll}.",
        takings=amount(language, tally.takings),
        toll=amount(language, toll),
    )
    return f"{standing} {listed(language, (factor_words(language, it, tally) for it in factors))}."


def preview_words(language: Language, takings: int, pays: bool, points_left: int | None) -> str:
    if pays:
        return language.say("{takings}: it pays the toll!", takings=amount(language, takings))
    if points_left is not None:
        fields = {"takings": amount(language, takings), "points": amount(language, points_left)}
        return language.say("Takings: {takings}, and your points fall to {points}", **fields)
    return named(language, language.say("Takings"), amount(language, takings))


def event_figure(language: Language, event: ScoreEvent) -> str:
    """For the eye: its colour and its sign say what it changes."""
    if event.what not in FIGURES:
        return event_words(language, event)
    if event.how is How.ADD:
        return signed_amount(language, int(event.amount))
    sign = "×" if event.how is How.MULTIPLY else "÷"
    return f"{_LRM * language.rtl}{sign}{decimal(language, event.amount)}"


def event_words(language: Language, event: ScoreEvent) -> str:
    """For the ear."""
    if event.what is What.GROWTH:
        charm = CHARMS.get(event.source.key)
        return language.say("Wears down") if charm and charm.lasts else language.say("Grows")
    if event.what is What.GILDED:
        return language.say("Gilds a card")
    size = decimal(language, max(event.amount, -event.amount))
    fields = {"what": factor_name(language, event.what), "by": size}
    if event.how is How.MULTIPLY:
        return language.say("{what} multiplied by {by}", **fields)
    if event.how is How.DIVIDE:
        return language.say("{what} divided by {by}", **fields)
    if event.amount < 0:
        return language.say("{what} down {by}", **fields)
    return language.say("{what} up {by}", **fields)


def events_words(language: Language, events: Iterable[ScoreEvent]) -> str:
    """Such as "Sword: Load up 70. Axe: Times multiplied by 1.5."."""
    return " ".join(
        named(
            language,
            source_name(language, source),
            listed(language, (event_words(language, event) for event in own)),
        )
        + "."
        for source, own in groupby(events, lambda event: event.source)
    )


def factor_note(language: Language, what: What) -> str:
    if what is What.LOAD:
        return " ".join(sentence_of(language, Origin.BASIC, key) for key in ("card", "gift"))
    if what is What.POINTS:
        return language.say(
            "Each trick you take gives a point, and each knave costs some. Points below "
            "{n} count as {n}.",
            n=LEAST_POINTS,
        )
    return language.say(
        "A multiplier on all your takings. It starts at 1, and some charms raise it."
    )


def takings_note(language: Language, tally: Tally) -> str:
    if tally.times == 1:
        return language.say("Your load, multiplied by your points.")
    return language.say(
        "Your load, multiplied by your points, and then by your charms' multiplier."
    )


def toll_note(language: Language, takings: int, toll: int, is_boss: bool) -> str:
    rule = language.say("A town is a race: it ends as soon as your takings reach the toll.")
    if is_boss:
        rule = language.say("A boss holds you for the whole round, and counts only at its end.")
    if takings >= toll:
        return rule
    short = amount(language, toll - takings)
    return " ".join([rule, language.say("You need {short} more.", short=short)])


def tolls_rule(language: Language) -> str:
    return language.say(
        "Load × points × times makes your takings. A town ends when they reach its "
        "toll; a boss counts them after the last trick. A miss spills a glass."
    )


def coins_rule(language: Language) -> str:
    return " ".join(
        sentence_of(language, Origin.BASIC, key) for key in ("town", "spare", "boss", "surplus")
    )
