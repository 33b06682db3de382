"""What the coach says over a puzzle, and the names of its themes."""

from game.i18n.bidi import isolate
from game.i18n.language import Language
from game.puzzles.book import PUZZLE_FILE
from game.puzzles.themes import PuzzleTheme
from game.rules import Card
from game.words.cards import card_name


def puzzle_theme_name(language: Language, theme: PuzzleTheme) -> str:
    say = language.say
    return {
        PuzzleTheme.THROW_THE_LEAD: say("Throw the lead"),
        PuzzleTheme.DUCK: say("Duck"),
        PuzzleTheme.TRUMP_HIGH: say("Trump high"),
        PuzzleTheme.DISCARD_THE_KNAVE: say("Discard the knave"),
        PuzzleTheme.DRAW_TRUMPS: say("Draw trumps"),
        PuzzleTheme.HOLD_YOUR_TRUMP: say("Hold your trump"),
        PuzzleTheme.UNLOAD: say("Unload"),
        PuzzleTheme.CASH_A_WINNER: say("Cash a winner"),
    }[theme]


def theme_lesson(language: Language, theme: PuzzleTheme) -> str:
    """It claims no more than `theme_of` has checked."""
    say = language.say
    return {
        PuzzleTheme.THROW_THE_LEAD: say("A sure trick can wait: lose this one, and let them lead."),
        PuzzleTheme.DUCK: say("You could beat their card, but staying under it pays more."),
        PuzzleTheme.TRUMP_HIGH: say(
            "A lower trump would beat their card too, but it is not enough."
        ),
        PuzzleTheme.DISCARD_THE_KNAVE: say("You cannot follow suit, so hand them the knave now."),
        PuzzleTheme.DRAW_TRUMPS: say("Lead a trump that wins, and pull theirs out with it."),
        PuzzleTheme.HOLD_YOUR_TRUMP: say("You could trump, but a discard pays more."),
        PuzzleTheme.UNLOAD: say("Throw the higher card away, and keep the lower one of its suit."),
        PuzzleTheme.CASH_A_WINNER: say("Nobody can beat this card now, so take its trick first."),
    }[theme]


def goal_words(language: Language, goal: int) -> str:
    return language.count(
        "Be sure of {n} more point, whatever they do",
        "Be sure of {n} more points, whatever they do",
        goal,
    )


def slip_words(language: Language, card: Card, points: int, goal: int) -> str:
    return language.say(
        "After the {card} they can hold you to {points}, and you need {goal}. Try another card.",
        card=card_name(language, card),
        points=points,
        goal=goal,
    )


def mistakes_due(language: Language, count: int) -> str:
    return language.count("{n} mistake to put right", "{n} mistakes to put right", count)


def comes_back(language: Language, days: int) -> str:
    return language.count("It comes back in {n} day", "It comes back in {n} days", days)


def damaged_file(language: Language) -> str:
    return language.say(
        "Some puzzles cannot be played, because {file} is missing or damaged.\n"
        "The rest of the game works. Install it again to get them back.",
        file=isolate(PUZZLE_FILE.name),
    )
