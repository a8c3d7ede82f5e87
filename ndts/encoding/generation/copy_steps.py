"""A sentence as steps, each of which points at a word of the formula and says how to write it.

"A man is riding horses." is (man, "a ", BASE), (ride, "is ", VBG), (horse, "", NNS), (end, ".").
"""

import re
import string
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import NamedTuple

END = -1  # the node of the steps after the last copy
STOP = "STOP"  # the form of the last step
CASES: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "title": string.capwords,
    "upper": str.upper,
}
_FIRST_WORD = re.compile(r" ?(?:'?\w+|\S)")
_ALIGNMENTS_KEPT = 8
_UNALIGNED_COST = 20


class Action(NamedTuple):
    before: str  # the text before the copy, spaces included
    form: str = ""  # a tag of the `Inflector`, or `STOP`; empty if the step only writes `before`
    case: str = "lower"


class Step(NamedTuple):
    node: int
    action: Action


class Match(NamedTuple):
    start: int
    end: int
    node: int
    form: str


def align(
    tokens: list[str], found: Iterable[Match], distances: Sequence[Sequence[int]]
) -> list[Step]:
    """Tokens as steps, one for each word that a node spells. Ties go to the nearer node."""
    matches = defaultdict(list)
    for match in found:
        matches[match.start].append(match)
    # For each position: the cost so far, the nodes taken as bits, and the matches.
    reaching: list[list[tuple[int, int, tuple[Match, ...]]]] = [[] for _ in [0, *tokens]]
    reaching[0].append((0, 0, ()))
    for position in range(len(tokens)):
        for cost, taken, path in sorted(reaching[position])[:_ALIGNMENTS_KEPT]:
            reaching[position + 1].append((cost + _UNALIGNED_COST, taken, path))
            for match in matches[position]:
                if not taken >> match.node & 1:
                    distance = distances[path[-1].node][match.node] if path else 0
                    longer = cost + distance, taken | 1 << match.node, (*path, match)
                    reaching[match.end].append(longer)
    return list(_steps(tokens, min(reaching[-1])[2]))


def _steps(tokens: list[str], matches: Iterable[Match]) -> Iterator[Step]:
    done = 0
    for start, end, node, form in matches:
        before = "".join(tokens[done:start])
        word = "".join(tokens[start:end])
        bare = word.strip()
        case = "upper" if bare[1:].isupper() else "title" if bare[0].isupper() else "lower"
        yield Step(node, Action(before + " " * word.startswith(" "), form, case))
        done = end
    yield Step(END, Action("".join(tokens[done:]), STOP))


def divide(step: Step, whole: Container[Action]) -> Iterator[Step]:
    """Keep a step that is in `whole`. Split any other into steps that write a word each."""
    node, action = step
    while action not in whole and action.before.strip():
        first = _FIRST_WORD.findall(action.before)[0]
        yield Step(node, Action(first))
        action = action._replace(before=action.before[len(first) :])
    yield Step(node, action)
