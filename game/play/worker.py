"""The worker process: it runs one job at a time, and drops it when told to."""

from __future__ import annotations

import _thread
import os
import pickle
import signal
import threading
import time
import traceback
from enum import Enum, auto
from queue import SimpleQueue
from types import FrameType
from typing import Protocol

DROP = b""  # the order to drop the job in hand; any other order is a pickled job


class Reply(Enum):
    """Every job gets exactly one of DONE, FAILED and DROPPED."""

    READY = auto()  # with whether the weights are sound
    DONE = auto()  # with the result, pickled
    FAILED = auto()  # with the traceback
    DROPPED = auto()
    DEAD = auto()  # not sent: it stands for the end of the pipe


class Pipe(Protocol):
    """An end of a multiprocessing pipe, whose class differs from system to system."""

    def send(self, obj: object, /) -> None: ...
    def send_bytes(self, buf: bytes, /) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def close(self) -> None: ...


class _Dropped(BaseException):
    """Unwinds a job; no `except Exception` in it can catch this."""


class _Worker:
    def __init__(self, orders: Pipe, replies: Pipe) -> None:
        self._orders, self._replies = orders, replies
        self._jobs: SimpleQueue[bytes] = SimpleQueue()
        # Jobs are numbered as they come, so that a late DROP cannot hit the next one.
        self._answered = self._unwanted = 0
        self._thinking = False

    def serve(self) -> None:
        signal.signal(signal.SIGINT, self._on_interrupt)
        threading.Thread(target=self._listen, daemon=True).start()
        self._replies.send((Reply.READY, _warm_up()))
        while True:
            reply = self._run(self._jobs.get())
            self._answered += 1
            self._replies.send(reply)

    def _run(self, order: bytes) -> tuple[Reply, object]:
        try:
            try:
                self._thinking = True
                function, arguments = pickle.loads(order)
                return Reply.DONE, pickle.dumps(function(*arguments))
            finally:
                self._thinking = False
        except _Dropped:
            return Reply.DROPPED, None
        except Exception:
            return Reply.FAILED, traceback.format_exc()

    def _listen(self) -> None:
        received = 0
        while True:
            try:
                order = self._orders.recv_bytes()
            except (EOFError, OSError):
                os._exit(0)  # the game has gone, however it went
            if order == DROP:
                self._unwanted = received
                threading.Thread(target=self._insist, args=(received,), daemon=True).start()
            else:
                received += 1
                self._jobs.put(order)

    def _insist(self, job: int) -> None:
        while self._answered < job:
            _thread.interrupt_main()
            time.sleep(0.005)

    def _on_interrupt(self, _signal: int, frame: FrameType | None) -> None:
        """A real Ctrl-C comes here too, and changes nothing."""
        if self._thinking and self._unwanted > self._answered and not _is_importing(frame):
            self._thinking = False
            raise _Dropped


def _is_importing(frame: FrameType | None) -> bool:
    """A half-imported extension module cannot be imported again."""
    while frame is not None:
        if frame.f_code.co_name == "_find_and_load":
            return True
        frame = frame.f_back
    return False


def _warm_up() -> bool:
    """Load NumPy and the networks before the first job. Says whether the weights are sound."""
    from game.bots.trained import has_sound_weights

    return has_sound_weights()


def serve(orders: Pipe, replies: Pipe) -> None:
    try:
        _Worker(orders, replies).serve()
    except OSError:
        os._exit(0)  # the game went while a reply was on its way
