"""Counts. `count_of(x)` is how many the group `x` has, and a bare count is a lower bound on it."""

from collections.abc import Sequence

from ndts.dts.terms import Rational
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    Condition,
    Defined,
    Referent,
    connected,
    numeral,
)
from ndts.semantics.number import PLURAL
from ndts.semantics.quantities import amounts
from ndts.semantics.quantities.amounts import TOTAL, Amount, Limit, amount_of, amount_word, limits
from ndts.semantics.quantities.magnitudes import (
    AMOUNT,
    COUNT,
    Magnitude,
    Multiple,
    constant,
    measured,
    ordered,
    so_many,
)
from ndts.semantics.quantities.maximality import BOUNDED, no_group_with
from ndts.semantics.quantities.owners import other_than
from ndts.semantics.scope import is_asserted
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.vocabulary import NUMERAL

MORE_THAN = "more_than"  # as the grammars have it, with a word for its number
AT_LEAST = Defined("y ≤ count_of(x)")
EXACTLY = Defined("y ≤ count_of(x) × count_of(x) ≤ y")
RELATIONS = (AT_LEAST, EXACTLY)
OUTNUMBER = Defined("z ⊗ count_of(y) ⊕ w ≤ count_of(x)")


def quantity(relation: str, counted: Referent, amount: Rational | str) -> Condition:
    """The condition that bounds a count. A vague amount is a constant that axioms bound."""
    number = constant(amount) if isinstance(amount, str) else numeral(amount)
    return Condition(relation, counted, number)


def bare_count(sentence: Sentence, condition: Condition) -> str:
    """The numeral or vague amount that a condition gives its subject, if it gives one."""
    is_bound = sentence.is_a(condition.name, "bound relation") and len(condition.arguments) == 2
    return "" if is_bound else amount_word(sentence, condition)


def conjuncts(sentence: Sentence, drs: DRS, count: Condition, amount: Amount) -> list[Condition]:
    """The counts that share a total, as in `Kim and Ada read five books in total`."""
    if not (amount.is_total or TOTAL in count.subject.features):
        return [count]
    noun = drs.head(count.subject)
    same = [c for c in drs.conditions if amount_of(sentence, c) == amount]
    return [each for each in same if drs.head(each.subject) == noun]


def bound_groups(
    sentence: Sentence,
    drs: DRS,
    old: Sequence[Condition],
    size: Magnitude,
    lower: Limit | None,
    upper: Limit | None,
    is_whole: bool = False,
) -> None:
    """State that some group reaches the lower limit, and that none exceeds the upper one."""
    groups = list(dict.fromkeys(each.subject for each in old))
    if lower and upper and _is_zero(lower):  # there need be none
        lower = None
    new = [ordered(lower.magnitude, size, lower.is_strict)] if lower else []
    if not upper:
        return drs.replace(old, *new)
    excess = ordered(upper.magnitude, size, not upper.is_strict)
    match upper.magnitude:
        case [Multiple(1, "", (Referent() as most,))] if is_whole and most.name.isdecimal():
            excess = ordered(so_many(int(most.name) + 1), size)
    if all(drs.introduces(each) for each in groups):
        if lower:
            return drs.replace(old, *new, no_group_with(excess, groups))
        drs.replace(old, *[excess] * (not _is_zero(upper)))
        earlier = drs.referents[: min(map(drs.referents.index, groups))]
        return sentence.deny(drs, connected(drs.conditions, groups[0], earlier))
    return drs.replace(old, *new, ordered(size, upper.magnitude, upper.is_strict))


def _is_zero(limit: Limit) -> bool:
    numbers = [a for each in limit.magnitude for a in each.arguments if isinstance(a, Referent)]
    return not limit.is_strict and [each.name for each in numbers] == ["0"]


def _several_numbers(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Settle two numbers on one noun, so that neither is simply taken for its count."""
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


def _vague_count(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    if not (word := bare_count(sentence, condition)):
        return False
    vocabulary, counted = sentence.vocabulary, condition.subject
    word = vocabulary.table("amount noun").get(word, word)
    if least := vocabulary.table("plural word").get(word):
        drs.replace([condition], *[quantity(AT_LEAST, counted, int(least))] * (least != "1"))
    elif sentence.is_a(word, "vague amount"):
        is_share = sentence.is_a(word, "proportion word")
        amount = f"{word}:{whole_of(drs.before(condition), counted)}" if is_share else word
        drs.replace([condition], quantity(AT_LEAST, counted, amount))
    else:
        return False
    return True


def _count(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    if not (amount := amount_of(sentence, condition)):
        return _vague_count(sentence, drs, condition)
    counted, value = condition.subject, amount.value
    together = conjuncts(sentence, drs, condition, amount)
    is_total = amount.is_total or TOTAL in counted.features
    has_noun = any(not amounts.read_amount(sentence.vocabulary, w) for w in sentence.words(counted))
    if value % 1 or value < 0 or (value == 0 and not amount.bound and not drs.introduces(counted)):
        return _number(drs, condition, amount)
    if amount.bound or is_total:
        if not has_noun and not _has_role(sentence, counted, "participant role"):
            return _number(drs, condition, amount)
        lower, upper = limits(amount, is_whole=True)
        counted.features |= {BOUNDED}
        if is_total and not amount.bound and not is_asserted(sentence, drs):
            upper = None
        if amount.bound == "up_to":
            lower = Limit(so_many(1))
        size = [term for each in together for term in measured(COUNT, each.subject)]
        bound_groups(sentence, drs, together, size, lower, upper, is_whole=True)
        drs.conditions = [each for each in drs.conditions if not _is_trivial(each)]
    elif value == 0:
        drs.replace([condition])
        earlier = drs.referents[: drs.referents.index(counted)]
        sentence.deny(drs, connected(drs.conditions, counted, earlier))
    elif _is_exact(sentence, drs, condition, value):
        drs.replace([condition], quantity(EXACTLY, counted, value))
    elif value == 1:
        drs.replace([condition])
    elif sentence.uses_convention("exact_counts"):
        is_only = len([c for c in sentence.conditions() if c.name == drs.head(counted)]) == 1
        is_all = is_only and drs.introduces(counted) and is_asserted(sentence, drs)
        more = [no_group_with(quantity(AT_LEAST, counted, value + 1), [counted])] * is_all
        drs.replace([condition], quantity(EXACTLY, counted, value), *more)
    else:
        drs.replace([condition], quantity(AT_LEAST, counted, value))
    return True


def _is_trivial(condition: Condition) -> bool:
    """Whether it says only `at least one`, which holds of anything."""
    last = condition.arguments[-1]
    return condition.name == AT_LEAST and isinstance(last, Referent) and last.name == "1"


def _number(drs: DRS, condition: Condition, amount: Amount) -> bool:
    """Read a number that counts nothing, as in `rose to 3.5`."""
    size, (lower, upper) = measured(AMOUNT, condition.subject), limits(amount)
    new = [ordered(lower.magnitude, size, lower.is_strict)] if lower else []
    new += [ordered(size, upper.magnitude, upper.is_strict)] if upper else []
    drs.replace([condition], *new)
    return True


def _has_role(sentence: Sentence, referent: Referent, kind: str) -> bool:
    uses = [each for each in sentence.uses(referent) if each.arguments[1:] == [referent]]
    return all(sentence.is_a(each.name, kind) for each in uses)


def _is_exact(sentence: Sentence, drs: DRS, count: Condition, value: Rational) -> bool:
    """Whether a number is exact. It is a lower bound only where it plainly counts participants."""
    counted, is_a = count.subject, sentence.is_a
    uses = sentence.uses(counted)
    roles = [c for c in uses if c.arguments[1:] == [counted] and c.name != IS]
    roles = [each for each in roles if not isinstance(each.name, Defined)]
    nouns = [word for word in sentence.words(counted) if not is_a(word, NUMERAL)]
    for role in roles:
        verb = sentence.noun(role.subject)
        if is_a(verb, "measure verb") and not is_a(role.name, "subject role"):
            return True
        is_paid = is_a(verb, "verb of payment") and is_a(role.name, "object role")
        if is_paid and not is_a(sentence.noun(counted), "human noun", "role noun"):
            return True
        if not is_a(role.name, "participant role") and (value != 1 or not nouns):
            return True
    if value == 1:
        return False
    equated = [other_than(each, counted) for each in uses if each.name == IS]
    if any(each.description and PLURAL not in each.features for each in equated):
        return True  # the rent is 900 zlotys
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


def whole_of(drs: DRS, part: Referent) -> str:
    """The name of what a share is a share of. Most new students need not be most students."""
    noun = connected(drs.conditions, part)
    words = {a.name for each in noun for a in each.arguments if isinstance(a, Referent)}
    for each in noun:
        inner = [c for body in each.inner() for c in body.conditions]
        inner += [
            c
            for argument in each.arguments
            if isinstance(argument, Referent) and argument.description and argument is not part
            for c in argument.description.conditions
        ]
        words |= {c.name for c in (each, *inner) if len(c.arguments) == 1}
    return "+".join(sorted(words - {""}))


SEVERAL_NUMBERS = Rewrite("several-numbers", (NUMERAL, "count relation"), _several_numbers)
COUNTS = Rewrite("count", (*amounts.CLASSES, "vague amount"), _count)
