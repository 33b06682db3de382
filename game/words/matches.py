"""Levels and the titles of matches."""

from game.i18n.language import Language


def level_names(language: Language) -> dict[str, str]:
    return {
        "easy": language.say("Easy"),
        "medium": language.say("Medium"),
        "hard": language.say("Hard"),
        "expert": language.say("Expert"),
    }


def match_title(language: Language, number: int, daily: bool) -> str:
    digits = language.figures(str(number))
    if len(digits) > 12:  # a script's seed, too long to read out
        digits = digits[:9] + "…"
    if daily:
        return language.say("Daily match {number}", number=digits)
    return language.say("Match {number}", number=digits)
