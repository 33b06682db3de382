"""The game's end of one worker process. All that may block happens in threads."""

import logging
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from contextlib import closing, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any

from game.play.worker.process import Message, Order, Pipe, Reply, serve

_ONE_THREAD = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)

_log = logging.getLogger(__name__)


class WorkerLink:
    def __init__(self) -> None:
        self.replies: deque[Message] = deque()  # the last is always DEAD
        self._orders: SimpleQueue[Order | None] = SimpleQueue()  # None ends them
        self._process: BaseProcess | None = None
        self._is_killed = False
        # The child may import NumPy before any code of ours runs there, so it inherits these.
        os.environ.update(dict.fromkeys(_ONE_THREAD, "1"))
        self._reader = threading.Thread(target=self._read, name="worker replies", daemon=True)
        self._reader.start()

    def send(self, order: Order) -> None:
        self._orders.put(order)

    def kill(self) -> None:
        self._is_killed = True
        if self._process is not None:
            self._process.kill()

    def close(self) -> None:
        self.kill()
        self._reader.join()

    def _read(self) -> None:
        try:
            process, replies = self._spawn()
            with closing(replies):
                # On Windows, a child that dies before it has taken its pipe leaves it open.
                while not self._is_killed and replies in wait([replies, process.sentinel]):
                    self.replies.append(pickle.loads(replies.recv_bytes()))
        except (EOFError, ConnectionError):
            pass  # the worker has ended
        except Exception:
            _log.exception("the worker cannot be reached")
        finally:
            if self._process is not None:
                self._process.kill()
                self._process.join()
            self._orders.put(None)
            self.replies.append(Message(Reply.DEAD))

    def _write(self, orders: Pipe) -> None:
        """A worker that hangs reads nothing, and then a full pipe blocks."""
        with closing(orders), suppress(OSError):
            while order := self._orders.get():
                orders.send(order)

    def _spawn(self) -> tuple[BaseProcess, Any]:
        if sys.platform != "win32":
            # The child inherits this thread's mask, so Ctrl-C cannot hit it even while it starts.
            # Starting the tracker lifts the mask, so that comes first.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        context = multiprocessing.get_context("spawn")
        their_orders, orders = context.Pipe(duplex=False)
        replies, their_replies = context.Pipe(duplex=False)
        threading.Thread(target=self._write, args=[orders], name="orders", daemon=True).start()
        with their_orders, their_replies:
            process = context.Process(target=serve, args=(their_orders, their_replies), daemon=True)
            process.start()
        self._process = process
        return process, replies
