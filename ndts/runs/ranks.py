"""The processes that train beside a job's own. They end when it does, even if it is killed."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from ndts.errors import InputError
from ndts.runs.folder import RunFolder

_REFUSED = 2
_SECONDS_TO_END = 2
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Ranks:
    """Each is sent the job, and then the number of each draw to train, as lines of JSON."""

    def __init__(self, size: int, job: dict[str, Any], scratch: Path) -> None:
        self.size = size
        self.job = job
        self.scratch = scratch
        self.processes: dict[int, subprocess.Popen[bytes]] = {}

    def _announce(self, draw: int) -> None:
        for rank in range(1, self.size):
            if rank not in self.processes:
                with _log(self.scratch, rank).open("wb") as log:
                    self.processes[rank] = subprocess.Popen(
                        [sys.executable, "-c", _START, *sys.path],
                        stdin=subprocess.PIPE,
                        stdout=log,
                        stderr=log,
                        bufsize=0,
                    )
                self._send(rank, self.job | {"rank": rank, "scratch": str(self.scratch)})
            self._send(rank, draw)

    def _send(self, rank: int, message: object) -> None:
        pipe = self.processes[rank].stdin
        assert pipe
        with suppress(BrokenPipeError):
            pipe.write(json.dumps(message).encode() + b"\n")

    @contextmanager
    def joined(self, draw: int) -> Iterator[Path]:
        """Wait until all are ready to train, and give the file through which they meet.

        torch would wait for half an hour for a rank that has died, and not say why it did.
        """
        self._announce(draw)
        while not all(_ready(self.scratch, draw, rank).exists() for rank in self.processes):
            self._check(0.02)
        try:
            yield _meeting(self.scratch, draw)
        except RuntimeError:
            self._check(_SECONDS_TO_END)
            raise

    def _check(self, seconds: float) -> None:
        time.sleep(seconds)
        for rank, process in self.processes.items():
            if (status := process.poll()) is None:
                continue
            log = _log(self.scratch, rank).read_text(errors="replace").strip()
            if status == _REFUSED:
                raise InputError(log.splitlines()[-1])
            raise RuntimeError(f"the process of rank {rank} ended with status {status}\n{log}")

    def end(self) -> None:
        for process in self.processes.values():
            with process:
                process.kill()


@contextmanager
def other_ranks(
    size: int, threads: int, config: dict[str, Any], folder: RunFolder
) -> Iterator[Ranks]:
    job = {"config": config, "folder": str(folder.path), "threads": threads}
    folder.resume.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=folder.resume, ignore_cleanup_errors=True) as scratch:
        ranks = Ranks(size, job, Path(scratch))
        try:
            yield ranks
        finally:
            ranks.end()


def serve() -> None:
    """The program of every rank but 0."""
    messages: SimpleQueue[Any] = SimpleQueue()

    def listen() -> None:
        with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            for line in pipe:
                messages.put(json.loads(line))
        os._exit(0)

    Thread(target=listen, daemon=True).start()
    from ndts.runs.distributed import DealtDDP, as_rank
    from ndts.runs.resume import DrawState
    from ndts.runs.trainer import quiet_lightning
    from ndts.runs.training import Training

    job = messages.get()
    rank, scratch, folder = job["rank"], Path(job["scratch"]), RunFolder(Path(job["folder"]))
    try:
        with quiet_lightning():
            training = Training(job["config"], folder)
            while True:
                draw = messages.get()
                model, state = training.model(draw), DrawState.load(folder, draw)
                strategy = DealtDDP(rank, _meeting(scratch, draw), training.seeds[draw])
                _ready(scratch, draw, rank).touch()
                with as_rank(job["threads"]):
                    training.fit(draw, model, state, strategy=strategy)
    except InputError as error:
        print(f"\n{error}", file=sys.stderr, flush=True)
        os._exit(_REFUSED)
    except Exception:
        sys.excepthook(*sys.exc_info())
        os._exit(1)


def _log(scratch: Path, rank: int) -> Path:
    return scratch / f"rank_{rank}.log"


def _ready(scratch: Path, draw: int, rank: int) -> Path:
    return scratch / f"draw_{draw}_rank_{rank}.ready"


def _meeting(scratch: Path, draw: int) -> Path:
    return scratch / f"draw_{draw}.store"
