"""How a grammar writes the axioms that one problem's words call for, in any language."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ndts.dts import Term, read
from ndts.dts.printer import show_name

Axioms = Iterator[tuple[str, str]]  # each a name and a type as text
_read = lru_cache(maxsize=4096)(read)


def read_axioms(axioms: Iterable[tuple[str, str]]) -> dict[str, Term]:
    return {name: _read(axiom) for name, axiom in axioms}


class Side(NamedTuple):
    """Atoms, written with `x`, `y` and `e`, and the variables that only they have."""

    variables: str
    atoms: list[str]


def atom(name: str, arguments: str) -> str:
    return f"{show_name(name)}({arguments})"


def implies(shared: Side, known: Side, wanted: Side) -> str:
    def binders(variables: str) -> list[str]:
        return [f"({each}:{'event' if each in 'de' else 'entity'})" for each in variables]

    conditions = [*binders(shared.variables + known.variables), *known.atoms, *shared.atoms]
    return " → ".join([*conditions, " × ".join([*binders(wanted.variables), *wanted.atoms])])


def both_ways(name: str, shared: Side, one: Side, other: Side) -> Axioms:
    yield name, implies(shared, one, other)
    yield f"{name}-converse", implies(shared, other, one)


class Count(NamedTuple):
    """A predicate that says that a group has at least `bound` members."""

    name: str
    pattern: str  # with {} for the group
    bound: int
    is_exact: bool = False  # as in `at 5 o'clock`, which does not mean at 4
    is_vague: bool = False  # as `many`, which follows from no number


def order_counts(counts: Sequence[Count], predicates: Container[str]) -> Axioms:
    for count in counts:
        if count.bound <= 1:
            yield f"all-are-{count.name}", f"(x:entity) → {count.pattern.format('x')}"
    for known, wanted in product(counts, counts):
        if wanted.is_vague or wanted.bound <= 1:
            continue
        implication = f"{known.pattern.format('x')} → {wanted.pattern}"
        gap = known.bound - wanted.bound
        if known != wanted and (gap == 0 or (gap > 0 and not wanted.is_exact)):
            yield f"{known.name}-is-{wanted.name}", f"(x:entity) → {implication.format('x')}"
        if gap >= -1 and "outnumber" in predicates:
            yield (
                f"over-{known.name}-is-{wanted.name}",
                f"(x:entity) → (y:entity) → outnumber(y,x) → {implication.format('y')}",
            )


def opposites(scales: Iterable[tuple[str, str]], predicates: Container[str]) -> Axioms:
    if not any(name in predicates for name in ("more", "as_much", "for_a")):
        return
    for high, low in scales:
        if high in predicates and low in predicates:
            for one, other in (high, low), (low, high):
                yield (
                    f"{one}-opposes-{other}",
                    f"opposite(λx.{atom(one, 'x')},λx.{atom(other, 'x')})",
                )
