"""Terms with named binders, in which the search builds its proofs.

A placeholder is a constant whose name no user can write. A binder whose hint is a placeholder binds
it, so nothing is ever shifted; `close` turns the result into a term of the kernel.
"""

from collections.abc import Callable, Mapping
from itertools import count

from ndts.dts.terms import App, Const, Lam, Pi, Sigma, Term, Var, parts, with_parts

_MARK = "\0"
_numbers = count()


def placeholder() -> Const:
    return Const(f"{_MARK}{next(_numbers)}")


def is_placeholder(name: str) -> bool:
    return name.startswith(_MARK)


def rename(term: Term, replace: Callable[[Const], Term]) -> Term:
    """Put a term with no free variable in place of each constant."""
    if type(term) is Const:
        return replace(term)
    if type(term) is App:
        return App(rename(term.function, replace), rename(term.argument, replace))
    return with_parts(term, [rename(part, replace) for part in parts(term)])


def substitute(term: Term, values: Mapping[str, Term | None]) -> Term:
    return rename(term, lambda constant: values.get(constant.name) or constant)


def close(term: Term, definition: Callable[[str], Term | None] = lambda _: None) -> Term:
    """Write out each placeholder that has a definition, and turn each bound one into a variable."""
    levels: dict[str, int] = {}

    def closed(part: Term, level: int) -> Term:
        match part:
            case Const(name) if name in levels:
                return Var(level - levels[name] - 1)
            case Const(name):
                return closed(value, level) if (value := definition(name)) else part
            case Sigma(domain, body, hint) | Pi(domain, body, hint):
                return type(part)(closed(domain, level), inside(body, hint, level))
            case Lam(body, hint):
                return Lam(inside(body, hint, level))
        return with_parts(part, [closed(each, level) for each in parts(part)])

    def inside(body: Term, hint: str, level: int) -> Term:
        if is_placeholder(hint):
            levels[hint] = level
        return closed(body, level + 1)

    return closed(term, 0)
