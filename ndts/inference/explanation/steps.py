"""A checked proof as numbered steps of natural deduction, for reading.

The steps are fewer than the term's. Parts that one step takes from another are stated together, and
what is trivial once individuals have names, such as `dog₁ = dog₁`, is not stated at all.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ndts.dts import Term, show
from ndts.dts.normalise import Formed, Quantified, Value, apply, evaluate, project, quote
from ndts.dts.terms import (
    BOTTOM,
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
    Pi,
    Proj,
    Refl,
    Sigma,
    Transport,
    Var,
    application,
    constants,
    definitions,
    free_indices,
)
from ndts.inference.blocks import is_sort
from ndts.inference.explanation.individuals import Individuals, conjunction, is_trivial, simplified
from ndts.inference.proof import POSTULATE, PREMISE, Proof

SUPPOSITION, ASSUMPTION = "supposition", "assumption"
# How each rule is put in words: with the step that it works on and then the others, with that step
# alone, and with none.
_REASONS = {
    SUPPOSITION: ("", "", "suppose"),
    "ΣE": ("", "part of {0}", ""),
    "ΣI": ("from {all}", "from {0}", "trivial"),
    "ΠE": ("{0} applied to {rest}", "an instance of {0}", "trivial"),
    "ΠI": ("from {rest}, no longer supposing {0}", "from {0}", "trivial"),
    "+I": ("", "from {0}", "trivial"),
    "+E": ("by cases on {0}, with {rest}", "by cases on {0}", "trivial"),
    "=E": ("{0} rewritten by {rest}", "from the equation {0}", "trivial"),
    "⊥E": ("", "from the contradiction {0}", "trivial"),
    "arithmetic": ("by arithmetic from {all}", "by arithmetic from {0}", "by arithmetic"),
}


class _Proved(NamedTuple):
    """A term's type and value. It follows from `steps` by `rule`, or with no rule is that step."""

    type: Value
    value: Value
    steps: tuple[int, ...] = ()
    rule: str = ""


def proof_steps(proof: Proof) -> list[dict[str, Any]]:
    """Each has a `number`, a `statement`, a `rule`, the steps that it is `from`, and a `reason`.

    `depth` counts the suppositions around it. What is given comes first, and also has its `name`.
    """
    writer = _Steps(proof)
    goal = writer.evaluate(proof.type, ())
    last = writer.cite(writer.check(proof.term, goal, ()))
    if last == [len(writer.steps)]:  # whose individuals need no names, as nothing follows
        writer.steps[-1]["statement"] = show(simplified(goal))
    else:
        writer.write([simplified(goal)], "ΣI", last)
    return writer.steps


def given_individuals(proof: Proof) -> Individuals:
    return Individuals([(each.name, each.type) for each in proof.given], proof.signature)


class _Steps:
    def __init__(self, proof: Proof) -> None:
        self.steps: list[dict[str, Any]] = []
        self.depth = 0
        self.stated: dict[frozenset[Term], int] = {}  # the steps that may be cited here
        self.individuals = given_individuals(proof)
        self.given: dict[str, _Proved] = {}
        used = constants(proof.term)
        for each in sorted(proof.given, key=lambda each: each.source != PREMISE):
            if each.name in used:
                type_, value = self.evaluate(each.type, ()), self.evaluate(Const(each.name), ())
                opened = self.individuals.given.get(each.name)
                conditions = (opened and opened.conditions) or [simplified(type_)]
                rule = each.source if each.source in (PREMISE, POSTULATE) else ASSUMPTION
                number = self.write(conditions, rule, name=each.name)
                self.given[each.name] = _Proved(type_, value, (number,))

    def evaluate(self, term: Term, scope: Sequence[_Proved]) -> Value:
        reach = max(free_indices(term), default=-1) + 1
        values = tuple([scope[-1 - index].value for index in range(reach)])
        return self.individuals.evaluate(term, values)

    def write(
        self, conditions: Sequence[Term], rule: str, reasons: Sequence[int] = (), name: str = ""
    ) -> int:
        numbers = list(map(str, dict.fromkeys(reasons)))
        if name:
            reason = f"{POSTULATE} {name}" if rule == POSTULATE else name
        else:
            wording = _REASONS[rule][max(0, 2 - len(numbers))]
            reason = wording.format(*numbers, rest=", ".join(numbers[1:]), all=", ".join(numbers))
        step = {
            "number": len(self.steps) + 1,
            "statement": show(conjunction(conditions)),
            "rule": rule,
            "from": list(map(int, numbers)),
            "reason": reason,
            "depth": self.depth,
        }
        self.steps.append(step | {"name": name} if name else step)
        self.stated[frozenset(conditions)] = len(self.steps)
        return len(self.steps)

    def state(self, conditions: Sequence[Term], rule: str, reasons: Sequence[int]) -> list[int]:
        """A step for these, unless they are trivial or one of the reasons already says them."""
        if not (conditions := [each for each in dict.fromkeys(conditions) if not is_trivial(each)]):
            return []
        known = self.stated.get(frozenset(conditions))
        is_repeated = known and (known in reasons or self.steps[known - 1]["from"] == list(reasons))
        return [known if known and is_repeated else self.write(conditions, rule, reasons)]

    def cite(self, *reasons: _Proved) -> list[int]:
        """Steps that state these. Those that follow from the same steps share one."""
        groups: dict[tuple[str, tuple[int, ...]], list[Value]] = {}
        for each in reasons:
            groups.setdefault((each.rule, each.steps), []).append(each.type)
        numbers: list[int] = []
        for (rule, steps), types in groups.items():
            numbers += self.state(list(map(simplified, types)), rule, steps) if rule else steps
        return numbers

    def conclude(self, type_: Value, rule: str, reasons: Sequence[int]) -> _Proved:
        """What an elimination rule gives. If that is a Σ type, its individuals get names."""
        opened = self.individuals.open(type_)
        steps = self.state(opened.conditions or [simplified(type_)], rule, reasons)
        return _Proved(type_, opened.values[0], tuple(steps))

    def introduce(self, type_: Value, value: Value, rule: str, reasons: list[int]) -> _Proved:
        return _Proved(type_, value, tuple(self.state([simplified(type_)], rule, reasons)))

    def argument(self, term: Term, type_: Value, scope: Sequence[_Proved]) -> _Proved:
        """An individual or a predicate is no step of the argument."""
        if isinstance(type_, Formed) or not is_sort(quote(type_)):
            return self.check(term, type_, scope)
        if isinstance(term, Proj):
            return _Proved(type_, self.infer(term, scope).value)
        return _Proved(type_, self.evaluate(term, scope))

    def check(self, term: Term, type_: Value, scope: Sequence[_Proved]) -> _Proved:
        lemmas, term = definitions(term)
        if lemmas:
            scope = list(scope)
            for _, lemma in lemmas:
                scope.append(self.infer(lemma, scope))
        match term:
            case Lam():
                supposed, last = self.supposing(term, type_, scope)
                return self.introduce(type_, UNIT, "ΠI", [*supposed, *last])
            case Pair():
                reasons: list[_Proved] = []
                value = self.paired(term, type_, scope, reasons)
                return self.introduce(type_, value, "ΣI", self.cite(*reasons))
            case Inj(side, payload) if isinstance(type_, Formed):
                one_side = self.check(payload, type_.parts[side - 1], scope)
                return self.introduce(type_, UNIT, "+I", self.cite(one_side))
        return self.infer(term, scope)

    def paired(
        self, term: Term, type_: Value, scope: Sequence[_Proved], reasons: list[_Proved]
    ) -> Value:
        """The value of nested pairs, whose components are added to `reasons`."""
        if isinstance(term, Pair) and isinstance(type_, Quantified):
            first = self.paired(term.first, type_.domain, scope, reasons)
            second = self.paired(term.second, type_.body(first), scope, reasons)
            return Formed(Pair, (first, second))
        reasons.append(component := self.argument(term, type_, scope))
        return component.value

    def supposing(
        self, term: Term, type_: Value, scope: Sequence[_Proved]
    ) -> tuple[list[int], list[int]]:
        """The step of what a run of λs supposes, and that of its body. Either may have none."""
        count = 0
        while isinstance(term, Lam):
            count, term = count + 1, term.body
        opened, outer, scope = self.individuals.suppose(type_, count), self.stated, list(scope)
        self.depth, self.stated = self.depth + 1, outer.copy()
        supposed = [self.write(opened.conditions, SUPPOSITION)] if opened.conditions else []
        for value in opened.values:
            assert isinstance(type_, Quantified)
            scope.append(_Proved(type_.domain, value, tuple(supposed), "ΣE" if supposed else ""))
            type_ = type_.body(value)
        last = self.cite(self.check(term, type_, scope))
        self.depth, self.stated = self.depth - 1, outer
        return supposed, last

    def infer(self, term: Term, scope: Sequence[_Proved]) -> _Proved:
        match term:
            case Var(index):
                return scope[-1 - index]
            case Const(name) if name in self.given:
                return self.given[name]
            case Proj(side, pair):
                type_, value, steps, rule = self.infer(pair, scope)
                assert isinstance(type_, Quantified)
                type_ = type_.domain if side == 1 else type_.body(project(1, value))
                return _Proved(type_, project(side, value), steps, rule or "ΣE")
            case App() | Linear():
                head = application(term)[0] if isinstance(term, App) else term
                reasons: list[_Proved] = []
                type_ = self.applied(term, scope, reasons)
                if isinstance(head, Linear):
                    same = (each for each in reasons if simplified(each.type) == simplified(type_))
                    if known := next(same, None):
                        return known._replace(type=type_)
                    return self.conclude(type_, "arithmetic", self.cite(*reasons))
                return self.conclude(type_, "ΠE", self.cite(reasons[0]) + self.cite(*reasons[1:]))
            case Case(motive, subject, left, right):
                sum_ = self.infer(subject, scope)
                assert isinstance(sum_.type, Formed)
                type_, cases = apply(self.evaluate(motive, scope), UNIT), self.cite(sum_)
                for side_type, branch in zip(sum_.type.parts, (left, right), strict=True):
                    function = Quantified(Pi, side_type, lambda _: type_)
                    cases += self.supposing(branch, function, scope)[1]
                return self.conclude(type_, "+E", cases)
            case Transport(motive, Refl(), proof):
                return self.check(proof, apply(self.evaluate(motive, scope), UNIT), scope)
            case Transport(motive, path, proof):
                return self.rewritten(proof, self.infer(path, scope), motive, scope)
            case Absurd(goal, proof):
                absurdity = self.cite(self.check(proof, BOTTOM, scope))
                return self.conclude(self.evaluate(goal, scope), "⊥E", absurdity)
            case Refl(sort, each):
                return _Proved(self.evaluate(Eq(sort, each, each), scope), UNIT)
        return _Proved(TOP, UNIT)

    def rewritten(
        self, term: Term, equation: _Proved, motive: Term, scope: Sequence[_Proved]
    ) -> _Proved:
        """A run of rewritings is one step, and an equation that is turned round needs none."""
        assert isinstance(equation.type, Formed)
        family = self.evaluate(motive, scope)
        before, after = (apply(family, each) for each in equation.type.parts[1:])
        proved = self.check(term, before, scope)
        if is_trivial(simplified(equation.type)):
            return proved._replace(type=after)
        equations = equation.steps if equation.rule == "=E" else self.cite(equation)
        steps = tuple(dict.fromkeys([*proved.steps, *equations]))
        if isinstance(after, Quantified) and after.former is Sigma:
            return self.conclude(after, "=E", steps)
        return _Proved(after, UNIT, steps, "=E")

    def applied(self, term: Term, scope: Sequence[_Proved], reasons: list[_Proved]) -> Value:
        """The type of an application, whose function and arguments are added to `reasons`."""
        if isinstance(term, Linear):
            return evaluate(term.law)
        if not isinstance(term, App):
            reasons.append(function := self.infer(term, scope))
            return function.type
        type_ = self.applied(term.function, scope, reasons)
        assert isinstance(type_, Quantified)
        reasons.append(argument := self.argument(term.argument, type_.domain, scope))
        return type_.body(argument.value)
