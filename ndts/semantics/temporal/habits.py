"""What is done always, never, or every day."""

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, IF, NOT, Condition, Referent, connected, copied, mentions
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.calendar import Date, equal
from ndts.semantics.temporal.clauses import main_event
from ndts.semantics.temporal.features import HABITUAL, PAST, PRESENT
from ndts.semantics.temporal.intervals import compare
from ndts.semantics.temporal.phrases import read_date

# A habit in the present tense tells of the past only if it has not changed, which is assumed.
UNCHANGED = "Unchanged"
_AT_ONE_TIME = f"{equal('done_of(x)', 'done_of(y)')} × {equal('end_of(x)', 'end_of(y)')}"


def _unchanged() -> Condition:
    return Condition(UNCHANGED, Referent(name="habits"))


def _in_the_past(clause: DRS) -> DRS:
    clause = copied(clause)
    for event in clause.events():
        event.features = (
            event.features - {PRESENT, HABITUAL} | {PAST}
            if PRESENT in event.features
            else event.features
        )
    return clause


def _never(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    clause = word.arguments[-1]
    if not sentence.is_premise or drs is not sentence.root or not isinstance(clause, DRS):
        return False
    if word.name != NOT:
        denials = [each for each in clause.conditions if each.name == NOT]
        clause = denials[0].clauses()[0] if denials else DRS()
    event = main_event(clause)
    if not event or event.features - {HABITUAL} != {PRESENT}:
        return False
    if word.name == NOT and HABITUAL not in event.features:
        return False
    drs.conditions.append(
        Condition(IF, DRS([], [_unchanged()]), DRS([], [Condition(NOT, _in_the_past(clause))]))
    )
    return True


def _always(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """Whoever always pays late pays late whenever they pay. Other phrases may say when it is that
    they always pay, so only a manner is taken to be the point."""
    clause = word.arguments[-1]
    if not sentence.is_premise or drs is not sentence.root or not isinstance(clause, DRS):
        return False
    tense = main_event(clause)
    if not tense or tense.features not in ({PRESENT}, {PAST}):
        return False
    for variant in [copied(clause), *[_in_the_past(clause)] * (PRESENT in tense.features)]:
        event = main_event(variant)
        assert event
        subject = sentence.role(variant, event, "subject role")
        about = variant.about(event)
        manners = [
            each
            for each in about[1:]
            if len(each.arguments) == 1 and not sentence.is_a(each.name, "place adverb")
        ]
        others = [
            e
            for e in variant.events()
            if e is not event
            and sentence.role(variant, e, "subject role") is subject
            and e.features
        ]
        manners += [
            c
            for e in others
            for c in connected(variant.conditions, e, [subject, event, *mentions(about)])
        ]
        if not manners:
            return False
        variant.conditions = [each for each in variant.conditions if each not in manners]
        own = [each for each in variant.referents if each not in mentions(variant.conditions)]
        variant.referents = [each for each in variant.referents if each not in own]
        variant.conditions += [_unchanged()] * (event.features != tense.features)
        manners += [compare(_AT_ONE_TIME, each, event) for each in others]
        drs.conditions.append(Condition(IF, variant, DRS(own, manners)))
    return True


def _each_period(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """毎日 is `every day`, which covers what the event is done to."""
    period = noun.subject
    roles = [each for each in sentence.uses(period) if each is not noun]
    if len(roles) != 1 or roles[0] not in drs.conditions or period not in drs.referents:
        return False
    (role,), event = roles, roles[0].subject
    if not event.is_event or event not in drs.referents:
        return False
    # The head of a relative clause is the same each time.
    others = [y for _, e, y in drs.links() if e.is_event and e is not event]
    others += [y for link, _, y in drs.links() if read_date(sentence, y, link)]
    fixed = [period, sentence.role(drs, event, "subject role"), *others]
    varying = [
        y
        for _, e, y in drs.links()
        if e is event and y not in fixed and y in drs.referents and y.is_indefinite
    ]
    said = [
        c
        for y in varying
        for c in connected(drs.conditions, y, [event, *fixed])
        if c.subject is not event
    ]
    scope = sentence.extract(drs, [*dict.fromkeys(said), role])
    moved = [each for each in drs.about(event) if each.arguments[-1] in varying]
    drs.conditions = [each for each in drs.conditions if each not in moved and each is not noun]
    drs.referents = [each for each in drs.referents if each is not period and each not in varying]
    scope.referents = list(dict.fromkeys([*varying, *scope.referents]))
    scope.conditions += moved
    role.name = sentence.vocabulary.word("period role")
    noun.name = sentence.vocabulary.table("each period")[noun.name]
    drs.conditions.append(Condition(IF, DRS([period], [noun]), scope))
    return True


def periods(problem: Problem, dates: list[Date]) -> Axioms:
    """July 1994 is a month."""
    units = problem.vocabulary.table("time unit")
    for noun in problem.words_of("time unit"):
        for date in dates if problem.has(noun) else ():
            if date.unit == units[noun] and date.years == 1:
                yield f"{date}-is-a-{noun}", axiom("{}({})", noun, str(date))


def readings(problem: Problem) -> Axioms:
    if UNCHANGED in problem.index and PAST in problem.hypothesis.index:
        yield "habits-are-unchanged", axiom(f"{UNCHANGED}(habits)")


NEVER = Rewrite("never", (NOT, "never adverb"), _never)
ALWAYS = Rewrite("always", ("always adverb",), _always)
EACH_PERIOD = Rewrite("each-period", ("each period",), _each_period)
