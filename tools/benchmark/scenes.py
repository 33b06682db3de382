"""The first way into each scene: the worst frame from the press until the fade is over."""

from dataclasses import replace
from functools import partial

import pygame

from game.bots.opponents import pair_at
from game.caravan.run import Phase
from game.play.caravan.live import LiveRun
from game.rules import Match
from game.scenes.common import routes as to
from game.storage.backups.shelf import BackupKind, back_up
from game.storage.caravans.old_runs import OldRun
from game.storage.matches.saved_match import SavedMatch
from game.ui.scene import Scene
from tools.benchmark.probes import CHARMS
from tools.benchmark.processes import Figures
from tools.benchmark.session import LONG_FRAME, Act, Session, at_the_menu
from tools.fill_history import played_out
from tools.harness.made_up_mistakes import add_due_mistakes
from tools.harness.made_up_runs import made_up, show
from tools.harness.tour.caravan_table import narrowly_missed

_OPENING = 20  # frames, in which the fade ends and the slow pictures have joined the page
_PAUSE = 0.7  # seconds more on a scene, before the way on from it
_POINTING = 0.3  # seconds that the focus rests on a control before it is pressed


class _Walk:
    def __init__(self, session: Session) -> None:
        self.session, self.go = session, session.go
        self.worst: Figures = {}  # by the name of the scene's class

    def enter(self, act: Act | None = None) -> None:
        """With no `act`, the scene that is due opens by itself."""
        session, left = self.session, self.session.scene
        session.frame(act)
        session.until(lambda: session.scene is not left)
        frames = [session.frames[-1], *(session.frame() for _ in range(_OPENING))]
        self.worst.setdefault(type(session.scene).__name__, max(it.milliseconds for it in frames))
        session.look(_PAUSE)

    def press(self, *controls: str) -> None:
        for control in controls:
            self.session.until(lambda: not self.session.scene.is_moving)
            self.session.scene.focus_on(control)
            self.session.look(_POINTING)
            self.enter(partial(self.session.choose, control))

    def peek(self, *acts: str | Act) -> None:
        """Into each, and back."""
        for act in acts:
            self.press(act) if isinstance(act, str) else self.enter(act)
            self.leave()

    def leave(self) -> None:
        self.go.back()
        self.session.look(0.4)

    def stand(self, act: Act) -> None:
        """Where a way begins."""
        act()
        self.session.look(1.5)


def first_ways() -> Figures:
    saved = SavedMatch.new(played_out(Match.new(3)), pair_at("hard"))
    with at_the_menu(seen_primer=False) as session:
        walk = _Walk(session)
        _pages(walk)
        _match(walk, saved)
        _learning(walk)
        _caravan(walk)
        _stop(walk)
    routed = {it.__name__ for it in map(to.Route.load, to.ALL) if _is_a_scene(it)}
    if missed := routed - {*walk.worst}:
        raise LookupError(f"the benchmark has no way into {', '.join(sorted(missed))}")
    return walk.worst


def long_lists(folder: str) -> Figures:
    """The pages that a long history could slow, each entered from the menu."""
    with at_the_menu(folder=folder) as session:
        walk = _Walk(session)
        walk.peek("today", "caravan")
        walk.peek(walk.go.link(to.HISTORY), walk.go.link(to.STATISTICS))
        walk.enter(walk.go.menu)
        return walk.worst


def _is_a_scene(target: object) -> bool:
    return isinstance(target, type) and issubclass(target, Scene)


def _pages(walk: _Walk) -> None:
    go, folder = walk.go, walk.session.app.context.folder
    walk.peek("today", "settings", go.link(to.BACKUPS))
    walk.peek(go.link(to.RESTORE, back_up(folder, BackupKind.ASKED).path))
    walk.peek(go.link(to.RESTORE, folder / "settings.json"))
    walk.press("corner")
    walk.peek("spelling", "history", "statistics", go.link(to.FEATS), go.link(to.LOOKS))
    walk.leave()
    walk.press("set_up")
    walk.peek("house_rules", "numbered")
    walk.leave()


def _match(walk: _Walk, ended: SavedMatch) -> None:
    go, session = walk.go, walk.session
    walk.press("new", "start")
    walk.enter(partial(session.post, pygame.K_ESCAPE))
    walk.enter(go.menu)
    walk.peek(go.link(to.DAILY_MATCH))
    match = ended.match
    last_card = match.rewind(len(match.rounds) - 1, len(match.round.plays))
    session.app.context.store.save(ended)
    walk.enter(go.link(to.RESUME, replace(ended, match=last_card)))
    if "RoundSummary" not in walk.worst:
        walk.enter()
    walk.press("next")
    walk.enter(go.link(to.REVIEW_MATCH, ended.record))
    walk.stand(go.menu)
    walk.peek(go.link(to.NEW_MATCH))
    walk.stand(go.menu)


def _learning(walk: _Walk) -> None:
    add_due_mistakes(walk.session.app.context.store, 1)
    walk.press("learn")
    walk.peek("how_to_play", walk.go.link(to.LESSON, 0), walk.go.link(to.PUZZLE, None), "mistake")
    walk.leave()


def _caravan(walk: _Walk) -> None:
    go, puppet = walk.go, walk.session.puppet
    walk.press("caravan")
    walk.peek(go.link(to.CARAVAN_NUMBER, 1, "merchant"), go.link(to.CARAVAN_COLLECTION))
    walk.peek(go.link(to.OLD_RUN, OldRun("", 0, None, False, False, 1, 1, 90, 3, 0, (), (), {})))
    walk.enter(go.link(to.NEW_CARAVAN, 1, "merchant"))
    assert isinstance(go.held, LiveRun)
    walk.peek(go.link(to.CARRIED_OVER, go.held.saved))
    walk.press("go_on", "go_on")
    walk.enter(partial(walk.session.post, pygame.K_ESCAPE))
    run = made_up(stop=5, charms=CHARMS, coins=40)
    walk.stand(partial(show, puppet, run))
    charm = next(place for place, ware in enumerate(run.wares) if run.refusal(ware))
    gilding = next(place for place, ware in enumerate(run.wares) if ware.cards)
    walk.peek(f"held:{CHARMS[0]}", f"buy:{charm}", f"buy:{gilding}")
    walk.press("go_on")


def _stop(walk: _Walk) -> None:
    session, live = walk.session, walk.go.held
    assert isinstance(live, LiveRun)
    walk.press("go_on")
    while not live.run.current.is_over:
        session.frame(session.post if session.awaits_card else None, LONG_FRAME)
    walk.enter()
    walk.peek("review")
    walk.stand(walk.go.link(to.END_CARAVAN, live))
    walk.press("yes")
    walk.stand(partial(show, session.puppet, narrowly_missed(made_up(Phase.PLAYING))))
    session.until(lambda: any(it.key == "way" for it in session.scene.controls()))
    walk.peek("way")
