"""A Thinker without a process, for tests that want every run to go the same way."""

import pickle

from game.play.thinker import Thinker


class InlineThinker(Thinker):
    """Each poll runs the most urgent job. An exception in a job reaches the test."""

    def __init__(self, notify=None):
        super().__init__(notify)

    def start(self):
        pass

    def poll(self):
        self._jobs = [job for job in self._jobs if not job.cancelled]
        job = min(self._jobs, key=lambda job: job.urgency, default=None)
        if job is None:
            return False
        function, arguments = pickle.loads(job.order)
        job.result = function(*arguments)
        return self._finish(job, failed=False)
