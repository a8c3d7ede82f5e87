"""DDP on one machine. The job's process is rank 0, and it alone tests and writes.

Lightning would start the other ranks by running the command line again, which is the wrong job in
a sweep, and no job at all in a notebook or a Ray worker.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, cycle, islice
from math import ceil
from pathlib import Path
from typing import Any
from unittest import mock

import torch
import torch.distributed as dist
from pytorch_lightning.plugins.environments import LightningEnvironment  # type: ignore[attr-defined]
from pytorch_lightning.strategies import DDPStrategy

_LOOPBACK = {"linux": "lo", "darwin": "lo0"}


class OneMachine(LightningEnvironment):
    """It takes no rank from the environment, where Slurm's may stand."""

    def __init__(self, rank: int = 0) -> None:
        super().__init__()
        self.rank = rank

    def local_rank(self) -> int:
        return self.rank

    def node_rank(self) -> int:
        return 0

    @property
    def main_port(self) -> int:
        """None is used: the ranks meet through a file."""
        return 0


class DealtDDP(DDPStrategy):
    """Deals the training batches out to the ranks. Each rank validates on the whole split."""

    def __init__(self, rank: int, meeting: Path, seed: int) -> None:
        # Which weights a batch uses varies in some networks. Searching for them also fixes the
        # order in which gradients are summed, which would otherwise change on resuming.
        super().__init__(cluster_environment=OneMachine(rank), find_unused_parameters=True)
        self.meeting = meeting
        self.seed = seed

    def _configure_launcher(self) -> None:
        """All ranks are running already."""

    def setup_distributed(self) -> None:
        self.set_world_ranks()
        device, size = self.root_device, self.world_size
        dist.init_process_group(
            self._get_process_group_backend(),
            store=dist.FileStore(str(self.meeting), size),  # type: ignore[attr-defined]
            rank=self.global_rank,
            world_size=size,
            device_id=None if device.type == "cpu" else device,
        )

    def process_dataloader(self, dataloader: object) -> object:
        assert self.lightning_module
        return _Hand(dataloader, self) if self.lightning_module.trainer.training else dataloader


class _Hand:
    """Every nth batch. A short last round is filled with the first batches, as all must step."""

    def __init__(self, batches: Any, strategy: DealtDDP) -> None:
        self.batches = batches
        self.strategy = strategy

    def __len__(self) -> int:
        return ceil(len(self.batches) / self.strategy.world_size)

    def __iter__(self) -> Iterator[Any]:
        strategy, size = self.strategy, self.strategy.world_size
        assert strategy.lightning_module
        # A DataLoader shuffles with the global generator, in which the ranks differ.
        with torch.random.fork_rng(devices=[]):
            epoch = strategy.lightning_module.current_epoch
            torch.default_generator.manual_seed(strategy.seed + epoch)
            batches = iter(self.batches)
            first = list(islice(batches, size))
        rounds = chain(first, batches, cycle(first))
        yield from islice(rounds, strategy.global_rank, len(self) * size, size)


@contextmanager
def as_rank(threads: int) -> Iterator[None]:
    """Use a share of the threads and only loopback, and leave nothing set for the next job."""
    before = torch.get_num_threads()
    interface = _LOOPBACK.get(sys.platform)
    names = ("GLOO_SOCKET_IFNAME", "NCCL_SOCKET_IFNAME") if interface else ()
    torch.set_num_threads(threads)
    try:
        with mock.patch.dict(os.environ, {name: os.environ.get(name, interface) for name in names}):
            yield
    finally:
        torch.set_num_threads(before)
        if dist.is_initialized():
            dist.destroy_process_group()
