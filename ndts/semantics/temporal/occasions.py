"""The times of things: a meeting starts, lasts and ends, and a firm exists once it is founded."""

from ndts.semantics.axioms import axiom
from ndts.semantics.clauses.causatives import UNDERGONE
from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.calendar import date_of, equal
from ndts.semantics.temporal.features import CONTINUOUS, PAST
from ndts.semantics.temporal.states import state_marks

_OF_SUBJECT = "(e:event) → (x:entity) → {0}(e) → {1}(e,x) → {2}(x) → "


def _over(sentence: Sentence, drs: DRS, state: Condition) -> bool:
    """Read `was over` on some day as having ended by then."""
    clause = state_marks(state)[1]
    words = [each for each in clause.conditions if sentence.is_a(each.name, "over word")]
    if len(words) != 1 or len(words[0].arguments) != 1 or len(clause.events()) != 1:
        return False
    (event,), verb = clause.events(), words[0]
    if not sentence.is_a(sentence.noun(verb.subject), "happening noun"):
        return False
    verb.name, verb.arguments = sentence.vocabulary.table("over word")[verb.name], [event]
    event.features = frozenset({PAST, CONTINUOUS})
    drs.splice(state, clause)
    return True


def postulates(problem: Problem, times: list[str]) -> Axioms:
    landmarks = [each.arguments[-1] for name in times for each in problem.conditions(name)]
    if any(isinstance(y, Referent) and not (y.is_event or date_of(y)) for y in landmarks):
        yield "occasions-run-forwards", axiom("(x:entity) → begins_at(x) ≤ ends_at(x)")
    vocabulary = problem.vocabulary
    subject, thing = vocabulary.word("subject role"), vocabulary.word("object role")
    endings = problem.words_of("ending verb")
    for noun in problem.words_of("happening noun"):
        for verbs, end in (problem.words_of("beginning verb"), "begins_at"), (endings, "ends_at"):
            for verb in verbs:
                text = _OF_SUBJECT + equal(f"{end}(x)", "done_of(e)")
                yield f"{noun}-{verb}", axiom(text, verb, subject, noun)
        for verb in problem.words_of("lasting verb"):
            for ending in endings:
                said = ["{3}(d)", "{1}(d,x)", "Past(d)", "Complete(d)"]
                said += [f"{UNDERGONE}(d)"] * (UNDERGONE in problem.index)
                text = f"{_OF_SUBJECT}Past(e) → (d:event) × {' × '.join(said)}"
                yield f"{noun}-{verb}-and-{ending}", axiom(text, verb, subject, noun, ending)
    existing = "(e:event) → (d:event) → (x:entity) → {0}(e) → {1}(e,x) → {2}(d) → {3}(d,x) → "
    for verb in problem.words_of("existence verb"):
        for kind, order in (
            ("creating", "done_of(e) ≤ start_of(d)"),
            ("destroying", "end_of(d) ≤ done_of(e)"),
        ):
            for change in problem.words_of(f"{kind} verb"):
                role = (
                    subject if "change of the subject" in vocabulary.classes_of(change) else thing
                )
                yield f"{change}-and-{verb}", axiom(existing + order, change, role, verb, subject)


OVER = Rewrite("being-over", ("PastState",), _over)
