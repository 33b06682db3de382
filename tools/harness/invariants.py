"""What must hold in the running game after any event. The monkey checks it."""

from collections import Counter

from game.caravan.charms import shown_by
from game.caravan.run import Run
from game.play.caravan import LiveRun
from game.rules import Match
from game.rules.cards import DECK
from game.rules.seats import PLAYER, SEATS
from game.scenes.caravan.table import CaravanTable
from game.scenes.common.at_table import AtTable
from game.scenes.learn.lesson import LessonScene
from game.scenes.learn.puzzles.mistake import MistakeScene
from game.scenes.learn.puzzles.puzzle import PuzzleScene
from game.scenes.match.playing import TableScene
from game.table.cards import places
from tools.harness.puppet import Puppet


def check(puppet: Puppet) -> None:
    """Every table on the stack has its 52 cards, and is on its way to what the rules say."""
    for scene in puppet.app.stack.scenes:
        if isinstance(scene, TableScene):
            _check_table(scene, scene.live.match, [step.match for step in scene.live.steps])
        elif isinstance(scene, CaravanTable):
            _check_caravan(scene)
        elif isinstance(scene, LessonScene | PuzzleScene | MistakeScene):
            _check_table(scene, scene.play.match, [step.match for step in scene.play.steps])


def _check_caravan(scene: CaravanTable) -> None:
    run, table = scene.live.run, scene.table
    attempt, board = run.current, table.board
    _check_table(scene, attempt.match, [step.match for step in scene.live.steps])
    assert 0 <= run.glasses <= 3 >= len(run.charms), "too many glasses or charms"
    assert 0 <= run.coins <= run.score, "there are coins that were never earned"
    assert table.staging.goal == attempt.goal, "the goal on show is wrong"
    assert table.staging.revealed(board) == shown_by(attempt.charms, board.round)
    if not scene.is_moving and not table.director.is_busy:
        assert table.staging.points(board, PLAYER) == attempt.points, "the points are wrong"
        shown = scene.payouts.coins, scene.payouts.chain
        assert shown == (attempt.coins, attempt.chain), "the coins or the chain on show are wrong"


def check_stored(puppet: Puppet) -> None:
    if isinstance(live := puppet.app.go.held, LiveRun):
        run, caravans = live.run, puppet.app.context.caravans
        assert Run.replay(run.number, run.road, run.log) == run, "the run is not its replay"
        kept = caravans.load(live.journey.key) or caravans.unfinished(live.journey.day is not None)
        assert kept == live.journey, "the stored run is behind"
    for scene in puppet.app.stack.scenes:
        if isinstance(scene, TableScene) and not scene.practice:
            stored = puppet.app.context.store.load(scene.live.saved_match.key)
            assert stored, "the match is not stored"
            assert stored.match == scene.live.match, "the stored match is behind"


def _check_table(scene: AtTable, match: Match, queued: list[Match]) -> None:
    table, round_ = scene.table, match.round
    board, poses = table.board, table.sprites.poses
    on_show = [*(card for hand in board.round.hands for card in hand), board.round.turned_up]
    on_show += [card for trick in {*board.round.tricks, board.lying} for card in trick.cards]
    assert Counter(on_show) == Counter(DECK) == Counter(list(poses)), "a card is lost or doubled"
    assert not queued or queued[-1] == match, "the queued steps do not end on the match"
    if table.director.is_busy or table.sprites.is_moving or table.recalled:
        return
    assert board.match == match, "the table has settled on another position"
    assert tuple(map(board.points, SEATS)) == round_.scores, "the scores on show are wrong"
    face_up = {card for card, pose in poses.items() if pose.face and pose.alpha}
    gathered = {knave for trick in round_.tricks for knave in trick.knaves}
    in_view = {*round_.hands[PLAYER], *round_.trick.cards, round_.turned_up} - gathered
    assert face_up == in_view | set(table.staging.revealed(board))
    for card in round_.trick.cards:
        assert poses[card] == places.trick_pose(table.seating, round_.trick.seat_of(card), card)
    for card in set(round_.hands[PLAYER]) - {table.picker.dragged}:
        assert places.HAND_AREA.inset(-20).holds(poses[card][:2]), f"{card} is out of the hand"
