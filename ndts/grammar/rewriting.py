"""What the rewritings of finished meanings share."""

from collections.abc import Sequence
from typing import Any

from ndts.dts.terms import (
    ENTITY,
    Eq,
    Inj,
    Lam,
    Pi,
    Proj,
    Sigma,
    Term,
    Underspecified,
    Var,
)


def description(term: Term) -> Lam | None:
    """`N`, if the term is the `x = π1(@((y:entity) × N(y)))` that follows a definite's binder."""
    match term:
        case Eq(_, Var(0), Proj(1, Underspecified(Sigma(sort, body)))) if sort is ENTITY:
            return Lam(body)
    return None


def arity(definition: Term) -> int:
    return 1 + arity(definition.body) if isinstance(definition, Lam) else 0


def with_parts(term: Term, new: Sequence[Term]) -> Term:
    """The term with other direct subterms."""
    former: Any = type(term)
    fields: list[Any] = [term.side, *new] if isinstance(term, Proj | Inj) else list(new)
    hint = [term.hint] if isinstance(term, Sigma | Pi | Lam) else []
    return former(*fields, *hint) if new else term
