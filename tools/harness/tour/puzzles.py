"""A puzzle missed, solved and shown; the daily one; and the player's own mistakes."""

from collections.abc import Iterator

from game.play.learn.puzzle import PuzzlePlay, State
from game.puzzles.themes import PuzzleTheme
from game.scenes.learn.puzzles.puzzle import PuzzleScene
from tools.harness.made_up_mistakes import BLUNDER, GOOD_CARD, add_due_mistakes
from tools.harness.puppet import Puppet
from tools.harness.tour.look import look


def walk(puppet: Puppet) -> Iterator[str]:
    puppet.click_on("learn", "puzzle")
    yield look(puppet, "puzzle")
    play_a_wrong_card(puppet)
    puppet.until(lambda: puppet.table.board.thrown is None and puppet.table.board.lying.is_complete)
    yield "puzzle-failing"
    yield look(puppet, "puzzle-missed")
    solve(puppet)
    yield look(puppet, "puzzle-solved")
    puppet.click_on("back")
    for theme in PuzzleTheme:
        puppet.click_on(f"theme:{theme}", "answer")
        yield look(puppet, f"puzzle-{theme}")
        if theme is PuzzleTheme.DUCK:
            solve(puppet)
            yield look(puppet, "puzzle-shown")
        puppet.click_on("back")
    puppet.app.go.menu()
    puppet.click_on("today", "puzzle")
    solve(puppet)
    yield look(puppet, "puzzle-daily")
    yield from _mistakes(puppet)


def _mistakes(puppet: Puppet) -> Iterator[str]:
    add_due_mistakes(puppet.app.context.store, 2)
    puppet.app.go.menu()
    yield look(puppet, "menu-mistakes-due")
    puppet.click_on("learn")
    yield look(puppet, "learn-mistakes-due")
    puppet.click_on("mistake")
    yield look(puppet, "mistake")
    for card, name in ((BLUNDER, "mistake-missed"), (GOOD_CARD, "mistake-solved")):
        puppet.settle()
        puppet.click(puppet.spot_of_card(card))
        yield look(puppet, name)
        puppet.click_on("next")
    yield look(puppet, "learn-mistakes-done")


def play_of(puppet: Puppet) -> PuzzlePlay:
    """Once it is the player's turn, or the puzzle is over."""
    scene = puppet.scene
    assert isinstance(scene, PuzzleScene)
    puppet.until(lambda: not scene.is_moving)
    return scene.play


def play_a_wrong_card(puppet: Puppet) -> None:
    play = play_of(puppet)
    wrong = next(card for card in play.match.round.legal_plays if card not in play.right_cards)
    puppet.click(puppet.spot_of_card(wrong))


def solve(puppet: Puppet) -> None:
    while (play := play_of(puppet)).state is State.SOLVING:
        puppet.click(puppet.spot_of_card(play.right_cards[0]))
