"""What an adjective or a noun said of the past. `State(e,A)` is that `A` held throughout `e`."""

from collections.abc import Container

from ndts.dts.facts import STATE_MARKS
from ndts.dts.terms import ENTITY
from ndts.semantics.axioms import axiom
from ndts.semantics.drs import (
    DRS,
    IS,
    NOT,
    OR,
    Condition,
    Defined,
    Property,
    Referent,
    connected,
    copied,
    mentions,
    nested,
    referents_in,
)
from ndts.semantics.sentence import Axioms, Problem, Sentence
from ndts.semantics.temporal.features import PAST, SINCE, TIMED
from ndts.semantics.translation import rule_type

STATE = "State"


def state_marks(condition: Condition) -> tuple[list[str], DRS]:
    """The tense and aspect of `PastState(PerfectState(A))`, and `A`."""
    marks, clause = [], DRS([], [condition])
    while len(clause.conditions) == 1 and clause.conditions[0].name in STATE_MARKS:
        marks.append(clause.conditions[0].name.removesuffix("State"))
        clause = clause.conditions[0].clauses()[0]
    return marks, clause


def state_of(clause: DRS, copulas: Container[str]) -> Referent | None:
    """The event that a copula has where something modifies it."""
    return next((each for each in clause.events() if clause.head(each) in copulas), None)


def as_states(sentence: Sentence) -> None:
    for drs in nested(sentence.root):
        for each in [c for c in drs.conditions if c.name in STATE_MARKS]:
            _as_state(sentence, drs, each)


def _as_state(sentence: Sentence, drs: DRS, condition: Condition) -> None:
    """Give `PastState(A)` an event, which takes the modifiers and the definites out of `A`."""
    marks, clause = state_marks(condition)
    outside = [*drs.referents, *_free(clause)]
    state = next(
        (each for each in reversed(clause.events()) if _is_copula(sentence, clause, each)), None
    )
    said = DRS()
    if state:
        subject = sentence.role(clause, state, "subject role")
        own = [each for each in clause.about(state) if each.arguments[-1] in (state, subject)]
        own = [each for each in own if not isinstance(each.name, Defined)]
        clause.conditions = [each for each in clause.conditions if each not in own]
        modifiers = connected(clause.conditions, state, [*outside, subject])
        clause.referents.remove(state)
        clause.conditions = [each for each in clause.conditions if each not in modifiers]
        said = DRS([each for each in clause.referents if each in mentions(modifiers)], modifiers)
        clause.referents = [each for each in clause.referents if each not in said.referents]
    state = state or Referent.event()
    if SINCE in state.features:  # whoever has been ill since May is ill
        marks = []
    state.features |= frozenset(marks)
    # What is named or described is so at any time, and later sentences may refer to it.
    local = {each for each in clause.referents if each.is_indefinite}
    known = [each for each in clause.referents if local.isdisjoint(referents_in(each))]
    clause.referents = [each for each in clause.referents if each not in known]
    drs.referents += [*known, state, *said.referents]
    drs.replace([condition], Condition(STATE, state, clause), *said.conditions)
    if SINCE in state.features:
        drs.conjoin(copied(clause))


def _is_copula(sentence: Sentence, clause: DRS, event: Referent) -> bool:
    """Whether the event is a copula's. That of English `be` has no verb."""
    head = clause.head(event)
    return TIMED in event.features and (not head or sentence.is_a(head, "copula verb"))


def _free(clause: DRS) -> list[Referent]:
    """The free referents in the order of their first use, without those of descriptions."""
    bound: set[Referent] = set()
    found: dict[Referent, None] = {}
    pending = [clause]
    for drs in pending:
        bound.update(drs.referents)
        for condition in drs.conditions:
            found.update((a, None) for a in condition.arguments if isinstance(a, Referent))
            bound.update(a.referent for a in condition.arguments if isinstance(a, Property))
            pending += condition.inner()
    return [each for each in found if each not in bound]


def postulates(problem: Problem) -> Axioms:
    if STATE not in problem.index:
        return
    binders = "(e:event) → (A:type) → "
    yield (
        "state-is-upward-monotone",
        axiom(f"{binders}(B:type) → State(e,A) → (A → B) → State(e,B)"),
    )
    if not _is_of_one_time(problem):
        return
    yield "one-past-time", axiom(f"{binders}State(e,A) → A")
    for number, state in enumerate(problem.conditions(STATE), 1):
        clause = state.clauses()[0]
        free = [each for each in _free(clause) if not each.name]
        variables = {each: Referent(each.sort) for each in free}
        if any(each.description for each in mentions(clause.conditions) - referents_in(*free)):
            continue
        given, held = copied(clause, dict(variables)), copied(clause, dict(variables))
        given.referents[:0] = variables.values()
        then = DRS([event := Referent.event()], [Condition(STATE, event, held)])
        then.conditions.append(Condition(PAST, event))
        yield f"one-past-time-{number}", rule_type(given, then)


def _is_of_one_time(problem: Problem) -> bool:
    """Whether all states are of one past time, so that they can be reasoned about together.

    A past tense is about the time that the text is about (Partee 1973).
    """
    if PAST not in problem.hypothesis.index or not any(PAST in p.index for p in problem.premises):
        return False
    for sentence, state in problem.index[STATE]:
        if any(each.name not in (STATE, PAST) for each in sentence.uses(state.subject)):
            return False
    return not any(_has_present_state(each, each.root) for each in problem.sentences)


def _has_present_state(sentence: Sentence, drs: DRS) -> bool:
    """Whether it says what some individual is now. A rule holds of all times."""
    bearers = mentions([each for each in drs.conditions if len(each.arguments) > 1 or each.inner()])
    for each in drs.conditions:
        if each.name in (NOT, OR):
            if any(_has_present_state(sentence, clause) for clause in each.clauses()):
                return True
        elif each.name == IS:
            return True
        elif (bearer := each.subject).sort is ENTITY and each.arguments == [bearer]:
            is_attributive = bearer.is_indefinite and bearer in bearers
            if not is_attributive:
                return True
    return False
