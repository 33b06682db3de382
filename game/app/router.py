"""The ways between scenes. Each scene is imported when it is first needed, for a quick start."""

from collections.abc import Callable
from functools import partial

from game.play.live import LiveMatch
from game.play.numbers import fresh_number
from game.rules import Match
from game.rules.record import Record
from game.rules.scoring import DEFAULT_TARGET
from game.rules.trick import Trick
from game.scenes.common.context import Context
from game.scenes.menu import Menu
from game.storage.sitting import Sitting
from game.table.cast import Cast
from game.ui.scene import Scene
from game.ui.stack import SceneStack


class Router:
    context: Context

    def __init__(self, stack: SceneStack, seed: int | None) -> None:
        self.draw_number: Callable[[], int] = fresh_number
        self._stack = stack
        self._seed = seed  # of the next new match
        self._practice_from: Scene | None = None  # the review under a practice table

    def back(self) -> None:
        self._stack.pop()

    def menu(self) -> None:
        self._stack.clear()
        self._practice_from = None
        self._stack.push(Menu(self.context))

    def quit(self) -> None:
        self._stack.clear()

    def new_match(self, number: int | None = None, daily: bool = False) -> None:
        unfinished = self.context.store.unfinished()
        start = partial(self._start, number, daily, unfinished)
        if unfinished is None:
            start()
            return
        from game.scenes.question import Answer, Question

        question = Question(
            self.context,
            lambda language: language.say("Start a new match?"),
            lambda language: language.say(
                "You have an unfinished match. It stays in the history, but cannot be continued."
            ),
            Answer(lambda language: language.say("New match"), start),
            Answer(lambda language: language.say("Keep the old one"), self.back),
        )
        self._stack.push(question)

    def _start(self, number: int | None, daily: bool, unfinished: Sitting | None) -> None:
        context, now = self.context, self.context.settings
        if unfinished:
            context.store.abandon(unfinished)
        if number is None:
            number, self._seed = self.draw_number() if self._seed is None else self._seed, None
        # Friends can compare a daily match only if they all play it to the same target.
        match = Match.new(number, DEFAULT_TARGET if daily else now.target)
        self.resume(Sitting.new(match, now.level, now.name, daily))
        self._stop_offering_lessons()
        if not now.seen_primer:
            from game.scenes.primer import Primer

            self._stack.push(Primer(context, match.target))

    def resume(self, sitting: Sitting) -> None:
        from game.scenes.table import TableScene

        self.menu()
        live = LiveMatch(sitting, self.context.thinker, self.context.store)
        self._stack.push(TableScene(self.context, live, practice=False))

    def practice(self, sitting: Sitting) -> None:
        from game.scenes.table import TableScene

        self._practice_from = self._stack.top
        live = LiveMatch(sitting, self.context.thinker, None)
        self._stack.push(TableScene(self.context, live, practice=True))

    def leave_table(self) -> None:
        review, self._practice_from = self._practice_from, None
        if review is None:
            self.menu()
        else:
            self._back_to(lambda scene: scene is review)

    def pause(self, live: LiveMatch) -> None:
        from game.scenes.pause import Pause

        self._stack.push(Pause(self.context, live.sitting, self._practice_from is not None))

    def last_trick(self, trick: Trick, cast: Cast) -> None:
        from game.scenes.last_trick import LastTrick

        self._stack.push(LastTrick(self.context, trick, cast))

    def round_summary(self, live: LiveMatch, practice: bool) -> None:
        from game.scenes.round_summary import RoundSummary

        self._stack.push(RoundSummary(self.context, live, practice))

    def victory(self, sitting: Sitting, practice: bool) -> None:
        from game.scenes.victory import Victory

        self._stack.pop()  # the summary
        self._stack.replace(Victory(self.context, sitting, practice))

    def review(self, record: Record, round_index: int = 0, resumable: bool = False) -> None:
        from game.scenes.review.scene import ReviewScene

        self._stack.push(ReviewScene(self.context, record, round_index, resumable))

    def numbered(self) -> None:
        from game.scenes.numbered import NumberedMatch

        self._stack.push(NumberedMatch(self.context))

    def how_to_play(self) -> None:
        from game.scenes.how_to_play import HowToPlay

        self._stack.push(HowToPlay(self.context))

    def lessons(self) -> None:
        from game.scenes.lessons import LessonList

        self._stop_offering_lessons()
        self._stack.push(LessonList(self.context))

    def lesson(self, index: int) -> None:
        from game.scenes.lesson import LessonScene
        from game.scenes.lessons import LessonList

        if isinstance(self._stack.top, Menu):
            self.lessons()
        self._back_to(lambda scene: isinstance(scene, LessonList))
        self._stack.push(LessonScene(self.context, index))

    def history(self) -> None:
        from game.scenes.history import History

        self._stack.push(History(self.context))

    def statistics(self) -> None:
        from game.scenes.statistics import StatisticsSheet

        self._stack.push(StatisticsSheet(self.context))

    def settings(self) -> None:
        from game.scenes.settings import SettingsSheet

        self._stack.push(SettingsSheet(self.context))

    def _back_to(self, is_wanted: Callable[[Scene], bool]) -> None:
        while not is_wanted(self._stack.top):
            self._stack.pop()

    def _stop_offering_lessons(self) -> None:
        if not self.context.settings.offered_lessons:
            self.context.change(offered_lessons=True)
