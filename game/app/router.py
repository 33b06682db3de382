"""The ways between scenes. Each scene is imported when it is first needed, for a quick start."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.app.caravan_routes import CaravanRoutes
from game.app.learn_routes import LearnRoutes
from game.play.match.numbers import daily_number, fresh_number
from game.play.match.starting import sit_down, unseen_number
from game.rules.record import Record
from game.scenes.common.page import Page
from game.scenes.menu import Menu
from game.storage.matches.saved_match import Category, SavedMatch
from game.ui.scene import Scene
from game.ui.stack import SceneStack
from game.words.matches import category_meaning

if TYPE_CHECKING:
    from game.play.match.live import LiveMatch


class Router(CaravanRoutes, LearnRoutes):
    def __init__(self, stack: SceneStack, seed: int | None) -> None:
        self.draw_number: Callable[[], int] = fresh_number
        self._stack = stack
        self._seed = seed  # of the next new match
        self._practice_from: Scene | None = None  # the review under a practice table

    def back(self) -> None:
        self._stack.pop()

    def menu(self) -> None:
        self._leave_caravan()
        self._stack.clear()
        self._practice_from = None
        self._stack.push(Menu(self.context))

    def quit(self) -> None:
        self._stack.clear()

    def new_match(self, number: int | None = None, daily: bool = False) -> None:
        """The daily match and the ordinary one are open side by side."""
        start = partial(self._start, number, daily)
        if unfinished := self.context.store.unfinished(daily):
            from game.app.questions import before_leaving

            self._stack.push(before_leaving(self.context, unfinished, start))
        else:
            start()

    def daily_match(self) -> None:
        number, begun = daily_number(date.today()), self.context.store.unfinished(daily=True)
        if begun and begun.match.seed == number:
            self.resume(begun)
        else:
            self.new_match(number, daily=True)

    def _start(self, number: int | None, daily: bool) -> None:
        context, now = self.context, self.context.settings
        if number is None:
            number, self._seed = self._seed, None
        if number is None:
            number = unseen_number(context.store, self.draw_number)
        saved_match = sit_down(context.store, now, number, daily)
        self.resume(saved_match)
        if saved_match.replay:
            context.toasts.answer(partial(category_meaning, category=Category.REPLAY))
        self._stop_offering_lessons()
        if not now.seen_primer:
            from game.scenes.match.primer import Primer

            self._stack.push(Primer(context, saved_match.match.rules, saved_match.match.target))

    def resume(self, saved_match: SavedMatch) -> None:
        from game.play.match.live import LiveMatch
        from game.scenes.match.playing import TableScene

        self.menu()
        live = LiveMatch(saved_match, self.context.thinker, self.context.store)
        self._stack.push(TableScene(self.context, live, practice=False))

    def practice(self, saved_match: SavedMatch) -> None:
        from game.play.match.live import LiveMatch
        from game.scenes.match.playing import TableScene

        self._practice_from = self._stack.top
        live = LiveMatch(saved_match, self.context.thinker, None)
        self._stack.push(TableScene(self.context, live, practice=True))

    def leave_table(self) -> None:
        review, self._practice_from = self._practice_from, None
        if review is None:
            self.menu()
        else:
            self._back_to(lambda scene: scene is review)

    def pause(self, live: LiveMatch) -> None:
        from game.scenes.match.pause import Pause

        self._stack.push(Pause(self.context, live.saved_match, self._practice_from is not None))

    def concede(self, saved_match: SavedMatch) -> None:
        from game.app.questions import before_conceding

        def concede() -> None:
            self.context.store.concede(saved_match)
            self.menu()

        self._stack.push(before_conceding(self.context, saved_match, concede))

    def with_help(self, live: LiveMatch, give_help: Callable[[], object]) -> None:
        """Before a hint or an undo: if it would make the match assisted, the player is asked."""
        is_own = live.saved_match.category is Category.OWN and self._practice_from is None
        if is_own and not live.hint_pending and self.context.settings.ask_before_help:
            from game.app.questions import before_help

            self._stack.push(before_help(self.context, give_help))
        else:
            give_help()

    def round_summary(self, live: LiveMatch, practice: bool) -> None:
        from game.scenes.match.round_summary import RoundSummary

        self._stack.push(RoundSummary(self.context, live, practice))

    def victory(self, saved_match: SavedMatch, practice: bool) -> None:
        from game.scenes.match.victory.scene import Victory

        self._stack.pop()  # the summary
        self._stack.replace(Victory(self.context, saved_match, practice))

    def review(
        self, record: Record, round_index: int | None = None, resumable: bool = False
    ) -> None:
        """It opens on one round, or with no index on the whole match."""
        from game.play.review.subject import Subject
        from game.scenes.review.scene import ReviewScene

        subject = Subject.of_match(record, self.context.store, resumable)
        self._stack.push(ReviewScene(self.context, subject, round_index))

    def review_file(self, record: Record) -> None:
        self.context.store.reveal(record.match.seed)
        self.review(record)

    def set_up(self) -> None:
        from game.scenes.match.set_up import SetUp

        self._stack.push(SetUp(self.context))

    def house_rules(self) -> None:
        from game.scenes.match.house_rules import HouseRules

        self._stack.push(HouseRules(self.context))

    def corner(self) -> None:
        from game.scenes.profile.corner import Corner

        self._stack.push(Corner(self.context))

    def spelling(self) -> None:
        from game.scenes.profile.spelling import Spelling

        self._stack.push(Spelling(self.context))

    def numbered(self) -> None:
        from game.scenes.match.numbered import NumberedMatch

        self._stack.push(NumberedMatch(self.context))

    def how_to_play(self) -> None:
        from game.scenes.learn.how_to_play import HowToPlay

        pages = (scene for scene in reversed(self._stack.scenes) if isinstance(scene, Page))
        shown = next(filter(None, (page.match_on_show for page in pages)), None)
        agreed = shown or self.context.settings
        self._stack.push(HowToPlay(self.context, agreed.rules, agreed.target))

    def history(self) -> None:
        from game.scenes.profile.history import History

        self._stack.push(History(self.context))

    def statistics(self) -> None:
        from game.scenes.profile.statistics.scene import StatisticsSheet

        self._stack.push(StatisticsSheet(self.context))

    def today(self) -> None:
        from game.scenes.profile.today import TodaySheet

        self._stack.push(TodaySheet(self.context))

    def feats(self) -> None:
        from game.scenes.profile.feats import FeatsSheet

        self._stack.push(FeatsSheet(self.context))

    def looks(self) -> None:
        from game.scenes.profile.looks import LooksSheet

        self._stack.push(LooksSheet(self.context))

    def settings(self) -> None:
        from game.scenes.settings import SettingsSheet

        self._stack.push(SettingsSheet(self.context))

    def _back_to(self, is_wanted: Callable[[Scene], bool]) -> None:
        while not is_wanted(self._stack.top):
            self._stack.pop()
