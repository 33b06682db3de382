"""The rules in words, as they stand at one table."""

from game.i18n.language import Language
from game.rules.house_rules import Rules
from game.rules.scoring import TRICK_POINTS


def deal_words(language: Language, anticlockwise: bool) -> str:
    deal = language.say(
        "Three play, each for themselves. One of them, the dealer, gives everyone 17 cards "
        "and turns the last card face up. Its suit is trump for the round."
    )
    if anticlockwise:
        way = language.say("The player on the dealer's right starts, and play goes anticlockwise.")
    else:
        way = language.say("The player on the dealer's left starts, and play goes clockwise.")
    return f"{deal} {way}"


def rank_words(language: Language) -> str:
    return language.say(
        "In every suit the order, from high to low, is ace (A), king (K), queen (Q), knave "
        "(J, the jack), 10, 9, 8, 7, 6, 5, 4, 3, 2."
    )


def trick_rule(language: Language) -> str:
    return language.say(
        "Each player puts down one card. The suit of the first is the “led suit”, and you "
        "must play that suit if you can. Its highest card takes the trick, and whoever played"
        " it starts the next."
    )


def trump_rule(language: Language) -> str:
    return language.say(
        "With none of the led suit you may play any card. A trump beats every other suit, "
        "and a higher trump beats a lower one. You never have to trump, or to win. "
        "Your trumps carry a star."
    )


def knave_words(language: Language, rules: Rules) -> str:
    if not any(rules.costs):
        return language.say(
            "Each trick is worth one point. Under these house rules the knaves (jacks) cost "
            "nothing, so take every trick that you can."
        )
    knaves = language.say(
        "Each trick is worth one point, but a knave (jack) in it costs whoever takes it. Duck"
        " under the knaves, and drop yours on other people's tricks."
    )
    if rules.last_trick_takes_turned_up:
        turned_up = language.say("A knave that is turned up goes to whoever takes the last trick.")
    else:
        turned_up = language.say("A knave that is turned up costs nobody.")
    return f"{knaves} {turned_up}"


def price_words(language: Language, cost: int) -> str:
    if not cost:
        return language.say("Costs nothing")
    return language.count("Costs {n} point", "Costs {n} points", cost)


def cost_range_words(language: Language, rules: Rules) -> str:
    least, most = min(rules.costs), max(rules.costs)
    if not most:
        return language.say("In this match the knaves (jacks) cost nothing.")
    if not least:
        return language.count(
            "A knave (jack) that you take costs you up to {n} point.",
            "A knave (jack) that you take costs you up to {n} points.",
            most,
        )
    if least == most:
        return language.count(
            "Each knave (jack) you take costs you {n} point.",
            "Each knave (jack) you take costs you {n} points.",
            most,
        )
    return language.say(
        "Each knave (jack) you take costs you {least} to {most} points.", least=least, most=most
    )


def winning_words(language: Language, rules: Rules, target: int) -> str:
    """The example is five tricks, with the knaves of hearts and clubs."""
    return language.say(
        "Five tricks with these two knaves score 5, less {hearts}, less {clubs}: that makes "
        "{score}. After each round the next player deals. Whoever ends a round on {target} or"
        " more wins; if several do, the highest. If the top is tied, all three play on.",
        hearts=rules.hearts,
        clubs=rules.clubs,
        score=5 * TRICK_POINTS - rules.hearts - rules.clubs,
        target=target,
    )


def hokm_words(language: Language, anticlockwise: bool) -> str:
    if anticlockwise:
        way = language.say("Play goes anticlockwise, as in Hokm.")
    else:
        way = language.say(
            "Play goes clockwise, the other way round from Hokm; a setting turns it."
        )
    rest = language.say(
        "Nobody chooses trump: the turned-up card does. There are no partners. All 17 tricks "
        "are played, and a trick with a costly knave in it is better lost."
    )
    return f"{way} {rest}"
