"""Ground facts modulo equality: the store on which the judge's chase and the prover both search.

Terms are nodes of a congruence closure. A function is also a relation, whose last argument is its
value, so one join matches atoms and function terms alike. Every change can be undone.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias

Symbol: TypeAlias = Hashable
Row: TypeAlias = tuple["Node", ...]
# A relation and the variables that are its arguments.
Condition: TypeAlias = tuple[Symbol, tuple[Any, ...]]
Binding: TypeAlias = dict[Any, "Node"]

SAME = "="  # the relation that holds of each node and itself
_VALUE = "value"  # the reason of a fact that gives a function's value


class BudgetSpentError(Exception):
    """The search has used all the steps that it was given."""


class Node:
    """A term. `generation` counts the invented individuals and function terms that led to it."""

    __slots__ = ("arguments", "generation", "index", "links", "parent", "sort", "symbol")

    def __init__(self, symbol: Any, arguments: Row, sort: Any, generation: int) -> None:
        self.symbol, self.arguments = symbol, arguments
        self.sort, self.generation = sort, generation
        self.parent: Node | None = None
        self.index: dict[Symbol, list[Fact]] = {}  # the facts that mention it
        # The merges that it took part in: the other node, the reason, and whether it was the left.
        self.links: list[tuple[Node, Any, bool]] = []

    def root(self) -> "Node":
        """The node that stands for all that are equal to this one."""
        node = self
        while node.parent is not None:
            node = node.parent
        return node


class Fact:
    """`row` holds roots, and `stated` the nodes of which `reason` proves the fact."""

    __slots__ = ("is_current", "number", "reason", "row", "stated", "symbol")

    def __init__(self, symbol: Any, row: Row, stated: Row, reason: Any, number: int) -> None:
        self.symbol, self.row, self.stated = symbol, row, stated
        self.reason, self.number = reason, number
        self.is_current = True  # until a merge puts a copy in its place


class Database:
    def __init__(self, steps: int = 0) -> None:
        self.steps = steps  # those that are left
        self.facts: list[Fact] = []
        self.relations: dict[Symbol, list[Fact]] = {}
        self.merged: list[Node] = []  # the nodes that are roots no more, in order
        self.trail: list[Callable[[], object]] = []  # what undoes each change
        self._rows: dict[tuple[Symbol, Row], Fact] = {}
        self._terms: dict[tuple[Symbol, Row], Node] = {}
        self._values: dict[tuple[Symbol, Row], Node] = {}  # the same, by the arguments' roots

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise BudgetSpentError

    def undo(self, length: int) -> None:
        """Go back to when the trail had this length."""
        trail = self.trail
        for _ in range(len(trail) - length):
            trail.pop()()

    def push(self, items: list[Any], item: object) -> None:
        """Append an item, until that is undone."""
        items.append(item)
        self.trail.append(items.pop)

    def put(self, table: dict[Any, Any], key: Hashable, value: object = None) -> None:
        """Add a key that is new, until that is undone."""
        table[key] = value
        self.trail.append(table.popitem)

    def roots(self, row: Row) -> Row:
        return tuple([node.root() for node in row]) if self.merged else row

    def at_roots(self, binding: Binding) -> Binding:
        return {name: node.root() for name, node in binding.items()} if self.merged else binding

    def term(self, symbol: Symbol, arguments: Row, sort: Any = None, generation: int = 0) -> Node:
        """The node of a function term, or of a name. With a sort, that relation holds of it."""
        if (node := self._terms.get((symbol, arguments))) is not None:
            return node
        node = Node(symbol, arguments, sort, generation)
        self.put(self._terms, (symbol, arguments), node)
        if arguments and (congruent := self._values.get((symbol, self.roots(arguments)))):
            node.generation = congruent.root().generation
        if arguments or not isinstance(symbol, str):
            self.equate(symbol, arguments, node)
        if sort is not None:
            self.add(sort, (node,))
        return node

    def equate(self, symbol: Symbol, arguments: Row, value: Node) -> None:
        """Give a function a value. If it has one already, the two are equal."""
        if (known := self._values.get(key := (symbol, self.roots(arguments)))) is not None:
            self.merge(known, value)
        else:
            self.put(self._values, key, value)
            self.add(symbol, (*arguments, value), _VALUE)

    def find(self, symbol: Symbol, row: Row) -> Fact | None:
        return self._rows.get((symbol, self.roots(row)))

    def add(self, symbol: Symbol, stated: Row, reason: object = None) -> None:
        row = self.roots(stated)
        if (key := (symbol, row)) in self._rows:
            return
        self._rows[key] = fact = Fact(symbol, row, stated, reason, len(self.facts))
        self.facts.append(fact)
        self.relations.setdefault(symbol, []).append(fact)
        for node in row:
            facts = node.index.setdefault(symbol, [])
            if not facts or facts[-1] is not fact:
                facts.append(fact)
        self.trail.append(self._remove_last_fact)

    def _remove_last_fact(self) -> None:
        fact = self.facts.pop()
        symbol = fact.symbol
        self._rows.popitem()
        for index in self.relations, *[node.index for node in fact.row]:
            if (facts := index.get(symbol)) and facts[-1] is fact:
                facts.pop()
                if not facts:
                    del index[symbol]

    def merge(self, left: Node, right: Node, reason: object = None) -> None:
        """Make two nodes equal, and then the terms that congruence makes equal, with no reason."""
        pending = [(left, right, reason)]
        while pending:
            left, right, reason = pending.pop()
            kept, lost = left.root(), right.root()
            if kept is lost:
                continue
            if (lost.generation, -len(lost.index)) < (kept.generation, -len(kept.index)):
                kept, lost = lost, kept
            self.push(left.links, (right, reason, True))
            self.push(right.links, (left, reason, False))
            self.push(self.merged, lost)
            lost.parent = kept
            self.trail.append(partial(setattr, lost, "parent", None))
            for fact in [fact for facts in lost.index.values() for fact in facts]:
                if fact.is_current and (congruent := self._restate(fact)):
                    pending.append((congruent, fact.stated[-1], None))

    def _restate(self, fact: Fact) -> Node | None:
        """Replace a fact by one about roots. For a function, give the value that it has already."""
        self.steps -= 1
        fact.is_current = False
        self.trail.append(partial(setattr, fact, "is_current", True))
        self.add(fact.symbol, fact.stated, fact.reason)
        if fact.reason is not _VALUE:
            return None
        key = fact.symbol, self.roots(fact.stated[:-1])
        if key not in self._values:
            self.put(self._values, key, fact.stated[-1])
        return self._values[key]

    def matches(self, conditions: Sequence[Condition], binding: Binding) -> Iterator[Binding]:
        """Each extension of a binding to roots that makes all the conditions facts.

        The condition with the fewest candidates goes first. One side of each equation must be
        bound, or occur in another condition.
        """
        if not conditions:
            yield binding
            return
        place, facts = self.narrowest(conditions, binding)
        variables = conditions[place][1]
        rest = [*conditions[:place], *conditions[place + 1 :]]
        for fact in facts:
            if (extended := self.unified(variables, fact, binding)) is not None:
                yield from self.matches(rest, extended) if rest else (extended,)

    def unified(self, variables: tuple[Any, ...], fact: Fact, binding: Binding) -> Binding | None:
        self.spend(1)
        if not fact.is_current:
            return None
        extended = binding.copy()
        for variable, node in zip(variables, fact.row, strict=False):
            if extended.setdefault(variable, node) is not node:
                return None
        return extended

    def narrowest(
        self, conditions: Sequence[Condition], binding: Binding
    ) -> tuple[int, Sequence[Fact]]:
        """The place of the condition that the fewest facts could match, and those facts."""
        best: tuple[int, Sequence[Fact]] = 0, ()
        for place, (symbol, variables) in enumerate(conditions):
            row = tuple(map(binding.get, variables))
            facts: Sequence[Fact]
            if symbol is SAME:
                if known := row[0] or row[1]:
                    return place, [Fact(SAME, (known, known), (), None, 0)]
                continue
            if None not in row:
                fact = self._rows.get((symbol, row))  # type: ignore[arg-type]
                return place, [fact] if fact else ()
            facts = self.relations.get(symbol, ())
            for node in row:
                if node is not None and len(own := node.index.get(symbol, ())) < len(facts):
                    facts = own
            if len(facts) <= 1:
                return place, facts
            if not best[1] or len(facts) < len(best[1]):
                best = place, facts
        return best
