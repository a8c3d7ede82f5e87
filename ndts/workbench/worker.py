"""A session in a process of its own.

Only a process can be stopped wherever it is without leaving a cache half written. One that has been
stopped is replaced at once.
"""

import faulthandler
import gc
import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from ndts.errors import InputError
from ndts.startup import declare_own_process
from ndts.workbench.session import Session

# Ctrl-C reaches both processes. This one then ends at once, and prints nothing.
_PROGRAM = f"""
import signal
signal.signal(signal.SIGINT, signal.SIG_DFL)
from {__name__} import work
work()
"""


class WorkerError(Exception):
    """No answer came, through no fault in the request's form."""


class _EndedError(Exception):
    """The process is gone."""


class Worker:
    """Calls a `Session`'s methods, one at a time, from any thread."""

    def __init__(self, options: Mapping[str, Any], time_limit: float) -> None:
        self._options, self._time_limit = options, time_limit
        self._turn, self._starting = threading.Lock(), threading.Lock()
        self._is_closed = False
        self._start()

    def ready(self) -> list[str]:
        """Wait until all is loaded, and return the warnings. Raises what the loading raised."""
        try:
            warnings: list[str] = self._exchange((self._options, self._time_limit))
        except Exception as error:
            self._stop()
            if isinstance(error, _EndedError):
                raise InputError("the prover's process ended while it was loading") from error
            raise
        self._is_ready = True
        return warnings

    def call(self, is_wanted: Callable[[], bool], method: str, *arguments: Any) -> Any:
        """A call that is no longer wanted when its turn comes is not made."""
        with self._turn:
            if self.process.poll() is not None:
                self._start()
            if not self._is_ready:
                self.ready()
            if not is_wanted():
                raise WorkerError("the question was withdrawn")
            start = time.monotonic()
            try:
                return self._exchange((method, arguments))
            except _EndedError as error:
                seconds = time.monotonic() - start
                self._stop()
                threading.Thread(target=self._restart, daemon=True).start()
                raise WorkerError(self._cause(seconds)) from error

    def close(self) -> None:
        with self._starting:
            self._is_closed = True
        self._stop()

    def _cause(self, seconds: float) -> str:
        again = "The next answer waits until the grammars are loaded again."
        if seconds < self._time_limit:
            return f"the prover's process ended, perhaps for lack of memory. {again}"
        return f"stopped at the time limit of {self._time_limit:g} s (--time-limit). {again}"

    def _exchange(self, message: object) -> Any:
        requests, replies = self.process.stdin, self.process.stdout
        assert requests and replies
        try:
            pickle.dump(message, requests)
            requests.flush()
            reply = pickle.load(replies)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            raise _EndedError from error
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _start(self) -> None:
        with self._starting:
            if self._is_closed:
                raise WorkerError("the server is stopping")
            # Unlike multiprocessing, this does not run the user's script again.
            command, pipe = [sys.executable, "-P", "-c", _PROGRAM], subprocess.PIPE
            environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
            self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment)
            self._is_ready = False

    def _restart(self) -> None:
        """If it fails, the next call tries again and reports why."""
        with suppress(InputError, WorkerError):
            self.call(lambda: False, "")

    def _stop(self) -> None:
        with suppress(OSError), self.process as process:
            process.kill()


def work() -> None:
    """The worker's side. It ends when the server's end of the pipe is closed."""
    declare_own_process()
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Nothing that a library reads or prints may touch the messages.
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(2, 1)

    @contextmanager
    def limited() -> Iterator[None]:
        # This watchdog needs no interpreter lock, so it also ends a long call of C code.
        faulthandler.dump_traceback_later(time_limit, exit=True, file=nowhere)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()

    def reply(task: Callable[[], Any]) -> None:
        try:
            result = task()
        except InputError as error:
            result = InputError(str(error))
        except Exception as error:
            traceback.print_exc()
            result = WorkerError(f"a fault in ndts: {error!r}")
        pickle.dump(result, replies)
        replies.flush()

    with suppress(EOFError, BrokenPipeError):
        options, time_limit = pickle.load(requests)
        session = Session(options, limited)
        reply(session.load)
        gc.freeze()  # else some answer would wait for a collection that walks through the models
        while True:
            method, arguments = pickle.load(requests)
            reply(partial(getattr(session, method), *arguments))
    os._exit(0)  # freeing the models would take a second
