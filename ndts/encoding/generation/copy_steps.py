"""A sentence as steps, each of which points at a word of the formula and says how to write it.

"A man is riding horses." is (man, "a ", BASE), (ride, "is ", VBG), (horse, "", NNS), (end, ".").
"""

import re
import string
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from ndts.encoding.generation.inflection import Inflector, has_spelling
from ndts.encoding.generation.word_graph import Node
from ndts.encoding.generation.wording import words

END = -1  # the node of the steps after the last copy
STOP = "STOP"  # the form of the last step
_CASES: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "title": string.capwords,
    "upper": str.upper,
}
_FIRST_WORD = re.compile(r" ?(?:'?\w+|\S)")
_ALIGNMENTS_KEPT = 8
_UNALIGNED_COST = 20
_VOWEL = r"(?!uni[^nmd]|u[krst][aeiu]|eu|one\b)[aeiou8]|hour|hon[eo][sru]|heir"
# Initials are read by the names of their letters: an NBA game, a US flag.
_BEFORE_A_VOWEL = re.compile(
    rf"(?<![\w'-])a(?= (?:[FHLMNRSX][A-Z]{{0,2}}\b|(?!U[A-Z]{{0,2}}\b)(?i:{_VOWEL})))"
)


class Action(NamedTuple):
    before: str  # the text before the copy, spaces included
    form: str = ""  # a tag of `Inflector`, or `STOP`; empty if the step only writes `before`
    case: str = "lower"


class Step(NamedTuple):
    node: int
    action: Action


class _Match(NamedTuple):
    start: int
    end: int
    node: int
    form: str


def align(
    sentence: str, nodes: Sequence[Node], distances: Sequence[Sequence[int]], inflector: Inflector
) -> list[Step]:
    """A sentence as steps, one for each word that a node spells. Ties go to the nearer node."""
    tokens = words(sentence)
    matches = _matches([token.strip().lower() for token in tokens], nodes, inflector)
    # For each position: the cost so far, the nodes taken as bits, and the matches.
    reaching: list[list[tuple[int, int, tuple[_Match, ...]]]] = [[] for _ in [0, *tokens]]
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


def _matches(
    tokens: Sequence[str], nodes: Sequence[Node], inflector: Inflector
) -> dict[int, list[_Match]]:
    starts = defaultdict(list)
    for position, token in enumerate(tokens):
        starts[token].append(position)
    matches = defaultdict(list)
    for index, node in enumerate(nodes):
        forms = inflector.entry(node.lemma).forms if has_spelling(node.lemma) else {}
        # "Rides" is a plural and a verb alike, so the kind of node decides which to call it.
        tags = sorted(forms, key=lambda tag: tag == "NNS" and node.kind == "event")
        for form, tag in {forms[each]: each for each in reversed(tags)}.items():
            wanted = [form] if form.isalnum() else [word.strip() for word in words(form)]
            for start in starts.get(wanted[0], ()):
                if tokens[start : start + len(wanted)] == wanted:
                    matches[start].append(_Match(start, start + len(wanted), index, tag))
    return matches


def _steps(tokens: list[str], matches: Iterable[_Match]) -> Iterator[Step]:
    # The first capital and the n of "an" follow from rules, and so need no learning.
    if tokens[0][2:] == tokens[0][2:].lower():
        tokens[0] = tokens[0].lower()
    done = 0
    for start, end, node, form in matches:
        before = "".join(" a" if token == " an" else token for token in tokens[done:start])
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


def spell(steps: Iterable[Step], nodes: Sequence[Node], inflector: Inflector) -> str:
    pieces = []
    for node, (before, form, case) in steps:
        pieces.append(before)
        if form and node != END:
            pieces.append(_CASES[case](inflector.inflect(nodes[node].lemma, form)))
    return "".join(pieces).strip()


def polish(text: str, capital: bool) -> str:
    """Write `an` before a vowel, and the first capital. `align` leaves these to rules."""
    text = _BEFORE_A_VOWEL.sub("an", text)
    return text[:1].upper() + text[1:] if capital else text
