"""Personal records, in words."""

from game.i18n.language import Language
from game.storage.statistics import Feat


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
