"""The rules that would each supply one missing piece of a proof, from general to specific."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ndts.dts.terms import Const, Pi, Sigma, Term, predicate
from ndts.inference.knowledge.alignment import Edge, Miss, individuals, pieces
from ndts.inference.names import close, is_placeholder
from ndts.inference.words import argument_sorts

_MAX_CONDITIONS = 7
_MAX_CONCLUSIONS = 6


class Candidate(NamedTuple):
    """Its variables are numbered in order, so that the same rule from two pairs is equal."""

    conditions: tuple[Edge, ...]
    conclusions: tuple[Edge, ...]
    new: tuple[str, ...]  # the variables that the conclusions introduce

    def type(self) -> Term:
        sorts = {
            name: sort
            for edge in (*self.conditions, *self.conclusions)
            for name, sort in zip(edge[1:], argument_sorts(edge[0]), strict=True)
            if is_placeholder(name)
        }
        *atoms, term = [predicate(*map(Const, edge)) for edge in self.conclusions]
        for atom in reversed(atoms):
            term = Sigma(atom, term)
        for name in reversed(self.new):
            term = Sigma(sorts.pop(name), term, name)
        for edge in reversed(self.conditions):
            term = Pi(predicate(*map(Const, edge)), term)
        for name, sort in reversed(sorts.items()):
            term = Pi(sort, term, name)
        return close(term)


def candidates(piece: Sequence[Edge], miss: Miss) -> dict[Candidate, bool]:
    """Each with whether it is a replacement: whether it gives the piece for a word left spare."""
    if len(piece) > _MAX_CONCLUSIONS:
        return {}
    mentioned = dict.fromkeys(name for edge in piece for name in individuals(edge))
    anchors = [name for name in mentioned if name in miss.shared]
    return {
        numbered(conditions, piece, miss.shared): any(
            edge in miss.spare and (len(edge) == 2 or len(piece) == len(conditions) == 1)
            for edge in conditions
        )
        for conditions in _conditions(anchors, miss)
        if len(conditions) <= _MAX_CONDITIONS
    }


def numbered(conditions: Sequence[Edge], piece: Sequence[Edge], shared: set[str]) -> Candidate:
    numbers: dict[str, str] = {}

    def number(edge: Edge) -> Edge:
        for name in individuals(edge):
            numbers.setdefault(name, f"\0v{len(numbers)}")
        return tuple([numbers.get(name, name) for name in edge])

    def ordered(edges: Sequence[Edge]) -> tuple[Edge, ...]:
        return tuple(map(number, sorted(dict.fromkeys(edges), key=lambda e: (len(e), e[0]))))

    before = ordered(conditions)
    given = shared.union(numbers)
    after = ordered(piece)
    return Candidate(before, after, tuple(numbers[name] for name in numbers if name not in given))


def _conditions(anchors: list[str], miss: Miss) -> Iterator[list[Edge]]:
    """Spare facts around the anchors, or just their relations, with or without nouns and verbs."""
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
