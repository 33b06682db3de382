"""Every task of every lesson."""

from collections.abc import Iterator

from game.coach.lessons import LESSONS
from game.scenes.learn.lesson import LessonScene
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet) -> Iterator[str]:
    puppet.click_on("learn", LESSONS[0].key)
    for lesson in LESSONS:
        scene = puppet.scene
        assert isinstance(scene, LessonScene)
        for number, task in enumerate(lesson.tasks, 1):
            yield look(puppet, f"lesson-{lesson.key}-{number}")
            legal = puppet.table.board.round.legal_plays
            if wrong := [card for card in legal if task.fault_of(card)]:
                puppet.click(puppet.spot_of_card(wrong[0]))
                yield look(puppet, f"lesson-{lesson.key}-{number}-wrong")
            puppet.click(puppet.spot_of_card(next(card for card in legal if card not in wrong)))
        yield look(puppet, f"lesson-{lesson.key}-done")
        puppet.click_on("back" if lesson is LESSONS[-1] else "next")
    yield look(puppet, "lessons")
