"""The bidirectional type checker.

There are two sorts, `type : kind`. A Π has the sort of its body, and a Σ the larger of its two.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ndts.dts.linear import LawError, check_law
from ndts.dts.normalise import (
    Closure,
    Environment,
    Formed,
    Fresh,
    Quantified,
    Value,
    apply,
    convertible,
    evaluate,
    project,
    quote,
)
from ndts.dts.printer import show
from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    KIND,
    NUMBER,
    TOP,
    TYPE,
    UNIT,
    Absurd,
    App,
    AtMost,
    Case,
    Const,
    Eq,
    Inj,
    Lam,
    Less,
    Linear,
    Numeral,
    Pair,
    Pi,
    Plus,
    Primitive,
    Proj,
    Refl,
    Side,
    Sigma,
    Sum,
    Term,
    Times,
    Transport,
    Underspecified,
    Var,
    definitions,
    predication,
)


class TypeCheckError(ValueError):
    """A term has no type, or not the expected one."""


@dataclass(slots=True)
class Context:
    """The variables in scope, innermost first."""

    values: Environment = ()
    types: tuple[Value, ...] = ()
    names: tuple[str, ...] = ()

    def bind(self, name: str, type_: Value, value: Value | None = None) -> "Context":
        value = value or Fresh(len(self.values))
        return Context((value, *self.values), (type_, *self.types), (name, *self.names))

    def evaluate(self, term: Term) -> Value:
        return evaluate(term, self.values)

    def show(self, term: Term) -> str:
        level = len(self.names)
        return show(term, [name or f"v{level - index}" for index, name in enumerate(self.names)])

    def show_value(self, value: Value) -> str:
        return self.show(quote(value, len(self.values)))


def arrow(domain: Value, result: Value) -> Value:
    return Quantified(Pi, domain, lambda _: result)


class Checker:
    """The typing rules, over a signature that gives each constant's type as a value."""

    def __init__(self, signature: Mapping[str, Value]) -> None:
        self.signature = dict(signature)
        self.checks_proof = False

    def check(self, context: Context, term: Term, expected: Value) -> None:
        # Most terms are variables that have the very type that is expected.
        if type(term) is Var and 0 <= term.index < len(context.types):
            if context.types[term.index] is expected:
                return
        elif type(term) is App and type(term.function) is Lam:
            context, term = self._definitions(context, term)
        if type(term) is Lam and type(expected) is Quantified and expected.former is Pi:
            inner = context.bind(term.hint, expected.domain)
            self.check(inner, term.body, expected.body(inner.values[0]))
        elif type(term) is Pair and type(expected) is Quantified and expected.former is Sigma:
            self.check(context, term.first, expected.domain)
            self.check(context, term.second, expected.body(context.evaluate(term.first)))
        elif type(term) is Inj and type(expected) is Formed and expected.former is Sum:
            self.check(context, term.value, expected.parts[term.side - 1])
        elif not convertible(inferred := self.infer(context, term), expected, len(context.values)):
            raise self._mismatch(context, term, context.show_value(expected), inferred)

    def infer(self, context: Context, term: Term) -> Value:
        if type(term) is App:
            if type(function := term.function) is Lam:
                return self.infer(*self._definitions(context, term))
            domain, result = self._as_binder(context, function, self.infer(context, function), Pi)
            self.check(context, term.argument, domain)
            return result(context.evaluate(term.argument))
        if type(term) is Var and 0 <= term.index < len(context.types):
            return context.types[term.index]
        if type(term) is Const:
            if term.name not in self.signature:
                raise TypeCheckError(f"the constant {term.name} is not in the signature")
            return self.signature[term.name]
        if type(term) is Sigma or type(term) is Pi:
            domain_sort = self.sort(context, term.domain)
            body_sort = self.sort(context.bind(term.hint, context.evaluate(term.domain)), term.body)
            return KIND if type(term) is Sigma and domain_sort is KIND else body_sort
        match term:
            case Primitive() if term is not KIND:
                return KIND if term is TYPE else TOP if term is UNIT else TYPE
            case Proj():
                return self._projection(context, term)[0]
            case Underspecified(type_):
                if self.checks_proof:
                    raise TypeCheckError(
                        f"an underspecified term is no proof: {context.show(term)}"
                    )
                return self._small_type(context, type_)
            case Pair(first, second):
                types = self.infer(context, first), self.infer(context, second)
                if KIND in types:
                    raise TypeCheckError(f"a pair cannot hold a kind: {context.show(term)}")
                return Quantified(Sigma, types[0], lambda _: types[1])
            case Sum(left, right):
                self.check(context, left, TYPE)
                self.check(context, right, TYPE)
                return TYPE
            case Eq(type_, left, right):
                domain = self._small_type(context, type_)
                self.check(context, left, domain)
                self.check(context, right, domain)
                return TYPE
            case Refl(type_, witness):
                domain = self._small_type(context, type_)
                self.check(context, witness, domain)
                value = context.evaluate(witness)
                return Formed(Eq, (domain, value, value))
            case Case():
                return self._infer_case(context, term)
            case Transport(motive, path, proof):
                domain, source, target = self._infer_formed(context, path, Eq)
                family = self._family(context, motive, domain)
                self.check(context, proof, apply(family, source))
                return apply(family, target)
            case Absurd(type_, proof):
                self.check(context, proof, BOTTOM)
                return self._small_type(context, type_)
            case Numeral():
                return NUMBER
            case Plus() | Times() | Less() | AtMost():
                self.check(context, term.left, NUMBER)
                self.check(context, term.right, NUMBER)
                return TYPE if isinstance(term, Less | AtMost) else NUMBER
            case Linear(law, weights):
                proved = self._small_type(context, law)
                try:
                    check_law(law, weights)
                except LawError as error:
                    raise TypeCheckError(f"{context.show(term)}: {error}") from error
                return proved
            case Var():
                raise TypeCheckError("a variable is not bound")
        raise TypeCheckError(f"no type can be inferred for {context.show(term)}")

    def sort(self, context: Context, term: Term) -> Value:
        """`type` or `kind`, for a term that is a type or a kind."""
        inferred = self.infer(context, term)
        if inferred is not TYPE and inferred is not KIND:
            raise self._mismatch(context, term, "type", inferred)
        return inferred

    def _projection(self, context: Context, term: Term) -> tuple[Value, Value]:
        """The type and the value, together, so that a long chain is evaluated only once."""
        if not isinstance(term, Proj):
            return self.infer(context, term), context.evaluate(term)
        type_, pair = self._projection(context, term.pair)
        domain, result = self._as_binder(context, term.pair, type_, Sigma)
        first = project(1, pair)
        return (domain, first) if term.side == 1 else (result(first), project(2, pair))

    def _definitions(self, context: Context, term: Term) -> tuple[Context, Term]:
        values, body = definitions(term)
        for name, value in values:
            if (type_ := self.infer(context, value)) is KIND:
                raise TypeCheckError(f"the kind {context.show(value)} cannot be an argument")
            context = context.bind(name, type_, context.evaluate(value))
        return context, body

    def _small_type(self, context: Context, term: Term) -> Value:
        self.check(context, term, TYPE)
        return context.evaluate(term)

    def _family(self, context: Context, motive: Term, domain: Value) -> Value:
        self.check(context, motive, arrow(domain, TYPE))
        return context.evaluate(motive)

    def _infer_case(self, context: Context, term: Case) -> Value:
        sides = self._infer_formed(context, term.subject, Sum)
        family = self._family(context, term.motive, Formed(Sum, sides))

        def branch_type(side: Side) -> Value:
            return Quantified(
                Pi, sides[side - 1], lambda payload: apply(family, Formed(Inj, (payload,), side))
            )

        self.check(context, term.left, branch_type(1))
        self.check(context, term.right, branch_type(2))
        return apply(family, context.evaluate(term.subject))

    def _as_binder(
        self, context: Context, term: Term, inferred: Value, former: type
    ) -> tuple[Value, Closure]:
        if not isinstance(inferred, Quantified) or inferred.former is not former:
            raise self._mismatch(context, term, f"a {former.__name__} type", inferred)
        return inferred.domain, inferred.body

    def _infer_formed(self, context: Context, term: Term, former: type) -> tuple[Value, ...]:
        inferred = self.infer(context, term)
        if not isinstance(inferred, Formed) or inferred.former is not former:
            raise self._mismatch(context, term, f"a type formed by {former.__name__}", inferred)
        return inferred.parts

    @staticmethod
    def _mismatch(context: Context, term: Term, expected: str, inferred: Value) -> TypeCheckError:
        return TypeCheckError(
            f"{context.show(term)}: expected {expected}, inferred {context.show_value(inferred)}"
        )


class _DeclaringChecker(Checker):
    """Gives each unknown constant the simple type that its first use needs, but to no proof."""

    def __init__(self, applied_argument: Value = TYPE) -> None:
        super().__init__({})
        self.applied_argument = applied_argument

    def check(self, context: Context, term: Term, expected: Value) -> None:
        self._declare(context, term, expected)
        super().check(context, term, expected)

    def sort(self, context: Context, term: Term) -> Value:
        self._declare(context, term, TYPE)
        return super().sort(context, term)

    def _declare(self, context: Context, term: Term, result: Value) -> None:
        if type(term) is not App and type(term) is not Const:
            return
        head, arguments = predication(term)
        if not isinstance(head, Const) or head.name in self.signature or _is_proposition(result):
            return
        for argument in arguments:
            result = arrow(self._argument_type(context, argument), result)
        self.signature.setdefault(head.name, result)

    def _argument_type(self, context: Context, argument: Term) -> Value:
        if isinstance(argument, Lam):
            body = self._argument_type(context.bind(argument.hint, ENTITY), argument.body)
            return arrow(ENTITY, body)
        self._declare(
            context, argument, self.applied_argument if isinstance(argument, App) else ENTITY
        )
        return self.infer(context, argument)


def _is_proposition(type_: Value) -> bool:
    """A constant of such a type would be an axiom, which only a signature may give."""
    while isinstance(type_, Quantified) and type_.former is Pi:
        type_ = type_.body(Fresh(-1))
    return not (type_ is TYPE or type_ is ENTITY or type_ is EVENT or type_ is NUMBER)


def _checker(signature: Mapping[str, Term] | None) -> Checker:
    if signature is None:
        return _DeclaringChecker()
    checker, values = Checker({}), dict[int, Value]()
    for name, type_ in list(signature.items()):
        # Most constants of a problem share the few objects that are their types.
        if id(type_) not in values:
            checker.sort(Context(), type_)
            values[id(type_)] = evaluate(type_)
        checker.signature[name] = values[id(type_)]
    return checker


def check(term: Term, expected: Term = TYPE, signature: Mapping[str, Term] | None = None) -> None:
    """Raise `TypeCheckError` unless the closed `term` has the type `expected`.

    A constant's type may mention the constants before it. Without a signature, each constant gets
    the type of its first use: a bare argument is an entity and an applied one a proposition.
    A meaning may hold an `@`, and a proof may not.
    """
    checker = _checker(signature)
    if expected is not KIND:
        checker.sort(Context(), expected)
        checker.checks_proof = _is_proposition(evaluate(expected))
    checker.check(Context(), term, evaluate(expected))


def infer(term: Term, signature: Mapping[str, Term]) -> Term:
    """The type of a closed term, in normal form."""
    return quote(_checker(signature).infer(Context(), term))


def infer_signature(term: Term, expected: Term = TYPE, functions: bool = False) -> dict[str, Term]:
    """Check as `check` does without a signature, and give the types that the constants got.

    With `functions`, an applied argument is an entity, as in first-order logic.
    """
    checker = _DeclaringChecker(ENTITY if functions else TYPE)
    checker.check(Context(), term, evaluate(expected))
    return {name: quote(type_) for name, type_ in checker.signature.items()}
