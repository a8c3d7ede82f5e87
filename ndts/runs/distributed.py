"""The processes of a job with DDP: those of `torchrun` or `srun`, or else Lightning's own."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
import torch.distributed as dist
from lightning_fabric import Fabric
from lightning_fabric.plugins import environments
from lightning_fabric.strategies import DDPStrategy
from pytorch_lightning import Trainer
from torch.multiprocessing.spawn import ProcessRaisedException

from ndts.errors import InputError
from ndts.runs.environment import environment

_LOOPBACK = {"linux": "lo", "darwin": "lo0"}


def find_cluster(devices: int, nodes: int) -> environments.ClusterEnvironment | None:
    """What tells this process its rank; None for a job of one process."""
    size, variables = devices * nodes, os.environ
    # A batch script has Slurm's variables too, but is a single process until it calls srun.
    by_srun = "SLURM_STEP_ID" in variables or variables.get("ENVIRONMENT") != "BATCH"
    cluster: environments.ClusterEnvironment = environments.LightningEnvironment()
    try:
        if environments.TorchElasticEnvironment.detect():
            cluster = environments.TorchElasticEnvironment()
        elif size > 1 and by_srun and variables.get("SLURM_NTASKS") == str(size):
            # A job that is queued again resumes by itself.
            cluster = environments.SLURMEnvironment(auto_requeue=False)
        elif nodes > 1 and not {"MASTER_ADDR", "MASTER_PORT", "NODE_RANK"} <= variables.keys():
            raise ValueError(
                "on several nodes, start it with torchrun, or with srun and a task for each "
                "device, or set MASTER_ADDR, MASTER_PORT and NODE_RANK"
            )
        cluster.validate_settings(devices, nodes)
    except (RuntimeError, ValueError) as error:
        raise InputError(f"trainer.devices={devices}, num_nodes={nodes}: {error}") from error
    return cluster if size > 1 else None


def spawn(job: Callable[[], Any], trainer: Trainer) -> Any:
    """Run `job` in a process for each of this machine's devices, and return what the first does.

    Lightning's default launcher runs the command line again. That is the wrong job in a sweep, and
    no job at all in a notebook or a Ray worker.
    """
    variables = {"OMP_NUM_THREADS": str(max(1, torch.get_num_threads() // trainer.num_devices))}
    if trainer.num_nodes == 1 and (interface := _LOOPBACK.get(sys.platform)):
        for name in ("GLOO_SOCKET_IFNAME", "NCCL_SOCKET_IFNAME"):
            variables[name] = os.environ.get(name, interface)
    kind, others = trainer.strategy.root_device.type, set(multiprocessing.active_children())
    with TemporaryDirectory() as folder, environment(variables):
        fabric = Fabric(
            accelerator=kind,
            devices=trainer.num_devices if kind == "cpu" else trainer.device_ids,
            num_nodes=trainer.num_nodes,
            strategy=_FileRendezvous(Path(folder, "store")),
        )
        try:
            return fabric.launch(partial(_run_rank, job))
        except ProcessRaisedException as error:
            _, found, message = str(error).rpartition(f"\n{InputError.__module__}.InputError: ")
            if found:
                raise InputError(message.strip()) from error
            raise
        finally:
            for process in set(multiprocessing.active_children()) - others:
                process.kill()


def _run_rank(job: Callable[[], Any], fabric: Fabric) -> Any:
    # torch sends this signal when the parent dies, and a background job would ignore it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return job()


class _FileRendezvous(DDPStrategy):
    """On one machine no port is needed, and torch would open its port to the whole network."""

    def __init__(self, store: Path) -> None:
        cluster = environments.LightningEnvironment()
        super().__init__(cluster_environment=cluster, start_method="spawn")
        self.store = store

    def setup_environment(self) -> None:
        if self.num_nodes == 1:
            backend = dist.get_default_backend_for_device(self.root_device)
            size, rank = self.num_processes, self.local_rank
            dist.init_process_group(backend, f"file://{self.store}", world_size=size, rank=rank)
        super().setup_environment()
