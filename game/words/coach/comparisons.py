"""How a card compares with the hinted one, as figures and as a sentence."""

from game.coach.comparison import Comparison
from game.i18n.language import Language
from game.words.cards import card_name
from game.words.coach.review import grade_name


def comparison_figures(
    language: Language, it: Comparison, hinted: Comparison
) -> list[tuple[str, str, str]]:
    """Each is a caption, a value, and a note on the hinted card."""
    say, best = language.say, card_name(language, hinted.card)

    def chance(caption: str, own: float, best_chance: float) -> tuple[str, str, str]:
        note = say("{card}: {chance}", card=best, chance=language.percent(best_chance))
        return caption, language.percent(own), note

    return [
        (say("Points"), language.signed(it.points, 1), say("against the {card}", card=best)),
        # Translators: over the chance that it does. So is the next.
        chance(say("Takes this trick"), it.takes_trick, hinted.takes_trick),
        chance(say("Catches a knave"), it.catches_knave, hinted.catches_knave),
    ]


def comparison_words(language: Language, it: Comparison) -> str:
    """It does not name the card, because it follows the card's own label."""
    return language.say(
        "{grade}. Points against the hinted card: {points}. Chance to take the trick: {takes}. "
        "Chance to catch a knave: {catches}.",
        grade=grade_name(language, it.grade),
        points=language.signed(it.points, 1),
        takes=language.percent(it.takes_trick),
        catches=language.percent(it.catches_knave),
    )
