"""The end of a try: its coins, why a toll was missed, and whether it could have been paid."""

from dataclasses import replace

from game.caravan.analysis.way_to_win import Way
from game.caravan.attempt import Attempt
from game.caravan.content.basics import KNAVE, SPARE
from game.caravan.effects.events import Source, What
from game.caravan.run import Phase, Run
from game.i18n.language import Language
from game.rules.scoring import tricks_taken
from game.rules.seats import PLAYER, SEATS
from game.words.caravan.content import source_name
from game.words.caravan.numbers import amount
from game.words.commentary import tricks_words


def earning_name(language: Language, attempt: Attempt, source: Source | None) -> str:
    if source == SPARE:
        return language.count("{n} trick to spare", "{n} tricks to spare", attempt.spare_tricks)
    return source_name(language, source) if source else language.say("The rest")


def onward_words(language: Language, run: Run) -> str:
    if run.phase is not Phase.RESULT:
        return language.say("End of the road")
    if not run.current.is_paid:
        return language.say("Deal again")
    has_prize = run.current.stop.boss or run.current.is_high_stakes
    return language.say("To your prize") if has_prize else language.say("To the bazaar")


def refilled_by(attempt: Attempt) -> Source | None:
    return next((it.source for it in attempt.reward if it.what is What.GLASSES), None)


def miss_words(language: Language, run: Run) -> str:
    attempt, say = run.current, language.say
    lines = [why_missed(language, attempt)]
    if source := refilled_by(attempt):
        name = source_name(language, source)
        lines.append(say("{charm} refills the glass, and is used up.", charm=name))
    if run.is_over:
        lines.append(say("The caravan can go no further."))
    elif attempt.is_high_stakes:
        lines.append(say("The prize is lost. You play again, for the usual toll."))
    else:
        lines.append(say("You play this stop again, with new cards."))
    return "\n".join(filter(None, lines))


def why_missed(language: Language, attempt: Attempt) -> str:
    """By how much, and what cost most."""
    if attempt.takings >= attempt.toll:  # given up before a boss had counted
        return ""
    short = amount(language, attempt.toll - attempt.takings)
    return " ".join(
        [language.say("You were {short} short.", short=short), _cause(language, attempt)]
    )


def _cause(language: Language, attempt: Attempt) -> str:
    say = language.say
    if attempt.takings >= replace(attempt, events=()).toll:
        return say("The knaves that you took raised the toll.")
    sources = dict.fromkeys(event.source for event in attempt.events)
    worst = min(sources, key=attempt.added_by, default=None)
    if worst and (lost := -attempt.added_by(worst)) > 0:
        cost, name = amount(language, lost), source_name(language, worst)
        if worst == KNAVE:
            return say("The knaves that you took cost you {cost}.", cost=cost)
        return say("{name} cost you {cost}.", name=name, cost=cost)
    taken = tricks_words(language, tricks_taken(attempt.round.tricks, PLAYER))
    return say("You took {tricks} in all.", tricks=taken)


def way_words(language: Language, missed: Attempt, way: Way | None) -> str:
    """A search that finds none has proved nothing."""
    if way is None:
        return language.say("The search could not be made this time.")
    takings = amount(language, way.attempt.takings)
    if way.attempt.is_paid:
        return language.say(
            "These cards could have paid. Played another way from trick {trick} on, they "
            "bring {takings} against the same opponents.",
            trick=min(way.parts_at // len(SEATS) + 1, len(way.attempt.round.tricks)),
            takings=takings,
        )
    none = language.say("A short search found none, though there may be one.")
    if way.attempt.round.plays == missed.round.plays:
        return " ".join([none, language.say("Nothing that it tried came nearer than you did.")])
    toll = amount(language, way.attempt.toll)
    best = language.say(
        "The best that it found brings {takings} of {toll}.", takings=takings, toll=toll
    )
    return f"{none} {best}"
