"""The measurements of play. Each runs in a fresh process, and gives its figures by name."""

import time
from collections.abc import Iterator
from functools import partial
from statistics import mean, quantiles

import pygame

from game.caravan.roads import LEG, STOPS
from game.caravan.run import Phase, Run
from game.play.caravan.live import LiveRun
from game.rules.view import HAND_SIZE
from game.scenes.caravan.bazaar.scene import BazaarScene
from game.scenes.caravan.result.sheet import ResultSheet
from game.scenes.common import routes as to
from game.scenes.match.round_summary import RoundSummary
from game.scenes.match.victory.scene import Victory
from game.ui.window import Size
from tools.benchmark.processes import FULL_HD, Figures
from tools.benchmark.session import Frame, Session, at_the_menu, megabytes
from tools.harness.made_up_runs import made_up, show

CHARMS = "sword", "rope", "sparrow", "dagger", "feather"  # which between them fire most tricks
_LAST_STOP = STOPS - 1
_SHORT_MATCH = 10  # points to win, which take about three rounds
_IDLE_SECONDS = 10
_MATCHES, _COMPARED = 50, 20


def match(language: str, seed: int) -> Figures:
    """Against `expert`, from the press on New match to the end of the last scene's show."""
    with at_the_menu(language=language, seed=seed, target=_SHORT_MATCH) as session:
        session.press()
        session.play_to(Victory)
        session.look()
        return _summed_up(session.frames) | {"card": max(session.answers)}


def one_round(size: Size) -> Figures:
    with at_the_menu((size[0], size[1])) as session:
        session.press()
        session.play_to(RoundSummary)
        session.look()
        return _summed_up(session.frames)


def leg(language: str, seed: int) -> Figures:
    """Two towns and a boss, from the first bazaar to the one after his prize."""
    run = made_up(Phase.BAZAAR, 0, charms=CHARMS, coins=40, road=3, number=seed)
    with at_the_menu(language=language) as session:
        live, purchases = show(session.puppet, run), []
        session.look()
        session.frames.clear()
        while live.run.stop_index < LEG:
            assert not live.run.is_over, "the caravan was lost before the end of its leg"
            if live.run.phase is Phase.BAZAAR:
                purchases += _shop(session, live)
                session.frame(partial(session.choose, "go_on"))
                session.play_to(ResultSheet)
            elif live.run.phase is Phase.PRIZE:
                session.frame(partial(session.choose, "decline"))
            elif live.run.phase is Phase.RESULT:
                session.press()
            else:
                session.play_to(ResultSheet)
            session.look()
        figures = {"purchase": max(purchases), "card": max(session.answers)}
        return _summed_up(session.frames) | figures


def _shop(session: Session, live: LiveRun) -> list[float]:
    """New wares, then what can be had with no more to ask. Gives the time to each answer."""
    answers = [session.answer(partial(session.choose, "new_wares"))]
    for place in range(len(live.run.wares)):
        session.look(1)
        run = live.run
        on_offer = {it.key for it in session.scene.controls()}
        if f"buy:{place}" in on_offer and not run.refusal(ware := run.wares[place]):
            answers.append(session.answer(partial(session.choose, f"buy:{place}")))
            if ware.cards:
                session.look(0.5)
                answers.append(session.answer(partial(session.choose, "card:0")))
    session.look(1)
    assert isinstance(session.scene, BazaarScene)
    return answers


def boss() -> Figures:
    """The last boss's round in real time, from the press on Deal to the end of the result."""
    with at_the_menu() as session:
        _meet_the_last_boss(session)
        session.keeps_time = True
        session.frames.clear()
        session.press()
        table, waits = session.puppet.table, [0.0] * (HAND_SIZE + 1)
        while not isinstance(session.scene, ResultSheet):
            board, began = table.board, time.perf_counter()
            if session.awaits_card:
                session.play_card()
            else:
                session.frame()
                if not board.dealing:
                    waits[len(board.counted)] += time.perf_counter() - began
        session.look()
        tricks = waits[: len(table.board.counted)]
        figures = {"wait": mean(tricks), "longest": max(tricks), "card": max(session.answers)}
        return _summed_up(session.frames) | figures


def _summed_up(played: list[Frame]) -> Figures:
    drawn = [frame.milliseconds for frame in played if frame.drew]
    return {"p99": quantiles(drawn, n=100)[-1], "worst": max(it.milliseconds for it in played)}


def _hardest_road(phase: Phase, stop: int = _LAST_STOP) -> Run:
    return made_up(phase, stop, charms=CHARMS, road=3)


def _meet_the_last_boss(session: Session) -> None:
    """Enter then deals."""
    show(session.puppet, _hardest_road(Phase.ROAD))
    session.look(4)  # his entrance, and a moment to read his rule


def idle(is_caravan: bool) -> Figures:
    with at_the_menu() as session:
        if is_caravan:
            _meet_the_last_boss(session)
        session.press()
        session.until(lambda: session.awaits_card and not session.app.stack.is_moving)
        session.until(lambda: session.app.dozing.is_possible)
        figures = {"waiting": session.share_of_a_core(_IDLE_SECONDS)}
        if not is_caravan:
            session.play_card()
            session.puppet.send(pygame.WINDOWFOCUSLOST)
            session.share_of_a_core(2)  # the opponent who was asked has his say
            figures["away"] = session.share_of_a_core(_IDLE_SECONDS // 2)
        return figures


def memory() -> Figures:
    with at_the_menu() as session:
        matches = list(_matches(session, _MATCHES))
    means = list(map(mean, matches))
    early, late = mean(means[:_COMPARED]), mean(means[-_COMPARED:])
    return {"most": max(map(max, matches)), "early": early, "late": late}


def caravan_memory(size: Size = FULL_HD) -> Figures:
    """The most over two matches and then a whole road, which between them fill every cache."""
    with at_the_menu((size[0], size[1])) as session:
        return {"most": max(*map(max, _matches(session, 2)), *_road(session))}


def _matches(session: Session, count: int) -> Iterator[list[float]]:
    """Megabytes after each round of each. The first is against `expert`, the rest `medium`."""
    session.app.change(speed="instant", target=_SHORT_MATCH)
    for played in range(count):
        readings: list[float] = []
        while not readings or not isinstance(session.scene, Victory):
            session.press()
            session.skip_to(RoundSummary, Victory)
            session.puppet.settle()
            readings.append(megabytes())
        if not played:
            session.app.change(level="medium")
        yield readings


def _road(session: Session) -> Iterator[float]:
    """Megabytes after each stop's round, each bazaar and the ending."""
    session.go(to.CARAVAN)
    session.look(0.7)
    for stop in range(STOPS):
        show(session.puppet, _hardest_road(Phase.ROAD, stop))
        session.look(1)
        session.skip_to(ResultSheet, drawing=4)
        session.look(1)
        yield megabytes()
        phase = Phase.BAZAAR if stop < _LAST_STOP else Phase.ARRIVED
        show(session.puppet, _hardest_road(phase, stop + 1))
        session.look(1)  # the next backdrop is being drawn
        yield megabytes()
