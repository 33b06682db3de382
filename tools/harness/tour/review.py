"""The review of a match with errors in it."""

from collections.abc import Iterator

from game.bots import create_bot
from game.play.thinker import Urgency
from game.rules import Match
from game.scenes.review.scene import ReviewScene
from game.storage.sitting import Sitting
from tools.harness.inline import InlineThinker
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet, graded_cards: int) -> Iterator[str]:
    name = puppet.app.context.settings.name
    sitting = Sitting.new(_as_a_beginner(Match.new(90210)), "hard", name)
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
    yield look(puppet, "practice")


def _as_a_beginner(match: Match) -> Match:
    """Three rounds with errors in them."""
    bots = [create_bot(level) for level in ("easy", "medium", "medium")]
    while not (match.round.is_over and (len(match.rounds) == 3 or match.winner is not None)):
        match = match.next_round() if match.round.is_over else match
        seat = match.round.to_play
        match = match.play(bots[seat].choose(match.view(seat)))
    return match
