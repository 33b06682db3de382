"""What the coach says in a first run."""

from enum import StrEnum, auto

from game.caravan.attempt import Attempt
from game.i18n.language import Language
from game.words.caravan.numbers import amount
from game.words.cards import SIGNS, suit_name


class CaravanLesson(StrEnum):
    TRICKS = auto()
    LOAD = auto()
    POINTS = auto()
    TOLL = auto()
    KNAVES = auto()


def lesson_words(language: Language, lesson: CaravanLesson, attempt: Attempt) -> str:
    say, trump = language.say, attempt.round.trump
    match lesson:
        case CaravanLesson.TRICKS:
            return say(
                "Take tricks to fill the bar. Follow suit if you can. The highest card of that "
                "suit wins, but any trump ({suit} {sign}) beats it.",
                suit=suit_name(language, trump),
                sign=SIGNS[trump],
            )
        case CaravanLesson.LOAD:
            return say(
                "That is your load. The cards in each trick you take add their numbers to it."
            )
        case CaravanLesson.POINTS:
            return say(
                "Each trick you take is also a point, and your points multiply the whole load."
            )
        case CaravanLesson.TOLL:
            return say(
                "Load times points makes your takings. Bring them up to the toll of {toll}, and "
                "the caravan goes through at once.",
                toll=amount(language, attempt.toll),
            )
        case CaravanLesson.KNAVES:
            return say(
                "Beware of the knaves (jacks): each one you take costs points. Drop your own "
                "on a trick that an opponent is winning, and your load grows."
            )
