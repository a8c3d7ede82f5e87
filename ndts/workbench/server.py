"""Starting and stopping the workbench."""

import os
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from werkzeug.serving import WSGIRequestHandler, make_server

from ndts.errors import InputError
from ndts.workbench.app import create_app
from ndts.workbench.questions import Switches, named_files
from ndts.workbench.worker import Worker

HOST, PORT = "127.0.0.1", 8765
TIME_LIMIT = 20.0
_MAX_TIME_LIMIT = 86_400


class _Handler(WSGIRequestHandler):
    timeout = 10  # seconds that a client may be silent in the middle of a request

    def log(self, type: str, message: str, *args: Any) -> None:
        """The terminal is kept for faults, which Flask logs itself."""


class Workbench:
    """Serves at `url`, in the background, from when all is loaded until it is closed.

    `options` are those of `ndts.reasoning.load_reasoner`. They alone name files and models.
    """

    def __init__(
        self, port: int | None = None, time_limit: float = TIME_LIMIT, **options: Any
    ) -> None:
        if not 0 < time_limit <= _MAX_TIME_LIMIT:
            raise InputError("the time limit must be over 0 seconds, and at most a day")
        switches = Switches.offered(options)
        for path in named_files(options, "lexicon", "axioms"):
            if not Path(path).expanduser().is_file():
                raise InputError(f"{path}: there is no such file")
        if options.get("rules") == "-":
            raise InputError("the rules are read more than once, so they can't be standard input")
        with ExitStack() as stack:
            with listening(port) as listener:
                self.worker = Worker(options, time_limit)
                stack.callback(self.worker.close)
                for warning in self.worker.ready():
                    print(warning, file=sys.stderr)
                app = create_app(self.worker, switches, options)
                port, descriptor = listener.getsockname()[1], listener.fileno()
                server = make_server(HOST, port, app, True, request_handler=_Handler, fd=descriptor)
            self.url = f"http://{HOST}:{port}/"
            self._thread = threading.Thread(target=server.serve_forever, args=[0.1], daemon=True)
            self._thread.start()
            stack.callback(self._thread.join)
            stack.callback(server.shutdown)
            self._stack = stack.pop_all()

    def wait(self) -> None:
        """Until it is closed, or Ctrl-C."""
        while self._thread.is_alive():
            self._thread.join(0.5)  # on Windows, Ctrl-C does not end an endless wait

    def close(self) -> None:
        self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def serve(
    port: int | None = None, time_limit: float = TIME_LIMIT, browser: bool = False, **options: Any
) -> None:
    """Print a `Workbench`'s address, open it if `browser`, and serve until Ctrl-C."""
    print("Loading…", file=sys.stderr)
    with Workbench(port, time_limit, **options) as workbench:
        print(workbench.url, flush=True)
        print("The workbench is at that address. Ctrl-C stops it.", file=sys.stderr)
        if browser:
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=[workbench.url], daemon=True).start()
        workbench.wait()


def listening(port: int | None) -> socket.socket:
    """The port is taken before anything is loaded, so that a busy one is reported at once."""
    if port is not None and not 0 <= port < 2**16:
        raise InputError(f"there is no port {port}; choose one up to 65535")
    try:
        return socket.create_server((HOST, PORT if port is None else port))
    except OSError as error:
        if port is None:
            print(f"Port {PORT} is busy, so another is used", file=sys.stderr)
            return listening(0)
        cause = os.strerror(error.errno or 0)
        raise InputError(f"port {port}: {cause}; choose another with --port") from error
