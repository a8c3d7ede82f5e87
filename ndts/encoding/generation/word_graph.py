"""A formula as the words that it mentions, with the way from each of them to every other.

Variables and roles are not nodes but parts of those ways, so no variable's name can matter.
"""

import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from ndts.dts.facts import EVENT_MARKS
from ndts.logic.formula import (
    VARIABLE,
    All,
    Apply,
    Binder,
    Equal,
    Formula,
    Iff,
    Implies,
    Lambda,
    Not,
    Or,
    free_names,
    parts,
)
from ndts.logic.linearise import standardise
from ndts.logic.normal_forms import conjuncts

# Ours, then those of ccg2lambda's templates.
_ROLES = {
    "subj": "S",
    "obj": "O",
    "iobj": "I",
    "が": "S",
    "を": "O",
    "に": "I",
    "acc": "O",
    "dat": "I",
}
_OPERATORS: dict[type, str] = {Not: "not", Or: "or", Implies: "→", Iff: "↔"}
_NAMED_SIGNS = {"Rel": "∈"}  # a relation of ccg2lambda's that no word spells
_COMPOUND = "nn"  # the English grammar's `nn(x,soccer)`, for the first word of "soccer ball"
# The grammars' marks of number, definiteness, tense and aspect, which decide a word's form.
MARKS = ("Plural", "Definite", "Partial", *EVENT_MARKS)
_MOST_PLACES = 3
_DASH = re.compile("_dash_", re.IGNORECASE)

# A vertex is a node's number, or the name of a variable or of a constant's referent.
_Vertex = int | str
# From the outside in: each node above a node, and in which of its places.
_Scope = tuple[tuple[int, int], ...]


class Node(NamedTuple):
    lemma: str  # in lower case, as it would be written; or a sign such as = or ∀
    kind: str  # thing, event, name, modifier, operator, quantifier, or its number of arguments
    scope: _Scope
    marks: tuple[str, ...] = ()  # those of the variable that it is about, such as `Plural`


class WordGraph(NamedTuple):
    nodes: list[Node]  # in written order
    links: list[list[tuple[str, int]]]  # by vertex: its steps. The nodes are the first vertices

    def ways(self, start: int, limit: int) -> list[str | None]:
        """A shortest way to each node, a character for each step; `None` past `limit` steps."""
        found: list[str | None] = [None] * len(self.links)
        found[start] = ""
        frontier = [(start, "")]
        for _ in range(limit):
            reached = []
            for vertex, way in frontier:
                for step, other in self.links[vertex]:
                    if found[other] is None:
                        found[other] = longer = way + step
                        reached.append((other, longer))
            if not (frontier := reached):
                break
        return found[: len(self.nodes)]


def word_graph(formula: Formula, modifiers: bool = True) -> WordGraph:
    """With `modifiers`, each first word of a compound is a node, and otherwise a shared name."""
    names = free_names(formula)
    binders = _binders(formula)
    variables = {binder.variable for binder in binders}
    # Most formulas bind each variable once and have no λ, and standardising is a fifth of all work.
    if (
        len(variables) < len(binders)
        or any(isinstance(binder, Lambda) for binder in binders)
        or any(name in variables or VARIABLE.fullmatch(name) for name in names)
    ):
        formula = standardise(formula)
        variables = {binder.variable for binder in _binders(formula)}
    # Where all predicates have capitals, `Present` is a word like the others.
    has_marks = any(not name[0].isupper() and name not in _ROLES for name in names)
    return _Builder(formula, variables, MARKS if has_marks else (), modifiers).graph()


def _binders(formula: Formula) -> list[Binder]:
    """Atoms are most of a formula, so their names are not visited."""
    found, pending = [], [formula]
    for part in pending:
        if isinstance(part, Binder):
            found.append(part)
        pending += [inner for inner in parts(part) if not isinstance(inner, str)]
    return found


@lru_cache(2**14)
def lemma_of(name: str) -> str:
    """`_t_dash_shirt` is "t-shirt", `In_front_of` "in front of", and `dream'` "dream"."""
    if name in _NAMED_SIGNS:
        return _NAMED_SIGNS[name]
    return " ".join(_DASH.sub("-", name.rstrip("'")).replace("_", " ").lower().split()) or "_"


class _Builder:
    def __init__(
        self, formula: Formula, variables: set[str], marks: tuple[str, ...], modifiers: bool
    ) -> None:
        self.variables = variables
        self.marks = marks
        self.modifiers = modifiers
        self.marked: defaultdict[_Vertex, set[str]] = defaultdict(set)
        self.nodes: list[Node] = []
        self.edges: list[tuple[_Vertex, str, _Vertex]] = []
        self.constants: set[str] = set()
        self.existentials: dict[str, _Scope] = {}
        self.scope(formula, ())

    def graph(self) -> WordGraph:
        events = {start for start, step, _ in self.edges if step in "SOI"}
        described = events | {end for _, step, end in self.edges if step in "UN"}
        for start, step, end in self.edges:
            if step == "U" and end in events and isinstance(start, int):
                self.nodes[start] = self.nodes[start]._replace(kind="event")
        # "Someone" leaves nothing but a variable. The order is that of use, never of the binders.
        for variable in dict.fromkeys(end for _, _, end in self.edges):
            if variable in self.existentials and variable not in described:
                self.describe("∃", "quantifier", variable, self.existentials[variable])
        for start, step, end in self.edges:
            if step in "UA" and end in self.marked and isinstance(start, int):
                own = tuple(filter(self.marked[end].__contains__, self.marks))
                self.nodes[start] = self.nodes[start]._replace(marks=own)
        numbers: dict[_Vertex, int] = {node: node for node in range(len(self.nodes))}
        links = defaultdict(list)
        for start, step, end in self.edges:
            one, other = (numbers.setdefault(vertex, len(numbers)) for vertex in (start, end))
            links[one].append((step, other))
            links[other].append((step.lower(), one))
        return WordGraph(self.nodes, [sorted(links[vertex]) for vertex in range(len(numbers))])

    def node(self, lemma: str, kind: str, scope: _Scope) -> int:
        self.nodes.append(Node(lemma, kind, scope))
        return len(self.nodes) - 1

    def describe(self, lemma: str, kind: str, vertex: _Vertex, scope: _Scope) -> None:
        self.edges.append((self.node(lemma, kind, scope), "U", vertex))

    def scope(self, formula: Formula, scope: _Scope) -> None:
        variables: list[str] = []
        for part in conjuncts(formula, variables):
            self.condition(part, scope)
        self.existentials.update(dict.fromkeys(variables, scope))

    def condition(self, formula: Formula, scope: _Scope) -> None:
        if isinstance(formula, Binder):
            sign = "∀" if isinstance(formula, All) else "λ"
            self.describe(sign, "quantifier", formula.variable, scope)
            self.scope(formula.body, scope)
        elif isinstance(formula, Equal):
            self.equation(formula.left, formula.right, scope)
        elif isinstance(formula, Apply):
            if isinstance(formula.function, str) and formula.function not in self.variables:
                self.predication(formula.function, formula.arguments, scope)
            else:
                self.relation("@", parts(formula), scope)
        elif not isinstance(formula, str):
            node = self.node(_OPERATORS[type(formula)], "operator", scope)
            for place, part in enumerate(parts(formula)):
                self.scope(part, (*scope, (node, place)))
        elif formula in self.variables:
            self.relation("@", (formula,), scope)
        else:
            self.node(lemma_of(formula), "0", scope)

    def equation(self, left: Formula, right: Formula, scope: _Scope) -> None:
        for one, other in (left, right), (right, left):
            match one:
                case Apply(str(name), arguments) if name not in self.variables:
                    return self.predication(name, (*arguments, other), scope)
                case str() if one not in self.variables and other in self.variables:
                    return self.describe(lemma_of(one), "name", str(other), scope)
        return self.relation("=", (left, right), scope)

    def predication(self, name: str, arguments: tuple[Formula, ...], scope: _Scope) -> None:
        first, last = arguments[0], arguments[-1]
        if len(arguments) > 2 or not (isinstance(first, str) and isinstance(last, str)):
            self.relation(lemma_of(name), arguments, scope)
        elif len(arguments) == 1:
            if name in self.marks:
                self.marked[first].add(name)
            else:
                self.describe(lemma_of(name), "thing", self.term(first, scope), scope)
        elif role := _ROLES.get(name.lower()):
            self.edges.append((self.term(first, scope), role, self.term(last, scope)))
        elif name == _COMPOUND and self.modifiers and last not in self.variables:
            node = self.node(lemma_of(last), "modifier", scope)
            self.edges.append((node, "N", self.term(first, scope)))
        else:
            self.relation(lemma_of(name), arguments, scope)

    def relation(self, lemma: str, arguments: tuple[Formula, ...], scope: _Scope) -> None:
        node = self.node(lemma, str(min(len(arguments), _MOST_PLACES)), scope)
        steps = "LR" if lemma == "=" else "ABC"
        for place, argument in enumerate(arguments):
            if isinstance(argument, str):
                step = steps[min(place, len(steps) - 1)]
                self.edges.append((node, step, self.term(argument, scope)))
            else:
                self.scope(argument, (*scope, (node, place)))

    def term(self, name: str, scope: _Scope) -> str:
        if name not in self.variables and name not in self.constants:
            self.constants.add(name)
            self.describe(lemma_of(name), "name", name, scope)
        return name
