"""Formulas and sentences as the arrays that the copying network reads and writes."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ndts.encoding.generation.copy_steps import END, STOP, Action, Step, align, divide
from ndts.encoding.generation.inflection import BASE, Inflector
from ndts.encoding.generation.realisers import REALISERS, Realiser
from ndts.encoding.generation.word_graph import MARKS, Node, word_graph
from ndts.encoding.generation.wording import CACHED_PAIRS, GenerationPair, words
from ndts.errors import InputError
from ndts.logic.formula import Formula, LimitError
from ndts.logic.reader import read_formula
from ndts.script import JAPANESE, NAMES, Language, main_language

MAX_NODES = 400
_LONGEST_WAY = 8
_DISTANCES = _LONGEST_WAY + 2  # the last is for no way at all
_SCOPE_RELATIONS = 6
RELATIONS = 2 * _SCOPE_RELATIONS * _DISTANCES + 1
_ENDING = 3  # letters
# What training shows less often than this is treated as unseen, or written in parts.
_OFTEN = 4
# A lemma that sentences leave unsaid this often may be left unsaid.
_SILENT_SHARE = 0.2
# A word that no node spells is mostly a misspelling if it comes less than once in so many pairs.
_STRAY = 4000

Indices = NDArray[np.int64]
_SHARED = {language: realiser() for language, realiser in REALISERS.items()}


class Source(NamedTuple):
    """A formula as arrays. Row and column 0 are the sentence's end, and the rest are nodes."""

    nodes: list[Node]
    # (nodes, 5): lemma, ending, word classes, marked kind, and place under an operator
    labels: Indices
    # (nodes, nodes, 2): the way; and its length, the scopes and whether lemmas agree
    pairs: Indices
    # (nodes,): equal for equal lemmas, new ones too; below 0 if it may go unsaid, 0 if it must
    lemmas: Indices


class Graph(NamedTuple):
    nodes: list[Node]
    ways: list[list[str | None]]
    distances: list[list[int]]


def _graph(formula: Formula, modifiers: bool) -> Graph:
    graph = word_graph(formula, modifiers)
    if not graph.nodes:
        raise LimitError("the formula has no predicate to put into words")
    if len(graph.nodes) > MAX_NODES:
        raise LimitError(f"too large: over {MAX_NODES} predicates and operators")
    ways = [graph.ways(start, _LONGEST_WAY) for start in range(len(graph.nodes))]
    distances = [[_DISTANCES - 1 if way is None else len(way) for way in row] for row in ways]
    return Graph(graph.nodes, ways, distances)


@lru_cache(CACHED_PAIRS)
def alignment(
    pair: GenerationPair, realiser: Realiser, modifiers: bool
) -> tuple[Graph, list[Step]]:
    try:
        graph = _graph(read_formula(pair.formula), modifiers)
    except LimitError as error:
        raise InputError(f"{pair.place}: {error}") from error
    return graph, align(*realiser.matches(pair.sentence, graph.nodes), graph.distances)


def learn_copying(pairs: Sequence[GenerationPair]) -> dict[str, Any]:
    """The tables of a `CopyEncoder`, as plain data."""
    lemmas: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    unsaid: Counter[str] = Counter()
    ways: Counter[str | None] = Counter()
    labels: set[str] = set()
    steps: list[Step] = []
    language = main_language([pair.sentence for pair in pairs])
    inflector = _SHARED[language].inflector
    for graph, aligned in (alignment(pair, _SHARED[language], True) for pair in pairs):
        lemmas.update(sorted({node.lemma for node in graph.nodes}))
        said = {graph.nodes[node].lemma for node, _ in aligned if node != END}
        own = {use: node.lemma for node in graph.nodes for use in _uses(node, graph.nodes)}
        uses.update(own.keys())
        unsaid.update(use for use, lemma in own.items() if lemma not in said)
        ways.update(way for row in graph.ways for way in row)
        labels.update(
            it for node in graph.nodes for it in _labels(node, graph.nodes, inflector)[1:]
        )
        steps += aligned
    counts = Counter(step.action for step in steps)
    whole = {action for action, count in counts.items() if count >= _OFTEN}
    actions = {part.action for step in set(steps) for part in divide(step, whole)}
    uncopied = Counter(word.strip() for step in steps for word in words(step.action.before))
    endings = Counter(lemma[-_ENDING:] for lemma in lemmas)
    return {
        "language": language,
        "modifiers": True,
        "lemmas": dict(lemmas),
        # As one text, since torch's safe unpickler is slow on many small objects.
        "entries": json.dumps({lemma: inflector.entry(lemma) for lemma in lemmas}),
        "silent": sorted(it for it in unsaid if unsaid[it] >= _SILENT_SHARE * (uses[it] + 5)),
        "labels": sorted(labels | {f"-{it}" for it in endings if endings[it] >= _OFTEN}),
        "ways": sorted(way for way, count in ways.items() if way and count >= 5 * _OFTEN),
        # With the bare ones, any formula has some sentence.
        "actions": list(map(list, sorted(actions | {Action(" ", BASE), Action("", STOP)}))),
        "stray": sorted(word for word, count in uncopied.items() if count * _STRAY < len(pairs)),
        "capital": 2 * sum(pair.sentence[0].isupper() for pair in pairs) >= len(pairs),
    }


def _uses(node: Node, nodes: Sequence[Node]) -> list[str]:
    """The lemma, and its negation if it is negated: "with" goes unsaid only in "without"."""
    is_negated = node.scope and nodes[node.scope[-1][0]].lemma == "not"
    return [node.lemma, f"¬{node.lemma}"] if is_negated else [node.lemma]


def _labels(node: Node, nodes: Sequence[Node], inflector: Inflector) -> tuple[str, ...]:
    place = "top"
    if node.scope:
        above, number = nodes[node.scope[-1][0]], min(node.scope[-1][1], 1)
        place = f"{above.lemma if above.kind == 'operator' else 'argument'} {number}"
    classes, kind = inflector.entry(node.lemma).classes, " ".join([node.kind, *node.marks])
    return f"-{node.lemma[-_ENDING:]}", f"/{classes}", kind, place


def _entries(tables: Mapping[str, Any]) -> dict[str, Any]:
    stored = tables["entries"]
    entries: dict[str, Any] = json.loads(stored) if isinstance(stored, str) else dict(stored)
    if "modifiers" not in tables and "not" in entries:
        # An older checkpoint lists "n't", but has no action that writes it.
        classes, forms = entries["not"]
        entries["not"] = classes, {tag: form for tag, form in forms.items() if tag != "n't"}
    return entries


class CopyEncoder:
    """Numbers lemmas, labels and actions. Index 0 is the unseen, and 1 the sentence's end."""

    def __init__(self, tables: Mapping[str, Any]) -> None:
        self.lemmas, self.labels, self.ways = (
            {key: index for index, key in enumerate(tables[name], 2)}
            for name in ("lemmas", "labels", "ways")
        )
        self.counts: list[int] = [0, 2**30, *tables["lemmas"].values()]
        self.actions = [Action(*each) for each in tables["actions"]]
        self._action_index = {action: index for index, action in enumerate(self.actions)}
        stray = frozenset(tables["stray"])
        self.is_stray = [
            any(word.strip() in stray for word in words(action.before)) for action in self.actions
        ]
        self._silent = frozenset(tables["silent"])
        self.language: Language = tables.get("language", "en")
        self._realiser = REALISERS[self.language](_entries(tables))
        self._inflector = self._realiser.inflector
        self._capital: bool = tables["capital"]
        self._modifiers: bool = tables.get("modifiers", False)  # older checkpoints have none

    def source(self, formula: Formula) -> Source:
        graph = _graph(formula, self._modifiers)
        said = [it.lemma for it in graph.nodes if it.kind in ("thing", "event")]
        is_japanese = self.language == "ja"
        is_foreign = (
            bool(JAPANESE.search(it)) != is_japanese and it not in self.lemmas for it in said
        )
        if said and all(is_foreign):
            raise LimitError(
                f"the model was trained on {NAMES[self.language]}, and these predicates are not"
            )
        return self._source(graph)

    def _alignment(self, pair: GenerationPair) -> tuple[Graph, list[Step]]:
        """An older checkpoint has its own forms of words. Others reuse the work of learning."""
        realiser = _SHARED[self.language] if self._modifiers else self._realiser
        return alignment(pair, realiser, self._modifiers)

    def can_write(self, pair: GenerationPair) -> bool:
        """Whether training has shown every action that the sentence needs."""
        index = self._action_index
        return all(
            it.action in index for step in self._alignment(pair)[1] for it in divide(step, index)
        )

    def example(self, pair: GenerationPair) -> tuple[Source, Indices]:
        """A training pair's source, and the node and action of each step."""
        graph, steps = self._alignment(pair)
        index = self._action_index
        parts = [part for step in steps for part in divide(step, index)]
        return self._source(graph), np.array([(node + 1, index[it]) for node, it in parts])

    def sentence(self, source: Source, steps: Sequence[tuple[int, int]]) -> str:
        chosen = [Step(node - 1, self.actions[action]) for node, action in steps]
        return self._realiser.sentence(chosen, source.nodes, self._capital)

    def _label(self, label: str) -> int:
        """A kind of node that training never saw with these marks loses the last of them."""
        while label not in self.labels and label.rpartition(" ")[2] in MARKS:
            label = label.rpartition(" ")[0]
        return self.labels.get(label, 0)

    def _source(self, graph: Graph) -> Source:
        nodes = graph.nodes
        first: dict[str, int] = {}
        labels = [
            [
                self.lemmas.get(node.lemma, 0),
                *[self._label(it) for it in _labels(node, nodes, self._inflector)],
            ]
            for node in nodes
        ]
        lemmas = np.array([first.setdefault(node.lemma, n) for n, node in enumerate(nodes, 1)])
        pairs = np.empty((len(nodes) + 1, len(nodes) + 1, 2), np.int64)
        pairs[:] = 1, RELATIONS - 1
        pairs[1:, 1:, 0] = [[self.ways.get(way or "", 0) for way in row] for row in graph.ways]
        relations = 2 * _scope_relations(nodes) + (lemmas[:, None] == lemmas)
        pairs[1:, 1:, 1] = relations * _DISTANCES + np.array(graph.distances)
        signs = [
            self._inflector.has_spelling(it.lemma)
            * (1 if self._silent.isdisjoint(_uses(it, nodes)) else -1)
            for it in nodes
        ]
        return Source(nodes, np.array([[1] * 5, *labels]), pairs, np.append(0, lemmas * signs))


def _scope_relations(nodes: Sequence[Node]) -> Indices | int:
    """For each pair of nodes, how their scopes relate: same, parent, child, nested or apart."""
    if not any(node.scope for node in nodes):
        return 0

    def inside(outer: int, inner: int) -> int:
        above, below = nodes[outer].scope, nodes[inner].scope
        if below and below[-1][0] == outer:
            return 1
        return 3 if below[: len(above)] == above else 0

    def relation(one: int, other: int) -> int:
        if nodes[one].scope == nodes[other].scope:
            return 0
        return inside(one, other) or (inside(other, one) or 4) + 1

    places = range(len(nodes))
    return np.array([[relation(one, other) for other in places] for one in places])
