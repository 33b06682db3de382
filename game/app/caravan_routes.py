"""The ways between the Caravan's scenes. The run's phase says which one is next."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.play.match.numbers import daily_number
from game.scenes.common.context import Context
from game.ui.scene import Scene
from game.ui.stack import SceneStack

if TYPE_CHECKING:
    from game.caravan.journey import Journey
    from game.play.caravan import LiveRun


class CaravanRoutes:
    """A part of the router. It imports the Caravan only when it is asked for, for a quick start."""

    context: Context
    draw_number: Callable[[], int]
    _stack: SceneStack
    live_run: LiveRun | None = None

    def expect_caravan(self) -> None:
        from game.scenes.caravan.scenery import start_backdrop

        start_backdrop(self.context.screen.stage).begin()

    def caravan(self) -> None:
        from game.scenes.caravan.start import CaravanStart

        self.context.go.menu()
        self._stack.push(CaravanStart(self.context))

    def new_caravan(self, road: int, number: int | None = None) -> None:
        from game.app.questions import before_leaving_caravan

        begin = partial(self._begin_caravan, road, number, None)
        if unfinished := self.context.caravans.unfinished():
            self._stack.push(before_leaving_caravan(self.context, unfinished, begin))
        else:
            begin()

    def numbered_caravan(self, road: int) -> None:
        from game.scenes.caravan.numbered import NumberedCaravan

        self._stack.push(NumberedCaravan(self.context, road))

    def review_run(self, journey: Journey, last_try: bool = False) -> None:
        from game.play.review.subject import Subject
        from game.scenes.review.scene import ReviewScene

        subject = Subject.of_run(journey, self.context.settings.name)
        scope = len(subject.rounds) - 1 if last_try else None
        self._stack.push(ReviewScene(self.context, subject, scope))

    def daily_caravan(self) -> None:
        from game.caravan.journey import DAILY_ROAD

        today, begun = date.today(), self.context.caravans.unfinished(daily=True)
        if begun and begun.day == today:
            self.resume_caravan(begun)
        else:
            self._begin_caravan(DAILY_ROAD, daily_number(today), today)

    def resume_caravan(self, journey: Journey) -> None:
        from game.play.caravan import LiveRun

        self.context.go.menu()
        self.live_run = LiveRun(journey, self.context.thinker, self.context.caravans)
        self.caravan_scene(self.live_run)

    def caravan_scene(self, live: LiveRun) -> None:
        from game.caravan.run import Phase
        from game.scenes.caravan.bazaar import BazaarScene
        from game.scenes.caravan.dealing import DealingScene
        from game.scenes.caravan.ending import Ending
        from game.scenes.caravan.journey import JourneyScene
        from game.scenes.caravan.table import CaravanTable

        if live.run.phase is Phase.DEALING:
            live.update()  # the deal is usually ready
        scenes: dict[Phase, Callable[[Context, LiveRun], Scene]] = {
            Phase.ROAD: JourneyScene,
            Phase.DEALING: DealingScene,
            Phase.BAZAAR: BazaarScene,
            Phase.OVER: Ending,
        }
        while len(self._stack.scenes) > 1:  # the menu stays at the bottom
            self._stack.pop()
        self._stack.push(scenes.get(live.run.phase, CaravanTable)(self.context, live))

    def caravan_entrance(self, live: LiveRun) -> None:
        from game.scenes.caravan.entrance import Entrance

        self._stack.replace(Entrance(self.context, live))

    def caravan_pause(self, live: LiveRun) -> None:
        from game.scenes.caravan.pause import CaravanPause

        self._stack.push(CaravanPause(self.context, live))

    def give_up_try(self, live: LiveRun) -> None:
        from game.app.questions import before_giving_up
        from game.caravan.moves import Act

        def give_up() -> None:
            live.do(Act.GIVE_UP)
            while self._stack.top.overlay:
                self._stack.pop()

        self._stack.push(before_giving_up(self.context, give_up))

    def caravan_result(self, live: LiveRun) -> None:
        from game.scenes.caravan.result import Result

        self._stack.push(Result(self.context, live))

    def _begin_caravan(self, road: int, number: int | None, day: date | None) -> None:
        caravans = self.context.caravans
        number = caravans.unplayed_number(self.draw_number) if number is None else number
        journey = caravans.begin(number, road, day)
        self.resume_caravan(journey)
        if journey.is_repeat:
            self.context.toasts.answer(
                lambda language: language.say(
                    "You have played this number before, so this run will not be ranked."
                )
            )

    def _leave_caravan(self) -> None:
        if self.live_run is not None:
            self.live_run.close()
        self.live_run = None
