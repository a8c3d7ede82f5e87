"""What a proof assumes, with named individuals, and in words where its shape is a usual one."""

from typing import Any

from ndts.dts import Term, show
from ndts.dts.terms import BOTTOM, TOP, App, Const, Eq, Pi, Sigma, Var
from ndts.inference.explanation.individuals import simplified
from ndts.inference.explanation.steps import given_individuals
from ndts.inference.oracle import CONVENTION
from ndts.inference.prover import Decision
from ndts.semantics.conventions import CONVENTIONS

_KEYS = "name", "statement", "words", "source", "score"


def assumptions(decision: Decision) -> list[dict[str, Any]]:
    """The conventions that changed a meaning, then the proof's own assumptions."""
    rows: list[tuple[str, str, str | None, str, float]] = [
        (name, CONVENTIONS[name].description, None, CONVENTION, 1.0)
        for name in decision.conventions
    ]
    if decision.proof and decision.proof.assumptions:
        individuals = given_individuals(decision.proof)
        for each in decision.proof.assumptions:
            if each.type is TOP and each.reading:
                rows.append((each.name, each.reading, None, each.source, each.score))
            else:
                type_ = simplified(individuals.evaluate(each.type))
                words = each.reading or _in_words(type_)
                rows.append((each.name, show(type_), words, each.source, each.score))
    return [dict(zip(_KEYS, row, strict=True)) for row in rows]


def _in_words(type_: Term) -> str | None:
    """Words are quoted, since a predicate may be any part of speech of either language."""
    match type_:
        case Pi(_, Pi(App(Const(one), Var(0)), App(Const(other), Var(1)))):
            return f"{_quoted(one)} implies {_quoted(other)}"
        case Pi(_, Pi(App(Const(one), Var(0)), Pi(App(Const(other), Var(1)), end))) if (
            end is BOTTOM
        ):
            return f"{_quoted(one)} excludes {_quoted(other)}"
        case Pi(App(Const(one), Const(name)), Pi(App(Const(other), same), end)) if (
            end is BOTTOM and same == Const(name)
        ):
            return f"{name} is not both {_quoted(one)} and {_quoted(other)}"
        case Pi(
            _,
            Pi(
                App(Const(one), Var(0)),
                Pi(_, Pi(App(Const(other), Var(0)), Eq(_, Var(3), Var(1)))),
            ),
        ):
            if one == other:
                return f"there is only one {_quoted(one)}"
            return f"the {_quoted(one)} is the {_quoted(other)}"
        case Pi(
            App(Const(), Const(name)),
            Pi(_, Pi(App(Const(word), Var(0)), Eq(_, Var(1), Const(same)))),
        ) if same == name:
            return f"the only {_quoted(word)} is {name}"
        case Sigma(_, App(Const(word), Var(0))):
            return f"something is {_quoted(word)}"
    return None


def _quoted(word: str) -> str:
    return "“" + word.strip("_'").replace("_", " ") + "”"
