"""What a whole process takes, for the benchmarks that time commands. Needs Linux."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

NDTS = str(Path(sys.executable).with_name("ndts"))
CORES = len(os.sched_getaffinity(0))


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float  # with those of its workers
    megabytes: float  # the peak of the largest process
    output: str
    log: str  # standard error


def measure(command: Sequence[str | Path], **variables: str) -> Usage:
    """Run a command with these further environment variables. Exits if it fails."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as log:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=log, env=os.environ | variables)
        _, process.returncode, used = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        output.seek(0)
        log.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{log.read()}")
        cpu_seconds = used.ru_utime + used.ru_stime
        return Usage(seconds, cpu_seconds, used.ru_maxrss / 1024, output.read(), log.read())
