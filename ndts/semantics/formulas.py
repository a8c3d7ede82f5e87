"""The type to write as a formula. Unless a convention says otherwise, it is the type itself."""

from ndts.dts import Term
from ndts.dts.flatten import flatten
from ndts.dts.normalise import evaluate
from ndts.dts.terms import (
    EVENT,
    App,
    Const,
    Lam,
    Pi,
    Primitive,
    Sigma,
    Var,
    parts,
    predicate,
    predication,
    with_parts,
)
from ndts.semantics.translation import arity, description
from ndts.semantics.vocabulary import Vocabulary


def conventional(meaning: Term, vocabulary: Vocabulary) -> Term:
    """Unfold the `formula` definitions, and spell other names as ccg2lambda does.

    A definite is accommodated where it stands, so `the` is existential.
    The result is for printing as a formula: `subj(e) = x` has no type in the grammar's signature.
    """
    return flatten(evaluate(_unfold(meaning, vocabulary, ()))) if vocabulary.formula else meaning


def _unfold(term: Term, vocabulary: Vocabulary, is_event: tuple[bool, ...]) -> Term:
    """`is_event` tells the sort of each variable in scope, innermost first."""
    if restriction := description(term):
        return App(_unfold(Lam(restriction), vocabulary, is_event), Var(0))
    head, arguments = predication(term)
    if isinstance(head, Const):
        name = head.name.rstrip("'")
        definition = vocabulary.formula.get(name)
        # A definition is for a relation or a noun, and not for a verb that is spelt alike.
        is_verb = (
            len(arguments) == 1 and isinstance(arguments[0], Var) and is_event[arguments[0].index]
        )
        if definition is None or is_verb or arity(definition) != len(arguments):
            definition = Const("_" + name.replace("-", "_dash_"))
        return predicate(definition, *[_unfold(each, vocabulary, is_event) for each in arguments])
    match term:
        case Primitive() | Var():
            return term
        case Sigma(domain, body) | Pi(domain, body):
            inner = _unfold(body, vocabulary, (domain is EVENT, *is_event))
            return type(term)(_unfold(domain, vocabulary, is_event), inner)
        case Lam(body):
            return Lam(_unfold(body, vocabulary, (False, *is_event)))
    return with_parts(term, [_unfold(part, vocabulary, is_event) for part in parts(term)])
