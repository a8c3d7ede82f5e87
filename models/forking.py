"""Decoding on several cores. Much of it is Python, which torch's threads leave on one."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Thread
from typing import Any, TypeVar

import torch
from torch import nn
from torch.utils.data import DataLoader

Batch = TypeVar("Batch")
Result = TypeVar("Result")
_BATCHES_PER_PROCESS = 2  # at least, for a process to be worth starting

_may_fork = ContextVar("may_fork", default=False)


@contextmanager
def forking() -> Iterator[None]:
    """On Linux, let predictors fork a process for each of torch's threads.

    That is safe only in a program with no other threads, so it is not the default.
    """
    token = _may_fork.set(sys.platform == "linux")
    try:
        yield
    finally:
        _may_fork.reset(token)


def is_on_cpu(network: nn.Module) -> bool:
    return next(network.parameters()).is_cpu


def map_batches(
    decode: Callable[[Batch], Result], batches: Sequence[Batch], allowed: bool
) -> Iterable[Result]:
    """Each batch's result, from several processes where `forking` allows it, and then in any
    order. They share the work best if the slowest batches come first.
    """
    processes = min(torch.get_num_threads(), len(batches) // _BATCHES_PER_PROCESS)
    if not (allowed and _may_fork.get()) or processes < 2:
        return map(decode, batches)
    # With no batch size, a loader's workers apply `collate_fn` to each item, on one thread each.
    dataset: Any = batches
    collate: Any = torch.inference_mode()(decode)
    return DataLoader(
        dataset,
        batch_size=None,
        num_workers=processes,
        collate_fn=collate,
        multiprocessing_context="fork",
        prefetch_factor=1,
        in_order=False,
        worker_init_fn=lambda _: Thread(target=_exit_with_parent, daemon=True).start(),
    )


def _exit_with_parent() -> None:
    """If the parent is killed, a worker would wait for ever to hand over its result."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
