"""Proof terms as a Coq file, so that a second kernel can check them.

Each proof is a definition in a section whose variables are its signature. The file has no axiom
or admitted step. Its only tactic is `lra`, which proves each law of arithmetic anew.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ndts.dts import terms
from ndts.dts.terms import Term

_PRELUDE = """\
Set Primitive Projections.
#[universes(template)] Record Sigma (A : Type) (B : A -> Type) := both { pi1 : A; pi2 : B pi1 }.
Arguments both {A B} & _ _.
Arguments pi1 {A B} _.
Arguments pi2 {A B} _.
Arguments inl {A B} & _.
Arguments inr {A B} & _.
Polymorphic Definition cases {A B : Type} (subject : A + B) (motive : A + B -> Type)
  (l : forall a, motive (inl a)) (r : forall b, motive (inr b)) : motive subject :=
  match subject with inl a => l a | inr b => r b end.
Polymorphic Definition transport {A : Type} {a b : A} (path : a = b) (motive : A -> Type)
  (proof : motive a) : motive b := match path with eq_refl => proof end.
"""
_LIBRARY = "Require Import QArith Lqa.\nClose Scope Q_scope.\n"
_NUMBERS = re.compile(r"\bQ(make|le|lt|plus|mult)?\b")
_PRIMITIVES: dict[Term, str] = {
    terms.TYPE: "Type",
    terms.ENTITY: "entity",
    terms.EVENT: "event",
    terms.NUMBER: "Q",
    terms.TOP: "unit",
    terms.BOTTOM: "False",
    terms.UNIT: "tt",
}
_NOT_IN_NAMES = re.compile("[^A-Za-z0-9_'ぁ-ゖァ-ヺー一-龥]")
# These could end a comment, or open a string in it.
_NOT_IN_COMMENTS = str.maketrans({"*": "∗", '"': "'", "\n": " ", "\r": " ", "\0": " "})


class Theorem(NamedTuple):
    term: Term
    type: Term
    signature: Mapping[str, Term]
    comments: Sequence[str] = ()


def coq_file(theorems: Iterable[Theorem]) -> str:
    """The nth theorem is `proof_n`. A constant is its own name after `_`, as far as Coq allows."""
    sections = ["\n".join(_section(number, each)) for number, each in enumerate(theorems, 1)]
    # The library takes longer to load than most files take to check.
    has_numbers = any(_NUMBERS.search(section) for section in sections)
    return "\n".join([_LIBRARY * has_numbers + _PRELUDE, *sections])


def _section(number: int, theorem: Theorem) -> Iterator[str]:
    yield from (f"(* {comment.translate(_NOT_IN_COMMENTS)} *)" for comment in theorem.comments)
    yield f"Section problem_{number}.\nVariables entity event : Type."
    names: dict[str, str] = {}
    taken: set[str] = set()
    for constant, type_ in theorem.signature.items():
        name = "_" + (_NOT_IN_NAMES.sub("_", constant) or "_")
        while name in taken:
            name += "'"
        yield f"Variable {name} : {_text(type_, names, 0)}."
        names[constant] = name
        taken.add(name)
    yield f"Definition proof_{number} : {_text(theorem.type, names, 0)} :="
    yield f"  {_text(theorem.term, names, 0)}.\nEnd problem_{number}.\n"


def _text(term: Term, names: Mapping[str, str], level: int) -> str:
    def inner(*parts: Term) -> str:
        return " ".join([_text(part, names, level) for part in parts])

    variable = f"x{level}"
    match term:
        case terms.Var(index):
            return f"x{level - index - 1}"
        case terms.Const(name):
            return names[name]
        case terms.Primitive():
            return _PRIMITIVES[term]
        case terms.App(terms.Lam()):
            values, body = terms.definitions(term)
            lines = [
                f"let x{at} := {_text(value, names, at)} in\n  "
                for at, (_, value) in enumerate(values, level)
            ]
            return f"({''.join(lines)}{_text(body, names, level + len(values))})"
        case terms.App():
            head, arguments = terms.application(term)
            return f"({inner(head, *reversed(arguments))})"
        case terms.Lam(body):
            return f"(fun {variable} => {_text(body, names, level + 1)})"
        case terms.Pi(domain, body):
            return f"(forall {variable} : {inner(domain)}, {_text(body, names, level + 1)})"
        case terms.Sigma(domain, body):
            return f"(Sigma {inner(domain)} (fun {variable} => {_text(body, names, level + 1)}))"
        case terms.Proj(side, pair):
            return f"(pi{side} {inner(pair)})"
        case terms.Inj(side, value):
            return f"({'inl' if side == 1 else 'inr'} {inner(value)})"
        case terms.Case(motive, subject, left, right):
            return f"(cases {inner(subject, motive, left, right)})"
        case terms.Transport(motive, path, proof):
            return f"(transport {inner(path, motive, proof)})"
        case terms.Numeral(value):
            return f"(Qmake ({value.numerator}) {value.denominator})"
        case terms.Linear(law, _):
            return f"(ltac:(clear; intros; lra) : {inner(law)})"
        case terms.Underspecified():
            raise ValueError("Coq has no term for @")
    return f"({_FORMERS[type(term)]} {inner(*terms.parts(term))})"


_FORMERS: dict[type, str] = {
    terms.Pair: "both",
    terms.Sum: "sum",
    terms.Eq: "@eq",
    terms.Refl: "@eq_refl",
    terms.Absurd: "False_rect",
    terms.Plus: "Qplus",
    terms.Times: "Qmult",
    terms.Less: "Qlt",
    terms.AtMost: "Qle",
}
