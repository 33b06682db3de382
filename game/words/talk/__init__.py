"""Table talk (کُری). A line fits a small bubble, and says nothing about a hidden card."""

from game.i18n.language import Language
from game.words.talk import bosses, easy, expert, hard, medium
from game.words.talk.occasion import Occasion

__all__ = ["SPEAKERS", "Occasion", "lines"]

SPEAKERS = {
    "nima": easy.nima,
    "goli": easy.goli,
    "bahram": medium.bahram,
    "shirin": medium.shirin,
    "kaveh": hard.kaveh,
    "tahmineh": hard.tahmineh,
    "mirza": expert.mirza,
    "khatun": expert.khatun,
    "knave_of_spades": bosses.knave_of_spades,
    "knave_of_clubs": bosses.knave_of_clubs,
    "knave_of_diamonds": bosses.knave_of_diamonds,
    "knave_of_hearts": bosses.knave_of_hearts,
}


def lines(language: Language, key: str, occasion: Occasion) -> tuple[str, ...]:
    """In the same order in every language. A boss lets some occasions pass in silence."""
    return SPEAKERS[key](language).get(occasion, ())
