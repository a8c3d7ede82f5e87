"""Exclusives. `Only Ada signed` says that whoever signed is Ada."""

from itertools import product

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import IF, IS, Referent, nested
from ndts.semantics.sentence import Axioms, Problem


def distinct_names(problem: Problem) -> Axioms:
    """That Kim is not Ada is an assumption, offered where an exclusive would equate them."""
    exclusive = {
        argument.name
        for rule in problem.conditions(IF)
        for drs in nested(rule.clauses()[1])
        for equation in drs.conditions
        for argument in (equation.arguments if equation.name == IS else ())
        if isinstance(argument, Referent) and argument.name
    }
    for one, other in product(sorted(exclusive), problem.names):
        words = set(one.split("_")), set(other.split("_"))
        if words[0].isdisjoint(words[1]) and (other not in exclusive or one < other):
            yield f"{one}-is-not-{other}", axiom("¬({} = {})", one, other)
