"""Personal records, in words."""

from game.i18n.language import Language
from game.storage.matches.statistics import Best
from game.words.commentary import points_words


def best_name(language: Language, best: Best) -> str:
    return {
        Best.BEST_ROUND: language.say("Best round"),
        Best.QUICKEST_WIN: language.say("Quickest win"),
        Best.BIGGEST_COMEBACK: language.say("Biggest comeback"),
    }[best]


def best_mark(language: Language, best: Best, mark: int) -> str:
    if best is Best.QUICKEST_WIN:
        return language.count("{n} round", "{n} rounds", mark)
    return points_words(language, mark)
