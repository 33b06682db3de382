"""The Caravan's cities, roads, bosses' rules and charms."""

from functools import lru_cache

from game.caravan.journey import Journey
from game.caravan.roads import City, Stop
from game.i18n.language import Language
from game.rules import Suit


def city_name(language: Language, city: City) -> str:
    return {
        City.TABRIZ: language.say("Tabriz"),
        City.QAZVIN: language.say("Qazvin"),
        City.KASHAN: language.say("Kashan"),
        City.ISFAHAN: language.say("Isfahan"),
        City.YAZD: language.say("Yazd"),
        City.KERMAN: language.say("Kerman"),
        City.SHIRAZ: language.say("Shiraz"),
    }[city]


def stop_title(language: Language, stop: Stop) -> str:
    return language.say(
        "{city}, stop {stop} of {stops}",
        city=city_name(language, stop.city),
        stop=stop.index + 1,
        stops=len(City),
    )


def run_title(language: Language, journey: Journey) -> str:
    road, number = road_name(language, journey.run.road), language.figures(str(journey.run.number))
    if journey.day:
        title = language.say("Daily caravan")
    else:
        title = language.say("{road}, run {number}", road=road, number=number)
    return title if journey.outcome.counts else language.say("{run} (not ranked)", run=title)


def road_name(language: Language, road: int) -> str:
    return {
        1: language.say("The Spring Road"),
        2: language.say("The Silk Road"),
        3: language.say("The Desert Road"),
    }[road]


def boss_rule(language: Language, suit: Suit) -> str:
    return {
        Suit.SPADES: language.say(
            "A knave is turned up, and goes to whoever takes the last trick."
        ),
        Suit.CLUBS: language.say("Every knave costs 3 points."),
        Suit.DIAMONDS: language.say("The costs are reversed: spades cost most, hearts least."),
        Suit.HEARTS: language.say("Every knave costs double."),
    }[suit]


def charm_name(language: Language, key: str) -> str:
    return _charm_words(language)[key][0]


def charm_sentence(language: Language, key: str) -> str:
    return _charm_words(language)[key][1]


@lru_cache(maxsize=2)  # the table asks in every frame
def _charm_words(language: Language) -> dict[str, tuple[str, str]]:
    return {
        "ring": (
            language.say("Turquoise ring"),
            language.say("Once a stop, swap a card with the turned-up one: yours sets trump."),
        ),
        "scales": (
            language.say("Scales"),
            language.say("Once a stop, trade any card for an opponent's highest trump."),
        ),
        "bell": (
            language.say("Camel bell"),
            language.say("Once a stop, take the lead for the first trick."),
        ),
        "dice": (
            language.say("Dice"),
            language.say("Once a stop, ask for a new deal, with a new goal."),
        ),
        "mirror": (
            language.say("Mirror"),
            language.say("You see the knaves in your opponents' hands."),
        ),
        "lantern": (
            language.say("Lantern"),
            language.say("You see the trumps of the opponent who plays after you."),
        ),
        "abacus": (
            language.say("Abacus"),
            language.say("You see which cards your opponents still hold between them."),
        ),
        "cup": (
            language.say("Jamshid's cup"),
            language.say("You see both opponents' hands for the last six tricks."),
        ),
        "espand": (
            language.say("Wild rue"),
            language.say("A trick with a knave in it adds to your chain instead of breaking it."),
        ),
        "rope": (
            language.say("Rope"),
            language.say("Losing a trick does not break your chain."),
        ),
        "sling": (
            language.say("Slingshot"),
            language.say("Dropping a knave on an opponent keeps your chain and adds two to it."),
        ),
        "sparrow": (
            language.say("Sparrow"),
            language.say("A trick won with a card under 7 adds two more to your chain."),
        ),
        "sword": (
            language.say("Sword"),
            language.say("A trick won by trumping pays triple."),
        ),
        "pomegranate": (
            language.say("Pomegranate"),
            language.say("A knave dropped on an opponent pays triple."),
        ),
        "purse": (
            language.say("Purse"),
            language.say("Each goal pays one more coin for every four you have saved, up to 200."),
        ),
        "amulet": (
            language.say("Blue bead"),
            language.say("The first knave you take in a round costs 2 points less."),
        ),
        "hourglass": (
            language.say("Hourglass"),
            language.say("Take the last trick for 2 extra points."),
        ),
        "dagger": (
            language.say("Dagger"),
            language.say("Each knave you drop on an opponent earns you a point."),
        ),
        "carpet": (
            language.say("Flying carpet"),
            language.say("Once a round, a chain of four earns you 2 extra points."),
        ),
        "samovar": (
            language.say("Samovar"),
            language.say("It refills the next glass you spill, and is then used up."),
        ),
    }
