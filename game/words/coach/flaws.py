"""What was wrong with a card, put into words that suit a warning as well as a review."""

from collections.abc import Sequence

from game.coach.flaws import Flaw, Wrong
from game.i18n.language import Language
from game.words.cards import card_name


def flaw_words(language: Language, flaw: Flaw, names: Sequence[str]) -> str:
    """`names` are by seat, and already isolated."""
    cards = {"card": flaw.card, "better": flaw.better, "knave": flaw.knave}
    facts = {field: card_name(language, card) for field, card in cards.items() if card}
    if flaw.seat is not None:
        facts["name"] = names[flaw.seat]
    match flaw.wrong:
        case Wrong.NOTHING:
            return language.say("The {card} is just as good as the {better}.", **facts)
        case Wrong.MISSES_WIN:
            return language.say(
                "The {card} lets a sure win go. With the {better} the match is yours, whatever "
                "anyone plays.",
                **facts,
            )
        case Wrong.LOSES_MATCH:
            return language.say(
                "The {card} is sure to lose the match. The {better} is sure to keep you in it.",
                **facts,
            )
        case Wrong.ENDS_HOPE:
            return language.say(
                "The {card} is sure to lose the match. The {better} may still save it.", **facts
            )
        case Wrong.NEVER_BETTER:
            return language.say(
                "For the match, the {card} is never better than the {better}, and in some "
                "deals it is surely worse.",
                **facts,
            )
        case Wrong.TAKES_OWN_KNAVE:
            return language.count(
                "The {card} takes the trick, so you pay {n} point for your own knave. The "
                "{better} avoids that.",
                "The {card} takes the trick, so you pay {n} points for your own knave. The "
                "{better} avoids that.",
                flaw.number,
                **facts,
            )
        case Wrong.TAKES_KNAVE:
            return language.count(
                "The {card} takes a trick with the {knave} in it, and you pay {n} point. The "
                "{better} lets it go.",
                "The {card} takes a trick with the {knave} in it, and you pay {n} points. The "
                "{better} lets it go.",
                flaw.number,
                **facts,
            )
        case Wrong.MAY_TAKE_KNAVE:
            return language.count(
                "With the {card} you could take the {knave} yourself, and pay {n} point. The "
                "{better} avoids that.",
                "With the {card} you could take the {knave} yourself, and pay {n} points. The "
                "{better} avoids that.",
                flaw.number,
                **facts,
            )
        case Wrong.MAY_CATCH_KNAVE:
            return language.count(
                "The {knave} could fall on the {card}, and cost you {n} point. The {better} "
                "cannot catch it.",
                "The {knave} could fall on the {card}, and cost you {n} points. The {better} "
                "cannot catch it.",
                flaw.number,
                **facts,
            )
        case Wrong.KEEPS_KNAVE:
            return language.count(
                "The {card} leaves the {better} in your hand, when it would surely cost an "
                "opponent {n} point.",
                "The {card} leaves the {better} in your hand, when it would surely cost an "
                "opponent {n} points.",
                flaw.number,
                **facts,
            )
        case Wrong.CHEAPER_KNAVE:
            return language.count(
                "The {card} is the cheaper knave: the {better} would cost an opponent {n} point.",
                "The {card} is the cheaper knave: the {better} would cost an opponent {n} points.",
                flaw.number,
                **facts,
            )
        case Wrong.SPARES_LEADER:
            return language.say(
                "The {card} misses {name}, who is ahead. The {better} saves that knave for later.",
                **facts,
            )
        case Wrong.FEEDS_LEADER:
            return language.say(
                "The {card} leaves this trick to {name}, who is ahead. The {better} is sure to "
                "take it, at no cost.",
                **facts,
            )
        case Wrong.GIVES_UP_TRICK:
            return language.say(
                "The {card} gives up a trick that the {better} is sure to take, at no cost.",
                **facts,
            )
        case Wrong.MAY_BE_TRUMPED:
            return language.say(
                "An opponent is out of its suit, so the {card} could be trumped. The {better} "
                "saves it for now.",
                **facts,
            )
        case Wrong.MAY_LOSE_TRICK:
            return language.say(
                "The {card} could be beaten. The {better} is sure to take this trick, at no cost.",
                **facts,
            )
        case Wrong.KEEPS_DANGER:
            return language.say(
                "The {card} leaves you with the {better}, which can go safely now and could catch"
                " the {knave} later.",
                **facts,
            )
        case Wrong.OVERPAYS:
            return language.say(
                "The {card} is higher than you need: the {better} is sure to take this trick too.",
                **facts,
            )
        case Wrong.SPENDS_TRUMP:
            return language.say(
                "The {card} spends a trump. The {better} keeps it for later.", **facts
            )
        case Wrong.SPENDS_WINNER:
            return language.say(
                "The {card} is thrown away, though no higher card of its suit is still out. The "
                "{better} is easier to spare.",
                **facts,
            )
        case Wrong.MISSES_VOID:
            return language.say(
                "The {card} does not empty a suit. The {better} does, and then you may play any "
                "card on that suit.",
                **facts,
            )
        case Wrong.SPENDS_LOW:
            return language.say(
                "The {card} is a low card that could stay under a knave later. The {better} loses"
                " this trick just as well.",
                **facts,
            )
        case Wrong.SPENDS_HIGH:
            return language.say(
                "Neither card can take this trick, and the {card} is a higher one to lose than "
                "the {better}.",
                **facts,
            )
        case Wrong.TAKES_LEAD:
            return language.say(
                "The {card} takes the trick, but then you must lead. The {better} leaves the lead"
                " to an opponent.",
                **facts,
            )
        case Wrong.GIVES_UP_CHANCE:
            return language.say(
                "The {card} cannot take this trick, and the {better} could.", **facts
            )
        case Wrong.SIMULATION:
            return language.say(
                "No simple fact tells them apart, but the {card} did worse than the {better} in "
                "simulated deals.",
                **facts,
            )
