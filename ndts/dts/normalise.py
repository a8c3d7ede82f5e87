"""Normalisation by evaluation: terms become values, and values are read back as normal forms."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from ndts.dts.terms import (
    BOTTOM,
    App,
    Case,
    Const,
    Inj,
    Lam,
    Numeral,
    Pair,
    Pi,
    Primitive,
    Proj,
    Refl,
    Side,
    Sigma,
    Term,
    Transport,
    Var,
    definitions,
    parts,
)


@dataclass(slots=True)
class Fresh:
    """A variable, counted from the outermost binder so that it never needs shifting."""

    level: int


@dataclass(slots=True)
class Function:
    call: "Closure"
    hint: str = ""


@dataclass(slots=True)
class Quantified:
    """A Π or Σ type."""

    former: type[Pi] | type[Sigma]
    domain: "Value"
    body: "Closure"
    hint: str = ""


@dataclass(slots=True)
class Applied:
    """An application whose function is not a λ."""

    function: "Value"
    argument: "Value"


@dataclass(slots=True)
class Formed:
    """Any other term that binds nothing and cannot be reduced."""

    former: type
    parts: tuple["Value", ...]
    side: Side | None = None


Value: TypeAlias = Primitive | Const | Numeral | Fresh | Function | Quantified | Applied | Formed
Closure: TypeAlias = Callable[[Value], Value]
Environment: TypeAlias = tuple[Value, ...]  # innermost variable first
_CONSTANTS = (Const, Primitive, Numeral)


def refuted(_: Value) -> Value:
    """The body of every negation; being one object, it lets us spot ¬ without a call."""
    return BOTTOM


def evaluate(term: Term, environment: Environment = ()) -> Value:
    if type(term) is Var:
        return environment[term.index]
    if type(term) is Const or type(term) is Primitive:
        return term
    if type(term) is App:
        if type(term.function) is not Lam:
            return apply(evaluate(term.function, environment), evaluate(term.argument, environment))
        lemmas, term = definitions(term)
        for _, lemma in lemmas:
            environment = (evaluate(lemma, environment), *environment)
        return evaluate(term, environment)
    if type(term) is Sigma or type(term) is Pi:
        body = refuted if term.body is BOTTOM else _close(term.body, environment)
        return Quantified(type(term), evaluate(term.domain, environment), body, term.hint)
    if type(term) is Lam:
        return Function(_close(term.body, environment), term.hint)
    if type(term) is Proj:
        return project(term.side, evaluate(term.pair, environment))
    if type(term) is Numeral:
        return term
    values = tuple([evaluate(part, environment) for part in parts(term)])
    match term, values:
        case Case(), (_, Formed(former, (payload,), side), left, right) if former is Inj:
            return apply(left if side == 1 else right, payload)
        case Transport(), (_, Formed(former), proof) if former is Refl:
            return proof
    return Formed(type(term), values, term.side if isinstance(term, Inj) else None)


def _close(body: Term, environment: Environment) -> Closure:
    return lambda value: evaluate(body, (value, *environment))


def apply(function: Value, argument: Value) -> Value:
    if type(function) is Function:
        return function.call(argument)
    return Applied(function, argument)


def project(side: Side, pair: Value) -> Value:
    if isinstance(pair, Formed) and pair.former is Pair:
        return pair.parts[side - 1]
    return Formed(Proj, (pair,), side)


def quote(value: Value, level: int = 0) -> Term:
    """The normal form of a value that lies under `level` binders."""
    return read_back(value, level, quote)


def read_back(value: Value, level: int, read_part: Callable[[Value, int], Term]) -> Term:
    """One step of `quote`, which leaves the parts to `read_part`."""
    if isinstance(value, Applied):
        return App(read_part(value.function, level), read_part(value.argument, level))
    if isinstance(value, Fresh):
        return Var(level - value.level - 1)
    if isinstance(value, Quantified):
        body = read_part(value.body(Fresh(level)), level + 1)
        return value.former(read_part(value.domain, level), body, value.hint)
    if isinstance(value, _CONSTANTS):
        return value
    if isinstance(value, Function):
        return Lam(read_part(value.call(Fresh(level)), level + 1), value.hint)
    fields: list[Any] = [value.side] if value.side else []
    term: Term = value.former(*fields, *[read_part(part, level) for part in value.parts])
    return term


def convertible(left: Value, right: Value, level: int = 0) -> bool:
    """Definitional equality: β, with η for functions and pairs."""
    if left is right:
        return True
    fresh = Fresh(level)
    match left, right:
        case (Function(), _) | (_, Function()):
            return convertible(apply(left, fresh), apply(right, fresh), level + 1)
        case _ if _is_pair(left) or _is_pair(right):
            return convertible(project(1, left), project(1, right), level) and convertible(
                project(2, left), project(2, right), level
            )
        case Applied() as one, Applied() as other:
            return convertible(one.function, other.function, level) and convertible(
                one.argument, other.argument, level
            )
        case Quantified() as one, Quantified() as other:
            return (
                one.former is other.former
                and convertible(one.domain, other.domain, level)
                and convertible(one.body(fresh), other.body(fresh), level + 1)
            )
        case Formed() as one, Formed() as other:
            return (one.former, one.side) == (other.former, other.side) and all(
                convertible(*pair, level) for pair in zip(one.parts, other.parts, strict=True)
            )
    return left == right


def _is_pair(value: Value) -> bool:
    return isinstance(value, Formed) and value.former is Pair


def normalise(term: Term) -> Term:
    """The β-normal form of a closed, well-typed term. An ill-typed one may have none.

    >>> normalise(App(Lam(Var(0)), Const("太郎")))
    Const(name='太郎')
    """
    return quote(evaluate(term))
