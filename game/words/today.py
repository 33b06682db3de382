"""A day's results, on its page and as a few lines for a friend."""

from datetime import date

from game.caravan.effects.events import Origin
from game.caravan.roads import STOPS
from game.i18n.calendar import day_and_month
from game.i18n.language import Language
from game.play.today import Day
from game.puzzles.ladder import FirstTry, PuzzleResult
from game.rules import Match, Round
from game.rules.seats import PLAYER
from game.storage.caravans.old_runs import OLD_STOPS, OldRun
from game.storage.caravans.saved_run import Outcome
from game.storage.matches.saved_match import Summary
from game.words.caravan.content import name_of
from game.words.caravan.numbers import amount
from game.words.matches import level_names, match_title


def match_result(language: Language, match: Summary) -> str:
    say, level = language.say, level_names(language)[match.level]
    points, rounds = match.totals[PLAYER], match.rounds
    if match.is_open:
        return say("In play")
    if match.winner is None:
        return say("Conceded") if match.conceded else say("Unfinished")
    if match.winner == PLAYER:
        return language.count(
            "Won in {n} round ({level})", "Won in {n} rounds ({level})", rounds, level=level
        )
    return language.count(
        "Lost with {n} point ({level})", "Lost with {n} points ({level})", points, level=level
    )


def caravan_terms(language: Language, traveller: str, twist: str) -> str:
    return language.say(
        "Traveller: {traveller}. Twist: {twist}.",
        traveller=name_of(language, Origin.TRAVELLER, traveller),
        twist=name_of(language, Origin.TWIST, twist),
    )


def caravan_result(language: Language, caravan: Outcome | OldRun) -> str:
    (paid, stops), score = _stops_of(caravan), amount(language, caravan.score)
    if paid > stops:
        return language.say("{paid} stops, score {score}", paid=paid, score=score)
    return language.say(
        "{paid} of {stops} stops, score {score}", paid=paid, stops=stops, score=score
    )


def puzzle_result(language: Language, puzzle: FirstTry) -> str:
    words = {
        PuzzleResult.SOLVED: language.say("Solved at the first try"),
        PuzzleResult.FAILED: language.say("Missed at the first try"),
        PuzzleResult.SHOWN: language.say("The answer was shown"),
    }[puzzle.result]
    return language.say("{match} (not counted)", match=words) if puzzle.is_repeat else words


def streak_words(language: Language, days: int) -> str:
    return language.count("{n} day in a row", "{n} days in a row", days)


def shared_result(
    language: Language,
    when: date,
    day: Day,
    match: Match | None,
    caravan: Outcome | OldRun | None,
    streak: int,
) -> str:
    """It gives no card away. The squares are for a chat program: the game never draws them."""
    lines = [language.say("Knaves") + " 🃏"]
    if day.match and match and not day.match.is_open:
        lines += [
            match_title(language, match.seed, True, day.match.category),
            match_result(language, day.match),
            "".join(_square(round_) for round_ in match.rounds if round_.is_over),
        ]
    if caravan:
        title = language.say("Daily caravan, {date}", date=day_and_month(language, when))
        paid, stops = _stops_of(caravan)
        terms = ""
        if isinstance(caravan, Outcome) and caravan.twist:
            terms = caravan_terms(language, caravan.traveller, caravan.twist)
        lines += [
            title if caravan.counts else language.say("{match} (not counted)", match=title),
            terms,
            caravan_result(language, caravan),
            "🐪" * min(paid, stops) + "⬜" * (stops - paid) + "🌙" * (paid - stops),
        ]
    if puzzle := day.puzzle:
        lines += [
            language.say("Daily puzzle, {date}", date=day_and_month(language, when)),
            puzzle_result(language, puzzle),
            "🧩" + ("⭐" if puzzle.result is PuzzleResult.SOLVED else "⬜") * puzzle.difficulty,
        ]
    if streak > 1:
        lines.append(f"{streak_words(language, streak)} 🔥")
    return "\n".join(filter(None, lines))


def _stops_of(caravan: Outcome | OldRun) -> tuple[int, int]:
    """How many it has paid, and how many its road has."""
    if isinstance(caravan, OldRun):
        return caravan.stops_made, OLD_STOPS
    return caravan.stops_paid, STOPS


def _square(round_: Round) -> str:
    """Gold for the round's top score, and red for one below zero."""
    score = round_.scores[PLAYER]
    return "🟨" if score == max(round_.scores) else "🟥" if score < 0 else "🟦"
