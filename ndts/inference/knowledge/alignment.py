"""The nearest miss of a failed search: what the goal still needs, and which facts are spare."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from typing import NamedTuple, TypeAlias

from ndts.dts.terms import Const, Term
from ndts.inference.blocks import Atom, Block
from ndts.inference.context import Context
from ndts.inference.names import is_placeholder
from ndts.inference.words import is_word

# A predicate and its arguments, each a word or the placeholder of an individual.
Edge: TypeAlias = tuple[str, ...]

_BEAM = 12


class Miss(NamedTuple):
    """In `needed`, a variable that has found its individual is written as that individual."""

    needed: list[Edge]
    facts: list[Edge]
    spare: list[Edge]  # the facts that the goal does not use
    shared: set[str]  # the individuals that it does use


def nearest_miss(context: Context, goal: Block) -> Miss | None:
    """None if the goal needs more than facts about individuals."""

    def representative(term: Term) -> Term:
        return context.equalities.equals(term)[0]

    def edges(atoms: Iterable[Atom]) -> list[Edge | None]:
        return [_edge(atom.predicate, map(representative, atom.arguments)) for atom in atoms]

    wanted = [edge for edge in edges(goal.atoms) if edge]
    if goal.others or len(wanted) < len(goal.atoms):
        return None
    known = edges(fact for facts in context.facts.values() for fact in facts)
    facts = list(dict.fromkeys(edge for edge in known if edge))
    choices = {
        name: [
            each.name
            for each in dict.fromkeys(map(representative, context.individuals.get(sort, ())))
            if isinstance(each, Const)
        ]
        for name, sort in goal.variables.items()
    }
    values = _best_values(wanted, set(facts), choices)
    used = {placed for edge in wanted if (placed := _placed(edge, values)) in facts}
    shared = {name for edge in used for name in individuals(edge)}
    values = {name: value for name, value in values.items() if value in shared}
    needed = [placed for edge in wanted if (placed := _placed(edge, values)) not in used]
    shared |= {name for edge in needed for name in individuals(edge) if name not in choices}
    return Miss(needed, facts, [fact for fact in facts if fact not in used], shared)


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


def _edge(predicate: str, arguments: Iterable[Term]) -> Edge | None:
    names = [each.name if isinstance(each, Const) else "" for each in arguments]
    return (predicate, *names) if is_word(predicate) and all(names) else None


def _placed(edge: Edge, values: dict[str, str]) -> Edge:
    return tuple([values.get(name, name) for name in edge])


def _best_values(
    wanted: Sequence[Edge], facts: set[Edge], choices: dict[str, list[str]]
) -> dict[str, str]:
    """A beam search for the distinct individuals that make most edges facts. Words count double."""
    beam: list[tuple[int, dict[str, str]]] = [(0, {})]
    for name, individuals_ in choices.items():
        edges = [edge for edge in wanted if name in edge]
        extended = list(beam)
        for score, values in beam:
            for individual in individuals_:
                if individual not in values.values():
                    more = values | {name: individual}
                    gain = sum(1 + (len(e) == 2) for e in edges if _placed(e, more) in facts)
                    extended.append((score + gain, more))
        beam = nlargest(_BEAM, extended, key=lambda state: (state[0], len(state[1])))
    return beam[0][1]
