"""What is said of the road ahead, of the ladder's steps, and of how far a run has come."""

from game.caravan.content.bosses import knave_key
from game.caravan.effects.events import Origin
from game.caravan.roads import LAST_STOP, ROADS, STOPS, Stop
from game.feats.progress import FeatMark
from game.i18n.language import Language
from game.storage.caravans.saved_run import Outcome
from game.words.aloud import listed, named
from game.words.caravan.content import name_of, sentence_of
from game.words.caravan.numbers import amount
from game.words.caravan.places import city_name, road_name
from game.words.feats import feat_task, progress_words
from game.words.matches import level_names
from game.words.opponents import opponent_name


def whose_rule(language: Language, stop: Stop, is_next: bool) -> str:
    assert stop.knave
    boss, city = opponent_name(language, knave_key(stop.knave)), city_name(language, stop.city)
    if is_next:
        return language.say("{boss}'s rule in {city}", boss=boss, city=city)
    return language.say("Later, in {city}: {boss}", boss=boss, city=city)


def whereabouts(language: Language, road: int, index: int) -> str:
    if index >= STOPS:
        return language.say(
            "The endless road, lap {lap}: stop {stop} of {stops}",
            lap=index // STOPS + 1,
            stop=index + 1,
            stops=LAST_STOP,
        )
    return language.say(
        "{road}: stop {stop} of {stops}",
        road=road_name(language, road),
        stop=index + 1,
        stops=STOPS,
    )


def about_road(language: Language, number: int) -> str:
    """A rank's new hardship, or else a road's opponents and tolls."""
    road = ROADS[number]
    if road.ranks:
        *earlier, newest = road.ranks
        lines = [
            named(
                language,
                name_of(language, Origin.RANK, newest),
                sentence_of(language, Origin.RANK, newest),
            )
        ]
        if earlier:
            names = listed(language, (name_of(language, Origin.RANK, key) for key in earlier))
            lines.append(language.say("Also: {hardships}", hardships=names))
        return "\n".join(lines)
    first, last = (level_names(language)[level] for level in (road.levels[0], road.levels[-1]))
    opponents = (
        language.say("Opponents: {level}", level=first)
        if first == last
        else language.say("Opponents: {first} to {last}", first=first, last=last)
    )
    tolls = language.say("Tolls: {first} to {last}", first=road.tolls[0], last=road.tolls[-1])
    return f"{opponents}\n{tolls}"


def how_far(language: Language, run: Outcome) -> str:
    if run.stops_paid > STOPS:
        return language.count("{n} stop", "{n} stops", run.stops_paid)
    if run.is_finished:
        return language.say("Arrived")
    return language.say("{mark} of {goal}", mark=run.stops_paid, goal=STOPS)


def travellers_best(language: Language, best: Outcome | None) -> str:
    if best is None:
        return language.say("No result yet")
    road = road_name(language, best.road)
    if best.is_finished:
        score = amount(language, best.score)
        return language.say("Best: finished {road}, with {score}", road=road, score=score)
    return language.count(
        "Best: {n} stop on {road}", "Best: {n} stops on {road}", best.stops_paid, road=road
    )


def how_to_open(language: Language, mark: FeatMark) -> str:
    words = language.say("To unlock: {task}", task=feat_task(language, mark.feat))
    if not mark.mark:
        return words
    return f"{words} ({progress_words(language, mark.mark, mark.feat.goal)})"
