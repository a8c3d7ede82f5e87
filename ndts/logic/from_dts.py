"""A DTS type as a formula: Σ is ∃ or ∧, Π is ∀ or →, and `entity` and `event` are one domain."""

from dataclasses import dataclass, field
from itertools import count

from ndts.dts import terms
from ndts.dts.normalise import (
    Applied,
    Formed,
    Function,
    Quantified,
    Value,
    evaluate,
    project,
    quote,
    refuted,
)
from ndts.dts.terms import BOTTOM, ENTITY, EVENT, TOP, Const, Term
from ndts.logic.formula import (
    FALSE,
    TRUTH_VALUES,
    All,
    Equal,
    Exists,
    Formula,
    FormulaError,
    Implies,
    Lambda,
    Not,
    apply,
    bind,
    conjoin,
    disjoin,
)
from ndts.logic.normal_forms import canonical_variables

_PROOF = Const("\0")
_TYPE_FORMERS = (terms.Sum, terms.Eq)


def from_dts(meaning: Term) -> Formula:
    """The formula of a closed, well-typed type.

    Each distinct `@A` is accommodated: `A` is asserted in the outermost scope that binds all its
    variables. A proposition or a λ as an argument stays one. `FormulaError` says why any other
    higher-order type has no formula.
    """
    return canonical_variables(_Translation().closed(evaluate(meaning), 0))


def _is_anaphor(value: Value) -> bool:
    inner = value.parts[0] if isinstance(value, Formed) and value.former is terms.Proj else None
    return isinstance(inner, Formed) and inner.former is terms.Underspecified


def _definite(type_: Quantified) -> Value | None:
    """The `@` term of a type that starts `(x:entity) × x = π1(@A)`, where `A` has no `x`."""
    if type_.domain is not ENTITY:
        return None
    body = type_.body(probe := Const("\0probe"))
    if isinstance(body, Quantified) and body.former is terms.Sigma:
        body = body.domain
    if not isinstance(body, Formed) or body.former is not terms.Eq:
        return None
    _, left, right = body.parts
    is_definite = left is probe and _is_anaphor(right)
    return right if is_definite and probe.name not in terms.constants(quote(right)) else None


@dataclass(slots=True)
class _Scope:
    """Variables and their conditions. It stays open, as a presupposition may still land in it."""

    depth: int
    variables: list[str] = field(default_factory=list)
    conditions: list[Formula] = field(default_factory=list)

    def formula(self) -> Formula:
        return bind(Exists, self.variables, conjoin(self.conditions))


class _Translation:
    """Opens types as `ndts.dts.facts` does. A witness is a constant that `self.homes` knows."""

    def __init__(self) -> None:
        self.root = _Scope(0)
        self.homes: dict[str, _Scope] = {}
        self.presupposed: dict[Term | int, tuple[Value, Value]] = {}
        self.numbers = count()

    def closed(self, type_: Value, depth: int) -> Formula:
        scope = _Scope(depth) if depth else self.root
        self.assume(type_, scope)
        return scope.formula()

    def witness(self, letter: str, scope: _Scope) -> Const:
        name = f"{letter}\0{next(self.numbers)}"
        self.homes[name] = scope
        return Const(name)

    def assume(self, type_: Value, scope: _Scope) -> Value:
        """Add to the scope what a proof of `type_` gives, and return such a proof."""
        if type_ is ENTITY or type_ is EVENT:
            individual = self.witness("x" if type_ is ENTITY else "e", scope)
            scope.variables.append(individual.name)
            return individual
        if isinstance(type_, Quantified) and type_.former is terms.Sigma:
            definite = _definite(type_)
            first = self.resolve(definite) if definite else self.assume(type_.domain, scope)
            return Formed(terms.Pair, (first, self.assume(type_.body(first), scope)))
        if type_ is not TOP and not self.is_definition(type_):
            condition = self.condition(type_, scope)
            scope.conditions.append(condition)
        return _PROOF

    def is_definition(self, type_: Value) -> bool:
        """Whether it only says of a definite's referent that it is that referent."""
        if not isinstance(type_, Formed) or type_.former is not terms.Eq:
            return False
        _, left, right = type_.parts
        return _is_anaphor(right) and self.resolve(right) is left

    def condition(self, type_: Value, scope: _Scope) -> Formula:
        if type_ is BOTTOM:
            return FALSE
        if isinstance(type_, Quantified):
            return self.conditional(type_, scope.depth + 1)
        if isinstance(type_, Formed) and type_.former is terms.Sum:
            return disjoin([self.closed(side, scope.depth + 1) for side in type_.parts])
        if isinstance(type_, Formed) and type_.former is terms.Eq:
            return Equal(*[self.argument(side, scope) for side in type_.parts[1:]])
        if isinstance(type_, Const) and type_.name in TRUTH_VALUES:
            raise FormulaError(f"the constant {type_.name} would be read as a truth value")
        if isinstance(type_, Applied | Const):
            return self.argument(type_, scope)
        raise FormulaError("the type is higher-order: it ranges over types, predicates or proofs")

    def conditional(self, type_: Quantified, depth: int) -> Formula:
        restrictor, consequent = _Scope(depth), _Scope(depth)
        body = type_.body(self.assume(type_.domain, restrictor))
        # Curried Πs share one restrictor, but a negation is the consequent.
        while isinstance(body, Quantified) and body.former is terms.Pi and body.body is not refuted:
            body = body.body(self.assume(body.domain, restrictor))
        if body is BOTTOM:
            return Not(restrictor.formula())
        # "Every man loves his mother" presupposes the mother of men only.
        self.homes.update(dict.fromkeys(restrictor.variables, consequent))
        self.assume(body, consequent)
        result = consequent.formula()
        if restrictor.conditions:
            result = Implies(conjoin(restrictor.conditions), result)
        return bind(All, restrictor.variables, result)

    def argument(self, value: Value, scope: _Scope) -> Formula:
        value = self.resolve(value)
        if isinstance(value, Const) and value is not _PROOF:
            return value.name
        if isinstance(value, Applied):
            arguments = []
            while isinstance(value, Applied):
                arguments.append(self.argument(value.argument, scope))
                value = value.function
            return apply(self.argument(value, scope), *arguments)
        if isinstance(value, Function):
            inner = _Scope(scope.depth + 1)
            variable = self.witness("x", inner)
            body = self.argument(value.call(variable), inner)
            inner.conditions.append(body)
            return Lambda(variable.name, inner.formula())
        if value is _PROOF or (isinstance(value, Formed) and value.former not in _TYPE_FORMERS):
            raise FormulaError("the type depends on a proof or a pair, which no formula can name")
        return self.closed(value, scope.depth + 1)

    def resolve(self, value: Value) -> Value:
        if isinstance(value, Formed) and value.former is terms.Proj and value.side:
            return project(value.side, self.resolve(value.parts[0]))
        if not isinstance(value, Formed) or value.former is not terms.Underspecified:
            return value
        type_ = quote(value.parts[0])
        # A bare `@entity` says nothing that would make two of them the same.
        key = id(value) if type_ is ENTITY or type_ is EVENT else type_
        if key not in self.presupposed:
            homes = [self.homes[name] for name in terms.constants(type_) if name in self.homes]
            home = max(homes, key=lambda scope: scope.depth, default=self.root)
            self.presupposed[key] = value, self.assume(value.parts[0], home)
        return self.presupposed[key][1]
