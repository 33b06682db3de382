"""The review of a match with errors in it, and what it leaves in the history."""

from collections.abc import Iterator

from game.bots import create_bot
from game.bots.opponents import pair_at
from game.play.worker.thinker import Urgency
from game.rules import Match
from game.scenes.common import routes as to
from game.scenes.review.scene import ReviewScene
from game.storage.matches.accuracies import Accuracy, save_accuracy
from game.storage.matches.saved_match import SavedMatch
from tools.fill_history import fill_history
from tools.harness.inline import InlineThinker
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet, graded_cards: int = 2) -> Iterator[str]:
    context = puppet.app.context
    saved_match = SavedMatch.new(
        _as_a_beginner(Match.new(90210)), pair_at("hard"), context.settings.name
    )
    thinker = context.thinker
    assert isinstance(thinker, InlineThinker)
    thinker.least_urgent = None
    puppet.app.go(to.REVIEW_MATCH, saved_match.record)
    puppet.wait(0.3, draw=True)
    yield "review-waiting"
    thinker.least_urgent = Urgency.REVIEW
    yield from panes(puppet, "review", graded_cards)
    puppet.click_on("tab:tricks", "try_again")
    yield look(puppet, "practice")

    puppet.app.go.menu()
    if not context.store.page(0, 9):
        fill_history(context.folder, 9, ("hard",))
    for place, summary in enumerate(context.store.page(0, 9)):
        save_accuracy(context.store, summary.key, Accuracy(100 - 7 * place % 20, 9 - 5 * place, 6))
    puppet.app.go(to.HISTORY)
    yield look(puppet, "history-reviewed")
    puppet.app.go.back()
    puppet.app.go(to.STATISTICS)
    puppet.click_on("level:hard", "category:own")
    for trend in ("accuracy", "par"):
        puppet.click_on(f"trend:{trend}")
        yield look(puppet, f"statistics-{trend}")


def panes(puppet: Puppet, name: str, graded_cards: int) -> Iterator[str]:
    """Of the review on top. It grades that many cards, and on until it has found an error."""
    scene = puppet.scene
    assert isinstance(scene, ReviewScene)
    review = scene.review
    puppet.until(
        lambda: (
            not review.is_working
            or (len(review.verdicts()) >= graded_cards and review.key_decisions())
        )
    )
    thinker = puppet.app.context.thinker
    assert isinstance(thinker, InlineThinker)
    thinker.least_urgent = Urgency.HINT  # no more grades
    for stop, key in (
        (f"{name}-key-decisions", "tab:key"),
        (name, "decision:0"),
        (f"{name}-both-cards", "compare"),
        (f"{name}-rounds", "tab:rounds"),
    ):
        puppet.click_on(key)
        review.close()
        yield look(puppet, stop)
    thinker.least_urgent = Urgency.REVIEW


def _as_a_beginner(match: Match) -> Match:
    """Three rounds with errors in them."""
    bots = [create_bot(level) for level in ("easy", "medium", "medium")]
    while not (match.round.is_over and (len(match.rounds) == 3 or match.winner is not None)):
        match = match.next_round() if match.round.is_over else match
        seat = match.round.to_play
        match = match.play(bots[seat].choose(match.view(seat)))
    return match
