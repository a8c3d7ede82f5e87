"""Work on many problems on every core, with the results that one core gives."""

import gc
import multiprocessing
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

Result = TypeVar("Result")

# A worker takes about as long to start as this many problems take to decide.
_PROBLEMS_A_WORKER = 100
_BATCH = 25
_work: Callable[[int], Any]


@contextmanager
def _without_collecting_what_is_loaded() -> Iterator[None]:
    """Else each full collection walks through WordNet and every parse, and a fork copies them."""
    if is_ours := not gc.get_freeze_count():
        gc.freeze()
    try:
        yield
    finally:
        if is_ours:
            gc.unfreeze()


def in_parallel(work: Callable[[int], Result], count: int) -> Iterator[Result]:
    """`work` of each number below `count`, in order.

    Workers are forked, so that they share the knowledge that is loaded. That is safe only on Linux.
    """
    # Counting what is frozen takes longer than a problem does, in a process that has frozen much.
    with _without_collecting_what_is_loaded() if count > _BATCH else nullcontext():
        yield from _in_parallel(work, count)


def _in_parallel(work: Callable[[int], Result], count: int) -> Iterator[Result]:
    workers = 1
    if count >= 2 * _PROBLEMS_A_WORKER and sys.platform == "linux":
        from joblib import cpu_count

        is_worker = multiprocessing.current_process().daemon
        workers = 1 if is_worker else min(cpu_count(), count // _PROBLEMS_A_WORKER)
    if workers == 1:
        yield from map(work, range(count))
        return
    # The first problem loads what is loaded on first use.
    yield work(0)
    batches = [range(start, min(start + _BATCH, count)) for start in range(1, count, _BATCH)]
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start, (work,))
    try:
        for batch, future in [(batch, pool.submit(_run, batch)) for batch in batches]:
            try:
                yield from future.result()
            except RecursionError:
                # A proof of thousands of steps is too deep to be sent back.
                yield from map(work, batch)
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[int], Any]) -> None:
    global _work
    _work = work


def _run(batch: range) -> list[Any]:
    return list(map(_work, batch))
