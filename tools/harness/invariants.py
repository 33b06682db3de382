"""What must hold in the running game after any event. The monkey checks it."""

from collections import Counter

from game.caravan.run import Run
from game.play.caravan.live import LiveRun
from game.rules import Match
from game.rules.cards import DECK
from game.rules.seats import PLAYER, SEATS
from game.scenes.caravan.stop.scene import CaravanTable
from game.scenes.caravan.takings.counter import Reading
from game.scenes.common.at_table import AtTable
from game.scenes.learn.lesson import LessonScene
from game.scenes.learn.puzzles.mistake import MistakeScene
from game.scenes.learn.puzzles.puzzle import PuzzleScene
from game.scenes.match.playing import TableScene
from game.table.cards import places
from tools.harness.puppet import Puppet


def check(puppet: Puppet) -> None:
    """Every table on the stack has its 52 cards, and is on its way to what the rules say."""
    if isinstance(live := puppet.app.go.held, LiveRun):
        _check_run(live.run)
    for scene in puppet.app.stack.scenes:
        if isinstance(scene, TableScene):
            _check_table(scene, scene.live.match, [step.match for step in scene.live.steps])
        elif isinstance(scene, CaravanTable):
            _check_caravan(scene)
        elif isinstance(scene, LessonScene | PuzzleScene | MistakeScene):
            _check_table(scene, scene.play.match, [step.match for step in scene.play.steps])


def _check_run(run: Run) -> None:
    kit, paid = run.kit, [attempt for attempt in run.tries if attempt.is_paid]
    assert 0 <= run.glasses <= run.most_glasses, "too many glasses, or too few"
    assert len(set(kit.charm_keys)) == len(kit.charms) <= run.charm_slots, "too many charms"
    assert len(kit.provisions) <= run.provision_slots, "too many provisions"
    assert run.coins >= 0, "coins are owed"
    assert run.stops_paid == len(paid), "a stop is skipped or paid twice"
    assert run.score + run.endless_score == sum(it.takings for it in paid), "the score is wrong"


def _check_caravan(scene: CaravanTable) -> None:
    attempt, table = scene.live.run.current, scene.table
    _check_table(scene, attempt.match, [step.match for step in scene.live.steps])
    if not scene.is_moving and not table.director.is_busy:
        assert set(table.staging.revealed(table.board)) == attempt.shown, (
            "the wrong cards are revealed"
        )
        assert scene.scorer.counter.settled == Reading.of(attempt), "the takings on show are wrong"


def check_stored(puppet: Puppet) -> None:
    if isinstance(live := puppet.app.go.held, LiveRun):
        kept = puppet.app.context.caravans.load(live.saved.key)
        assert kept == live.saved, "the stored run is behind"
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
