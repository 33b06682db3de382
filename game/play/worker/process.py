"""The worker process: it runs one job at a time, and gives it up when the next order comes."""

from __future__ import annotations

import logging
import os
import pickle
import signal
import threading
import time
from contextlib import suppress
from enum import Enum, auto
from queue import SimpleQueue
from typing import NamedTuple, Protocol

from game.bots.cancellation import Cancelled, cancel_when

HEARTBEAT = 1.0  # seconds between a long job's signs of life

_log = logging.getLogger(__name__)


class Order(NamedTuple):
    number: int
    call: bytes | None  # a function and its arguments, pickled; None only ends the job in hand


class Reply(Enum):
    READY = auto()  # with whether the weights are intact
    ALIVE = auto()
    LOG = auto()  # with a line for the game's log
    RETURNED = auto()  # with the result
    RAISED = auto()
    DEAD = auto()  # not sent: it stands for the end of the pipe


class Message(NamedTuple):
    reply: Reply
    number: int = 0  # of the order that it answers
    content: object = None


class Pipe(Protocol):
    """An end of a multiprocessing pipe, whose class differs from system to system."""

    def send(self, obj: object, /) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def close(self) -> None: ...


def serve(orders: Pipe, replies: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in the console is for the game
    logging.getLogger().addHandler(_LogToGame(replies))
    waiting: SimpleQueue[Order] = SimpleQueue()
    threading.Thread(target=_listen, args=(orders, waiting), daemon=True).start()
    try:
        _Worker(waiting, replies).work()
    except Exception:
        _log.exception("the worker cannot go on")


def _listen(orders: Pipe, waiting: SimpleQueue[Order]) -> None:
    with suppress(EOFError, OSError):
        while True:
            waiting.put(pickle.loads(orders.recv_bytes()))
    os._exit(0)  # the game has gone, however it went


class _Worker:
    def __init__(self, waiting: SimpleQueue[Order], replies: Pipe) -> None:
        self._waiting, self._replies = waiting, replies
        self._next_beat = 0.0

    def work(self) -> None:
        self._replies.send(Message(Reply.ALIVE))
        from game.bots.trained import has_intact_weights  # NumPy loads here, ahead of the first job

        self._replies.send(Message(Reply.READY, content=has_intact_weights()))
        while True:
            number, call = self._waiting.get()
            if call and self._waiting.empty():
                self._run(number, call)

    def _run(self, number: int, call: bytes) -> None:
        try:
            function, arguments = pickle.loads(call)
            with cancel_when(self._between_batches):
                self._replies.send(Message(Reply.RETURNED, number, function(*arguments)))
        except Cancelled:
            self._replies.send(Message(Reply.ALIVE))
        except Exception:
            _log.exception("a job failed")
            self._replies.send(Message(Reply.RAISED, number))

    def _between_batches(self) -> bool:
        """Gives a sign of life, and says whether a newer order has come."""
        if (now := time.monotonic()) >= self._next_beat:
            self._next_beat = now + HEARTBEAT
            self._replies.send(Message(Reply.ALIVE))
        return not self._waiting.empty()


class _LogToGame(logging.Handler):
    def __init__(self, replies: Pipe) -> None:
        super().__init__()
        self._replies = replies

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # the game has gone
            self._replies.send(Message(Reply.LOG, content=self.format(record)))
