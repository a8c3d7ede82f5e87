"""Values for a goal's variables that make its function terms those of a rule's conclusion."""

from collections.abc import Container, Sequence
from typing import TypeAlias

from ndts.dts.terms import Term
from ndts.inference.search.facts import Facts
from ndts.inference.search.patterns import Compound, Pattern
from ndts.logic.database import Binding, Node

# A variable, as its side and its name; a term that is known; or a function and its arguments.
Variable: TypeAlias = tuple[int, str]
Tree: TypeAlias = Variable | Node | tuple[Compound, list["Tree"]]


class Unifier:
    """The most general unifier, with the occurs check. It does not look at equations."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.values: dict[Variable, Tree] = {}

    def tree(
        self, name: str, pattern: Pattern, side: int, variables: Container[str], known: Binding
    ) -> Tree:
        if name in known:
            return known[name]
        for each in pattern.compounds:
            if each.name == name:
                return each, [self.tree(n, pattern, side, variables, known) for n in each.arguments]
        return (side, name) if name in variables else self.facts.constant(name)

    def unify(self, lefts: Sequence[Tree], rights: Sequence[Tree]) -> bool:
        return all(map(self._unify, map(self._resolved, lefts), map(self._resolved, rights)))

    def _unify(self, left: Tree, right: Tree) -> bool:
        self.facts.spend(1)
        if left is right or (_variable(left) and left == right):
            return True
        for one, other in (left, right), (right, left):
            if variable := _variable(one):
                self.values[variable] = other
                return not self._occurs(variable, other)
        (symbol, lefts), (other_symbol, rights) = _parts(left), _parts(right)
        return bool(lefts) and symbol == other_symbol and self.unify(lefts, rights)

    def _resolved(self, tree: Tree) -> Tree:
        while (variable := _variable(tree)) and variable in self.values:
            tree = self.values[variable]
        return tree

    def _occurs(self, variable: Variable, tree: Tree) -> bool:
        if other := _variable(tree):
            return other == variable or (
                other in self.values and self._occurs(variable, self.values[other])
            )
        return not isinstance(tree, Node) and any(
            self._occurs(variable, t) for t in _parts(tree)[1]
        )

    def ground(self, tree: Tree, sorts: dict[Variable, Term]) -> Node | None:
        """The term, with the first individual for each variable that is still free."""
        if isinstance(tree := self._resolved(tree), Node):
            return tree
        if variable := _variable(tree):
            return next((f.row[0] for f in self.facts.relations.get(sorts[variable], ())), None)
        arguments = [self.ground(each, sorts) for each in _parts(tree)[1]]
        if len(known := tuple(filter(None, arguments))) < len(arguments):
            return None
        compound = tree[0]
        assert isinstance(compound, Compound)
        generation = 1 + max([node.generation for node in known], default=0)
        return self.facts.term(compound.symbol, known, compound.sort, generation)


def _variable(tree: Tree) -> Variable | None:
    return None if isinstance(tree, Node) or isinstance(tree[0], Compound) else tree


def _parts(tree: Tree) -> tuple[object, Sequence[Tree]]:
    if isinstance(tree, Node):
        return tree.symbol, tree.arguments
    compound, arguments = tree
    assert isinstance(compound, Compound) and isinstance(arguments, list)
    return compound.symbol, arguments
