"""A Thinker without a process, so that every run goes the same way."""

import pickle

from game.play.thinker import Thinker, Urgency


class InlineThinker(Thinker):
    """Each poll runs the most urgent job. An exception in a job reaches the caller."""

    def __init__(self) -> None:
        super().__init__(lambda _notice: None)
        self.least_urgent: Urgency | None = Urgency.REVIEW  # the others wait; with None, all do

    def start(self) -> None:
        pass

    def poll(self) -> bool:
        self._jobs = [job for job in self._jobs if not job.cancelled]
        job = min(self._jobs, key=lambda job: job.urgency, default=None)
        if job is None or self.least_urgent is None or job.urgency > self.least_urgent:
            return False
        function, arguments = pickle.loads(job.order)
        job.result = function(*arguments)
        return self._finish(job, failed=False)
