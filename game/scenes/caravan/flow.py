"""The ways between the Caravan's scenes. The run's phase says which one is next."""

from dataclasses import replace
from datetime import date
from functools import partial

from game.caravan.moves import Act
from game.caravan.progress.unlocks import HIGH_STAKES_FEAT, daily_run, open_charms, run_for
from game.caravan.run import Phase, Run
from game.feats.progress import FeatProgress
from game.play.caravan.live import LiveRun
from game.play.match.numbers import daily_number
from game.scenes.caravan.common.scenery import ending_backdrop, start_backdrop
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.question import Answer, Question
from game.storage.caravans.saved_run import SavedRun
from game.words.caravan.lessons import CaravanLesson

_SCENES = {
    Phase.BAZAAR: to.CARAVAN_BAZAAR,
    Phase.PRIZE: to.CARAVAN_BAZAAR,
    Phase.ROAD: to.CARAVAN_ROAD,
    Phase.ARRIVED: to.CARAVAN_ENDING,
    Phase.OVER: to.CARAVAN_ENDING,
}


def expect_caravan(context: Context) -> None:
    start_backdrop(context.screen.stage).begin()


def caravan(context: Context) -> None:
    context.go.menu()
    context.go(to.CARAVAN_START)


def new_caravan(
    context: Context, road: int, traveller: str, number: int | None = None
) -> Question | None:
    unfinished = context.caravans.unfinished()

    def set_out() -> None:
        feats, caravans = FeatProgress(context.store), context.caravans
        if unfinished:  # what it has earned is open for the new run
            feats.count_caravan(caravans.end(unfinished))
            _teach_after(context, unfinished)
        drawn = caravans.unplayed_number(context.numbers.draw) if number is None else number
        _begin(context, run_for(feats.earned_keys, drawn, road, traveller))

    if not unfinished:
        set_out()
        return None
    return Question(
        context,
        lambda language: language.say("Set out with a new caravan?"),
        lambda language: language.say(
            "Your caravan is still on the road. It would end where it stands, with its score."
        ),
        Answer(lambda language: language.say("New caravan"), set_out, loses=True),
        Answer(
            lambda language: language.say("Travel on"),
            partial(resume_caravan, context, unfinished),
        ),
    )


def daily_caravan(context: Context) -> None:
    """An earlier day's run stays open beside today's."""
    today, caravans = date.today(), context.caravans
    if begun := caravans.open_daily(today):
        resume_caravan(context, begun)
    else:
        _begin(context, daily_run(daily_number(today)), today)


def resume_caravan(context: Context, saved: SavedRun) -> None:
    caravans = context.caravans
    saved = caravans.latest(saved)
    _teach_after(context, saved)
    if is_news := saved.is_carried_over:
        saved = caravans.save(_brought_up_to_date(context, saved))
    context.go.menu()
    context.go.held = live = LiveRun(saved, context.thinker, caravans)
    caravan_scene(context, live)
    if is_news:
        context.go(to.CARRIED_OVER, saved)


def caravan_scene(context: Context, live: LiveRun) -> None:
    context.go.back_to(to.MENU)
    context.go(_SCENES.get(live.run.phase, to.CARAVAN_TABLE), live)


def give_up_try(context: Context, live: LiveRun) -> Question:
    def give_up() -> None:
        if live.run.phase is Phase.PLAYING:  # its last card may just have fallen
            live.do(Act.GIVE_UP)
        context.go.back_to(to.CARAVAN_TABLE)

    return Question(
        context,
        lambda language: language.say("Give up this try?"),
        lambda language: language.say("It spills a glass of tea, just as missing the toll does."),
        Answer(lambda language: language.say("Give up"), give_up, loses=True),
        Answer(lambda language: language.say("Play on"), context.go.back),
    )


def end_caravan(context: Context, live: LiveRun) -> Question:
    def end() -> None:
        if not live.run.is_over:
            live.do(Act.END)
        caravan_scene(context, live)

    ending_backdrop(context.screen.stage, live.run.stop).begin()
    return Question(
        context,
        lambda language: language.say("End this caravan?"),
        lambda language: language.say("It would end where it stands, with its score."),
        Answer(lambda language: language.say("End the caravan"), end, loses=True),
        Answer(lambda language: language.say("Travel on"), context.go.back),
    )


def _teach_after(context: Context, saved: SavedRun) -> None:
    """The old Caravan's stops count as paid, but its player has never met the takings."""
    if saved.is_carried_over:
        context.caravan_lessons.update(set(CaravanLesson) - {CaravanLesson.TRICKS})


def _brought_up_to_date(context: Context, saved: SavedRun) -> SavedRun:
    """A run of the old Caravan gets what the player's feats have opened."""
    feats, run = FeatProgress(context.store).earned_keys, saved.run
    run = replace(
        run, pool=run.pool | {*open_charms(feats)}, has_high_stakes=HIGH_STAKES_FEAT in feats
    )
    return replace(saved, run=run, is_carried_over=False)


def _begin(context: Context, run: Run, day: date | None = None) -> None:
    saved = context.caravans.begin(run, day)
    resume_caravan(context, saved)
    if saved.is_repeat:
        context.toasts.answer(
            lambda language: language.say(
                "You have played this number before, so this run is not ranked and unlocks nothing."
            )
        )
