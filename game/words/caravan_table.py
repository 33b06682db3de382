"""What the Caravan says at the table: its goal, its first lessons, and a try's result."""

from typing import NamedTuple

from game.caravan.attempt import Try
from game.caravan.pay import GIFT_COINS, TRICK_COINS, Pay
from game.caravan.run import Run
from game.i18n.language import Language
from game.rules import Suit
from game.rules.scoring import TRICK_POINTS, trick_value
from game.rules.seats import PLAYER
from game.words.aloud import listed, named
from game.words.caravan import charm_name
from game.words.cards import SIGNS, suit_name
from game.words.commentary import points_words, tricks_words


def goal_words(language: Language, goal: int) -> str:
    return language.count("Your goal: {n} point", "Your goal: {n} points", goal)


def glasses_left(language: Language, glasses: int) -> str:
    return language.count("{n} glass of tea left", "{n} glasses of tea left", glasses)


def bent_rule(language: Language, suit: Suit) -> str:
    """A boss's rule, short enough to stay on the table."""
    return {
        Suit.SPADES: language.say("The last trick takes the turned-up knave"),
        Suit.CLUBS: language.say("Every knave costs 3"),
        Suit.DIAMONDS: language.say("The knaves' costs are reversed"),
        Suit.HEARTS: language.say("The knaves' costs are doubled"),
    }[suit]


def first_lesson(language: Language, attempt: Try) -> str | None:
    """One for each of the first tricks, for someone who has never played."""
    trump, trick = attempt.round.trump, len(attempt.paid)
    lessons = (
        language.say(
            "Your turn! Each trick is a point, and you need {goal} here. Follow suit if you can. "
            "The highest card of that suit wins, but any trump ({suit} {sign}) beats it.",
            goal=attempt.goal,
            suit=suit_name(language, trump),
            sign=SIGNS[trump],
        ),
        language.say(
            "A knave (jack) costs points to whoever takes him. Keep clear of them, "
            "and drop yours on a trick that an opponent is winning."
        ),
        language.say(
            "Tricks taken in a row make a chain, and a longer chain pays more coins. "
            "Make the goal to keep them."
        ),
    )
    return lessons[trick] if trick < len(lessons) else None


def caravan_rules(language: Language) -> tuple[str, ...]:
    return (
        language.say(
            "Make the goal by the end of the round. A miss spills a glass of tea and loses "
            "that try's coins. The run ends when no tea is left."
        ),
        language.say(
            "A trick pays {coins} coins times your chain: the tricks you have taken in a row. "
            "Losing a trick or taking a knave breaks it.",
            coins=TRICK_COINS,
        ),
        language.say(
            "A knave dropped on an opponent pays {coins} coins for each point he costs.",
            coins=GIFT_COINS,
        ),
        language.say("Your score is every coin you have earned, so spending never lowers it."),
    )


def pay_words(language: Language, pay: Pay, chain_before: int, charm_points: int) -> str:
    """What a trick has brought, which may be nothing."""
    lines = [language.count("{n} coin.", "{n} coins.", pay.coins)] if pay.coins else []
    if pay.chain > max(1, chain_before):
        lines.append(language.say("Chain: {chain}", chain=pay.chain))
    elif pay.chain < chain_before > 1:
        lines.append(language.say("The chain is broken."))
    charms = [charm_name(language, key) for key in pay.charms]
    if charm_points:
        charms[-1] = named(language, charms[-1], points_words(language, charm_points))
    return "\n".join([*lines, *charms])


def points_against_goal(language: Language, attempt: Try) -> str:
    if attempt.is_given_up:
        return language.say("You gave this try up")
    return language.count(
        "{n} point, for a goal of {goal}",
        "{n} points, for a goal of {goal}",
        attempt.points,
        goal=attempt.goal,
    )


def points_explained(language: Language, attempt: Try) -> str:
    """Where the points came from, since they are seldom just the tricks."""
    taken = [trick for trick in attempt.round.tricks if trick.taker == PLAYER]
    plain = sum(trick_value(trick, attempt.round.rules) for trick in taken)
    parts = [tricks_words(language, len(taken))]
    if any(trick.knaves for trick in taken):
        cost = language.signed(plain - TRICK_POINTS * len(taken))
        parts.append(language.say("{points} for knaves", points=cost))
    else:
        parts.append(language.say("no knave"))
    if added := attempt.points - plain:
        parts.append(language.say("{points} from charms", points=language.signed(added)))
    return listed(language, parts)


class Taking(NamedTuple):
    source: str  # a field of `Takings`, or a charm's key
    words: str
    coins: int


def takings_lines(language: Language, run: Run) -> list[Taking]:
    """Each source of the latest try's coins that paid anything."""
    attempt = run.current
    if (takings := attempt.takings) is None:
        return []
    tricks = language.say("Tricks, with a best chain of {chain}", chain=attempt.longest_chain)
    spare = attempt.points - attempt.goal
    over = language.count("{n} point over the goal", "{n} points over the goal", spare)
    lines = [
        Taking("tricks", tricks, takings.tricks),
        Taking("gifts", language.say("Knaves dropped on opponents"), takings.gifts),
        Taking("goal", language.say("The goal"), takings.goal),
        Taking("spare_points", over, takings.spare_points),
        *(Taking(key, charm_name(language, key), coins) for key, coins in takings.charms),
        Taking("glasses", glasses_left(language, run.glasses), takings.glasses),
    ]
    return [line for line in lines if line.coins]


def miss_words(language: Language, run: Run) -> str:
    attempt, lines = run.current, []
    if attempt.saved_by:
        charm = charm_name(language, attempt.saved_by)
        lines.append(language.say("{charm} refills the glass, and is used up.", charm=charm))
    if attempt.coins:
        lines.append(language.say("The {coins} coins of this try are lost.", coins=attempt.coins))
    if run.is_over:
        lines.append(language.say("The caravan can go no further."))
    else:
        lines.append(language.say("You play this stop again, with new cards and a new goal."))
        if run.used:
            charms = listed(language, (charm_name(language, key) for key in run.used))
            lines.append(
                language.say("Not usable again until the next stop: {charms}", charms=charms)
            )
    return "\n".join(lines)
