"""Axioms are written without tense. Here the events that they bring in are given one."""

from collections.abc import Mapping
from functools import lru_cache

from ndts.dts import Term
from ndts.dts.terms import EVENT, Pi, Sigma
from ndts.semantics.drs import IF, Condition
from ndts.semantics.sentence import Problem, Sentence
from ndts.semantics.temporal.features import MARKS, TENSES
from ndts.semantics.translation import HigherOrderError, Reader, to_type


def tensed(axioms: Mapping[str, Term], problem: Problem) -> dict[str, Term]:
    """Each axiom that concludes an event, again with the tense that the hypothesis asks of it.

    It asks the same of the axiom's own event, so 破いた gives 破れた. One that has none, as from
    `Kim's dog` to `Kim has a dog`, is not stated where a premise has that verb in another tense.
    """
    found = dict(axioms)
    for name, type_ in axioms.items() if not TENSES.isdisjoint(problem.index) else ():
        if (verb := _concluded_verb(type_)) is None:
            continue
        said = [marks for each in problem.premises for marks in _marks_of(each, verb)]
        for marks in dict.fromkeys(_marks_of(problem.hypothesis, verb)):
            is_safe = not verb or all(TENSES & set(marks) <= set(each) for each in said if each)
            if marks and (variant := _with_marks(type_, marks, is_safe)):
                found["-".join([name, *marks]).lower()] = variant
    return found


def _marks_of(sentence: Sentence, verb: str) -> list[tuple[str, ...]]:
    events = dict.fromkeys(each.subject for mark in MARKS for each in sentence.index.get(mark, ()))
    return [
        tuple(each.name for each in sentence.uses(event) if each.name in MARKS)
        for event in events
        if sentence.heads.get(event, "") in ((verb,) if verb else ("", *MARKS))
    ]


@lru_cache(maxsize=20_000)
def _concluded_verb(type_: Term) -> str | None:
    """The verb of the event that an axiom concludes: empty if it has none, None if no event."""
    conclusion = type_
    while isinstance(conclusion, Pi):
        conclusion = conclusion.body
    while isinstance(conclusion, Sigma) and conclusion.domain is not EVENT:
        conclusion = conclusion.body
    if not isinstance(conclusion, Sigma) or not (rule := _rule(type_)):
        return None
    then = rule.clauses()[1]
    return (
        None if any(each.name in MARKS for each in then.conditions) else then.head(then.events()[0])
    )


def _rule(type_: Term) -> Condition | None:
    try:
        reader = Reader().drs(type_)
    except HigherOrderError:
        return None
    is_rule = not reader.referents and [each.name for each in reader.conditions] == [IF]
    return reader.conditions[0] if is_rule else None


@lru_cache(maxsize=4096)
def _with_marks(type_: Term, marks: tuple[str, ...], is_safe: bool) -> Term | None:
    root = Reader().drs(type_)
    given, then = root.conditions[0].clauses()
    sources = [each for each in given.events() if given.head(each)]
    if not (sources or is_safe):
        return None
    given.conditions += [Condition(m, each) for each in sources[:1] for m in marks]
    then.conditions += [Condition(mark, then.events()[0]) for mark in marks]
    return to_type(root)
