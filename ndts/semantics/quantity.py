"""Counts and measures.

Both become `at_least(x,q)`, `more_than(x,q)` or `exactly(x,q)`. The constant `q` is a number with
its unit, if it has one, or else a vague amount. A bare count is a lower bound, and a measure exact.
"""

from decimal import Decimal

from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    Condition,
    Referent,
    connected,
    copied,
    denial,
    mentions,
)
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.vocabulary import NUMERAL

AT_LEAST, MORE_THAN, EXACTLY, OUTNUMBER = "at_least", "more_than", "exactly", "outnumber"
RELATIONS = (AT_LEAST, MORE_THAN, EXACTLY)


def quantity(relation: str, counted: Referent, amount: object) -> Condition:
    return Condition(relation, counted, Referent(name=str(amount)))


def bare_count(sentence: Sentence, condition: Condition) -> str:
    """The numeral or vague amount that a condition gives its subject, if it gives one."""
    last = condition.arguments[-1]
    if not isinstance(last, Referent) or condition.subject.is_event:
        return ""
    if len(condition.arguments) == 2:
        return last.name if sentence.is_a(condition.name, "count relation") else ""
    is_count = sentence.is_a(condition.name, NUMERAL) or sentence.is_a(
        condition.name, "vague amount"
    )
    return condition.name if is_count else ""


def _several_numbers(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Neither of two numbers on one noun can be taken for its count."""
    numbers = {
        each: value
        for each in drs.about(condition.subject)
        if (value := sentence.vocabulary.value(bare_count(sentence, each))) is not None
    }
    if len(set(numbers.values())) < 2:
        return False
    if len(condition.arguments) == 2:  # of 五人の学生の二人, two came
        drs.replace([each for each in numbers if numbers[each] > min(numbers.values())])
    else:  # they make one number or date together
        whole = "+".join(each.name for each in numbers)
        drs.replace(list(numbers), quantity(EXACTLY, condition.subject, whole))
    return True


def _count(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    if not (word := bare_count(sentence, condition)):
        return False
    vocabulary, counted = sentence.vocabulary, condition.subject
    word = vocabulary.table("amount noun").get(word, word)
    value, unit = vocabulary.value(word), _unit(sentence, drs, condition)
    if least := vocabulary.table("plural word").get(word):
        drs.replace([condition], *[quantity(AT_LEAST, counted, least)] * (least != "1"))
    elif value is None:
        is_share = sentence.is_a(word, "proportion word")
        amount = f"{word}:{_whole(drs, condition)}" if is_share else word
        drs.replace([condition], quantity(AT_LEAST, counted, amount))
    elif unit:
        relation = AT_LEAST if _is_extent(sentence, counted, unit) else EXACTLY
        _measure(sentence, drs, condition, quantity(relation, counted, f"{value} {unit}"), unit)
    elif _is_exact(sentence, drs, condition, value):
        drs.replace([condition], quantity(EXACTLY, counted, value))
    elif value == 0:
        drs.replace([condition])
        said = connected(drs.conditions, counted, drs.referents[: _place(drs, counted)])
        sentence.deny(drs, said)
    elif value == 1:
        drs.replace([condition])
    else:
        relation = EXACTLY if sentence.uses_convention("exact_counts") else AT_LEAST
        drs.replace([condition], quantity(relation, counted, value))
    return True


def _place(drs: DRS, referent: Referent) -> int:
    return drs.referents.index(referent) if referent in drs.referents else 0


def _unit(sentence: Sentence, drs: DRS, count: Condition) -> str:
    words = drs.before(count).words(count.subject)
    return next((each for each in reversed(words) if sentence.is_a(each, "unit noun")), "")


def _measure(sentence: Sentence, drs: DRS, number: Condition, new: Condition, unit: str) -> None:
    """The unit goes into the quantity, since fifty dollars are not a dollar."""
    nouns = [each for each in drs.about(number.subject) if each.name == unit]
    drs.replace([number] if _is_extent(sentence, number.subject, unit) else [*nouns, number], new)


def _is_extent(sentence: Sentence, period: Referent, unit: str) -> bool:
    """Whoever sleeps for three hours sleeps for two."""
    match sentence.uses(period):
        case [_, _, role] if sentence.is_a(role.name, "extent role"):
            is_measured = sentence.is_a(sentence.noun(role.subject), "measure verb")
            return sentence.is_a(unit, "duration noun") and not is_measured
    return False


def _is_exact(sentence: Sentence, drs: DRS, count: Condition, value: Decimal) -> bool:
    """A number is a lower bound only where it plainly counts some participants."""
    counted, is_a = count.subject, sentence.is_a
    if value % 1 or (value == 0 and (counted not in drs.referents or counted.description)):
        return True
    uses = sentence.uses(counted)
    roles = [c for c in uses if c.arguments[1:] == [counted] and c.name != IS]
    nouns = [word for word in sentence.words(counted) if not is_a(word, NUMERAL)]
    for role in roles:
        is_measured = is_a(sentence.noun(role.subject), "measure verb")
        if is_measured and not is_a(role.name, "subject role"):
            return True
        if not is_a(role.name, "participant role") and (value != 1 or not nouns):
            return True
    if value == 1:
        return False
    verbs = [word for role in roles for word in sentence.words(role.subject)]
    if drs is counted.description or any(is_a(word, "collective adverb") for word in verbs):
        return True
    if not nouns and len(count.arguments) == 1:
        return not any(is_a(role.name, "subject role") for role in roles)
    is_predicate = len(count.arguments) == 2 and sentence.root.conditions[-1:] == [count]
    # `only three came` says that whoever came is one of three.
    is_exhaustive = drs is not sentence.root and any(
        each.name == IF and each.arguments[1] is drs for each in sentence.conditions()
    )
    return is_predicate or (is_exhaustive and any(each.name == IS for each in uses))


def _whole(drs: DRS, count: Condition) -> str:
    """Most new students need not be most students, so a share names what it is a share of."""
    noun = connected(drs.before(count).conditions, count.subject)
    words = {a.name for each in noun for a in each.arguments if isinstance(a, Referent)}
    for each in noun:
        inner = [c for body in each.inner() for c in body.conditions]
        words |= {c.name for c in (each, *inner) if len(c.arguments) == 1}
    return "+".join(sorted(words - {""}))


def _bound(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Gives a stated bound its value and unit. More than three things are at least four."""
    number = condition.arguments[-1]
    if len(condition.arguments) != 2 or not isinstance(number, Referent):
        return False
    if (value := sentence.vocabulary.value(number.name)) is None:
        return False
    relation, unit = condition.name, _unit(sentence, drs, condition)
    if unit:
        new = quantity(relation, condition.subject, f"{value} {unit}")
        _measure(sentence, drs, condition, new, unit)
        return True
    is_count = value % 1 == 0 and bool(sentence.words(condition.subject))
    if is_count and relation == MORE_THAN:
        relation, value = AT_LEAST, value + 1
    if is_count and relation == EXACTLY and condition.subject in drs.referents:
        relation = AT_LEAST
        _deny_more(drs, condition, value)
    new = quantity(relation, condition.subject, value)
    is_trivial = is_count and relation == AT_LEAST and value == 1
    drs.replace([condition], *([] if is_trivial else [new]))
    return True


def _deny_more(drs: DRS, count: Condition, value: Decimal) -> None:
    """Exactly three sing if three do, and four don't."""
    place = drs.referents.index(count.subject)
    said = connected(drs.conditions, count.subject, drs.referents[:place])
    excess = DRS([each for each in drs.referents[place:] if each in mentions(said)], said)
    excess.replace([count], quantity(AT_LEAST, count.subject, value + 1))
    drs.conditions.append(denial(copied(excess)))


def _with_suffix(sentence: Sentence, condition: Condition, kind: str) -> Condition | None:
    """The bound that a count such as 5以下 states or denies."""
    word = bare_count(sentence, condition)
    suffix = word.lstrip("0123456789.")
    relation = sentence.vocabulary.table(kind).get(suffix) if suffix != word else None
    return quantity(relation, condition.subject, word.removesuffix(suffix)) if relation else None


def _lower_bound(sentence: Sentence, drs: DRS, count: Condition) -> bool:
    if bound := _with_suffix(sentence, count, "lower bound suffix"):
        drs.replace([count], bound)
    return bool(bound)


def _upper_bound(sentence: Sentence, drs: DRS, operator: Condition) -> bool:
    """A grammar may put a clause with an upper bound under an operator. It denies the excess."""
    if not isinstance(clause := operator.arguments[-1], DRS):
        return False
    excesses = [
        (each, bound)
        for each in clause.conditions
        if (bound := _with_suffix(sentence, each, "upper bound suffix"))
    ]
    if len(excesses) != 1 or excesses[0][0].subject not in clause.referents:
        return False
    clause.replace([excesses[0][0]], excesses[0][1])
    drs.replace([operator], denial(clause))
    return True


def _more_things(sentence: Sentence, drs: DRS, standard: Condition) -> bool:
    """Kim read more books than Lee: Kim's books outnumber any that Lee read."""
    event, rival = standard.subject, standard.arguments[-1]
    things, subject = (sentence.role(drs, event, f"{each} role") for each in ("object", "subject"))
    counts = [c for c in drs.conditions if c.subject is things and bare_count(sentence, c)]
    if not things or things not in drs.referents or len(counts) != 1 or event not in drs.referents:
        return False
    if not sentence.is_a(bare_count(sentence, counts[0]), "large amount"):
        return False
    if isinstance(rival, DRS) and rival.events():
        role = Condition(sentence.vocabulary.word("object role"), rival.events()[-1], things)
        deed = DRS(rival.referents, [*rival.conditions, role])
    elif isinstance(rival, Referent) and subject and _may_act(sentence, rival):
        own = [each for each in drs.about(event) if each is not standard]
        deed = copied(DRS([event], own), {subject: rival})
    else:
        return False
    drs.replace([standard, *counts])
    noun = connected([c for c in drs.conditions if c.subject is not event], things, [subject])
    mentioned = mentions(noun) - {subject}
    referents = [each for each in drs.referents if each in mentioned]
    others: dict[Referent, Referent] = {}
    given = copied(DRS([*referents, *deed.referents], [*noun, *deed.conditions]), others)
    more = DRS([], [Condition(OUTNUMBER, things, others[things])])
    drs.conditions += [quantity(AT_LEAST, things, 2), Condition(IF, given, more)]
    return True


def _may_act(sentence: Sentence, referent: Referent) -> bool:
    """Unlike `last year` in `read more books than last year`."""
    return bool(referent.name) or sentence.is_a(sentence.noun(referent), "human noun")


LOWER_BOUND = Rewrite("lower-bound", ("count relation",), _lower_bound)
UPPER_BOUND = Rewrite("upper-bound", ("upper bound operator",), _upper_bound)
MORE_THINGS = Rewrite("comparative-of-number", ("comparative role",), _more_things)
BOUND = Rewrite("bound", RELATIONS, _bound)
SEVERAL_NUMBERS = Rewrite("several-numbers", (NUMERAL, "count relation"), _several_numbers)
COUNT = Rewrite("count-or-measure", (NUMERAL, "vague amount", "count relation"), _count)
