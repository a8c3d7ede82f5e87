"""Which conclusions could help to close a branch at all."""

from collections.abc import Callable, Iterator

from ndts.dts.terms import BOTTOM, Pi, Sum
from ndts.inference.search.context import Context
from ndts.inference.search.patterns import Type
from ndts.inference.words import Survey
from ndts.logic.database import SAME


def usefulness(context: Context) -> Callable[[Type], bool]:
    """A test of whether a conclusion states an atom that could lead to a goal or to ⊥."""
    needed: dict[str, None] = {}
    by_conclusion: dict[str, list[Type]] = {}
    types = [rule.type for rule in context.rules if rule.type]
    for type_ in types:
        stated = list(_stated(type_.conclusion))
        for predicate in stated:
            by_conclusion.setdefault(predicate, []).append(type_)
    types = by_conclusion.pop(SAME, []) + [c.sum[0] for c in context.agenda if c.sum]
    types += [rule.goal.type for rule in context.rules if rule.goal]
    for type_ in types:
        for word in Survey(type_.term).words:
            needed[word] = None
            types += by_conclusion.pop(word, ())
    known: dict[Type, bool] = {}

    def is_useful(conclusion: Type) -> bool:
        if conclusion not in known:
            known[conclusion] = any(p is SAME or p in needed for p in _stated(conclusion))
        return known[conclusion]

    return is_useful


def _stated(type_: Type) -> Iterator[str]:
    """Its atoms' predicates, and `=` for anything that always counts: an equation, a rule or ⊥."""
    if type_.term is BOTTOM or isinstance(type_.term, Pi):
        yield SAME
    elif isinstance(type_.term, Sum):
        for side in type_.sides:
            yield from _stated(side)
    else:
        for symbol, _ in type_.pattern.atoms:
            yield symbol if isinstance(symbol, str) and symbol not in type_.free else SAME
        for _, part in type_.pattern.others:
            yield from _stated(part) if part.term != type_.term else [SAME]
