"""Numbers of any size, short enough for the table and plain enough for the ear."""

from fractions import Fraction

from game.caravan.effects.events import Number
from game.i18n.language import Language

IN_FULL = 10**7  # anything smaller keeps all its digits
_FIGURES = 3


def amount(language: Language, number: int) -> str:
    """Cut and never rounded up, so takings that miss a toll never read the same as it."""
    if number < IN_FULL:
        return language.number(number)
    zeros = len(str(number)) - _FIGURES
    head = number // 10**zeros
    power = (zeros + _FIGURES - 1) // 3 * 3
    short = decimal(language, Fraction(head * 10**zeros, 10**power))
    match power:
        case 6:
            return language.say("{number} million", number=short)
        case 9:
            return language.say("{number} billion", number=short)
        case 12:
            return language.say("{number} trillion", number=short)
    return language.say("{number} and {zeros} zeros", number=head, zeros=zeros)


def decimal(language: Language, number: Number) -> str:
    """Such as a times: up to two places, and none from 100 on."""
    if number >= 100:
        return amount(language, int(number))
    hundredths = int(number * 100)
    places = 2 if hundredths % 10 else 1 if hundredths % 100 else 0
    return language.number(hundredths / 100, places)
