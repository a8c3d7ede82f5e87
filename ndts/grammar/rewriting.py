"""What the rewritings of finished meanings share."""

from ndts.dts.terms import (
    ENTITY,
    Eq,
    Lam,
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
