"""What the player is asked before a match is left, conceded, helped or shown."""

from game.i18n.language import Language
from game.scenes.common import routes as to
from game.scenes.common.context import Context, Words
from game.scenes.common.question import Answer, Question
from game.storage.matches.saved_match import Category, SavedMatch, summarise
from game.storage.matches.statistics import statistics
from game.ui.controls.widgets import Action
from game.words.matches import saved_match_title


def before_leaving(context: Context, unfinished: SavedMatch, start: Action) -> Question:
    """A new match is about to take the place of an open one."""
    ends_streak = unfinished.staked or summarise(unfinished).rounds > 0
    streak = _streak(context, unfinished)

    def text(language: Language) -> str:
        lines = [
            language.say(
                "You have an unfinished match. It stays in the history, but cannot be continued."
            )
        ]
        if unfinished.daily:  # of an earlier day, so it needs a name
            if not unfinished.replay:
                lines = [
                    language.say("If you finish it first, it counts for its own day."),
                    language.say("If you start a new match, you cannot come back to it."),
                ]
            lines.insert(0, saved_match_title(language, unfinished))
        if ends_streak and streak:
            lines.append(_streak_words(language, streak))
        elif ends_streak:
            lines.append(language.say("Leaving a match that is under way ends any winning streak."))
        return "\n".join(lines)

    return Question(
        context,
        lambda language: language.say("Start a new match?"),
        text,
        Answer(lambda language: language.say("New match"), start, loses=True),
        Answer(
            lambda language: language.say("Continue the old one"),
            context.go.link(to.RESUME, unfinished),
        ),
    )


def before_conceding(context: Context, saved_match: SavedMatch, concede: Action) -> Question:
    streak = _streak(context, saved_match)

    def text(language: Language) -> str:
        words = language.say("It ends now, and counts as a loss.")
        return f"{words}\n{_streak_words(language, streak)}" if streak else words

    return Question(
        context,
        lambda language: language.say("Concede the match?"),
        text,
        Answer(lambda language: language.say("Concede"), concede, loses=True),
        Answer(lambda language: language.say("Play on"), context.go.back),
    )


def before_showing(context: Context, unfinished: SavedMatch, show: Action) -> Question | None:
    """The cards of an open match are about to be seen. None if that costs no streak."""
    is_at_stake = unfinished.staked and unfinished.category is Category.OWN
    if not is_at_stake or not (streak := _streak(context, unfinished)):
        return None

    def accept() -> None:
        context.go.back()
        show()

    def text(language: Language) -> str:
        words = language.say("These are the cards of your open match. It would become a replay.")
        return "\n".join(
            (saved_match_title(language, unfinished), words, _streak_words(language, streak))
        )

    return Question(
        context,
        lambda language: language.say("See these cards now?"),
        text,
        Answer(lambda language: language.say("Yes, go on"), accept, loses=True),
        Answer(
            lambda language: language.say("Continue my match"),
            context.go.link(to.RESUME, unfinished),
        ),
    )


def before_help(context: Context, saved_match: SavedMatch, give_help: Action) -> Question:
    def meaning(language: Language) -> str:
        return language.say(
            "After a hint or an undo this match is assisted. It counts apart in the statistics, "
            "and earns no feats or records."
        )

    return _help_question(context, saved_match, meaning, give_help, lambda: None)


def before_checking(
    context: Context, saved_match: SavedMatch, check: Action, do_without: Action
) -> Question:
    """The coach is about to check a card for a blunder."""

    def meaning(language: Language) -> str:
        return language.say(
            "You have asked to be warned before a blunder. That makes this match assisted, "
            "even if no warning comes, so it earns no feats or records."
        )

    return _help_question(context, saved_match, meaning, check, do_without)


def _help_question(
    context: Context, saved_match: SavedMatch, meaning: Words, give_help: Action, do_without: Action
) -> Question:
    streak = _streak(context, saved_match)

    def text(language: Language) -> str:
        cost = language.say("Help ends any winning streak, even if you win.")
        if streak:
            cost = language.count(
                "Help ends your streak of {n} win, even if you win.",
                "Help ends your streak of {n} wins, even if you win.",
                streak,
            )
        return f"{meaning(language)}\n{cost}"

    def accept() -> None:
        context.go.back()
        give_help()

    def decline() -> None:
        context.go.back()
        do_without()

    def accept_for_good() -> None:
        context.change(ask_before_help=False)
        accept()

    return Question(
        context,
        lambda language: language.say("Play with help?"),
        text,
        Answer(lambda language: language.say("Yes, help me"), accept, loses=True),
        Answer(lambda language: language.say("No, on my own"), decline),
        also=Answer(lambda language: language.say("Yes, and do not ask again"), accept_for_good),
    )


def _streak(context: Context, saved_match: SavedMatch) -> int:
    """The one that a loss would end. Nothing saves the streak on your own, once it is staked."""
    own = [Category.OWN] if saved_match.staked or saved_match.category is Category.ASSISTED else []
    categories = [*own, saved_match.category]
    return next(
        filter(
            None, (statistics(context.store, saved_match.level, it).streak for it in categories)
        ),
        0,
    )


def _streak_words(language: Language, streak: int) -> str:
    return language.count(
        "That ends your streak of {n} win.", "That ends your streak of {n} wins.", streak
    )
