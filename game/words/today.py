"""A day's results, on its page and as a few lines for a friend."""

from datetime import date

from game.caravan.journey import Outcome
from game.caravan.roads import ROADS
from game.i18n.calendar import day_and_month
from game.i18n.language import Language
from game.play.today import Day
from game.puzzles.ladder import FirstTry, PuzzleResult
from game.rules import Match, Round
from game.rules.seats import PLAYER
from game.storage.matches.saved_match import Summary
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


def caravan_result(language: Language, caravan: Outcome) -> str:
    stops = len(ROADS[caravan.road].stops)
    return language.count(
        "{made} of {stops} stops, {n} coin",
        "{made} of {stops} stops, {n} coins",
        caravan.score,
        made=caravan.stops_made,
        stops=stops,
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
    language: Language, when: date, day: Day, match: Match | None, streak: int
) -> str:
    """It gives no card away. The squares are for a chat program: the game never draws them."""
    lines = [language.say("Knaves") + " 🃏"]
    if day.match and match and not day.match.is_open:
        lines += [
            match_title(language, match.seed, True, day.match.category),
            match_result(language, day.match),
            "".join(_square(round_) for round_ in match.rounds if round_.is_over),
        ]
    if caravan := day.caravan:
        title = language.say("Daily caravan, {date}", date=day_and_month(language, when))
        missed = len(ROADS[caravan.road].stops) - caravan.stops_made
        lines += [
            title if caravan.counts else language.say("{match} (not counted)", match=title),
            caravan_result(language, caravan),
            "🐪" * caravan.stops_made + "⬜" * missed,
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


def _square(round_: Round) -> str:
    """Gold for the round's top score, and red for one below zero."""
    score = round_.scores[PLAYER]
    return "🟨" if score == max(round_.scores) else "🟥" if score < 0 else "🟦"
