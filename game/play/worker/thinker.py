"""Thinking away from the window: a queue of jobs, by urgency, for an executor to run."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.notices import Notify

TRIES = 2  # for a job whose worker dies or hangs

_Result = TypeVar("_Result")


class Urgency(IntEnum):
    BOT = 0
    HINT = 1
    REVIEW = 2


@dataclass(eq=False)
class Job(Generic[_Result]):
    """`done` once it has a `result` or has `failed`. A job that was cancelled first never is."""

    urgency: Urgency
    call: bytes  # the function and its arguments, pickled
    done: bool = False
    failed: bool = False
    result: _Result | None = None
    cancelled: bool = False
    tries_left: int = TRIES

    def cancel(self) -> None:
        self.cancelled = True


class JobEnding(Enum):
    RETURNED = auto()
    RAISED = auto()
    LOST = auto()  # the worker died, hung or could not start


class JobOutcome(NamedTuple):
    ending: JobEnding
    result: object = None


class Executor(Protocol):
    """Runs one job at a time. No method but `close` may keep a frame waiting."""

    def start(self) -> None:
        """Get ready, ahead of the first job."""

    def run(self, job: Job[Any] | None) -> None:
        """Give up the job in hand, if any, and begin this one."""

    def poll(self) -> JobOutcome | None:
        """How the job in hand has ended, once it has."""

    def close(self) -> None: ...


class Thinker:
    def __init__(self, executor: Executor, notify: Notify) -> None:
        self.notify = notify  # for whoever must tell the player of a job that failed
        self._executor = executor
        self._jobs: list[Job[Any]] = []  # in order of arrival, the running one included
        self._running: Job[Any] | None = None

    def start(self) -> None:
        self._executor.start()

    def submit(
        self, urgency: Urgency, function: Callable[..., _Result], *arguments: object
    ) -> Job[_Result]:
        """Run a top-level function. It may be begun again, so it must be pure."""
        job: Job[_Result] = Job(urgency, pickle.dumps((function, arguments)))
        self._jobs.append(job)
        self._run_most_urgent()
        return job

    def poll(self) -> bool:
        """Call once a frame. True if a job has finished."""
        self._run_most_urgent()
        job, outcome = self._running, self._executor.poll()
        if job is None or outcome is None:
            return False
        self._running = None
        job.tries_left -= 1
        if outcome.ending is not JobEnding.LOST or not job.tries_left:
            job.done, job.result = True, outcome.result
            job.failed = outcome.ending is not JobEnding.RETURNED
        self._run_most_urgent()
        return job.done

    def close(self) -> None:
        self._jobs.clear()
        self._running = None
        self._executor.close()

    def _run_most_urgent(self) -> None:
        """A job that gives way keeps its place in the queue."""
        self._jobs = [job for job in self._jobs if not (job.cancelled or job.done)]
        first = min(self._jobs, key=lambda job: job.urgency, default=None)
        if first is not self._running:
            self._running = first
            self._executor.run(first)
