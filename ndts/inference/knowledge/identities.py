"""In one scene, the hypothesis's man is the premise's, if its words fit no other."""

from collections.abc import Collection, Iterator, Sequence

from ndts.dts.terms import Const, Eq, Pi, Term, predicate
from ndts.inference.knowledge.alignment import Edge, individuals
from ndts.inference.names import close, placeholder
from ndts.inference.words import argument_sorts


def identities(goal: Sequence[Edge], facts: Collection[Edge]) -> Iterator[Term]:
    """For each individual of the premises that the goal singles out, that nothing else is so.

    Words come first. Where they fit several, as when two people each drink, so do the relations to
    what is singled out already.
    """
    proved = [edge for edge in goal if edge in facts]
    waiting = list(dict.fromkeys(name for edge in proved for name in individuals(edge)))
    known: set[str] = set()
    while True:
        found = {}
        for name in waiting:
            about = [edge for edge in proved if set(individuals(edge)) - known == {name}]
            for edges in [edge for edge in about if len(edge) == 2], about:
                if edges and fits_only(name, edges, facts) and fits_only(name, edges, goal):
                    found[name] = edges
                    break
        if not found:
            return
        yield from (identity(name, edges, edges) for name, edges in found.items())
        known |= set(found)
        waiting = [name for name in waiting if name not in known]


def identity(name: str, given: Sequence[Edge], edges: Sequence[Edge]) -> Term:
    """That if an individual is as `given` says, whatever is as `edges` say of it is that one."""
    other, sort = placeholder(), argument_sorts(edges[0][0])[edges[0].index(name) - 1]
    type_: Term = Eq(sort, other, Const(name))
    for edge in reversed(edges):
        type_ = Pi(predicate(*map(Const, _moved(edge, name, other.name))), type_)
    type_ = Pi(sort, type_, other.name)
    for edge in reversed(given):
        type_ = Pi(predicate(*map(Const, edge)), type_)
    return close(type_)


def fits_only(name: str, edges: Sequence[Edge], among: Collection[Edge]) -> bool:
    rivals = {each for edge in among if edge[0] == edges[0][0] for each in edge[1:]} - {name}
    return not any(all(_moved(edge, name, each) in among for edge in edges) for each in rivals)


def _moved(edge: Edge, name: str, other: str) -> Edge:
    return tuple(other if each == name else each for each in edge)
