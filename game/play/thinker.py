"""Thinking away from the window: a queue of jobs, by urgency, for the one worker process."""

from __future__ import annotations

import logging
import pickle
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from game.play.worker import DROP, Reply
from game.storage.notices import Notice, Notify, Trouble

if TYPE_CHECKING:
    from game.play.link import Link

# Seconds after which a silent worker counts as dead.
PATIENCE = 30.0  # to start, or to choose a bot's card
PATIENCE_TO_DROP = 2.0
LONGEST_REST = 60.0  # between starts of a worker that keeps dying

_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)


class Urgency(IntEnum):
    BOT = 0
    HINT = 1
    REVIEW = 2


@dataclass(eq=False)
class Job(Generic[_Result]):
    """`done` once it has a `result` or has `failed`. A job that was cancelled first never is."""

    urgency: Urgency
    order: bytes  # the function and its arguments, pickled
    done: bool = False
    failed: bool = False
    result: _Result | None = None
    cancelled: bool = False
    survived_a_death: bool = False

    def cancel(self) -> None:
        self.cancelled = True


class Thinker:
    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._jobs: list[Job[object]] = []  # in order of arrival, the running one included
        self._running: Job[object] | None = None
        self._link: Link | None = None
        self._ready = self._dropping = self._closed = self._told_of_weights = False
        self._deaths = 0  # in a row, with no job done in between
        self._rest_until = 0.0
        self._patience: float | None = None
        self._polled = 0.0

    @property
    def busy(self) -> bool:
        return any(not job.cancelled for job in self._jobs)

    def start(self) -> None:
        """Start the worker ahead of its first job. This returns at once."""
        if self._link is None and not self._closed and time.monotonic() >= self._rest_until:
            from game.play.link import Link  # multiprocessing would delay the first frame

            self._link = Link()
            self._wait_for(PATIENCE)

    def submit(
        self, urgency: Urgency, function: Callable[..., _Result], *arguments: object
    ) -> Job[_Result]:
        """Run a top-level function in the worker. It may be begun again, so it must be pure."""
        job: Job[_Result] = Job(urgency, pickle.dumps((function, arguments)))
        self._jobs.append(cast(Job[object], job))
        self.start()
        self._dispatch()
        return job

    def poll(self) -> bool:
        """Call once a frame. True if a job has finished."""
        finished = False
        while self._link is not None and self._link.replies:
            finished |= self._take(*self._link.replies.popleft())
        if self._link is None:  # no worker is to be had for now, and nobody should wait for one
            for job in tuple(self._jobs):
                finished |= self._finish(job, failed=True)
        elif self._jobs:
            self._dispatch()
            self._watch(self._link)
        return finished

    def close(self) -> None:
        self._closed = True
        self._jobs.clear()
        self._unlink()

    def _dispatch(self) -> None:
        if self._link is None or not self._ready:
            return
        self._jobs = [job for job in self._jobs if not job.cancelled or job is self._running]
        first = min(self._jobs, key=lambda job: job.urgency, default=None)
        if self._running is None:
            if first is not None:
                self._running = first
                self._wait_for(PATIENCE if first.urgency is Urgency.BOT else None)
                self._link.send(first.order)
        elif not self._dropping and (self._running.cancelled or first is not self._running):
            self._dropping = True
            self._wait_for(PATIENCE_TO_DROP)
            self._link.send(DROP)

    def _take(self, reply: Reply, content: object) -> bool:
        job, self._running, self._dropping = self._running, None, False
        self._wait_for(None)
        if reply is Reply.DEAD:
            return self._mourn(job)
        if reply is Reply.READY:
            self._ready = True
            if not content and not self._told_of_weights:
                self._told_of_weights = True
                self._notify(Notice(Trouble.WEIGHTS_DAMAGED))
        if job is None or reply is Reply.DROPPED:
            return False  # a dropped job is still in the queue, in its old place
        self._deaths = 0
        if reply is Reply.FAILED:
            _log.error("a job failed in the worker:\n%s", content)
        elif not job.cancelled:
            job.result = pickle.loads(cast(bytes, content))
        return self._finish(job, failed=reply is Reply.FAILED)

    def _mourn(self, job: Job[object] | None) -> bool:
        _log.warning("the worker has died")
        self._unlink()
        rest = min(2.0 ** min(self._deaths, 10) - 1, LONGEST_REST)
        self._deaths += 1
        self._rest_until = time.monotonic() + rest
        self.start()
        if job is None:
            return False
        # The table is waiting for a bot. The others can afford one more try.
        if job.urgency is Urgency.BOT or job.survived_a_death:
            return self._finish(job, failed=True)
        job.survived_a_death = True
        return False

    def _finish(self, job: Job[object], failed: bool) -> bool:
        self._jobs.remove(job)
        if not job.cancelled:
            job.done, job.failed = True, failed
        return job.done

    def _wait_for(self, seconds: float | None) -> None:
        self._patience, self._polled = seconds, time.monotonic()

    def _watch(self, link: Link) -> None:
        if self._patience is not None:
            # A long gap between polls is a laptop's sleep, through which the worker slept too.
            self._wait_for(self._patience - min(time.monotonic() - self._polled, 0.25))
            if self._patience < 0:
                link.kill()

    def _unlink(self) -> None:
        if self._link is not None:
            self._link.close()
        self._link = self._running = None
        self._ready = False
