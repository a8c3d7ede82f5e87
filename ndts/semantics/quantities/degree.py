"""Comparison as an inequality between degrees. What is taller, or as tall, need not be tall."""

from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    OR,
    Condition,
    Property,
    Referent,
    copied,
    denial,
    property_of,
)
from ndts.semantics.number import PLURAL
from ndts.semantics.quantities.amounts import APPROXIMATE, amount_word, limits, read_amount
from ndts.semantics.quantities.magnitudes import DEGREE, measured, ordered, times
from ndts.semantics.quantities.scales import (
    AS_MUCH,
    MORE,
    MORE_BY,
    SUPERLATIVE,
    TIMES_AS_MUCH,
    adjective_of,
    applied,
    degree,
    graded,
)
from ndts.semantics.scope import is_asserted
from ndts.semantics.sentence import Rewrite, Sentence


def may_act(sentence: Sentence, referent: Referent) -> bool:
    """Whether it is a name or a person, unlike `last year` in `read more books than last year`."""
    return bool(referent.name) or sentence.is_a(sentence.noun(referent), "human noun")


def for_noun(sentence: Sentence, scale: Property, noun: str) -> Property:
    """The scale as its noun narrows it:

    A better cook is better as a cook, and an older friend has been a friend for longer.
    """
    word, is_a = adjective_of(sentence.vocabulary, scale), sentence.is_a
    is_as_such = is_a(word, "role adjective") and is_a(noun, "relation noun")
    if not noun or not (is_a(word, "skill adjective") or is_as_such):
        return scale
    body = applied(scale, bearer := Referent())
    body.conditions.insert(0, Condition(noun, bearer))
    return Property(bearer, body)


def _other_than(sentence: Sentence, drs: DRS, rule: Condition) -> bool:
    """Read `taller than every other student`: she is a student, and no rival of herself."""
    given, then = rule.clauses()
    comparisons = [each for each in then.conditions if each.name in (MORE, AS_MUCH)]
    others = [each for each in given.conditions if sentence.is_a(each.name, "other word")]
    if len(comparisons) != 1 or len(others) != 1 or len(others[0].arguments) != 1:
        return False
    bearer, rival, other = comparisons[0].subject, comparisons[0].arguments[1], others[0].subject
    if not isinstance(rival, Referent) or bearer in (*given.referents, *then.referents):
        return False
    links = [each for each, *pair in given.links() if pair == [rival, other]]
    if rival not in given.referents or (other is not rival and not links):
        return False
    given.replace([*others, *links])
    if links:  # 他の学生
        sentence.merge(other, rival)
    if is_asserted(sentence, drs):
        own = [each for each in given.referents if each is not rival]
        drs.conjoin(copied(DRS(own, given.conditions), {rival: bearer}))
    given.conditions.append(denial(DRS([], [Condition(IS, rival, bearer)])))
    return True


def _compare(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    vocabulary = sentence.vocabulary
    match condition.arguments:
        case [Referent() as one, Referent() as other, *between, Property() as scale]:
            greater, lesser = (degree(vocabulary, each, scale) for each in (one, other))
        case _:
            return False
    if condition.name != TIMES_AS_MUCH:
        # A difference that is no measure, as `a head` is, stays as it is beside the comparison.
        new = [*[condition] * bool(between), ordered(lesser, greater, condition.name != AS_MUCH)]
        # That no student is as tall as Kim does not count Kim.
        if condition.name == AS_MUCH and one in drs.referents and sentence.is_denied(drs):
            new += [denial(DRS([], [Condition(IS, one, other)]))] * one.is_indefinite
        drs.replace([condition], *new)
        if is_asserted(sentence, drs):
            _entail_deed(sentence, drs, [one, other], scale)
            if condition.name != AS_MUCH:
                _entail_positives(sentence, drs, one, other, scale)
        return True
    word = between[0].name if between and isinstance(between[0], Referent) else ""
    amount, (scale, sign) = read_amount(vocabulary, word), graded(vocabulary, scale)
    if not amount or sign < 0 or amount.bound in (*APPROXIMATE, "between"):
        return False
    greater, lesser = (
        measured(DEGREE, one, scale),
        times(amount.value, measured(DEGREE, other, scale)),
    )
    lower, upper = limits(amount)
    new = [ordered(lesser, greater, lower.is_strict)] if lower else []
    new += [ordered(greater, lesser, upper.is_strict)] if upper else []
    # Twice as tall is taller, since such degrees are positive.
    if lower and amount.value > 1:
        new.append(ordered(measured(DEGREE, other, scale), greater, True))
    if upper and amount.value < 1:
        new.append(ordered(greater, measured(DEGREE, other, scale), True))
    drs.replace([condition], *new)
    return True


def _entail_deed(sentence: Sentence, drs: DRS, pair: list[Referent], scale: Property) -> None:
    """Add the rival's deed: if Kim runs faster than Ada, Ada runs."""
    subjects = [each for *_, each in sentence.links(drs, "subject role")]
    for rival in [each for each in pair if each not in subjects][:1]:
        deed = applied(scale, rival)
        words = [each for each in deed.conditions if len(each.arguments) == 1]
        verbs = [each for each in words if any(c.name == each.name for c in drs.conditions)]
        if len(words) == 2 and len(verbs) == 1 and words[0].subject is words[1].subject:
            deed.replace([each for each in words if each not in verbs])
            drs.conjoin(deed)


def _entail_positives(
    sentence: Sentence, drs: DRS, one: Referent, other: Referent, scale: Property
) -> None:
    """Add what a comparison entails: the wetter one is wet, the less straight one not straight."""
    word = adjective_of(sentence.vocabulary, scale)
    if sentence.is_a(word, "partial adjective"):
        drs.conjoin(applied(scale, one))
    elif sentence.is_a(word, "total adjective"):
        drs.conditions.append(denial(applied(scale, other)))


def _halfway(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """Add what `half` entails: half open is open, and half full is not full."""
    operators = [each for each in drs.conditions if each is word or word.subject in each.arguments]
    clauses = [clause for each in operators for clause in each.clauses()]
    if len(clauses) != 1 or not is_asserted(sentence, drs):
        return False
    words = [each.name for each in clauses[0].conditions if len(each.arguments) == 1]
    if len(words) != 1 or any(each.inner() for each in clauses[0].conditions):
        return False
    if is_partial := sentence.is_a(words[0], "partial adjective"):
        drs.conjoin(copied(clauses[0]))
    if is_total := sentence.is_a(words[0], "total adjective"):
        drs.conditions.append(denial(copied(clauses[0])))
    return is_partial or is_total


def _superlative(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """The tallest student is taller than any other. Of the tallest students that is not so."""
    bearer, table = condition.subject, sentence.vocabulary.table("superlative word")
    match condition.arguments:
        case [_, Property() as kind] if condition.name in table:
            scale = property_of(table[condition.name])
        case [_, Property() as scale, Property() as kind]:
            pass
        case _:
            return False
    if PLURAL in bearer.features or not kind.body.conditions or bearer.is_event:
        return False
    # Neither `a most careful student` nor one of the fastest is the one.
    is_elative = bearer.is_indefinite and not scale.body.referents
    if is_elative or any(amount_word(sentence, each) for each in sentence.uses(bearer)):
        return False
    if drs is bearer.description:  # Kim's tallest friend is compared with Kim's friends
        rest = [each for each in drs.conditions if each is not condition]
        kind = Property(bearer, DRS(drs.referents, rest)) if rest else kind
    given = applied(kind, rival := Referent())
    _as_member(sentence, given, rival)
    given.referents.insert(0, rival)
    scale = for_noun(sentence, scale, given.head(rival))
    pair = [bearer, rival][:: -1 if sentence.is_a(condition.name, "least word") else 1]
    sides = DRS([], [Condition(IS, rival, bearer)]), DRS([], [Condition(MORE, *pair, scale)])
    drs.replace([condition], Condition(IF, given, DRS([], [Condition(OR, *sides)])))
    if not drs.words(bearer) and (noun := given.head(rival)):
        drs.conditions.insert(0, Condition(noun, bearer))
    return True


def _as_member(sentence: Sentence, drs: DRS, member: Referent) -> None:
    """Replace `one of the students` with `a student`."""
    whole = sentence.role(drs, member, "genitive role")
    if whole and whole.description and len(drs.conditions) == 1 and PLURAL in whole.features:
        said = copied(whole.description, {whole: member})
        drs.referents, drs.conditions = said.referents, said.conditions


HALFWAY = Rewrite("halfway", ("halfway word",), _halfway)
OTHER_THAN = Rewrite("other-than-itself", (IF,), _other_than)
SUPERLATIVES = Rewrite("superlative", (SUPERLATIVE, "least word", "superlative word"), _superlative)
DEGREES = Rewrite("degrees", (MORE, AS_MUCH, MORE_BY, TIMES_AS_MUCH), _compare)
