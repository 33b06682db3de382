"""The ways to a match's table, and away from it."""

from datetime import date
from functools import partial

from game.play.match.live import LiveMatch
from game.play.match.numbers import daily_number
from game.play.match.starting import sit_down, unseen_number
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.question import Question
from game.scenes.match.questions import before_leaving, before_showing
from game.storage.matches.saved_match import Category, SavedMatch
from game.ui.controls.widgets import Action
from game.words.matches import category_meaning


def new_match(context: Context, number: int | None = None, daily: bool = False) -> Question | None:
    """The daily match and the ordinary one are open side by side."""
    start = partial(_start, context, number, daily)
    wanted = context.numbers.asked_for if number is None else number
    leave = partial(_leave_for, context, daily, start)
    other = context.store.unfinished(not daily)
    if other and other.match.seed == wanted:
        return show_cards(context, other, leave)
    leave()
    return None


def show_cards(context: Context, unfinished: SavedMatch, show: Action) -> Question | None:
    """Of an open match, which makes it a replay. If that ends a streak, the player is asked."""
    if question := before_showing(context, unfinished, show):
        return question
    show()
    return None


def daily_match(context: Context) -> Question | None:
    number, begun = daily_number(date.today()), context.store.unfinished(daily=True)
    if begun and begun.match.seed == number:
        resume(context, begun)
        return None
    return new_match(context, number, daily=True)


def resume(context: Context, saved_match: SavedMatch) -> None:
    context.go.menu()
    _open_table(context, saved_match, practice=False)


def practise(context: Context, saved_match: SavedMatch) -> None:
    """Over the review, and with nothing saved."""
    _open_table(context, saved_match, practice=True)


def leave_table(context: Context, practice: bool) -> None:
    if practice:
        context.go.back_to(to.REVIEW)
    else:
        context.go.menu()


def _leave_for(context: Context, daily: bool, start: Action) -> None:
    if unfinished := context.store.unfinished(daily):
        context.go.stack.push(before_leaving(context, unfinished, start))
    else:
        start()


def _start(context: Context, number: int | None, daily: bool) -> None:
    settings, numbers = context.settings, context.numbers
    if number is None:
        number, numbers.asked_for = numbers.asked_for, None
    if number is None:
        number = unseen_number(context.store, numbers.draw)
    saved_match = sit_down(context.store, settings, number, daily)
    resume(context, saved_match)
    if saved_match.replay:
        context.toasts.answer(partial(category_meaning, category=Category.REPLAY))
    context.stop_offering_lessons()
    if not settings.seen_primer:
        context.go(to.PRIMER, saved_match.match.rules, saved_match.match.target)


def _open_table(context: Context, saved_match: SavedMatch, practice: bool) -> None:
    live = LiveMatch(saved_match, context.thinker, None if practice else context.store)
    context.go(to.TABLE, live, practice)
