"""A Hydra callback that looks at each job from inside its process. Run as a script, a cluster."""

import json
import os
import signal
import sys
import time
from pathlib import Path

from hydra.experimental.callback import Callback


def probing(notes, together=1, killed=-1):
    options = {"_target_": "sweep_probe.Probe", "notes": notes}
    options |= {"together": together, "killed": killed}
    notes.mkdir(exist_ok=True)
    return [f"+hydra.callbacks.probe.{key}={value}" for key, value in options.items()]


def read_notes(notes):
    return [json.loads(path.read_text()) for path in sorted(notes.glob("*.json"))]


class Probe(Callback):
    """Kills the job with the seed `killed`. The others wait until `together` have started."""

    def __init__(self, notes, together, killed):
        self.notes, self.together, self.killed = Path(notes), together, killed

    def on_job_start(self, config, **_):
        if config.seed == self.killed:
            os.kill(os.getpid(), signal.SIGKILL)
        (self.notes / f"{config.seed}.started").touch()
        deadline = time.monotonic() + 90
        while self.started() < self.together and time.monotonic() < deadline:
            time.sleep(0.05)
        note = {
            "met": self.started() >= self.together,
            "gpus": os.environ.get("CUDA_VISIBLE_DEVICES"),
            **(ray_facts() if "ray" in sys.modules else {}),
        }
        (self.notes / f"{config.seed}.json").write_text(json.dumps(note))

    def started(self):
        return len(list(self.notes.glob("*.started")))


def ray_facts():
    import psutil  # Ray's own copy
    import ray

    starter = psutil.Process().parent().parent()
    addresses, programs = set(), set()
    for process in (starter, *starter.children(recursive=True)):
        try:
            programs.update(Path(word).name for word in process.cmdline()[:3])
            for each in process.net_connections():
                addresses.update(end.ip for end in (each.laddr, each.raddr) if end)
        except psutil.NoSuchProcess:
            pass
    node = ray.get_runtime_context().get_node_id()
    return {"node": node, "addresses": sorted(addresses), "programs": sorted(programs)}


if __name__ == "__main__":
    from ndts.runs.sweep.ray_cluster import private

    with private() as head:
        from ray.cluster_utils import Cluster

        cluster = Cluster()
        cluster.add_node(num_cpus=2, num_gpus=2, **head)
        cluster.add_node(num_cpus=1, num_gpus=1)
    print(cluster.address, flush=True)
    sys.stdin.read()
    cluster.shutdown()
