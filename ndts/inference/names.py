"""Terms with named binders, in which the search builds its proofs.

A placeholder is a constant whose name no user can write. A binder whose hint is a placeholder binds
it, so nothing is ever shifted; `close` turns the result into a term of the kernel.
"""

from collections.abc import Callable, Mapping
from itertools import count

from ndts.dts.terms import Const, Lam, Pi, Sigma, Term, Var, parts, with_parts

_MARK = "\0"
_numbers = count()
# A proof shares its lemmas and a term does not, so a small proof can be a huge term.
MAX_PROOF_SIZE = 200_000


class BudgetSpentError(Exception):
    """The search has used all the steps that it was given."""


def placeholder() -> Const:
    return Const(f"{_MARK}{next(_numbers)}")


def is_placeholder(name: str) -> bool:
    return name.startswith(_MARK)


def rename(term: Term, replace: Callable[[Const], Term]) -> Term:
    """Put a term with no free variable in place of each constant."""
    if type(term) is Const:
        return replace(term)
    return with_parts(term, [rename(part, replace) for part in parts(term)])


def substitute(term: Term, values: Mapping[str, Term | None]) -> Term:
    return rename(term, lambda constant: values.get(constant.name) or constant)


def close(term: Term, definitions: Mapping[str, Term]) -> Term:
    """Write out each defined placeholder, and turn each bound one into a variable."""
    size = 0

    def closed(part: Term, levels: dict[str, int], level: int) -> Term:
        nonlocal size
        if (size := size + 1) > MAX_PROOF_SIZE:
            raise BudgetSpentError
        match part:
            case Const(name) if name in levels:
                return Var(level - levels[name] - 1)
            case Const(name):
                return closed(definitions[name], levels, level) if name in definitions else part
            case Lam(body, hint):
                return Lam(closed(body, bound(levels, hint, level), level + 1))
            case Sigma(domain, body, hint) | Pi(domain, body, hint):
                inner = closed(body, bound(levels, hint, level), level + 1)
                return type(part)(closed(domain, levels, level), inner)
        return with_parts(part, [closed(each, levels, level) for each in parts(part)])

    def bound(levels: dict[str, int], hint: str, level: int) -> dict[str, int]:
        return {**levels, hint: level} if is_placeholder(hint) else levels

    return closed(term, {}, 0)
