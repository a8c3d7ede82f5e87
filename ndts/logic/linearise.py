"""A formula as a list of symbols, in the four ways of Manome's section 3.2."""

import re
from collections.abc import Iterator
from typing import Literal

from ndts.logic.formula import (
    All,
    And,
    Apply,
    Binder,
    Equal,
    Exists,
    Formula,
    Iff,
    Implies,
    Iota,
    Junction,
    Lambda,
    Not,
    Or,
    bind,
    free_variables,
    parts,
    subformulas,
)
from ndts.logic.normal_forms import beta_reduce, canonical_variables
from ndts.logic.printer import show_formula

Linearisation = Literal["char", "token", "tree", "graph"]

_SIGNS: dict[type, str] = {
    Not: "-",
    And: "&",
    Or: "|",
    Implies: "->",
    Iff: "<->",
    Equal: "=",
    Exists: "exists",
    All: "all",
    Lambda: "\\",
    Iota: "iota",
    Apply: "@",
}
# The printer's output: a quoted name, a sign, or a plain name. Only the dot is left out.
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|<?->|[-\\(),]|[^\s(),.]+')


def standardise(formula: Formula) -> Formula:
    """β-reduced, with its variables numbered in written order, so that their names leave no trace.

    A free variable becomes an existential one, as its name is as arbitrary as any other's.
    """
    formula = canonical_variables(beta_reduce(formula), keep_sorts=False)
    if not (free := free_variables(formula)):
        return formula
    written = dict.fromkeys(part for part in subformulas(formula) if isinstance(part, str))
    closed = bind(Exists, [name for name in written if name in free], formula)
    return canonical_variables(closed, keep_sorts=False)


def linearise(formula: Formula, way: Linearisation) -> list[str]:
    """The symbols of the standardised formula.

    >>> from ndts.logic.reader import read_formula
    >>> formula = read_formula("exists y.(dog(y) & -bark(y))")
    >>> for way in "token", "tree", "graph":
    ...     print(*linearise(formula, way))
    exists x1 ( dog ( x1 ) & - bark ( x1 ) )
    exists x1 & dog x1 - bark x1
    exists x1 & dog - bark
    """
    formula = standardise(formula)
    if way == "char":
        return list(show_formula(formula))
    if way == "token":
        return _TOKEN.findall(show_formula(formula))
    if way not in ("tree", "graph"):
        raise ValueError(f"unknown linearisation {way!r}; choose char, token, tree or graph")
    # In the graph a variable is one node, which the search first meets at its binder.
    merged = {part.variable for part in subformulas(formula) if isinstance(part, Binder)}
    return list(_preorder(formula, merged if way == "graph" else set()))


def _preorder(formula: Formula, visited: set[str]) -> Iterator[str]:
    if isinstance(formula, str):
        if formula not in visited:
            yield show_formula(formula)
        return
    sign, children = _SIGNS[type(formula)], parts(formula)
    if isinstance(formula, Binder):
        yield from (sign, formula.variable)
    elif not isinstance(formula, Junction) and not _is_named_application(formula):
        yield sign
    for number, child in enumerate(children, 1):
        if isinstance(formula, Junction) and number < len(children):
            yield sign  # A chain is binary, and nests to the right.
        yield from _preorder(child, visited)


def _is_named_application(formula: Formula) -> bool:
    """Then the name itself is the node above the arguments."""
    return isinstance(formula, Apply) and isinstance(formula.function, str)
