import subprocess
import sys

import pytest

PROGRAM = """
import os, signal, torch
from ndts.models.forking import forking, map_batches

def decode(batch):
    return os.getpid(), torch.is_inference_mode_enabled(), bytes(1_000_000)

torch.set_num_threads(2)
assert {it[0] for it in map_batches(decode, range(8), True)} == {os.getpid()}
with forking():
    results = iter(map_batches(decode, range(8), True))
    worker, is_inference, _ = next(results)
    print(worker != os.getpid(), is_inference, flush=True)
    os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems don't fork")
def test_workers_start_only_on_request_and_end_with_a_killed_parent():
    # A worker that lived on would keep the pipe open.
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, timeout=120)
    assert done.stdout == b"True True\n", done.stderr
