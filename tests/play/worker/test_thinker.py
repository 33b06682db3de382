import os
import signal
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from game.bots.levels import bot_card
from game.notices import Notice, Trouble
from game.play.worker import executor
from game.play.worker.executor import ProcessExecutor
from game.play.worker.process import HEARTBEAT
from game.play.worker.thinker import Thinker, Urgency
from tests.play.worker import jobs
from tests.play.worker.jobs import wait_for
from tests.rules.talk import positions
from tests.storage.faults import Notices
from tests.sweeps import sampled

A_GAME_IN_THOUGHT = """
import pathlib, sys, time
from game.play.worker.executor import ProcessExecutor
from game.play.worker.thinker import Thinker, Urgency
from tests.play.worker import jobs
thinker = Thinker(ProcessExecutor(print), print)
thinker.submit(Urgency.REVIEW, jobs.for_ever, pathlib.Path(sys.argv[1]))
while True:
    thinker.poll()
    time.sleep(0.01)
"""


def real_thinker():
    notices = Notices()
    return Thinker(ProcessExecutor(notices), notices)


@pytest.fixture(scope="module")
def shared():
    with closing(real_thinker()) as thinker:
        yield thinker


@pytest.fixture
def thinker():
    """For a test that kills its worker."""
    with closing(real_thinker()) as thinker:
        yield thinker


def settled(thinker, job):
    wait_for(lambda: job.done, thinker.poll)
    return job


def answer(thinker, function, *arguments):
    return settled(thinker, thinker.submit(Urgency.BOT, function, *arguments)).result


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_bot_chooses_the_same_card_in_the_worker_as_here(shared):
    view = positions(1)[0].view(positions(1)[0].round.to_play)
    assert answer(shared, os.getpid) != os.getpid()
    for level in ("easy", "expert"):
        assert answer(shared, bot_card, level, view) == bot_card(level, view)


def test_jobs_go_in_the_order_bot_hint_review(shared, tmp_path):
    first = shared.submit(Urgency.BOT, jobs.until, tmp_path / "begun", tmp_path / "go")
    order = [Urgency.REVIEW, Urgency.HINT, Urgency.REVIEW, Urgency.BOT]
    asked = [shared.submit(urgency, jobs.next_in_line) for urgency in order]
    (tmp_path / "go").touch()
    wait_for(lambda: all(job.done for job in asked), shared.poll)
    assert first.result == "released"
    assert [job.result for job in asked] == [2, 1, 3, 0]


def test_a_review_gives_way_to_a_bot_and_is_then_begun_again(shared, tmp_path):
    begun, go = tmp_path / "begun", tmp_path / "go"
    review = shared.submit(Urgency.REVIEW, jobs.until, begun, go)
    wait_for(lambda: begun.exists() and begun.read_text(), shared.poll)
    assert answer(shared, abs, -3) == 3
    assert not review.done
    go.touch()
    assert (settled(shared, review).result, begun.read_text()) == ("released", "xx")


def test_a_cancelled_job_is_dropped_without_losing_the_worker(shared, tmp_path):
    worker = answer(shared, os.getpid)
    running = shared.submit(Urgency.BOT, jobs.for_ever, tmp_path / "begun")
    queued = shared.submit(Urgency.BOT, jobs.for_ever)
    wait_for((tmp_path / "begun").exists, shared.poll)
    running.cancel(), queued.cancel()
    assert answer(shared, os.getpid) == worker
    assert not running.done
    assert not queued.done


def test_a_stale_reply_never_reaches_the_next_job(shared):
    for number in range(100):
        stale = shared.submit(Urgency.BOT, sum, range(number * 200))
        stale.cancel()
        assert answer(shared, abs, -number) == number
        assert stale.result is None


def test_a_job_that_raises_fails_alone_and_is_logged(shared, caplog):
    worker = answer(shared, os.getpid)
    assert settled(shared, shared.submit(Urgency.HINT, int, "knave")).failed
    assert "ValueError" in caplog.text
    assert answer(shared, os.getpid) == worker


@pytest.mark.skipif(sys.platform == "win32", reason="there the signal ends any process")
def test_ctrl_c_in_the_console_is_left_to_the_game(shared):
    worker = answer(shared, os.getpid)
    os.kill(worker, signal.SIGINT)
    assert answer(shared, os.getpid) == worker


@pytest.mark.parametrize("urgency", sampled(Urgency, quick=[Urgency.BOT]))
def test_a_job_outlives_one_death_of_the_worker(thinker, tmp_path, urgency):
    job = thinker.submit(urgency, jobs.die_once, tmp_path / "died")
    assert settled(thinker, job).result == "alive"


def test_a_job_that_kills_every_worker_fails_and_the_next_one_does_not(thinker):
    assert settled(thinker, thinker.submit(Urgency.REVIEW, os._exit, 1)).failed
    assert answer(thinker, abs, -3) == 3


@pytest.mark.parametrize("urgency", sampled(Urgency, quick=[Urgency.BOT]))
def test_a_silent_worker_is_replaced_and_the_job_tried_again(thinker, monkeypatch, urgency):
    worker = psutil.Process(answer(thinker, os.getpid))
    worker.suspend()
    more_than_a_pipe_holds = bytes(1_000_000)
    job = thinker.submit(urgency, len, more_than_a_pipe_holds)
    with monkeypatch.context() as hasty:
        hasty.setattr(executor, "PATIENCE", 0.05)
        wait_for(lambda: thinker.notify, thinker.poll)
    assert settled(thinker, job).result == 1_000_000
    assert thinker.notify == [Notice(Trouble.STALLED)]
    assert has_ended(worker)


def test_a_long_job_that_shows_signs_of_life_is_left_to_finish(thinker, monkeypatch):
    worker = answer(thinker, os.getpid)
    monkeypatch.setattr(executor, "PATIENCE", 4 * HEARTBEAT)
    assert answer(thinker, jobs.busy_for, 5 * HEARTBEAT) == worker


def test_with_no_worker_to_be_had_jobs_fail_until_one_starts(thinker, monkeypatch, caplog):
    def refuse(process):
        raise OSError("no more processes")

    monkeypatch.setattr(executor, "REST", 0.05)
    with monkeypatch.context() as crowded:
        crowded.setattr("multiprocessing.process.BaseProcess.start", refuse)
        assert settled(thinker, thinker.submit(Urgency.BOT, abs, -3)).failed
    assert "no more processes" in caplog.text
    wait_for(lambda: answer(thinker, abs, -3) == 3)


def test_a_worker_that_hangs_as_it_starts_is_given_up(thinker, monkeypatch, caplog):
    monkeypatch.setattr(executor, "PATIENCE_TO_START", 0.001)
    assert settled(thinker, thinker.submit(Urgency.BOT, abs, -3)).failed
    assert caplog.text.count("did not start") == 2


def test_the_worker_ends_with_the_game(thinker):
    worker = psutil.Process(answer(thinker, os.getpid))
    thinker.submit(Urgency.REVIEW, jobs.for_ever)
    thinker.close()
    assert has_ended(worker)


def test_the_worker_ends_with_a_killed_game(tmp_path):
    command = [sys.executable, "-c", A_GAME_IN_THOUGHT, tmp_path / "begun"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[3]) as game:
        try:
            wait_for((tmp_path / "begun").exists)
            children = psutil.Process(game.pid).children(recursive=True)
        finally:
            game.kill()
    assert children
    wait_for(lambda: all(map(has_ended, children)))
