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
    for event in [each for each in clause.events() if PRESENT in each.features]:
        event.features = event.features - {PRESENT, HABITUAL} | {PAST}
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
    """Add the rule of `always pays late`: whenever they pay, they pay late.

    Other phrases may say when it is that they always pay, so only a manner becomes the consequent.
    """
    clause = word.arguments[-1]
    if not sentence.is_premise or drs is not sentence.root or not isinstance(clause, DRS):
        return False
    event = main_event(clause)
    if not event or event.features not in ({PRESENT}, {PAST}):
        return False
    rules = [_whenever(sentence, copied(clause))]
    if PRESENT in event.features:
        rules.append(_whenever(sentence, _in_the_past(clause), _unchanged()))
    drs.conditions += filter(None, rules)
    return rules[0] is not None


def _whenever(sentence: Sentence, clause: DRS, *assumed: Condition) -> Condition | None:
    """The rule from the clause without its manner to the manner, which may be another verb."""
    if not (event := main_event(clause)):
        return None
    event.features |= {HABITUAL}
    subject, about = sentence.role(clause, event, "subject role"), clause.about(event)
    adverbs = [each for each in about[1:] if len(each.arguments) == 1]
    manners = [each for each in adverbs if not sentence.is_a(each.name, "adverbs of place")]
    for other in [each for each in clause.events() if each is not event and each.features]:
        if sentence.role(clause, other, "subject role") is subject:
            manners += connected(clause.conditions, other, [subject, event, *mentions(about)])
            manners.append(compare(_AT_ONE_TIME, other, event))
    given = [each for each in clause.conditions if each not in manners]
    bound = [each for each in clause.referents if each in mentions(given)]
    then = DRS([each for each in clause.referents if each not in bound], manners)
    return Condition(IF, DRS(bound, [*given, *assumed]), then) if manners else None


def _each_period(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Read 毎日 as `every day`, with scope over what the event is done to."""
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
    varying = [y for _, e, y in drs.links() if e is event and y not in fixed and drs.introduces(y)]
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


def periods(problem: Problem, dates: list[Date], is_framed: bool) -> Axioms:
    """That a date such as July 1994 is a month, where `every month` can be about it.

    `Swam every month` is not about it unless it says of which year.
    """
    units = problem.vocabulary.table("time unit")
    for noun in problem.words_of("time unit") if is_framed or PAST not in problem.index else ():
        for date in dates if problem.has(noun) else ():
            if date.unit == units[noun] and date.years == 1:
                yield f"{date}-is-a-{noun}", axiom("{}({})", noun, str(date))


def readings(problem: Problem) -> Axioms:
    if UNCHANGED in problem.index and PAST in problem.hypothesis.index:
        yield "habits-are-unchanged", axiom(f"{UNCHANGED}(habits)")


NEVER = Rewrite("never", (NOT, "never adverb"), _never)
ALWAYS = Rewrite("always", ("always adverb",), _always)
EACH_PERIOD = Rewrite("each-period", ("each period",), _each_period)
