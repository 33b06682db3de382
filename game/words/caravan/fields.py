"""What the fields of a content sentence stand for."""

from collections.abc import Callable

from game.caravan.effects.effect import Definition
from game.caravan.effects.events import Number, What
from game.i18n.language import Language
from game.words.caravan.numbers import decimal

Say = Callable[[str], str]  # translates a sentence, and leaves its fields unfilled
Wording = tuple[str, str]  # a name and a sentence
FIELDS = (
    *What,
    "rate",
    "step",
    "every",
    "most",
    "tricks",
    "rank",
    "suits",
    "least",
    "cost",
    "divisor",
    "family",
)


def fields_of(language: Language, entry: Definition, grown: int) -> dict[str, str]:
    """An effect's size comes with its unit. `rate` is the first effect's, without."""
    numbers = entry.numbers(grown)
    if entry.effects:
        numbers["rate"] = numbers[entry.effects[0].what]
    return {name: _with_unit(language, name, number) for name, number in numbers.items()}


def _with_unit(language: Language, name: str, number: Number) -> str:
    n = int(number)
    match name:
        case What.LOAD:
            return language.say("{n} load", n=n)
        case What.POINTS:
            return language.count("{n} point", "{n} points", n)
        case What.COINS | What.CHARM_PRICE | What.GILDING_PRICE:
            return language.count("{n} coin", "{n} coins", n)
        case What.GILDED:
            return language.count("{n} card", "{n} cards", n)
        case What.CHARM_SLOTS:
            return language.count("{n} charm", "{n} charms", n)
        case What.GLASSES:
            return language.count("{n} glass", "{n} glasses", n)
        case What.TOLL:
            return language.percent(float(number - 1))
    return decimal(language, number)
