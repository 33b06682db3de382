"""A walk through every scene, for the screenshots and for the test of their text."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.bots import create_bot
from game.coach.lessons import LESSONS
from game.play.thinker import Urgency
from game.rules import Match
from game.rules.seats import PLAYER
from game.scenes.how_to_play import HowToPlay
from game.scenes.lesson import LessonScene
from game.scenes.review.scene import ReviewScene
from game.scenes.round_summary import RoundSummary
from game.storage.sitting import Sitting
from tools.fill_history import fill_history, played_out
from tools.inline import InlineThinker
from tools.puppet import Puppet


def tour(puppet: Puppet, graded_cards: int = 2) -> Iterator[str]:
    """Gives a name whenever a scene stands ready to be drawn."""
    stops = (_menu(puppet), _table(puppet), _ends(puppet, graded_cards), _lessons(puppet))
    for walk in stops:
        yield from walk
        puppet.app.go.menu()


def _look(puppet: Puppet, name: str) -> str:
    puppet.settle()
    return name


def _menu(puppet: Puppet) -> Iterator[str]:
    yield _look(puppet, "first-menu")
    puppet.click_on("decline")
    for key in ("history", "statistics", "settings", "numbered", "lessons"):
        puppet.click_on(key)
        yield _look(puppet, f"first-{key}")
        puppet.click_on("back")
    puppet.click_on("how_to_play")
    assert isinstance(puppet.scene, HowToPlay)
    for leaf in range(puppet.scene.leaves):
        yield _look(puppet, f"how-to-play-{leaf + 1}")
        puppet.click_on("next")
    puppet.click_on("new")
    yield _look(puppet, "primer")
    puppet.click_on("start")
    puppet.until(lambda: puppet.table.board.shows_trump)
    puppet.wait(0.5, draw=True)
    yield "trump"
    puppet.app.go.menu()
    for level in ("easy", "medium", "expert", "hard"):
        puppet.click_on(f"level:{level}")
        yield _look(puppet, f"menu-{level}")
    puppet.click_on("new")
    yield _look(puppet, "question")


def _table(puppet: Puppet) -> Iterator[str]:
    match = played_out(Match.new(482913))
    index, place = next(
        (index, place)
        for index, round_ in enumerate(match.rounds)
        for place in round_.turns_of(PLAYER)
        if index >= 2 and place >= 9 and place % 3 == 2 and _is_lively(match.rewind(index, place))
    )
    name = puppet.app.context.settings.name
    puppet.app.go.resume(Sitting.new(match.rewind(index, place), "hard", name))
    yield _look(puppet, "table")
    round_ = puppet.table.board.round
    illegal = next(card for card in round_.hands[PLAYER] if card not in round_.legal_plays)
    puppet.click(puppet.spot_of_card(illegal))
    yield _look(puppet, "illegal")
    puppet.click_on("hint")
    yield _look(puppet, "hint")
    puppet.app.change(card_memory=True, confirm_play=True, wait_after_trick=True)
    puppet.key(pygame.K_RETURN)
    yield _look(puppet, "memory")
    puppet.key(pygame.K_RETURN)
    yield _look(puppet, "waiting")
    puppet.app.change(card_memory=False, confirm_play=False, wait_after_trick=False)
    for key in ("last_trick", "pause"):
        puppet.click_on(key)
        yield _look(puppet, key.replace("_", "-"))
        puppet.key(pygame.K_ESCAPE)


def _is_lively(match: Match) -> bool:
    """A knave has fallen, and the player has a choice, but not a free one."""
    round_ = match.round
    has_fallen = sum(round_.scores) < len(round_.tricks)
    return has_fallen and 2 < len(round_.legal_plays) < len(round_.hands[PLAYER])


def _ends(puppet: Puppet, graded_cards: int) -> Iterator[str]:
    go, context = puppet.app.go, puppet.app.context
    fill_history(context.folder, 9, ("hard",))
    matches = (played_out(Match.new(seed)) for seed in range(731_040, 731_140))
    won = next(match for match in matches if match.winner == PLAYER and len(match.rounds) > 4)
    lost = next(match for match in matches if match.winner != PLAYER)
    sitting = Sitting.new(won, "hard", context.settings.name)
    go.resume(replace(sitting, match=won.rewind(2, len(won.round.plays))))
    puppet.until(lambda: isinstance(puppet.scene, RoundSummary))
    yield _look(puppet, "summary")
    for name, ended in (("loss", Sitting.new(lost, "expert", sitting.name)), ("victory", sitting)):
        go.resume(ended)
        puppet.until(lambda: isinstance(puppet.scene, RoundSummary))
        yield _look(puppet, f"summary-{name}")
        puppet.click_on("next")
        puppet.wait(0.3, draw=True)
        puppet.wait(1.9)
        yield name
    go.menu()
    for key in ("history", "statistics"):
        puppet.click_on(key)
        yield _look(puppet, key)
        puppet.click_on("back")
    yield from _review(
        puppet, replace(sitting, match=_as_a_beginner(Match.new(90210))), graded_cards
    )


def _as_a_beginner(match: Match) -> Match:
    """Three rounds with errors in them."""
    bots = [create_bot(level) for level in ("easy", "medium", "medium")]
    while not (match.round.is_over and (len(match.rounds) == 3 or match.winner is not None)):
        match = match.next_round() if match.round.is_over else match
        seat = match.round.to_play
        match = match.play(bots[seat].choose(match.view(seat)))
    return match


def _review(puppet: Puppet, sitting: Sitting, graded_cards: int) -> Iterator[str]:
    puppet.app.go.review(sitting.record)
    scene = puppet.scene
    assert isinstance(scene, ReviewScene)
    thinker = puppet.app.context.thinker
    assert isinstance(thinker, InlineThinker)
    thinker.least_urgent = None
    puppet.wait(0.3, draw=True)
    yield "review-waiting"
    thinker.least_urgent = Urgency.REVIEW
    puppet.until(lambda: len(scene.review.verdicts) >= graded_cards or scene.review.progress == 1)
    if scene.review.costliest:
        puppet.click_on("error:0")
    scene.review.close()
    puppet.wait(1, draw=True)
    yield "review"
    puppet.click_on("try_again")
    yield _look(puppet, "practice")


def _lessons(puppet: Puppet) -> Iterator[str]:
    puppet.click_on("lessons", LESSONS[0].key)
    for lesson in LESSONS:
        scene = puppet.scene
        assert isinstance(scene, LessonScene)
        for number, task in enumerate(lesson.tasks, 1):
            yield _look(puppet, f"lesson-{lesson.key}-{number}")
            legal = puppet.table.board.round.legal_plays
            if wrong := [card for card in legal if task.fault_of(card)]:
                puppet.click(puppet.spot_of_card(wrong[0]))
                yield _look(puppet, f"lesson-{lesson.key}-{number}-wrong")
            puppet.click(puppet.spot_of_card(next(card for card in legal if card not in wrong)))
        yield _look(puppet, f"lesson-{lesson.key}-done")
        puppet.click_on("back" if lesson is LESSONS[-1] else "next")
    yield _look(puppet, "lessons")
