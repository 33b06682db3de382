"""Each feat's name and what it asks, and the names of what it opens."""

from game.caravan.effects.events import Origin, Source
from game.feats.definitions import Feat, Prize
from game.feats.marks import QUICK_ROUNDS
from game.i18n.language import Language
from game.preferences import Back, Portrait
from game.storage.matches.saved_match import FEAT_TARGET
from game.words.aloud import listed
from game.words.caravan.content import source_name
from game.words.looks import back_name, portrait_name, theme_name

_LONGEST_GOAL = 999  # that has room beside its mark


def feat_name(language: Language, feat: Feat) -> str:
    say = language.say
    return {
        "first_win": say("First glass"),
        "medium_win": say("A regular"),
        "hard_win": say("Old hand"),
        "expert_win": say("Past master"),
        "everyone": say("Nobody left"),
        "streak": say("On a roll"),
        "comeback": say("Comeback"),
        "landslide": say("Landslide"),
        "clean_round": say("Clean hands"),
        "clean_sweep": say("Clean sweep"),
        "long_run": say("Unstoppable"),
        "trumps": say("Sharp blade"),
        "little_trump": say("Small but fierce"),
        "double_gift": say("Two birds"),
        "three_gifts": say("Open-handed"),
        "four_gifts": say("The whole gang"),
        "quick_start": say("Flying start"),
        "untouched": say("Untouchable"),
        "daily_win": say("Pick of the day"),
        "chain": say("Chain maker"),
        "steady_hand": say("Not a drop spilled"),
        "first_road": say("Wayfarer"),
        "second_road": say("Silk merchant"),
        "third_road": say("Caravan master"),
        "first_boss": say("One knave down"),
        "halfway": say("Halfway there"),
        "far_road": say("Beyond Shiraz"),
        "quick_town": say("Just passing through"),
        "knave_catcher": say("Knave catcher"),
        "long_loser": say("Slow and steady"),
        "high_roller": say("High roller"),
        "saver": say("Nest egg"),
        "trader": say("Born haggler"),
        "gilder": say("Golden touch"),
        "overpaid": say("Keep the change"),
        "big_stop": say("A heavy load"),
        "huge_stop": say("A king's ransom"),
    }[feat.key]


def feat_task(language: Language, feat: Feat) -> str:
    say, goal, target = language.say, feat.goal, FEAT_TARGET
    terms = {"goal": goal, "target": target}
    clean = say("Take {goal} tricks in a round, and no knave.", goal=goal)
    takings = say("Pay a toll with takings of {goal} or more.", goal=goal)
    return {
        "first_win": say("Win a match to {target} or more.", target=target),
        "medium_win": say("Win a match to {target} or more, at Medium or above.", target=target),
        "hard_win": say("Win a match to {target} or more, at Hard or above.", target=target),
        "expert_win": say("Win a match to {target} or more, at Expert.", target=target),
        "everyone": say("Beat all {goal} opponents, in matches to {target} or more.", **terms),
        "streak": say("Win {goal} in a row at one level, in matches to {target} or more.", **terms),
        "comeback": say(
            "Win a match to {target} or more from at least {goal} points behind.", **terms
        ),
        "landslide": say("Win a match to {target} or more by at least {goal} points.", **terms),
        "clean_round": clean,
        "clean_sweep": clean,
        "long_run": say("Take {goal} tricks in a row.", goal=goal),
        "trumps": say("Take {goal} tricks by trumping in one round.", goal=goal),
        "little_trump": say("Take an ace of the led suit with the two of trumps."),
        "double_gift": say("Add your knave to another, so that an opponent takes both."),
        "three_gifts": say("Drop three knaves on your opponents in one round."),
        "four_gifts": say("Drop all four knaves on your opponents in one round."),
        "quick_start": say(
            "Reach {goal} points within {rounds} rounds.", goal=goal, rounds=QUICK_ROUNDS
        ),
        "untouched": say("Take no knave for {goal} rounds in a row of one match.", goal=goal),
        "daily_win": say("Win a daily match at the first try."),
        "chain": say("In a caravan, take {goal} tricks in a row with no knave in them.", goal=goal),
        "steady_hand": say("Finish a caravan without missing a toll."),
        "first_road": say("Bring a caravan to the end of the first road."),
        "second_road": say("Bring a caravan to the end of the second road."),
        "third_road": say("Bring a caravan to the end of the third road."),
        "first_boss": say("Pay the first boss's toll, at stop {goal}.", goal=goal),
        "halfway": say("Pay {goal} tolls in one caravan.", goal=goal),
        "far_road": say("Take the endless road, and pay the toll of stop {goal}.", goal=goal),
        "quick_town": say("Pay a town's toll with {goal} tricks to spare.", goal=goal),
        "knave_catcher": say("Take {goal} knaves at a stop, and still pay its toll.", goal=goal),
        "long_loser": say("Lose {goal} tricks at a stop, and still pay its toll.", goal=goal),
        "high_roller": say("Win at {goal} high-stakes tables in one caravan.", goal=goal),
        "saver": say("Set out for a stop with {goal} coins in your purse.", goal=goal),
        "trader": say("Sell {goal} charms in one caravan.", goal=goal),
        "gilder": say("Have {goal} gilded cards in one caravan.", goal=goal),
        "overpaid": say("Pay a toll {goal} times over.", goal=goal),
        "big_stop": takings,
        "huge_stop": takings,
    }[feat.key]


def prize_name(language: Language, prize: Prize) -> str:
    if isinstance(prize, Portrait):
        return portrait_name(language, prize)
    return back_name(language, prize) if isinstance(prize, Back) else theme_name(language, prize)


def prize_title(language: Language, prize: Prize) -> str:
    """With what kind of thing it is."""
    name = prize_name(language, prize)
    if isinstance(prize, Portrait):
        return language.say("Portrait: {name}", name=name)
    if isinstance(prize, Back):
        return language.say("Card back: {name}", name=name)
    return language.say("Table: {name}", name=name)


def source_title(language: Language, source: Source) -> str:
    """Of a charm or a traveller, with which of the two it is."""
    name = source_name(language, source)
    if source.origin is Origin.TRAVELLER:
        return language.say("Traveller: {name}", name=name)
    return language.say("Charm: {name}", name=name)


def opens_titles(language: Language, feat: Feat) -> list[str]:
    """Its prize, then what it opens for a caravan."""
    return [
        *([prize_title(language, feat.prize)] if feat.prize is not None else []),
        *(source_title(language, source) for source in feat.opens),
        *([language.say("High stakes")] if feat.opens_high_stakes else []),
    ]


def opens_words(language: Language, feat: Feat) -> str:
    titles = opens_titles(language, feat)
    return listed(language, titles) if titles else ""


def progress_words(language: Language, mark: int, goal: int) -> str:
    if mark >= goal:
        return language.say("Earned")
    if goal == 1:
        return language.say("Not earned yet")
    if goal > _LONGEST_GOAL:
        return language.say("{share} of the way", share=language.percent(mark * 100 // goal / 100))
    return language.say("{mark} of {goal}", mark=mark, goal=goal)
