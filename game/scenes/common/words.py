"""Words that several scenes need."""

from game.i18n.language import Language
from game.storage.statistics import Feat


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


def feat_name(language: Language, feat: Feat) -> str:
    return {
        Feat.BEST_ROUND: language.say("Best round"),
        Feat.QUICKEST_WIN: language.say("Quickest win"),
        Feat.BIGGEST_COMEBACK: language.say("Biggest comeback"),
    }[feat]


def feat_mark(language: Language, feat: Feat, mark: int) -> str:
    if feat is Feat.QUICKEST_WIN:
        return language.count("{n} round", "{n} rounds", mark)
    return language.count("{n} point", "{n} points", mark)
