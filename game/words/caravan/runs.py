"""What a run is called, where it stands, and why one does not count."""

from game.caravan.roads import STOPS
from game.i18n.language import Language
from game.storage.caravans.old_runs import OldRun
from game.storage.caravans.saved_run import Outcome
from game.words.caravan.places import city_name, road_name


def run_title(language: Language, run: Outcome | OldRun) -> str:
    road, number = road_name(language, run.road), language.figures(str(run.number))
    if run.day:
        title = language.say("Daily caravan")
    else:
        title = language.say("{road}, run {number}", road=road, number=number)
    return title if run.counts else language.say("{run} (not ranked)", run=title)


def waiting_words(language: Language, run: Outcome) -> str:
    """Of one that is open."""
    if run.stops_paid == STOPS:
        return language.say("You have reached Shiraz. The endless road lies ahead.")
    city = city_name(language, run.next_city)
    return language.say("Your camels are waiting. Next stop: {city}", city=city)


def why_unranked(language: Language, run: Outcome) -> str:
    if run.is_fork:
        return language.say("Not ranked: this run also went on in another window.")
    if run.is_repeat:
        return language.say("Not ranked: you had played this number before.")
    if run.stood_in:
        return language.say("Not ranked: a weaker bot had to stand in.")
    if run.is_unchecked:
        return language.say("It will be ranked once your earlier runs can be read.")
    return ""
