"""One order for a formula's existentials and conjuncts: that of the sentence.

A block of existentials and conjunctions is a graph of variables. A depth-first walk of it, from
left to right in the sentence, has no edge between two branches. So each variable can be bound
inside the one that led to it, and most conditions speak of the two innermost variables. Raw and
prenex formulas come out alike, as something close to a dependency tree.
"""

from collections.abc import Callable
from math import inf

from ndts.logic.formula import (
    And,
    Apply,
    Exists,
    Formula,
    conjoin,
    free_names,
    map_parts,
    subformulas,
)
from ndts.logic.normal_forms import conjuncts

# Where in the sentence a name comes from, if it does.
Position = Callable[[str], int | None]


def nest(formula: Formula, position: Position) -> Formula:
    """An equivalent of a formula in which no two binders share a variable."""

    def nest_parts(part: Formula) -> Formula:
        return map_parts(lambda inner: nest(inner, position), part)

    if not isinstance(formula, Exists | And):
        return nest_parts(formula)
    variables: list[str] = []
    conditions = list(map(nest_parts, conjuncts(formula, variables)))
    return _Block(variables, conditions, position).nested()


def _first_position(formula: Formula, position: Position) -> int | None:
    found = (position(part) for part in subformulas(formula) if isinstance(part, str))
    return min((place for place in found if place is not None), default=None)


class _Block:
    def __init__(self, variables: list[str], conditions: list[Formula], position: Position) -> None:
        self.conditions = conditions
        self.places = [_first_position(condition, position) for condition in conditions]
        self.mentions = [free_names(condition) & set(variables) for condition in conditions]
        self.about = {
            variable: about
            for variable in variables
            if (about := [index for index, names in enumerate(self.mentions) if variable in names])
        }
        self.waiting = dict.fromkeys(self.about)

    def nested(self) -> Formula:
        items = [self._item(index) for index, names in enumerate(self.mentions) if not names]
        for variable in sorted(self.about, key=lambda name: self._place(name, inf)):
            if variable in self.waiting:
                items.append((self._place(variable, inf), self._bind(variable, set())))
        return conjoin(_in_order(items))

    def _bind(self, variable: str, outer: set[str]) -> Formula:
        """Order a variable's conjuncts: its head, its links to outer variables, then sentence
        order.
        """
        del self.waiting[variable]
        scope, about, head = outer | {variable}, self.about[variable], self._head(variable)
        here = [index for index in about if self.mentions[index] <= scope and index != head]
        ties = [self._item(index) for index in here if len(self.mentions[index]) > 1]
        items = [self._item(index) for index in here if len(self.mentions[index]) == 1]
        near = set().union(*(self.mentions[index] for index in about))
        for name in sorted(filter(near.__contains__, self.waiting), key=self._place):
            if name in self.waiting:
                items.append((self._place(name), self._bind(name, scope)))
        first = [] if head is None else [self.conditions[head]]
        return Exists(variable, conjoin([*first, *_in_order(ties), *_in_order(items)]))

    def _head(self, variable: str) -> int | None:
        """The first one-place predicate from the sentence: ccg2lambda writes the noun first."""
        for index in self.about[variable]:
            condition = self.conditions[index]
            is_property = isinstance(condition, Apply) and condition.arguments == (variable,)
            if is_property and self.places[index] is not None:
                return index
        return None

    def _place(self, variable: str, default: float = -1) -> float:
        head = self._head(variable)
        indices = self.about[variable] if head is None else [head]
        places = [self.places[index] for index in indices]
        return next((place for place in places if place is not None), default)

    def _item(self, index: int) -> tuple[float, Formula]:
        place = self.places[index]
        return -1 if place is None else place, self.conditions[index]


def _in_order(items: list[tuple[float, Formula]]) -> list[Formula]:
    return [formula for _, formula in sorted(items, key=lambda item: item[0])]
