"""Levels, the titles of matches, and where a match counts."""

from game.bots.opponents import Level
from game.i18n.calendar import day_and_month
from game.i18n.language import Language
from game.play.match.numbers import day_of
from game.storage.matches.saved_match import Category, SavedMatch


def level_names(language: Language) -> dict[str, str]:
    return {
        Level.EASY: language.say("Easy"),
        Level.MEDIUM: language.say("Medium"),
        Level.HARD: language.say("Hard"),
        Level.EXPERT: language.say("Expert"),
    }


def category_names(language: Language) -> dict[Category, str]:
    return {
        Category.OWN: language.say("On your own"),
        Category.ASSISTED: language.say("Assisted"),
        Category.REPLAY: language.say("Replays"),
        Category.HOUSE_RULES: language.say("House rules"),
    }


def category_meaning(language: Language, category: Category) -> str:
    say = language.say
    return {
        Category.OWN: say("New cards, standard rules, and no hint or undo."),
        Category.ASSISTED: say("A hint or an undo was used, so it counts apart."),
        Category.REPLAY: say("You had seen these cards before, so it counts apart."),
        Category.HOUSE_RULES: say("Under house rules, so it counts apart."),
        Category.STAND_IN: say("A weaker bot stood in for an opponent, so it does not count."),
    }[category]


def match_title(
    language: Language, number: int, daily: bool, category: Category = Category.OWN
) -> str:
    say, digits = language.say, language.figures(str(number))
    if len(digits) > 12:  # a script's seed, too long to read out
        digits = digits[:9] + "…"
    if daily and (day := day_of(number)):
        title = say("Daily match, {date}", date=day_and_month(language, day))
    else:
        title = say("Match {number}", number=digits)
    return {
        Category.OWN: title,
        Category.ASSISTED: say("{match} (assisted)", match=title),
        Category.REPLAY: say("{match} (replay)", match=title),
        Category.HOUSE_RULES: say("{match} (house rules)", match=title),
        Category.STAND_IN: say("{match} (not counted)", match=title),
    }[category]


def saved_match_title(language: Language, saved_match: SavedMatch) -> str:
    return match_title(language, saved_match.match.seed, saved_match.daily, saved_match.category)
