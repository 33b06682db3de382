"""How each grade looks: a word, a mark and a colour, so that colour alone never has to tell."""

from game.coach.verdict import Grade
from game.i18n.language import Language
from game.ui.palette import AQUA, CORAL, IVORY, MIST, NIGHT, POMEGRANATE, SAFFRON, TILE, Colour
from game.ui.shapes import Icon

# The fill, the ink on it, and the mark that chess players know.
LOOKS: dict[Grade, tuple[Colour, Colour, str | Icon]] = {
    Grade.FORCED: (TILE, IVORY, "–"),
    Grade.BEST: (AQUA, NIGHT, Icon.STAR),
    Grade.GOOD: (MIST, NIGHT, Icon.CHECK),
    Grade.INACCURACY: (SAFFRON, NIGHT, "?!"),
    Grade.MISTAKE: (CORAL, NIGHT, "?"),
    Grade.BLUNDER: (POMEGRANATE, IVORY, "??"),
}


def grade_name(language: Language, grade: Grade) -> str:
    return {
        Grade.FORCED: language.say("Forced"),
        Grade.BEST: language.say("Best"),
        Grade.GOOD: language.say("Good"),
        Grade.INACCURACY: language.say("Inaccuracy"),
        Grade.MISTAKE: language.say("Mistake"),
        Grade.BLUNDER: language.say("Blunder"),
    }[grade]
