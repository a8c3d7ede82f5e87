"""A checked proof as numbered steps of natural deduction, for reading."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ndts.dts import Term, show
from ndts.dts.normalise import Formed, Quantified, Value, apply, evaluate, project, quote
from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    NUMBER,
    TOP,
    UNIT,
    Absurd,
    App,
    Case,
    Const,
    Eq,
    Inj,
    Lam,
    Linear,
    Pair,
    Proj,
    Refl,
    Sigma,
    Transport,
    Var,
    application,
    definitions,
    free_indices,
)
from ndts.inference.blocks import is_sort
from ndts.inference.names import substitute
from ndts.inference.proof import POSTULATE, PREMISE, Proof

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_LETTERS: dict[Term, str] = {ENTITY: "a", EVENT: "e", NUMBER: "n"}
# How each rule is put in words, with the step that it works on and then the others.
_REASONS = {
    "hypothesis": "suppose",
    "ΣE": "part of {0}",
    "ΣI": "from {all}",
    "ΠE": "{0} applied to {rest}",
    "ΠI": "from {all}, discharged",
    "+I": "from {0}",
    "+E": "by cases on {0}, with {rest}",
    "=E": "{rest} rewritten by {0}",
    "=I": "itself",
    "⊥E": "from the contradiction {0}",
    "⊤I": "trivial",
    "arithmetic": "by arithmetic from {all}",
}


class _Proved(NamedTuple):
    """A term's type and value. It has been shown in `step`, or is that `part` of what has."""

    type: Value
    value: Value
    step: int = 0
    part: tuple[int, ...] = ()


def proof_steps(proof: Proof) -> list[dict[str, Any]]:
    """Each has a `number`, a `statement`, a `rule`, the steps that it is `from`, and a `reason`.

    `depth` counts the suppositions around it, and what is given also has its `name`. A run of the
    same rule is one step. The individuals that a proof picks are called a₁, a₂… and e₁, e₂…
    """
    writer = _Steps(proof)
    writer.check(proof.term, writer.evaluate(proof.type, ()), ())
    return writer.steps


def individual_name(sort: Term, number: int) -> str:
    return numbered_name(_LETTERS.get(sort, "u"), number)


def numbered_name(name: str, number: int) -> str:
    return name + str(number).translate(_SUBSCRIPTS)


class _Steps:
    def __init__(self, proof: Proof) -> None:
        self.steps: list[dict[str, Any]] = []
        self.depth = 0
        self.counts = Counter[Term]()
        self.shown: dict[object, int] = {}  # the steps of what is given, and of parts
        self.signature = proof.signature
        self.given = {each.name: each for each in proof.given}
        self.values: dict[str, Term] = {}
        for each in proof.given:
            if isinstance(each.type, Sigma):
                self.values[each.name] = quote(self.generic(self.evaluate(each.type, ())))

    def evaluate(self, term: Term, scope: Sequence[_Proved]) -> Value:
        reach = max(free_indices(term), default=-1) + 1
        values = tuple([scope[-1 - index].value for index in range(reach)])
        return evaluate(substitute(term, self.values), values)

    def generic(self, type_: Value) -> Value:
        """A proof of the type with a new name for each of its individuals."""
        if isinstance(type_, Quantified) and type_.former is Sigma:
            first = self.generic(type_.domain)
            return Formed(Pair, (first, self.generic(type_.body(first))))
        sort = type_ if type_ is ENTITY or type_ is EVENT or type_ is NUMBER else TOP
        self.counts[sort] += 1
        return Const(individual_name(sort, self.counts[sort]))

    def add(self, type_: Value, rule: str, reasons: Sequence[int] = (), name: str = "") -> int:
        numbers = [str(each) for each in dict.fromkeys(reasons) if each]
        rest = ", ".join(numbers[1:])
        if name:
            reason = name
        elif rule == "ΠE" and not rest:
            reason = f"an instance of {numbers[0]}"
        elif rule == "arithmetic" and not numbers:
            reason = "by arithmetic"
        elif rule == "=E" and not rest:
            reason = f"from the equation {numbers[0]}"
        else:
            reason = _REASONS[rule].format(*numbers, rest=rest, all=", ".join(numbers) or "nothing")
        self.steps.append(
            {
                "number": len(self.steps) + 1,
                "statement": show(quote(type_)),
                "rule": rule,
                "from": list(map(int, numbers)),
                "reason": reason,
                "depth": self.depth,
            }
            | ({"name": name} if name else {})
        )
        return len(self.steps)

    def step(self, proved: _Proved) -> int:
        if not proved.part:
            return proved.step
        if (key := (proved.step, proved.part)) not in self.shown:
            self.shown[key] = self.add(proved.type, "ΣE", [proved.step])
        return self.shown[key]

    def argument(self, term: Term, type_: Value, scope: Sequence[_Proved]) -> _Proved:
        """An individual or a predicate is no step of the argument."""
        if not _is_sort(type_):
            value = self.evaluate(term, scope) if isinstance(term, Pair | Var) else UNIT
            return _Proved(type_, value, self.check(term, type_, scope))
        if isinstance(term, Proj):
            return _Proved(type_, self.infer(term, scope).value)
        return _Proved(type_, self.evaluate(term, scope))

    def suppose(self, type_: Value, scope: Sequence[_Proved]) -> list[_Proved]:
        step = 0 if _is_sort(type_) else self.add(type_, "hypothesis")
        return [*scope, _Proved(type_, self.generic(type_), step)]

    def check(self, term: Term, type_: Value, scope: Sequence[_Proved]) -> int:
        lemmas, term = definitions(term)
        if lemmas:
            scope = list(scope)
            for _, lemma in lemmas:
                scope.append(self.infer(lemma, scope))
        match term:
            case Lam():
                return self.add(type_, "ΠI", self.supposing(term, type_, scope))
            case Pair():
                whole, reasons = type_, []
                while isinstance(term, Pair) and isinstance(type_, Quantified):
                    first = self.argument(term.first, type_.domain, scope)
                    reasons.append(first.step)
                    term, type_ = term.second, type_.body(first.value)
                return self.add(whole, "ΣI", [*reasons, self.argument(term, type_, scope).step])
            case Inj(side, payload) if isinstance(type_, Formed):
                return self.add(type_, "+I", [self.check(payload, type_.parts[side - 1], scope)])
        return self.step(self.infer(term, scope))

    def supposing(self, term: Term, type_: Value, scope: Sequence[_Proved]) -> list[int]:
        """The steps of a λ's suppositions, and that of its body."""
        outer, shown = len(scope), self.shown.copy()
        self.depth += 1
        while isinstance(term, Lam) and isinstance(type_, Quantified):
            scope = self.suppose(type_.domain, scope)
            term, type_ = term.body, type_.body(scope[-1].value)
        last = self.check(term, type_, scope)
        self.depth, self.shown = self.depth - 1, shown
        return [*[each.step for each in scope[outer:]], last]

    def infer(self, term: Term, scope: Sequence[_Proved]) -> _Proved:
        reasons: list[int] = []
        match term:
            case Var(index):
                return scope[-1 - index]
            case Const(name):
                return self.constant(name)
            case Proj(side, pair):
                type_, value, step, part = self.infer(pair, scope)
                assert isinstance(type_, Quantified)
                type_ = type_.domain if side == 1 else type_.body(project(1, value))
                return _Proved(type_, project(side, value), step, (*part, side))
            case App() | Linear():
                head = application(term)[0] if isinstance(term, App) else term
                rule = "arithmetic" if isinstance(head, Linear) else "ΠE"
                type_ = self.applied(term, scope, reasons)
            case Case(motive, subject, left, right):
                sum_ = self.infer(subject, scope)
                assert isinstance(sum_.type, Formed)
                rule, type_ = "+E", apply(self.evaluate(motive, scope), UNIT)
                reasons.append(self.step(sum_))
                for side_type, branch in zip(sum_.type.parts, (left, right), strict=True):
                    function = Quantified(Sigma, side_type, lambda _: type_)
                    reasons.append(self.supposing(branch, function, scope)[-1])
            case Transport(motive, Refl(), proof):
                type_ = apply(self.evaluate(motive, scope), UNIT)
                return _Proved(type_, UNIT, self.check(proof, type_, scope))
            case Transport(motive, path, proof):
                equation, family = self.infer(path, scope), self.evaluate(motive, scope)
                assert isinstance(equation.type, Formed)
                before, type_ = (apply(family, each) for each in equation.type.parts[1:])
                rule, reasons = "=E", [self.step(equation)]
                # An equation turned round needs no step for `a = a`.
                reasons += [] if isinstance(proof, Refl) else [self.check(proof, before, scope)]
            case Absurd(goal, proof):
                rule, type_ = "⊥E", self.evaluate(goal, scope)
                reasons.append(self.check(proof, BOTTOM, scope))
            case Refl(sort, each):
                rule, type_ = "=I", self.evaluate(Eq(sort, each, each), scope)
            case _:
                rule, type_ = "⊤I", TOP
        value = self.generic(type_) if isinstance(type_, Quantified) else UNIT
        return _Proved(type_, value, self.add(type_, rule, reasons))

    def constant(self, name: str) -> _Proved:
        type_, value = self.evaluate(self.signature[name], ()), self.evaluate(Const(name), ())
        if name not in self.shown:
            source = self.given[name].source
            rule = source if source in (PREMISE, POSTULATE) else "assumption"
            self.shown[name] = self.add(type_, rule, name=name)
        return _Proved(type_, value, self.shown[name])

    def applied(self, term: Term, scope: Sequence[_Proved], reasons: list[int]) -> Value:
        if isinstance(term, Linear):
            return evaluate(term.law)
        if not isinstance(term, App):
            reasons.append(self.step(function := self.infer(term, scope)))
            return function.type
        type_ = self.applied(term.function, scope, reasons)
        assert isinstance(type_, Quantified)
        argument = self.argument(term.argument, type_.domain, scope)
        reasons.append(argument.step)
        return type_.body(argument.value)


def _is_sort(type_: Value) -> bool:
    return not isinstance(type_, Formed) and is_sort(quote(type_))
