"""A checked proof as a tree of rules, for reading."""

from typing import Any

from ndts.dts import Term, show
from ndts.dts.normalise import Formed, Quantified, Value, apply, evaluate, quote
from ndts.dts.terms import (
    BOTTOM,
    Absurd,
    App,
    Case,
    Const,
    Inj,
    Lam,
    Pair,
    Proj,
    Refl,
    Transport,
    Var,
    free_indices,
    parts,
    with_parts,
)
from ndts.dts.typecheck import Checker, Context
from ndts.inference.blocks import is_sort
from ndts.inference.names import is_placeholder, placeholder
from ndts.inference.proof import POSTULATE, PREMISE, Proof

Node = dict[str, Any]
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def proof_tree(proof: Proof) -> Node:
    """Nodes have a `rule`, a `type` and `children`; a leaf that is given also has its `name`.

    A run of the same rule is one node, and the individuals that a proof picks are called a₁, a₂…
    """
    return _Drawing(proof).node(Context(), proof.term, evaluate(proof.type))


class _Drawing:
    def __init__(self, proof: Proof) -> None:
        self.checker = Checker({name: evaluate(type_) for name, type_ in proof.signature.items()})
        self.sources = {given.name: given.source for given in proof.given}
        self.individuals: dict[Term, Const] = {}

    def node(self, context: Context, term: Term, type_: Value | None = None) -> Node:
        type_ = type_ or self.checker.infer(context, term)
        node: Node = {"type": show(self._abbreviated(quote(type_)))}
        rule, children = self._step(context, term, type_)
        if isinstance(term, Const) and term.name in self.sources:
            source = self.sources[term.name]
            rule = source if source in (PREMISE, POSTULATE) else "assumption"
            node["name"] = term.name
        return {"rule": rule, **node, "children": children}

    def _step(self, context: Context, term: Term, type_: Value) -> tuple[str, list[Node]]:
        match term:
            case Lam():
                while isinstance(term, Lam) and isinstance(type_, Quantified):
                    context = context.bind("", type_.domain, placeholder())
                    term, type_ = term.body, type_.body(context.values[0])
                return "ΠI", [self.node(context, term, type_)]
            case Pair():
                children = []
                while isinstance(term, Pair) and isinstance(type_, Quantified):
                    first, term = term.first, term.second
                    children += self._proofs(context, first, type_.domain)
                    type_ = type_.body(context.evaluate(first))
                return "ΣI", children + self._proofs(context, term, type_)
            case App(Lam(body), lemma):
                proved = self.checker.infer(context, lemma)
                inner = context.bind("lemma", proved, placeholder())
                return "cut", [self.node(context, lemma, proved), self.node(inner, body, type_)]
            case Var(index):
                return context.names[index] or "hypothesis", []
            case App():
                return "ΠE", self._applied(context, term)
            case Proj():
                while isinstance(term, Proj):
                    term = term.pair
                return "ΣE", [self.node(context, term)]
            case Inj(side, payload) if isinstance(type_, Formed):
                return "+I", [self.node(context, payload, type_.parts[side - 1])]
            case Case(_, subject, Lam(left), Lam(right)):
                sides = self.checker.infer(context, subject)
                assert isinstance(sides, Formed)
                branches = [
                    self.node(context.bind("", side, placeholder()), body, type_)
                    for side, body in zip(sides.parts, (left, right), strict=True)
                ]
                return "+E", [self.node(context, subject), *branches]
            case Transport(motive, path, proof):
                equation = self.checker.infer(context, path)
                assert isinstance(equation, Formed)
                before = apply(context.evaluate(motive), equation.parts[1])
                return "=E", [self.node(context, path), self.node(context, proof, before)]
            case Absurd(_, proof):
                return "⊥E", [self.node(context, proof, BOTTOM)]
        return "=I" if isinstance(term, Refl) else "⊤I", []

    def _applied(self, context: Context, term: Term) -> list[Node]:
        if not isinstance(term, App):
            return [self.node(context, term)]
        function = self.checker.infer(context, term.function)
        assert isinstance(function, Quantified)
        argument = self._proofs(context, term.argument, function.domain)
        return self._applied(context, term.function) + argument

    def _proofs(self, context: Context, term: Term, type_: Value) -> list[Node]:
        """An individual or a predicate is no step of the argument."""
        return [] if is_sort(quote(type_)) else [self.node(context, term, type_)]

    def _abbreviated(self, term: Term) -> Term:
        is_picked = isinstance(term, Proj) and not free_indices(term)
        if is_picked or (isinstance(term, Const) and is_placeholder(term.name)):
            number = str(len(self.individuals) + 1).translate(_SUBSCRIPTS)
            return self.individuals.setdefault(term, Const(f"a{number}"))
        return with_parts(term, [self._abbreviated(part) for part in parts(term)])
