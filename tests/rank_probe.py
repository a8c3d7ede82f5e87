"""A callback that looks at a job from inside each of its processes, and can kill one."""

import json
import os
import signal
from pathlib import Path

from pytorch_lightning import Callback

from ndts.runs import callbacks

PROBING = "+callbacks.probe._target_=rank_probe.Probe"


class Probe(Callback):
    """Variables steer it, as a config that differed would be another run's."""

    def __init__(self):
        if os.getenv("PROBE_KILL"):
            callbacks.SECONDS_BETWEEN_SAVES = callbacks.WORK_BETWEEN_SAVES = 0

    def on_train_start(self, trainer, pl_module):
        if notes := os.getenv("PROBE_NOTES"):
            note = {"node": trainer.node_rank, "batches": trainer.num_training_batches}
            Path(notes, f"rank_{trainer.global_rank}.json").write_text(json.dumps(note))

    def on_train_batch_end(self, trainer, *_):
        if os.getenv("PROBE_KILL") == f"{trainer.global_rank}@{trainer.global_step}":
            os.kill(os.getpid(), signal.SIGKILL)
