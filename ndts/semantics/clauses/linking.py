"""Links between clauses. Those of one kind meet as synonyms; see `synonyms.py`."""

from collections.abc import Iterator

from ndts.dts.terms import Term, Underspecified, parts
from ndts.semantics.discourse.readings import on_reading
from ndts.semantics.drs import DRS, IF, NOT, Condition, copied, is_closed, mentions, nested
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.features import MARKS
from ndts.semantics.translation import to_type


def _addition(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Drop the link of `not only A but B`, whose template has asserted both clauses already."""
    if len(link.clauses()) != 2 or len(drs.conditions) == 1:
        return False
    drs.replace([link])
    return True


def _reason_after_denial(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Make a denial before `because` depend on the reading.

    `Kim did not leave because it rained` may also say that Kim left for another reason.
    """
    if not (clauses := link.clauses()) or "captions" in sentence.conventions:
        return False
    main, *reason = clauses
    if [each.name for each in main.conditions[-1:]] != [NOT]:
        return False
    # The denial stands right before the reason, unless the reason is fronted.
    end = drs.conditions.index(link)
    if reason:
        starts = [end - len(reason[0].conditions) - 1]
    else:
        starts = [at for at in range(end) if drs.conditions[at].name == NOT]
    if not starts or starts[-1] < 0 or drs.conditions[starts[-1]].name != NOT:
        return False
    said = sentence.extract(drs, drs.conditions[starts[-1] : end + 1])
    drs.conditions.insert(starts[-1], on_reading("reason-for-not", said))
    return True


def live_cases(problem: Problem) -> Axioms:
    """That the case which a premise and the hypothesis both suppose may arise.

    With it `if A, B` refutes `if A, not B`. It never helps to prove a conditional.
    """
    if IF not in problem.hypothesis.index:
        return
    supposed = [_words(given) for each in problem.premises for _, given in _conditionals(each)]
    for condition, given in _conditionals(problem.hypothesis):
        if _words(given) in supposed and is_closed(whole := DRS([], [condition])):
            rule = Condition(IF, copied(whole), copied(given))
            # Nothing resolves an assumption's pronouns, and the kernel takes no proof with one.
            if not _has_anaphor(type_ := to_type(DRS([], [rule]))):
                yield "the-supposed-case-may-arise", type_


def _has_anaphor(term: Term) -> bool:
    return isinstance(term, Underspecified) or any(map(_has_anaphor, parts(term)))


def _conditionals(sentence: Sentence) -> Iterator[tuple[Condition, DRS]]:
    """Those that suppose an event, and not that there is something of which the rest is said."""
    for condition in sentence.root.conditions:
        if condition.name == IF:
            given, then = condition.clauses()
            has_event = any(drs.events() for drs in nested(given))
            if has_event and mentions(then.conditions).isdisjoint(given.referents):
                yield condition, given


def _words(clause: DRS) -> set[str]:
    return {each.name for drs in nested(clause) for each in drs.conditions} - set(MARKS)


ADDITION = Rewrite("additive-link", ("additive link",), _addition)
REASON = Rewrite("scope-of-a-reason", ("reason link",), _reason_after_denial)
