"""Many problems with an encoder, which is several times quicker on all their queries together."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

from ndts.inference.knowledge.doubts import Doubt
from ndts.inference.knowledge.encoder import EncoderOracle
from ndts.inference.parallel import Result
from ndts.progress import track

Mapper = Callable[[Callable[[int], Any], int], Iterable[Any]]


def in_rounds(
    work: Callable[[int], Result], count: int, oracles: Sequence[EncoderOracle], each: Mapper
) -> list[Result]:
    """`work` of each number below `count`, where `each` does it as `in_parallel` does.

    A round only notes its doubts, so no forked worker runs a network. They are then judged, and the
    problems for which there is now something to assume go into the next round.
    """

    def noting_doubts(numbers: Sequence[int], at: int) -> tuple[Result, list[list[Doubt]]]:
        with ExitStack() as stack:
            doubts = [stack.enter_context(oracle.deferring()) for oracle in oracles]
            return work(numbers[at]), doubts

    results: dict[int, Result] = {}
    waiting: Sequence[int] = range(count)
    while waiting:
        done = each(partial(noting_doubts, waiting), len(waiting))
        found = dict(zip(waiting, track(done, "Proving", len(waiting)), strict=True))
        results |= {number: result for number, (result, _) in found.items()}
        helped: set[int] = set()
        for at, oracle in enumerate(oracles):
            asked = [(number, it) for number, (_, doubts) in found.items() for it in doubts[at]]
            oracle.settle([doubt for _, doubt in asked])
            helped |= {number for number, doubt in asked if any(oracle.scores(doubt))}
        waiting = sorted(helped)
    return list(results.values())
