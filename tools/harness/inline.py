"""A Thinker without a process, so that every run goes the same way."""

import pickle
from typing import Any

from game.play.worker.thinker import Job, JobEnding, JobOutcome, Thinker, Urgency


def result_of(call: bytes) -> object:
    function, arguments = pickle.loads(call)
    return function(*arguments)


class InlineExecutor:
    """Each poll runs the job in hand. An exception in a job reaches the caller."""

    def __init__(self) -> None:
        self.job: Job[Any] | None = None
        self.least_urgent: Urgency | None = Urgency.REVIEW  # the others wait; with None, all do
        self.is_broken = False  # as when no worker can start

    def start(self) -> None:
        pass

    def run(self, job: Job[Any] | None) -> None:
        self.job = job

    def poll(self) -> JobOutcome | None:
        job = self.job
        if job is None or self.least_urgent is None or job.urgency > self.least_urgent:
            return None
        self.job = None
        if self.is_broken:
            return JobOutcome(JobEnding.LOST)
        return JobOutcome(JobEnding.RETURNED, result_of(job.call))

    def close(self) -> None:
        self.job = None


class InlineThinker(Thinker):
    """With its executor in reach, for a test to hold jobs back or to break it."""

    def __init__(self) -> None:
        self.executor = InlineExecutor()
        super().__init__(self.executor, notify=lambda _notice: None)

    @property
    def busy(self) -> bool:
        return any(not job.cancelled for job in self._jobs)

    @property
    def least_urgent(self) -> Urgency | None:
        return self.executor.least_urgent

    @least_urgent.setter
    def least_urgent(self, urgency: Urgency | None) -> None:
        self.executor.least_urgent = urgency
