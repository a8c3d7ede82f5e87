"""The type to write as a formula. Without a convention, it means what the type does."""

from collections.abc import Container

from ndts.dts import Term
from ndts.dts.facts import EVENT_MARKS, STATE_MARKS, TENSE_MARKS
from ndts.dts.flatten import flatten
from ndts.dts.normalise import evaluate
from ndts.dts.terms import (
    ENTITY,
    EVENT,
    TOP,
    App,
    Const,
    Lam,
    Pi,
    Primitive,
    Sigma,
    Var,
    constants,
    parts,
    predicate,
    predication,
    with_parts,
)
from ndts.semantics.drs import Condition, Referent, nested
from ndts.semantics.temporal.states import state_marks, state_of
from ndts.semantics.translation import HigherOrderError, Reader, arity, description, to_type
from ndts.semantics.vocabulary import Vocabulary


def conventional(meaning: Term, vocabulary: Vocabulary, conventions: Container[str] = ()) -> Term:
    """Unfold the `formula` definitions, and spell other names as ccg2lambda does.

    A definite is accommodated where it stands, so `the` is existential.
    The result is for printing as a formula: `subj(e) = x` has no type in the grammar's signature.
    """
    if "tenseless" in conventions or "ccg2lambda" in conventions:
        meaning = tenseless(meaning)
    elif not constants(meaning).isdisjoint(STATE_MARKS):
        meaning = _with_states(meaning, vocabulary)
    return flatten(evaluate(_unfold(meaning, vocabulary, ()))) if vocabulary.formula else meaning


def tenseless(meaning: Term) -> Term:
    """The type without its tense and aspect.

    >>> from ndts.dts import read, show
    >>> show(tenseless(read("PastState(ill(kim)) × (e:event) × rain(e) × Past(e)")))
    'ill(kim) × (e0:event) × rain(e0)'
    """
    is_tensed = not constants(meaning).isdisjoint(TENSE_MARKS)
    return flatten(evaluate(_unmarked(meaning))) if is_tensed else meaning


def _unmarked(term: Term) -> Term:
    match term:
        case App(Const(name), _) if name in EVENT_MARKS:
            return TOP
        case App(Const(name), clause) if name in STATE_MARKS:
            return _unmarked(clause)
    return with_parts(term, [_unmarked(part) for part in parts(term)])


def _with_states(meaning: Term, vocabulary: Vocabulary) -> Term:
    """`PastState(ill(x))` becomes `(e:event) × ill(e,x) × Past(e)`, which is first-order."""
    try:
        root = Reader().drs(meaning)
    except HigherOrderError:
        return meaning
    for drs in nested(root):
        for condition in [each for each in drs.conditions if each.name in STATE_MARKS]:
            marks, clause = state_marks(condition)
            state = state_of(clause, vocabulary.word_class("copula word")) or Referent.event()
            said = [each.name for each in clause.about(state)]
            for each in clause.conditions:
                if len(each.arguments) == 1 and each.subject.sort is ENTITY:
                    each.arguments.insert(0, state)
            drs.referents += dict.fromkeys([state, *clause.referents])
            added = [Condition(mark, state) for mark in marks if mark not in said]
            drs.replace([condition], *clause.conditions, *added)
    return to_type(root)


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
