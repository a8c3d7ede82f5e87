"""What follows from an aspect, by the class of its verb."""

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, NOT, Condition, Referent
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.clauses import is_agent
from ndts.semantics.temporal.features import (
    COMPLETE,
    CONTINUOUS,
    FINISHED,
    MARKS,
    ONGOING,
    PAST,
    REPEATED,
    RESULTATIVE,
    SINCE,
    TENSES,
)
from ndts.semantics.temporal.intervals import has_no_end


def _result(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    """Make the subject of a resultative its object:

    In 窓が開けてある the window is what was opened.
    """
    event, thing = role.subject, role.arguments[-1]
    if RESULTATIVE not in event.features or sentence.role(drs, event, "object role"):
        return False
    if not isinstance(thing, Referent) or is_agent(sentence, thing):
        return False
    role.name = sentence.vocabulary.word("object role")
    return True


def postulates(problem: Problem) -> Axioms:
    """What each aspect entails: `was running` gives `ran`, and `was building` no `built`."""
    index = problem.index
    for mark in sorted(ONGOING & index.keys()) if PAST in index else ():
        for verb in _verbs_with(problem, mark):
            if _is_atelic(problem, verb):
                text = "(e:event) → {}(e) → {}(e) → Past(e) → Complete(e)"
                yield f"{verb}-is-atelic", axiom(text, verb, mark)
            if mark == CONTINUOUS and "change verb" in problem.vocabulary.classes_of(verb):
                text = "(e:event) → {}(e) → Continuous(e) → Past(e) × Complete(e)"
                yield f"result-of-{verb}", axiom(text, verb)
        if COMPLETE in index and mark in problem.hypothesis.index:
            yield "what-happened-went-on", axiom("(e:event) → Complete(e) → {}(e)", mark)
    is_repeated = any(SINCE in each.subject.features for each in problem.conditions(PAST))
    for verb in _verbs_with(problem, FINISHED) if FINISHED in index and not is_repeated else ():
        if not _is_atelic(problem, verb):
            yield f"{verb}-has-an-end", axiom("(e:event) → {}(e) → Complete(e) → Finished(e)", verb)
    if RESULTATIVE in index:
        text = "(e:event) → Resultative(e) → Past(e) × Complete(e) × Continuous(e)"
        yield "result-of-a-deed", axiom(text)
    yield from _participles(problem)


def repetitions(problem: Problem) -> Axioms:
    """That what has been going on since some time is a repeated deed, and so has been done."""
    for premise in problem.premises:
        for event, verb in premise.heads.items():
            if REPEATED in event.features:
                text = "(e:event) → {}(e) → Continuous(e) → Past(e) → Complete(e)"
                yield f"{verb}-is-repeated", axiom(text, verb)


def _participles(problem: Problem) -> Axioms:
    """That a participle of the hypothesis has the problem's one tense, for a refutation."""
    tenses, hypothesis = TENSES & problem.index.keys(), problem.hypothesis
    if len(tenses) != 1 or not any(NOT in p.index or p.operations for p in problem.premises):
        return
    (tense,) = tenses
    finite = {each.subject for each in hypothesis.index.get(tense, ())}
    for event, verb in hypothesis.heads.items():
        if event.is_event and event not in finite and verb not in MARKS:
            marks = " × ".join(f"{mark}(e)" for mark in [tense, *ONGOING & event.features])
            yield f"{verb}-is-{tense.lower()}", axiom("(e:event) → {}(e) → " + marks, verb)


def _verbs_with(problem: Problem, mark: str) -> list[str]:
    verbs = (sentence.heads.get(each.subject) for sentence, each in problem.index[mark])
    return [verb for verb in dict.fromkeys(verbs) if verb]


def _is_atelic(problem: Problem, verb: str) -> bool:
    """Whether the verb is atelic wherever the problem uses it, since an axiom covers every use."""
    return all(has_no_end(sentence, each.subject, verb) for sentence, each in problem.index[verb])


RESULT = Rewrite("object-of-a-result", ("subject role",), _result)
