"""Pairs of a causative verb and a verb of change: `Kim tears the paper`, `the paper tears`."""

from collections.abc import Iterator

from ndts.dts import Term
from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.features import ONGOING
from ndts.semantics.translation import rule_type

_CARRIED = frozenset(["passage role", "carried condition"])
UNDERGONE = "Undergone"
_Use = tuple[Sentence, Condition]


def postulates(problem: Problem) -> Axioms:
    """That the object of each listed causative verb undergoes its change."""
    for verb in problem.words_of("causative pair"):
        for cause, change in problem.vocabulary.pairs("causative pair"):
            if cause == verb:
                yield from _results(problem, cause, change)
    for verb in problem.words_of("labile verb"):
        yield from _results(problem, verb, verb)


def derived_pairs(problem: Problem) -> Axioms:
    """The same for unlisted verbs whose endings mark a pair.

    These are assumptions, since a few such pairs have drifted apart.
    """
    vocabulary = problem.vocabulary
    if not (endings := vocabulary.table("causative endings")):
        return
    listed = vocabulary.table("causative pair")
    for verb in problem.index:
        if verb in listed or verb in vocabulary.word_class("not causative"):
            continue
        for start in range(max(1, len(verb) - 2), len(verb)):
            for ending in endings.get(verb[start:], "").split("/"):
                if ending and (change := verb[:start] + ending) in problem.index:
                    yield from _results(problem, verb, change)


def _results(problem: Problem, cause: str, change: str) -> Axioms:
    vocabulary, found = problem.vocabulary, dict[Term, None]()
    subject, object_ = vocabulary.word("subject role"), vocabulary.word("object role")
    for deed in _events(problem, cause):
        for result in _events(problem, change):
            said, wanted = _said(*deed), _said(*result)
            has_object = any(each.name == object_ for each in wanted)
            names = {each.name for each in said}
            # A deed that is under way has no result yet.
            if object_ in names and not has_object and names.isdisjoint(ONGOING):
                carried = [
                    each
                    for each in wanted
                    if each.name in names
                    and not _CARRIED.isdisjoint(vocabulary.classes_of(each.name))
                ]
                found[_law(cause, change, subject, object_, carried)] = None
    for number, law in enumerate(found):
        yield f"{cause}-makes-{change}" + "'" * number, law


def _change(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Mark a verb without an object as a change, so that `Kim broke a vase` is no `Kim broke`."""
    event = verb.subject
    if (
        not event.is_event
        or len(verb.arguments) > 1
        or not sentence.role(drs, event, "subject role")
    ):
        return False
    taken = [each.name for each in sentence.uses(event)]
    if any(
        sentence.is_a(each, f"{role} role") for each in taken for role in ("object", "complement")
    ):
        return False
    drs.replace([verb], verb, Condition(UNDERGONE, event))
    return True


def _events(problem: Problem, verb: str) -> Iterator[_Use]:
    for sentence, condition in problem.index.get(verb, ()):
        if len(condition.arguments) == 1 and condition.subject.is_event:
            yield sentence, condition


def _said(sentence: Sentence, verb: Condition) -> list[Condition]:
    uses = sentence.uses(verb.subject)
    return [each for each in uses if each.subject is verb.subject and not each.inner()]


def _law(cause: str, change: str, subject: str, object_: str, carried: list[Condition]) -> Term:
    deed, result, thing = Referent.event(), Referent.event(), Referent()
    given = DRS([deed, thing], [Condition(cause, deed), Condition(object_, deed, thing)])
    then = DRS([result], [Condition(change, result), Condition(subject, result, thing)])
    then.conditions.append(Condition(UNDERGONE, result))
    for condition in carried:
        others = [Referent(a.sort) for a in condition.arguments[1:] if isinstance(a, Referent)]
        given.referents += others
        given.conditions.append(Condition(condition.name, deed, *others))
        then.conditions.append(Condition(condition.name, result, *others))
    return rule_type(given, then)


CHANGE = Rewrite("undergone-change", ("labile verb",), _change)
