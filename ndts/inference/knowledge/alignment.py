"""The nearest miss of a failed search: what the goal still needs, and which facts are spare."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple, TypeAlias

from ndts.dts.terms import BOTTOM, Const, Term
from ndts.inference.blocks import EQUALS, Block
from ndts.inference.names import is_placeholder, substitute
from ndts.inference.search.context import Context, Rule
from ndts.inference.words import is_word, lemma
from ndts.logic.database import Binding, Node
from ndts.semantics.number import PLURAL
from ndts.semantics.temporal.features import MARKS

# A predicate and its arguments, each a word or the placeholder of an individual.
Edge: TypeAlias = tuple[str, ...]

_BEAM = 12


class Miss(NamedTuple):
    """In `needed`, a variable that has found its individual is written as that individual."""

    needed: list[Edge]
    facts: list[Edge]
    spare: list[Edge]  # the facts that the goal does not use
    shared: set[str]  # the individuals that it does use
    goal: list[Edge]  # with its own variables
    values: dict[str, str]  # the individuals that they have found
    nested: list[Term]  # the atoms that have a clause or a property as an argument


def nearest_miss(context: Context, goal: Block, binding: Binding) -> Miss | None:
    """As `partial_miss`, but None if the goal is about more than individuals."""
    miss = partial_miss(context, goal, binding)
    return None if miss.nested else miss


def partial_miss(context: Context, goal: Block, binding: Binding) -> Miss:
    """The goal's atoms about individuals against the branch's facts.

    `binding` has the individuals that the goal's constants stand for.
    """
    database = context.facts

    def name(term: Term) -> str:
        if not isinstance(term, Const):
            return ""
        if term.name in goal.variables:
            return equated.get(term.name, term.name)
        return _name(binding.get(term.name) or database.constant(term.name))

    equated: dict[str, str] = {}
    atoms = []
    for atom in goal.atoms:
        names = list(map(name, atom.arguments))
        if atom.predicate == EQUALS and names[0] not in goal.variables:
            names.reverse()
        if atom.predicate == EQUALS and all(names) and names[0] in goal.variables:
            equated[names[0]] = names[1]
        else:
            atoms.append(atom)
    edges = {atom.type: (atom.predicate, *map(name, atom.arguments)) for atom in atoms}
    wanted = [edge for edge in edges.values() if is_word(edge[0]) and all(edge)]
    nested = [type_ for type_, edge in edges.items() if edge not in wanted]
    rows = [
        (fact.symbol, *map(_name, fact.row))
        for fact in database.facts
        if fact.is_current and isinstance(fact.symbol, str) and is_word(fact.symbol)
    ]
    facts = [edge for edge in rows if all(edge)]
    choices = {
        variable: [_name(f.row[0]) for f in database.relations.get(sort, ()) if f.is_current]
        for variable, sort in goal.variables.items()
        if variable not in equated
    }
    values = _best_values(wanted, set(facts), choices)
    used = {_placed(edge, values) for edge in wanted}.intersection(facts)
    shared = {name for edge in used for name in individuals(edge)}
    values = {name: value for name, value in values.items() if value in shared}
    needed = [placed for edge in wanted if (placed := _placed(edge, values)) not in used]
    shared |= {name for edge in needed for name in individuals(edge) if name not in choices}
    spare = [fact for fact in facts if fact not in used]
    renamed = {variable: Const(other) for variable, other in equated.items()}
    nested = [substitute(type_, renamed) for type_ in nested]
    return Miss(needed, facts, spare, shared, wanted, values, nested)


def near_misses(context: Context) -> Iterator[tuple[Rule, Miss]]:
    """For each way to the innermost goal of an open branch, or for each denial if that is ⊥."""
    goal = context.goals[-1]
    rules = [rule for rule in context.rules if rule.goal is goal] or [
        rule for rule in context.rules if rule.type and rule.type.conclusion.term is BOTTOM
    ]
    for rule in rules:
        if (not rule.pattern.others or rule.pattern.only_compares) and (
            miss := nearest_miss(context, rule.pattern.block, rule.binding)
        ):
            yield rule, miss


def is_mark(name: str) -> bool:
    """Whether it marks tense, aspect or number, and so is no word of the sentence."""
    return lemma(name) in (*MARKS, PLURAL)


def individuals(edge: Edge) -> list[str]:
    return [name for name in edge[1:] if is_placeholder(name)]


def pieces(edges: Sequence[Edge], shared: set[str]) -> list[list[Edge]]:
    """The edges, grouped by the individuals that join them. Shared ones join nothing."""
    groups: list[tuple[set[str], list[Edge]]] = []
    for edge in edges:
        own = set(individuals(edge)) - shared
        joined = [group for group in groups if group[0] & own]
        groups = [group for group in groups if not group[0] & own]
        members = [member for _, others in joined for member in others]
        groups.append((own.union(*[names for names, _ in joined]), [*members, edge]))
    return [members for _, members in groups]


def _name(node: Node) -> str:
    root = node.root()
    return root.symbol if isinstance(root.symbol, str) else ""


def _placed(edge: Edge, values: dict[str, str]) -> Edge:
    return tuple([values.get(name, name) for name in edge])


def _weight(edge: Edge) -> int:
    """A word counts twice as much as a role. Tense and number only break ties."""
    return 1 if is_mark(edge[0]) else 8 if len(edge) == 2 else 4


def _best_values(
    wanted: Sequence[Edge], facts: set[Edge], choices: dict[str, list[str]]
) -> dict[str, str]:
    """A beam search for the distinct individuals that make most edges facts."""
    beam: list[tuple[int, dict[str, str]]] = [(0, {})]
    for name, individuals_ in choices.items():
        edges = [edge for edge in wanted if name in edge]
        extended = list(beam)
        for score, values in beam:
            for individual in individuals_:
                if individual not in values.values():
                    more = values | {name: individual}
                    gain = sum(_weight(e) for e in edges if _placed(e, more) in facts)
                    extended.append((score + gain, more))
        beam = nlargest(_BEAM, extended, key=lambda state: (state[0], len(state[1])))
    return beam[0][1]
