"""The lessons' titles, and what the coach says in them."""

from collections.abc import Sequence

from game.coach.remark import Note, Remark
from game.i18n.language import Language
from game.words.cards import card_name, suit_name


def lesson_title(language: Language, key: str) -> str:
    return {
        "follow_suit": language.say("Follow suit"),
        "trump": language.say("Trump"),
        "knave_costs": language.say("What knaves cost"),
        "drop_a_knave": language.say("Drop a knave"),
        "escape_a_knave": language.say("Escape a knave"),
        "stop_the_leader": language.say("Stop the leader"),
    }[key]


def remark_words(language: Language, remark: Remark, names: Sequence[str]) -> str:
    """`names` are by seat, and already isolated."""
    cards = {"card": remark.card, "other": remark.other, "knave": remark.knave}
    seats = {"name": remark.seat, "leader": remark.leader}
    facts = {field: card_name(language, card) for field, card in cards.items() if card}
    facts |= {field: names[seat] for field, seat in seats.items() if seat is not None}
    if remark.suit is not None:
        facts["suit"] = suit_name(language, remark.suit)
    match remark.note:
        case Note.FOLLOW:
            return language.say(
                "A trick is one card from each player. {name} led {suit}, and you must follow "
                "suit if you can. Play yours.",
                **facts,
            )
        case Note.DISCARD:
            return language.say(
                "You have no {suit} left, so you may play any card. None can win here, so throw a"
                " low one.",
                **facts,
            )
        case Note.TAKE:
            return language.say(
                "The highest card of the led suit takes the trick, and a trick scores a point. "
                "Beat the {other}.",
                **facts,
            )
        case Note.FOLLOW_BEFORE_TRUMP:
            return language.say(
                "The turned-up card makes diamonds trump. But you hold one of the led {suit}, so "
                "follow suit.",
                **facts,
            )
        case Note.TRUMP:
            return language.say(
                "You have no {suit}. Any trump beats every card of another suit: take this trick "
                "with a low one.",
                **facts,
            )
        case Note.DRAW_TRUMP:
            return language.say(
                "You took the trick, so you lead. One trump is still out: draw it with your "
                "highest.",
                **facts,
            )
        case Note.DUCK:
            return language.say(
                "The {knave} is a knave (a jack), and costs whoever takes it 4 points. Stay under"
                " the {other}.",
                **facts,
            )
        case Note.DO_NOT_TRUMP:
            return language.say(
                "The {knave} costs 2 points, and a trick scores only 1. You need not trump: throw"
                " a low card.",
                **facts,
            )
        case Note.TAKE_CLEAN:
            return language.say("No knave is in this trick, and you play last. Take it.", **facts)
        case Note.DROP:
            return language.say(
                "{name} is taking this trick with the {other}. Follow suit with your knave, and "
                "it costs them 3 points.",
                **facts,
            )
        case Note.THROW_KNAVE:
            return language.say(
                "You have no {suit}, so you may play any card. Throw your costliest knave on the "
                "{other}.",
                **facts,
            )
        case Note.HOLD_KNAVE:
            return language.say(
                "Careful: a knave that takes a trick counts against you too. Stay under the "
                "{other}.",
                **facts,
            )
        case Note.STAY_LOW:
            return language.say(
                "The knave of hearts is still out, and an opponent plays after you. Stay under "
                "the {other}.",
                **facts,
            )
        case Note.UNLOAD:
            return language.say(
                "You have no {suit}. The knave of diamonds is still out: throw the card that "
                "could catch it.",
                **facts,
            )
        case Note.WATCH_IT_FALL:
            return language.say(
                "There is the {knave}, and you have no king left to catch it. Throw a low card.",
                **facts,
            )
        case Note.WAIT_FOR_LEADER:
            return language.say(
                "{leader} is about to win the match, but {name} is taking this trick. Keep your "
                "knave, and throw a low card.",
                **facts,
            )
        case Note.HIT_LEADER:
            return language.say(
                "Now {leader} is taking the trick. This is the moment for your knave.", **facts
            )
        case Note.DENY_LEADER:
            return language.say(
                "Every trick brings {leader} nearer to winning. Take this one away.", **facts
            )
        case Note.MUST_FOLLOW:
            return language.say(
                "You hold {suit}, so you must follow suit. The {card} has to wait.", **facts
            )
        case Note.WASTES_WINNER:
            return language.say(
                "The {card} cannot take this trick, but it could take a later one. Throw a lower "
                "card.",
                **facts,
            )
        case Note.TOO_LOW:
            return language.say(
                "The {card} does not beat the {other}. Play a card that does.", **facts
            )
        case Note.NOT_TRUMP:
            return language.say(
                "The {card} is neither of the led suit nor a trump, so it cannot take the trick.",
                **facts,
            )
        case Note.WASTES_TRUMP:
            return language.say(
                "The {card} would take it, but so would your lowest trump. Keep the high one.",
                **facts,
            )
        case Note.COULD_BE_TRUMPED:
            return language.say(
                "While a trump is still out, the {card} could be trumped. Lead your trump first.",
                **facts,
            )
        case Note.TAKES_KNAVE:
            return language.say(
                "The {card} would take the trick, and the {knave} with it. Let this one go.",
                **facts,
            )
        case Note.KEEPS_KNAVE:
            return language.say(
                "The {card} costs {name} nothing, and a knave left in your hand may cost you. "
                "Play a knave.",
                **facts,
            )
        case Note.CHEAPER_KNAVE:
            return language.say(
                "The {card} costs 2 points, but the knave of hearts costs 4. Throw the costlier "
                "one.",
                **facts,
            )
        case Note.TAKES_OWN_KNAVE:
            return language.say(
                "The {card} would beat the {other}, so you would take your own knave.", **facts
            )
        case Note.COULD_CATCH_KNAVE:
            return language.say(
                "The knave of hearts could fall on the {card}, and cost you 4 points. Play lower.",
                **facts,
            )
        case Note.KEEPS_DANGER:
            return language.say(
                "The {card} is no danger now. It is your king that could catch the knave of "
                "diamonds.",
                **facts,
            )
        case Note.WRONG_TARGET:
            return language.say(
                "The {card} would hurt {name}, who is far behind. Save it for {leader}.", **facts
            )
        case Note.SPARES_LEADER:
            return language.say(
                "The {card} lets {leader} score another point. Throw your knave.", **facts
            )
        case Note.LEARNED_FOLLOWING:
            return language.say(
                "Well played! Follow suit if you can; the highest card of the led suit takes the "
                "trick and scores a point.",
                **facts,
            )
        case Note.LEARNED_TRUMP:
            return language.say(
                "Well played! A trump beats every other suit, but you must still follow suit when"
                " you can.",
                **facts,
            )
        case Note.LEARNED_COSTS:
            return language.say(
                "Well played! The knave of hearts costs 4 points, diamonds 3, clubs 2 and spades "
                "1.",
                **facts,
            )
        case Note.LEARNED_DROPPING:
            return language.say(
                "Well played! Drop your knaves on tricks that others take, and never take your "
                "own.",
                **facts,
            )
        case Note.LEARNED_ESCAPING:
            return language.say(
                "Well played! While a knave is out, the cards above it are a danger: stay low, or"
                " throw them away.",
                **facts,
            )
        case Note.LEARNED_STOPPING:
            return language.say(
                "Well played! Save your knaves for whoever is nearest to winning, and take their "
                "tricks away.",
                **facts,
            )
