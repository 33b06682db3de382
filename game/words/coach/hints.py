"""The coach's reasons, put into words."""

from collections.abc import Sequence

from game.coach.why import Danger, Reason, Risk, Why
from game.i18n.language import Language
from game.words.cards import card_name, suit_name


def reason_words(language: Language, reason: Reason, names: Sequence[str]) -> str:
    """`names` are by seat, and already isolated."""
    dangers = (_danger_words(language, danger) for danger in reason.dangers)
    return " ".join((_why_words(language, reason, names), *dangers))


def _danger_words(language: Language, danger: Danger) -> str:
    knave = card_name(language, danger.knave) if danger.knave else ""
    match danger.risk:
        case Risk.TAKES_KNAVE if danger.is_sure:
            return language.count(
                "You will pay {n} point.", "You will pay {n} points.", danger.number
            )
        case Risk.TAKES_KNAVE:
            return language.count(
                "You may pay {n} point.", "You may pay {n} points.", danger.number
            )
        case Risk.CATCHES_KNAVE if danger.is_sure:
            return language.say("But the {knave} will fall on it.", knave=knave)
        case Risk.CATCHES_KNAVE:
            return language.say("The risk: it could catch the {knave}.", knave=knave)
        case Risk.TRUMPED:
            return language.say("It could be trumped.")
        case Risk.KEPT_CARD_CATCHES:
            return language.say("That card could catch the {knave}, though.", knave=knave)
        case Risk.LAST_TRICK:
            return language.say("The {knave} goes with the last trick.", knave=knave)


def _why_words(language: Language, reason: Reason, names: Sequence[str]) -> str:
    cards = {"card": reason.card, "other": reason.other, "knave": reason.knave}
    facts = {field: card_name(language, card) for field, card in cards.items() if card}
    if reason.suit is not None:
        facts["suit"] = suit_name(language, reason.suit)
    if reason.seat is not None:
        facts["name"] = names[reason.seat]
    match reason.why:
        case Why.ONLY_CARD:
            return language.say("Play the {card}: it is the only card that you may play.", **facts)
        case Why.ALL_ALIKE:
            return language.say(
                "Play the {card}: all the cards that you may play are equally good.", **facts
            )
        case Why.WINS_MATCH:
            return language.say(
                "Play the {card}: it is sure to win you the match, and the {other} is not.", **facts
            )
        case Why.SAVES_MATCH:
            return language.say(
                "Play the {card}: it is sure to keep you in the match, and the {other} is sure "
                "to lose it.",
                **facts,
            )
        case Why.LEAVES_HOPE:
            return language.say(
                "Play the {card}: it may still save the match, and the {other} is sure to lose it.",
                **facts,
            )
        case Why.NEVER_WORSE:
            return language.say(
                "Play the {card}: for the match it is never worse than the {other}, and may be "
                "better.",
                **facts,
            )
        case Why.KNAVE_ON_LEADER:
            return language.count(
                "Play the {card}: {name} is ahead, is then sure to take this trick, and will "
                "pay {n} point.",
                "Play the {card}: {name} is ahead, is then sure to take this trick, and will "
                "pay {n} points.",
                reason.number,
                **facts,
            )
        case Why.KNAVE_ON_TAKER:
            return language.count(
                "Play the {card}: then {name} is sure to take this trick, and will pay {n} point "
                "for your knave.",
                "Play the {card}: then {name} is sure to take this trick, and will pay {n} points "
                "for your knave.",
                reason.number,
                **facts,
            )
        case Why.KNAVE_AWAY:
            return language.count(
                "Play the {card}: it cannot take this trick, so it costs an opponent {n} point.",
                "Play the {card}: it cannot take this trick, so it costs an opponent {n} points.",
                reason.number,
                **facts,
            )
        case Why.CHEAP_KNAVE:
            return language.say(
                "Play the {card}: this knave costs only 1 point, and a trick taken with it pays "
                "for that.",
                **facts,
            )
        case Why.KNAVE_STAYS:
            return language.say(
                "Play the {card}: no higher trump is still out, so this knave is hard to pass on "
                "later.",
                **facts,
            )
        case Why.KNAVE_TOPS:
            return language.say(
                "Play the {card}: no higher card of its suit is still out, so this knave is hard "
                "to pass on later.",
                **facts,
            )
        case Why.KNAVE_MAY_BE_BEATEN:
            return language.say(
                "Play the {card}: the {other} is still out and could take this trick, with your "
                "knave in it.",
                **facts,
            )
        case Why.DUCK_KNAVE:
            return language.say(
                "Play the {card}: it leaves this trick, and the {knave} in it, to someone else.",
                **facts,
            )
        case Why.FREE_KNAVE:
            return language.say(
                "Play the {card}: the {knave} costs nothing in this match, so go for the trick.",
                **facts,
            )
        case Why.NO_DUCKING:
            return language.say(
                "Play the {card}: the {knave} is in this trick, but you have no card that stays "
                "under.",
                **facts,
            )
        case Why.TAKE_CHEAP_KNAVE:
            return language.say(
                "Play the {card}: the {knave} costs only 1 point, and the trick pays for it.",
                **facts,
            )
        case Why.KNAVE_COULD_FALL:
            return language.say(
                "Play the {card}: the {knave} is still out and could fall on your {other}.", **facts
            )
        case Why.KNAVE_COULD_BE_THROWN:
            return language.say(
                "Play the {card}: {name} has no {suit} and could throw the {knave} on your "
                "{other}.",
                **facts,
            )
        case Why.HOLD_KNAVE:
            return language.say(
                "Play the {card}: your {knave} could take this trick and count against you, so "
                "hold it back.",
                **facts,
            )
        case Why.KNAVE_FOR_LEADER:
            return language.say(
                "Play the {card}: {name} is ahead but will not take this trick, so save your "
                "{knave} for later.",
                **facts,
            )
        case Why.TAKE_FROM_LEADER:
            return language.say(
                "Play the {card}: it takes a trick with no knave in it away from {name}, who is "
                "ahead.",
                **facts,
            )
        case Why.TAKE_BEFORE_KNAVE:
            return language.say(
                "Play the {card}: you play last, so it takes a trick now, before the {knave} can "
                "fall on it.",
                **facts,
            )
        case Why.TRUMP_IN:
            return language.say(
                "Play the {card}: you have no {suit}, so you can trump this trick, and no knave "
                "is in it.",
                **facts,
            )
        case Why.TAKE_CHEAPLY:
            return language.say(
                "Play the {card}: it is your lowest card that takes this trick, and no knave is "
                "in it.",
                **facts,
            )
        case Why.TAKE_CLEAN:
            return language.say(
                "Play the {card}: you play last, and it takes a trick with no knave in it.", **facts
            )
        case Why.SURE_TRICK:
            return language.say(
                "Play the {card}: it is sure to take this trick, and no knave can fall on it.",
                **facts,
            )
        case Why.DRAW_TRUMPS:
            return language.say(
                "Play the {card}: you hold more trumps than your opponents do on average, so draw"
                " theirs out.",
                **facts,
            )
        case Why.TOP_CARD:
            return language.say(
                "Play the {card}: no higher card of its suit is still out, and that suit's knave "
                "cannot fall on it.",
                **facts,
            )
        case Why.RISK_CHEAP_KNAVE:
            return language.say(
                "Play the {card}: no higher card of its suit is still out, and if the {knave} "
                "falls, the trick pays for it.",
                **facts,
            )
        case Why.RISK_KNAVE:
            return language.say(
                "Play the {card}: the {knave} could fall on it, but it can win a trick, and you "
                "are rid of a risky card.",
                **facts,
            )
        case Why.WIN_OR_DRAW_TRUMP:
            return language.say(
                "Play the {card}: an opponent has no {suit}, so it either takes this trick or "
                "draws a trump.",
                **facts,
            )
        case Why.TRUMP_AHEAD:
            return language.say(
                "Play the {card}: you have no {suit}, and only a higher trump can take this trick"
                " from you.",
                **facts,
            )
        case Why.FORCE_HIGHER:
            return language.say(
                "Play the {card}: it beats the {other}, so {name} must spend a better card to "
                "take this trick.",
                **facts,
            )
        case Why.UNLOAD:
            return language.say(
                "Play the {card}: it cannot take this trick, but kept for later it could catch "
                "the {knave}.",
                **facts,
            )
        case Why.VOID_FOR_KNAVE:
            return language.say(
                "Play the {card}: it is the last of your {suit}, so you can throw your {knave} "
                "when they are next led.",
                **facts,
            )
        case Why.VOID_FOR_TRUMP:
            return language.say(
                "Play the {card}: it is the last of your {suit}, so you can trump when they are "
                "next led.",
                **facts,
            )
        case Why.SHORTEN:
            return language.say(
                "Play the {card}: you are short of {suit}, and once they are gone you may play "
                "any card on them.",
                **facts,
            )
        case Why.KEEP_LOW:
            return language.say(
                "Play the {card}: it cannot take this trick, and it keeps your {other} for "
                "staying under a knave later.",
                **facts,
            )
        case Why.KEEP_HIGH:
            return language.say(
                "Play the {card}: you cannot take this trick, so play low and keep your {other}.",
                **facts,
            )
        case Why.WAIT_WITH_HIGH:
            return language.say(
                "Play the {card}: {name} plays after you and could beat your {other}, so keep "
                "that for later.",
                **facts,
            )
        case Why.THROW_LOSER:
            return language.count(
                "Play the {card}: you can spare it, since {n} higher card of its suit is still "
                "out.",
                "Play the {card}: you can spare it, since {n} higher cards of its suit are still "
                "out.",
                reason.number,
                **facts,
            )
        case Why.SAVE_TRUMPS:
            return language.say(
                "Play the {card}: it lets this trick go and saves your trumps for later.", **facts
            )
        case Why.KEEP_WINNER:
            return language.say(
                "Play the {card}: it keeps your {other} for later, and no higher card of that "
                "suit is still out.",
                **facts,
            )
        case Why.HUNT_KNAVE:
            return language.say(
                "Play the {card}: it is lower than the {knave}, so if that knave falls now, "
                "someone else takes it.",
                **facts,
            )
        case Why.SET_UP:
            return language.say(
                "Play the {card}: of the {suit} still out, only one beats your {other}, and a "
                "lower lead may draw it.",
                **facts,
            )
        case Why.DRIVE_OUT:
            return language.count(
                "Play the {card}: only {n} higher card of its suit is still out, and this lead "
                "may draw it.",
                "Play the {card}: only {n} higher cards of its suit are still out, and this lead "
                "may draw one.",
                reason.number,
                **facts,
            )
        case Why.FORCE_TRUMP:
            return language.say(
                "Play the {card}: {name} has no {suit}, and must spend a trump to take this trick.",
                **facts,
            )
        case Why.LONG_SUIT:
            return language.say(
                "Play the {card}: you hold at least as many {suit} as both opponents together, so"
                " wear theirs down.",
                **facts,
            )
        case Why.GIVE_UP_LEAD:
            return language.say(
                "Play the {card}: most unseen cards of its suit beat it, and low leads are safer "
                "while the {knave} is out.",
                **facts,
            )
        case Why.KEEP_LOW_FOR_LAST:
            return language.say(
                "Play the {card}: the turned-up {knave} goes with the last trick, so keep your "
                "lower {other} for that.",
                **facts,
            )
        case Why.WORTH_THE_RISK:
            return language.say(
                "Play the {card}: it can win the trick and the lead, which paid best in simulated"
                " deals.",
                **facts,
            )
        case Why.SIMULATION:
            return language.say(
                "Play the {card}: no simple rule decides here, but it did best in simulated deals.",
                **facts,
            )
        case Why.RULE_OF_THUMB:
            return language.say(
                "Play the {card}: no simple fact decides here, but rules of thumb favour it.",
                **facts,
            )
