"""A formula as a DTS type."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from ndts.dts import TypeCheckError, terms
from ndts.dts.terms import BOTTOM, ENTITY, EVENT, TOP, Const, Term, Var
from ndts.dts.typecheck import infer_signature
from ndts.logic.formula import (
    MAX_DEPTH,
    TRUTH_VALUES,
    All,
    And,
    Apply,
    Binary,
    Equal,
    Exists,
    Formula,
    FormulaError,
    Iff,
    Implies,
    Junction,
    Lambda,
    LimitError,
    Not,
    Or,
    apply,
    bind,
    conjoin,
    join,
    map_parts,
)
from ndts.logic.normal_forms import beta_reduce

MAX_SIZE = 20_000


def to_dts(
    formula: Formula,
    events: bool = True,
    roles_as_relations: bool = False,
    functions_first: bool = False,
) -> Term:
    """The type of a formula, accepted by the kernel. A free variable is a constant.

    With `events`, variables named `e…` have the type `event`, unless the formula uses events and
    entities alike. `roles_as_relations` writes `subj(e) = x` as `subj(e,x)`, which is weaker: it
    no longer says that an event has one subject. In `P(f(x))`, `f(x)` is a proposition where it can
    be one, and with `functions_first` an entity where it can be one; the type then needs
    the signature that `infer_signature` gives with `functions`.
    """
    formula = beta_reduce(formula)
    attempts = [(events, False), (False, False), (False, True)]
    for with_events, has_functions in reversed(attempts) if functions_first else attempts:
        is_named = has_functions and not functions_first
        attempt = _name_function_terms(formula) if is_named else formula
        term = _Translation(with_events, roles_as_relations).term(attempt, [], 0)
        try:
            infer_signature(term, functions=has_functions and functions_first)
        except TypeCheckError as error:
            failure = error
        else:
            return term
    raise FormulaError(f"the formula has no DTS type: {failure}")


def _name_function_terms(formula: Formula) -> Formula:
    """`P(f(x))` as `exists y.(f(x) = y & P(y))`, as the kernel takes `f(x)` there for a type."""
    numbers = count()

    def rewrite(part: Formula) -> Formula:
        variables, equations = list[str](), list[Formula]()

        def named(term: Formula) -> Formula:
            if not isinstance(term, Apply):
                return term
            variables.append(variable := f"x\0{next(numbers)}")
            equations.append(Equal(map_parts(named, term), variable))
            return variable

        if not isinstance(part, Apply | Equal):
            return map_parts(rewrite, part)
        atom = map_parts(named, part)
        return bind(Exists, variables, conjoin([*equations, atom]))

    return rewrite(formula)


@dataclass(slots=True)
class _Translation:
    events: bool
    roles_as_relations: bool
    size: int = 0

    def term(self, formula: Formula, scope: Sequence[str | None], depth: int) -> Term:
        """`scope` lists the binders, innermost first; that of a proof is `None`."""
        self.size += 1
        if (depth := depth + 1) > MAX_DEPTH or self.size > MAX_SIZE:
            raise LimitError(f"the type has over {MAX_SIZE:,} parts or {MAX_DEPTH} levels")
        match formula:
            case str() if formula in scope:
                return Var(scope.index(formula))
            case str() if formula in TRUTH_VALUES:
                return TOP if TRUTH_VALUES[formula] else BOTTOM
            case str():
                return Const(formula)
            case Apply(function, arguments):
                inner = depth + len(arguments) - 1
                return terms.predicate(
                    *[self.term(part, scope, inner) for part in (function, *arguments)]
                )
            case Not(Iff(one, other)):
                # As a sum, an exclusive `or` can be split without classical logic.
                sides = conjoin([one, Not(other)]), conjoin([Not(one), other])
                return self.term(Or(sides), scope, depth)
            case Not(body):
                return terms.negation(self.term(body, scope, depth))
            case Junction((first, *others)):
                rest = join(type(formula), others)
                left = self.term(first, scope, depth)
                if isinstance(formula, And):
                    return terms.Sigma(left, self.term(rest, [None, *scope], depth))
                return terms.Sum(left, self.term(rest, scope, depth))
            case Binary():
                return self.binary(formula, scope, depth)
            case Lambda(variable, body):
                return terms.Lam(self.term(body, [variable, *scope], depth), variable)
            case Exists(variable, body) | All(variable, body):
                former = terms.Sigma if isinstance(formula, Exists) else terms.Pi
                body_term = self.term(body, [variable, *scope], depth)
                return former(self.sort(variable), body_term, variable)
        raise FormulaError("DTS has no term for iota")

    def binary(self, formula: Binary, scope: Sequence[str | None], depth: int) -> Term:
        left, right = formula.left, formula.right
        if isinstance(formula, Iff):
            return self.term(And((Implies(left, right), Implies(right, left))), scope, depth)
        if not isinstance(formula, Equal):
            return terms.Pi(self.term(left, scope, depth), self.term(right, [None, *scope], depth))
        if self.roles_as_relations and isinstance(left, Apply) != isinstance(right, Apply):
            role, bearer = (left, right) if isinstance(left, Apply) else (right, left)
            return self.term(apply(role, bearer), scope, depth)
        variables = [side for side in (left, right) if isinstance(side, str) and side in scope]
        sort = self.sort(variables[0]) if variables else ENTITY
        return terms.Eq(sort, self.term(left, scope, depth), self.term(right, scope, depth))

    def sort(self, variable: str) -> Term:
        return EVENT if self.events and variable[0] == "e" else ENTITY
