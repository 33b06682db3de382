"""The ways between the Caravan's scenes. The run's phase says which one is next."""

from datetime import date
from functools import partial

from game.caravan.journey import DAILY_ROAD, Journey
from game.caravan.moves import Act
from game.caravan.run import Phase
from game.play.caravan import LiveRun
from game.play.match.numbers import daily_number
from game.play.review.subject import Subject
from game.scenes.caravan.scenery import start_backdrop
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.question import Answer, Question

_SCENES = {
    Phase.ROAD: to.CARAVAN_ROAD,
    Phase.DEALING: to.CARAVAN_DEALING,
    Phase.BAZAAR: to.CARAVAN_BAZAAR,
    Phase.OVER: to.CARAVAN_ENDING,
}


def expect_caravan(context: Context) -> None:
    start_backdrop(context.screen.stage).begin()


def caravan(context: Context) -> None:
    context.go.menu()
    context.go(to.CARAVAN_START)


def new_caravan(context: Context, road: int, number: int | None = None) -> Question | None:
    begin = partial(_begin, context, road, number, None)
    unfinished = context.caravans.unfinished()
    if not unfinished:
        begin()
        return None
    return Question(
        context,
        lambda language: language.say("Set out with a new caravan?"),
        lambda language: language.say(
            "Your caravan is still on the road. It would end where it stands, with its score."
        ),
        Answer(lambda language: language.say("New caravan"), begin, loses=True),
        Answer(
            lambda language: language.say("Travel on"),
            partial(resume_caravan, context, unfinished),
        ),
    )


def daily_caravan(context: Context) -> None:
    today, begun = date.today(), context.caravans.unfinished(daily=True)
    if begun and begun.day == today:
        resume_caravan(context, begun)
    else:
        _begin(context, DAILY_ROAD, daily_number(today), today)


def resume_caravan(context: Context, journey: Journey) -> None:
    context.go.menu()
    context.go.held = live = LiveRun(journey, context.thinker, context.caravans)
    caravan_scene(context, live)


def caravan_scene(context: Context, live: LiveRun) -> None:
    if live.run.phase is Phase.DEALING:
        live.update()  # the deal is usually ready
    context.go.back_to(to.MENU)
    context.go(_SCENES.get(live.run.phase, to.CARAVAN_TABLE), live)


def give_up_try(context: Context, live: LiveRun) -> Question:
    def give_up() -> None:
        live.do(Act.GIVE_UP)
        context.go.back_to(to.CARAVAN_TABLE)

    return Question(
        context,
        lambda language: language.say("Give up this try?"),
        lambda language: language.say("It spills a glass of tea, just as missing the goal does."),
        Answer(lambda language: language.say("Give up"), give_up, loses=True),
        Answer(lambda language: language.say("Play on"), context.go.back),
    )


def review_run(context: Context, journey: Journey) -> None:
    context.go(to.REVIEW, Subject.of_run(journey, context.settings.name), None)


def review_last_try(context: Context, journey: Journey) -> None:
    subject = Subject.of_run(journey, context.settings.name)
    context.go(to.REVIEW, subject, len(subject.rounds) - 1)


def _begin(context: Context, road: int, number: int | None, day: date | None) -> None:
    caravans = context.caravans
    number = caravans.unplayed_number(context.numbers.draw) if number is None else number
    journey = caravans.begin(number, road, day)
    resume_caravan(context, journey)
    if journey.is_repeat:
        context.toasts.answer(
            lambda language: language.say(
                "You have played this number before, so this run will not be ranked."
            )
        )
