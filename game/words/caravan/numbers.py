"""Numbers of any size, short enough for the table and plain enough for the ear."""

from fractions import Fraction

from game.caravan.effects.events import Number
from game.i18n.language import Language

IN_FULL = 10**7  # anything smaller keeps all its digits
_FIGURES = 3
_LRM, _RLM = "\u200e", "\u200f"  # a formula runs left to right in every language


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
    return as_power(language, number)


def as_power(language: Language, number: int, figures: int = _FIGURES) -> str:
    """Such as 7.58×10^30. The typesetter raises the power, and `aloud` puts it in words."""
    power = len(str(number)) - 1
    head = Fraction(number // 10 ** (power + 1 - figures), 10 ** (figures - 1))
    formula = f"{decimal(language, head)}×{language.figures(f'10^{power}')}"
    return f"{_LRM}{formula}{_RLM}" if language.rtl else formula


def decimal(language: Language, number: Number) -> str:
    """Such as a times: up to two places, and none from 100 on."""
    if number >= 100:
        return amount(language, int(number))
    hundredths = int(number * 100)
    places = 2 if hundredths % 10 else 1 if hundredths % 100 else 0
    return language.number(hundredths / 100, places)
