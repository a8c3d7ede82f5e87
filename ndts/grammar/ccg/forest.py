"""The derivations of a filled chart, cheapest first, by Lawler's method for the k best."""

from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple, TypeAlias

from ndts.grammar.ccg.category import Category
from ndts.grammar.ccg.chart import Chart, Rule
from ndts.grammar.ccg.derivation import Derivation, backward
from ndts.grammar.ccg.lattice import Lattice, Reading

_Node: TypeAlias = tuple[int, int, int]  # a start, an end and the number of a category
_ROOT: _Node = (-1, -1, -1)


class _Edge(NamedTuple):
    """One way to make a node: a word, a silent word after one part, or a rule on two parts."""

    excess: float  # over the cheapest way
    parts: tuple[_Node, ...]
    word: Reading | None = None
    rule: Rule | None = None


class Tree(NamedTuple):
    """A derivation, as the nodes at which it departs from the cheapest edge."""

    cost: float  # over the cheapest derivation
    order: int
    choices: dict[_Node, int]
    settled: int  # how many of its first nodes its variations keep


class Forest:
    def __init__(self, chart: Chart, lattice: Lattice, goals: Container[Category]) -> None:
        self.chart, self.lattice, self.goals = chart, lattice, goals
        self.cells = chart.fill(lattice)
        self._words: dict[_Node, list[Reading]] = {}
        for word in lattice.readings:
            key = word.start, word.end, chart.numbers[word.category]
            self._words.setdefault(key, []).append(word)
        self._edges: dict[_Node, list[_Edge]] = {}
        self._order = count()
        has_root = bool(lattice.words) and bool(self._edges_of(_ROOT))
        self._agenda = [Tree(0.0, next(self._order), {}, 0)] if has_root else []

    def pop(self) -> Tree | None:
        """The cheapest derivation on the agenda, which at first holds only the best."""
        return heappop(self._agenda) if self._agenda else None

    def vary(self, tree: Tree, limit: float) -> None:
        """Put on the agenda each derivation, up to a cost, with one more departure than this."""
        for position, node in enumerate(self._nodes(tree.choices)):
            if position < tree.settled:
                continue
            for choice, edge in enumerate(self._edges_of(node)[1:], 1):
                if (cost := round(tree.cost + edge.excess, 6)) > limit:
                    break
                choices = tree.choices | {node: choice}
                if len(edge.parts) != 1 or not self._is_cyclic(node, choices):
                    heappush(self._agenda, Tree(cost, next(self._order), choices, position + 1))

    def words(self, tree: Tree) -> list[Reading]:
        """The readings that a derivation takes, silent ones too."""
        edges = (self._chosen(node, tree.choices) for node in self._nodes(tree.choices))
        return [edge.word for edge in edges if edge.word]

    def build(self, tree: Tree, make_leaf: Callable[[Reading], Derivation]) -> Derivation:
        """Leaves are made from left to right."""

        def built(node: _Node) -> Derivation:
            edge = self._chosen(node, tree.choices)
            parts = [built(part) for part in edge.parts]
            if edge.word:
                return backward(parts[0], make_leaf(edge.word)) if parts else make_leaf(edge.word)
            return edge.rule(*parts) if edge.rule else parts[0]

        return built(_ROOT)

    def _chosen(self, node: _Node, choices: dict[_Node, int]) -> _Edge:
        return self._edges_of(node)[choices.get(node, 0)]

    def _nodes(self, choices: dict[_Node, int]) -> Iterator[_Node]:
        pending = [_ROOT]
        while pending:
            yield (node := pending.pop())
            pending += reversed(self._chosen(node, choices).parts)

    def _is_cyclic(self, node: _Node, choices: dict[_Node, int]) -> bool:
        """Whether silent words lead back to a category that they started from."""
        seen = set()
        while node not in seen and len((edge := self._chosen(node, choices)).parts) == 1:
            seen.add(node)
            node = edge.parts[0]
        return node in seen

    def _edges_of(self, node: _Node) -> list[_Edge]:
        if (edges := self._edges.get(node)) is None:
            found = list(self._roots() if node == _ROOT else self._ways(node))
            least = min([cost for cost, _ in found], default=0.0)
            # Ties go by the sentence and the categories, never by what was parsed before.
            if len(found) > 1:
                found.sort(key=lambda way: (round(way[0] - least, 6), self._rank(way[1])))
            edges = [edge._replace(excess=cost - least) for cost, edge in found]
            self._edges[node] = edges
        return edges

    def _rank(self, edge: _Edge) -> tuple[int, list[tuple[int, str]]]:
        names = self.chart.names
        # A silent word comes last, so that the cheapest edges make no cycle.
        kind = (0, 2, 1)[len(edge.parts)]
        return kind, [(end, names[number]) for _, end, number in edge.parts]

    def _roots(self) -> Iterator[tuple[float, _Edge]]:
        size = len(self.lattice.words)
        for number, cost in self.cells[0][size].items():
            if self.chart.categories[number] in self.goals:
                yield cost, _Edge(0.0, ((0, size, number),))

    def _ways(self, node: _Node) -> Iterator[tuple[float, _Edge]]:
        start, end, number = node
        cells, span_cost, arc_cost = self.cells, self.lattice.span_cost, self.lattice.arc_cost
        for word in self._words.get(node, ()):
            yield word.cost, _Edge(0.0, (), word)
        cell = cells[start][end]
        own = [
            (*self.chart.sides(word), word) for word in self.lattice.silent.get((start, end), ())
        ]
        silent = [(part, word) for part, result, word in own if result == number]
        for part, word in self.chart.made_of_one[number] + silent:
            if part in cell:
                yield cell[part] + word.cost, _Edge(0.0, ((start, end, part),), word)
        rules = self.chart.made_of_two[number]
        outer = span_cost(start, end) if span_cost and end - start > 1 else 0.0
        for split in range(start + 1, end) if rules else ():
            left, right = cells[start][split], cells[split][end]
            for first in rules.keys() & left.keys() if right else ():
                for second, rule_cost, rule in rules[first]:
                    if second in right:
                        cost = left[first] + right[second] + outer + rule_cost
                        if arc_cost:
                            sides = self.chart.categories[first], self.chart.categories[second]
                            cost += arc_cost(start, split, end, *sides)
                        if cost < inf:
                            parts = (start, split, first), (split, end, second)
                            yield cost, _Edge(0.0, parts, None, rule)
