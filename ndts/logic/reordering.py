"""Whether two formulas are the same but for their order and the names of their variables.

Such formulas are equivalent in every model, also where a formula is an argument and is read as a
set of possible worlds. So this decides some pairs that no first-order prover takes.
"""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple, TypeAlias

from ndts.logic.formula import And, Binder, Equal, Exists, Formula, Iff, Or, free_names, parts
from ndts.logic.normal_forms import canonical_variables, conjuncts, is_renamed_copy

MAX_STEPS = 20_000


class _Tree(NamedTuple):
    label: object
    children: tuple["_Tree", ...]
    is_ordered: bool
    # A binder's number; or a variable's binder and name. They must pair off one to one.
    names: tuple[int | str, ...]
    shape: int  # a hash of all but the names and the order


_Goal: TypeAlias = tuple[tuple[_Tree, ...], tuple[_Tree, ...], bool]  # children to pair off
_Goals: TypeAlias = tuple[_Goal, "_Goals"] | None
_Pairing: TypeAlias = dict[tuple[int, int | str], int | str]  # by side and name: the other's name


def is_reordered_copy(one: Formula, other: Formula) -> bool:
    """The sides of ∧, ∨, ↔ and = may swap, and an ∃ may move over conjunctions and other ∃s.

    An ∃ that binds nothing and a conjunct `True` are ignored.
    It is false too for the rare pair that takes more than `MAX_STEPS` to match.

    >>> from ndts.logic.reader import read_formula as read
    >>> is_reordered_copy(read("say(exists x.(P(x) & Q))"), read("say(Q & exists y.P(y))"))
    True
    """
    if is_renamed_copy(one, other):
        return True
    first, second = (_tree(canonical_variables(each), {}, count()) for each in (one, other))
    # Each level has the ways in which its goal may still be met.
    levels = [_ways(((first,), (second,), True), None, {})]
    for _ in range(MAX_STEPS):
        if (way := next(levels[-1], None)) is None:
            levels.pop()
            if not levels:
                break
        elif (goals := way[0]) is None:
            return True
        else:
            levels.append(_ways(*goals, way[1]))
    return False


def _ways(goal: _Goal, later: _Goals, pairing: _Pairing) -> Iterator[tuple[_Goals, _Pairing]]:
    """For each partner that the goal's first tree may have, what is left to match."""
    (tree, *trees), others, is_ordered = goal
    for index, other in enumerate(others[:1] if is_ordered else others):
        if (tree.shape, tree.label) != (other.shape, other.label):
            continue
        new: _Pairing = {}
        for own, its in zip(tree.names, other.names, strict=True):
            new |= {(0, own): its, (1, its): own}
        if any(pairing.get(key, name) != name for key, name in new.items()):
            continue
        goals = later
        if trees:
            goals = (tuple(trees), others[:index] + others[index + 1 :], is_ordered), goals
        if tree.children:
            goals = (tree.children, other.children, tree.is_ordered), goals
        yield goals, pairing | new if new else pairing


def _tree(formula: Formula, binders: Mapping[str, int], numbers: Iterator[int]) -> _Tree:
    """No two binders of the formula may share a variable."""
    if isinstance(formula, str):
        if formula in binders:
            return _Tree("variable", (), True, (binders[formula], formula), 0)
        return _Tree(("constant", formula), (), True, (), hash(formula))
    kind, inner = type(formula), parts(formula)
    variables: list[str] = []
    if isinstance(formula, Exists | And):
        kind, inner = And, tuple(conjuncts(formula, variables))
        variables = list(filter(set().union(*map(free_names, inner)).__contains__, variables))
        if not variables and len(inner) == 1:
            return _tree(inner[0], binders, numbers)
    elif isinstance(formula, Binder):
        variables.append(formula.variable)
    number = next(numbers)
    binders = {**binders, **dict.fromkeys(variables, number)} if variables else binders
    children = tuple(_tree(part, binders, numbers) for part in inner)
    is_ordered, shapes = kind not in (And, Or, Iff, Equal), [child.shape for child in children]
    label = kind, len(variables), len(children)
    shape = hash((label, *(shapes if is_ordered else sorted(shapes))))
    return _Tree(label, children, is_ordered, (number,) if variables else (), shape)
