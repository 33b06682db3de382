"""The game's end of one worker process. All that may block happens in a thread."""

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
from multiprocessing.process import BaseProcess

from game.play.worker import Pipe, Reply, serve

_ONE_THREAD = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)

_log = logging.getLogger(__name__)


class Link:
    def __init__(self) -> None:
        self.replies: deque[tuple[Reply, object]] = deque()  # the last is always DEAD
        self._orders: Pipe | None = None
        self._process: BaseProcess | None = None
        self._killed = False
        # The child may import NumPy before any code of ours runs there, so it inherits these.
        os.environ.update(dict.fromkeys(_ONE_THREAD, "1"))
        self._thread = threading.Thread(target=self._attend, name="worker link", daemon=True)
        self._thread.start()

    def send(self, order: bytes) -> None:
        """Only after READY. If the worker has died, DEAD is on its way."""
        if self._orders is not None:
            with suppress(OSError):
                self._orders.send_bytes(order)

    def kill(self) -> None:
        self._killed = True
        if self._process is not None:
            self._process.kill()

    def close(self) -> None:
        self.kill()
        self._thread.join()
        if self._orders is not None:
            self._orders.close()

    def _attend(self) -> None:
        try:
            with closing(self._spawn()) as replies:
                if self._killed:
                    return
                while True:
                    self.replies.append(pickle.loads(replies.recv_bytes()))
        except EOFError:
            pass
        except Exception:
            _log.exception("the worker cannot be reached")
        finally:
            if self._process is not None:
                self._process.kill()
                self._process.join()
            self.replies.append((Reply.DEAD, None))

    def _spawn(self) -> Pipe:
        if sys.platform != "win32":
            # The child inherits this thread's mask, so Ctrl-C cannot hit it even while it starts.
            # Starting the tracker lifts the mask, so that comes first.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        context = multiprocessing.get_context("spawn")
        their_orders, self._orders = context.Pipe(duplex=False)
        replies, their_replies = context.Pipe(duplex=False)
        with their_orders, their_replies:
            process = context.Process(target=serve, args=(their_orders, their_replies), daemon=True)
            process.start()
        self._process = process
        return replies
