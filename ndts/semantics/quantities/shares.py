"""Proportions. `share_of(x,W)` is what part the group `x` is of the whole that `W` names."""

from fractions import Fraction

from ndts.dts.printer import show_number
from ndts.semantics.drs import DRS, Condition, Property, Referent, copied
from ndts.semantics.nouns.plurals import with_whole
from ndts.semantics.number import PARTIAL, PLURAL
from ndts.semantics.quantities import amounts
from ndts.semantics.quantities.amounts import Amount, Limit, amount_of, limits, read_amount
from ndts.semantics.quantities.counts import bound_groups, whole_of
from ndts.semantics.quantities.magnitudes import (
    SHARE,
    Magnitude,
    constant,
    measured,
    ordered,
    so_many,
)
from ndts.semantics.quantities.units import WHOLE, units_of
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.vocabulary import NUMERAL


def _fraction(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Read 三分の二 as one number."""
    parts = noun.subject
    links = [(c, head) for c, head, other in drs.links() if other is parts and not head.is_event]
    if len(links) != 1 or drs.words(links[0][1]) or parts not in drs.referents:
        return False
    (link, share), denominator = links[0], amounts.stated(sentence, drs, parts)
    if not (numerator := amounts.stated(sentence, drs, share)) or not denominator:
        return False
    if denominator[1].bound or not 0 < numerator[1].value < denominator[1].value:
        return False
    word, value = amounts.amount_word(sentence, numerator[0]), numerator[1].value
    rest = word.removeprefix(show_number(value))
    numerator[0].arguments[-1] = Referent(name=f"{Fraction(value, denominator[1].value)}{rest}")
    drs.replace([noun, denominator[0], link])
    sentence.merge(parts, share)
    return True


def _share_noun(sentence: Sentence, condition: Condition) -> Amount | None:
    """The amount that a noun names: 半数, 半分以上, 過半数."""
    for noun, number in sentence.vocabulary.table("share noun").items():
        if len(condition.arguments) == 1 and condition.name.startswith(noun):
            return read_amount(sentence.vocabulary, number + condition.name.removeprefix(noun))
    return None


def _share(sentence: Sentence, drs: DRS, number: Condition) -> bool:
    """Read `60% of the students passed`: so large a group of them did, and no larger one."""
    part, vocabulary = number.subject, sentence.vocabulary
    if not (amount := amount_of(sentence, number) or _share_noun(sentence, number)):
        return False
    nouns = [c for c in drs.about(part) if len(c.arguments) == 1 and c is not number]
    units = [(c, unit) for c in nouns for unit in units_of(vocabulary, c.name)]
    is_share = units[0][1].base == WHOLE if units else 0 < amount.value < 1
    if not is_share or not drs.introduces(part):
        return False
    if units or not nouns:
        if not _join_whole(sentence, drs, number, [each for each, _ in units[:1]]):
            return False
    elif "/" not in amounts.amount_word(sentence, number):
        return False
    elif sentence.is_a(number.name, "bound relation") and not _has_members(
        sentence, part
    ):  # over half of the cake
        whole, described = Referent(), drs.before(number).about(part)
        for each in described:
            each.arguments[0] = whole
        drs.referents.append(whole)
        drs.replace(
            [number], Condition(sentence.vocabulary.word("genitive role"), part, whole), number
        )
    if PLURAL in part.features:
        with_whole(sentence, drs, part, drs.before(number))
    part.features |= {PARTIAL}
    size = _size(part, whole_of(drs.before(number), part))
    lower, upper = limits(amount, size=units[0][1].size if units else 1)
    bound_groups(sentence, drs, [number], size, lower, upper)
    return True


def _has_members(sentence: Sentence, whole: Referent) -> bool:
    """Whether a part is of the whole's kind. Half of the students are, half of a firm is not."""
    kinds = sentence.vocabulary.classes_of(sentence.noun(whole))
    return PLURAL in whole.features or "human noun" in kinds


def _join_whole(sentence: Sentence, drs: DRS, number: Condition, unit: list[Condition]) -> bool:
    """Make the part a group of the whole's kind, whose number follows all that describes it."""
    part, genitives = number.subject, sentence.vocabulary.word_class("genitive role")
    links = [(c, a, b) for c, a, b in drs.links(genitives) if part in (a, b)]
    links = [each for each in links if each[1] is part] or [
        each for each in links if sentence.is_a(each[0].name, "prenominal role")
    ]
    if len(links) != 1:
        return False
    link, head, modifier = links[0]
    whole = modifier if head is part else head
    noun = sentence.noun(whole)
    if not noun or any(sentence.is_a(noun, kind) for kind in (NUMERAL, "pronoun word")):
        return False
    if whole.name or not (whole.description or whole in drs.referents):
        return False
    if any(amount_of(sentence, each) for each in sentence.uses(whole)):
        return False
    if link.subject is part and not _has_members(sentence, whole):
        drs.replace(
            [each for each in drs.conditions if each in (*unit, number, link)], link, number
        )
        return True
    said = copied(whole.description, {whole: part}) if whole.description else DRS()
    drs.referents += said.referents
    old = [each for each in drs.conditions if each in (*unit, number, link)]
    drs.replace(old, *said.conditions, number)
    part.features |= whole.features
    if whole.description:
        drs.referents = [e for e in drs.referents if e is not whole or sentence.uses(whole)]
    else:
        drs.referents.remove(part)
        drs.referents[drs.referents.index(whole)] = part
        sentence.merge(whole, part)
    return True


def whole_name(words: str) -> str:
    return f"all_{words}"


def _size(part: Referent, whole: str) -> Magnitude:
    return measured(SHARE, part, constant(whole_name(whole)))


def _most(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Read `most` as more than half, and `almost all` as an unknown larger share."""
    part, last, table = condition.subject, condition.arguments[-1], sentence.vocabulary.table
    if isinstance(last, Property) and len(condition.arguments) == 2:
        word, whole = condition.name, whole_of(last.body, last.referent)
    else:
        word = amounts.amount_word(sentence, condition)
        word, whole = table("amount noun").get(word, word), whole_of(drs.before(condition), part)
    if sentence.is_a(word, "majority word"):
        limit = Limit(so_many(Fraction(1, 2)), True)
    elif word in table("large share"):
        limit = Limit(measured("", constant(word)))
    else:
        return False
    drs.replace([condition], ordered(limit.magnitude, _size(part, whole), limit.is_strict))
    return True


FRACTION = Rewrite("fraction", ("fraction noun",), _fraction)
SHARES = Rewrite("share", (*amounts.CLASSES, "share noun"), _share)
MOST = Rewrite("most", ("majority word", "large share", "count relation", "amount noun"), _most)
