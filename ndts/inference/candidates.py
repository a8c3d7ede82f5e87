"""The rules that would each supply one missing piece of a proof, from general to specific."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ndts.dts.terms import BOTTOM, Const, Pi, Sigma, Term, predicate
from ndts.inference.alignment import Edge, Miss, individuals, pieces
from ndts.inference.names import close, is_placeholder
from ndts.inference.words import argument_sorts

_MAX_CONDITIONS = 7
_MAX_CONCLUSIONS = 6


class Candidate(NamedTuple):
    """Its variables are numbered in order, so that the same rule from two pairs is equal."""

    conditions: tuple[Edge, ...]
    conclusions: tuple[Edge, ...]  # none for a rule that concludes ⊥

    def type(self) -> Term:
        bound = {name for edge in self.conditions for name in individuals(edge)}
        bound |= {
            name for edge in self.conclusions for name in individuals(edge) if _is_shared(name)
        }
        sorts = {
            name: sort
            for edge in (*self.conditions, *self.conclusions)
            for name, sort in zip(edge[1:], argument_sorts(edge[0]), strict=True)
            if is_placeholder(name)
        }
        atoms = [predicate(*map(Const, edge)) for edge in self.conclusions]
        term = atoms.pop() if atoms else BOTTOM
        for atom in reversed(atoms):
            term = Sigma(atom, term)
        for name in reversed([name for name in sorts if name not in bound]):
            term = Sigma(sorts[name], term, name)
        for edge in reversed(self.conditions):
            term = Pi(predicate(*map(Const, edge)), term)
        for name in reversed([name for name in sorts if name in bound]):
            term = Pi(sorts[name], term, name)
        return close(term, {})


def _is_shared(name: str) -> bool:
    return name.endswith("!")


def _numbered(
    conditions: Sequence[Edge], conclusions: Sequence[Edge], shared: set[str]
) -> Candidate:
    numbers: dict[str, str] = {}

    def number(edge: Edge) -> Edge:
        for name in individuals(edge):
            mark = (
                "!"
                if name in shared and conclusions and any(name in c for c in conclusions)
                else ""
            )
            numbers.setdefault(name, f"\0v{len(numbers)}{mark}")
        return tuple([numbers.get(name, name) for name in edge])

    def ordered(edges: Sequence[Edge]) -> tuple[Edge, ...]:
        return tuple(
            map(number, sorted(dict.fromkeys(edges), key=lambda edge: (len(edge), edge[0])))
        )

    return Candidate(ordered(conditions), ordered(conclusions))


def candidates(piece: Sequence[Edge], miss: Miss) -> dict[Candidate, bool]:
    """Each with whether it is a substitution: its conditions hold a word that the goal lacks."""
    if len(piece) > _MAX_CONCLUSIONS:
        return {}
    anchors = list(
        dict.fromkeys(n for edge in piece for n in individuals(edge) if n in miss.shared)
    )
    return {
        _numbered(conditions, piece, miss.shared): any(
            edge in miss.spare and (len(edge) == 2 or len(piece) == len(conditions) == 1)
            for edge in conditions
        )
        for conditions in _conditions(anchors, miss)
        if len(conditions) <= _MAX_CONDITIONS
    }


def _conditions(anchors: list[str], miss: Miss) -> Iterator[list[Edge]]:
    descriptions = [edge for edge in miss.facts if len(edge) == 2]
    heads = {edge[1]: edge for edge in reversed(descriptions)}
    branches = [
        branch
        for branch in pieces(miss.spare, miss.shared)
        if not anchors or any(name in edge for edge in branch for name in anchors)
    ]
    choices = [
        [],
        *branches,
        *[[edge for edge in branch if len(edge) > 2] for branch in branches],
        *[one + other for one, other in combinations(branches, 2)],
    ]
    for chosen in choices:
        if (joined := _joined(chosen, anchors, miss.facts)) is None:
            continue
        if joined or anchors:
            yield joined
        inner = [n for edge in joined for n in individuals(edge) if n in heads and n not in anchors]
        for named in [*([name] for name in anchors), anchors, inner]:
            if words := [heads[name] for name in named if name in heads]:
                yield joined + words


def _joined(edges: list[Edge], anchors: list[str], facts: Sequence[Edge]) -> list[Edge] | None:
    """The edges, with the fewest relations that connect all the anchors."""
    edges = list(edges)
    for anchor in anchors[1:]:
        paths: dict[str, list[Edge]] = {anchors[0]: []}
        queue = [anchors[0]]
        for name in queue:
            for edge in [*edges, *facts]:
                for other in individuals(edge) if name in edge else ():
                    if other not in paths:
                        paths[other] = [*paths[name], edge]
                        queue.append(other)
        if anchor not in paths:
            return None
        edges += [edge for edge in paths[anchor] if edge not in edges]
    return edges
