"""Runs jobs in the worker process, and replaces a worker that dies or falls silent."""

from __future__ import annotations

import logging
import time
from typing import TYPE_CHECKING, Any

from game.notices import Notice, Notify, Trouble
from game.play.worker.process import Order, Reply
from game.play.worker.thinker import Job, JobEnding, JobOutcome

if TYPE_CHECKING:
    from game.play.worker.link import WorkerLink

PATIENCE = 10.0  # seconds of silence after which a worker with a job counts as hung
PATIENCE_TO_START = 30.0  # a start may only be slow, as under a virus scanner
REST = 30.0  # seconds between further starts, once _STARTS have failed in a row
_STARTS = 2
_LONGEST_GAP = 0.5  # between polls; more is a laptop's sleep, through which the worker slept too

_log = logging.getLogger(__name__)


class ProcessExecutor:
    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._link: WorkerLink | None = None
        self._order = Order(0, None)  # the latest; a reply to an earlier one is stale
        self._is_ready = self._is_closed = self._has_told_of_weights = False
        self._failed_starts = 0
        self._rest_until = 0.0
        self._silence = self._polled_at = 0.0

    def start(self) -> None:
        if self._link is None and not self._is_closed and time.monotonic() >= self._rest_until:
            from game.play.worker.link import (
                WorkerLink,  # multiprocessing would delay the first frame
            )

            self._link, self._silence = WorkerLink(), 0.0

    def run(self, job: Job[Any] | None) -> None:
        self._order = Order(self._order.number + 1, job.call if job else None)
        self.start()
        if self._link is not None:
            self._link.send(self._order)

    def poll(self) -> JobOutcome | None:
        outcome = self._read_replies()
        has_given_up = self._is_closed or self._failed_starts >= _STARTS
        if outcome is None and self._order.call and has_given_up:
            outcome = JobOutcome(
                JobEnding.LOST
            )  # nobody waits for a start that will likely fail again
        if outcome is not None:
            self._order = Order(self._order.number + 1, None)
        self._kill_if_silent()
        return outcome

    def close(self) -> None:
        self._is_closed = True
        self._drop_link()

    def _read_replies(self) -> JobOutcome | None:
        while self._link is not None and self._link.replies:
            self._silence = 0.0
            reply, number, content = self._link.replies.popleft()
            if reply is Reply.READY:
                self._on_ready(has_intact_weights=bool(content))
            elif reply is Reply.LOG:
                _log.warning("in the worker: %s", content)
            elif reply is Reply.DEAD:
                self._on_worker_death()
                return JobOutcome(JobEnding.LOST)
            elif reply is Reply.RETURNED and number == self._order.number:
                return JobOutcome(JobEnding.RETURNED, content)
            elif reply is Reply.RAISED and number == self._order.number:
                return JobOutcome(JobEnding.RAISED)
        return None

    def _on_ready(self, has_intact_weights: bool) -> None:
        self._is_ready, self._failed_starts = True, 0
        if not has_intact_weights and not self._has_told_of_weights:
            self._has_told_of_weights = True
            self._notify(Notice(Trouble.WEIGHTS_DAMAGED))

    def _on_worker_death(self) -> None:
        _log.warning("the worker has died" if self._is_ready else "the worker did not start")
        self._failed_starts += not self._is_ready
        if self._failed_starts >= _STARTS:
            self._rest_until = time.monotonic() + REST
        self._drop_link()
        self.start()

    def _kill_if_silent(self) -> None:
        now = time.monotonic()
        gap, self._polled_at = min(now - self._polled_at, _LONGEST_GAP), now
        if self._link is None or (self._is_ready and not self._order.call):
            return
        before, self._silence = self._silence, self._silence + gap
        if before <= PATIENCE < self._silence and self._order.call and not self._failed_starts:
            self._notify(Notice(Trouble.STALLED))
        if before <= (PATIENCE if self._is_ready else PATIENCE_TO_START) < self._silence:
            _log.warning("the worker has been silent for %.0f s", self._silence)
            self._link.kill()

    def _drop_link(self) -> None:
        if self._link is not None:
            self._link.close()
        self._link, self._is_ready = None, False
