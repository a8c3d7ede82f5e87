"""Comparing counts. Kim read more books than Lee if some outnumber all those that Lee read."""

from ndts.dts.terms import Rational
from ndts.semantics.drs import (
    DRS,
    IF,
    Condition,
    Property,
    Referent,
    connected,
    copied,
    mentions,
    numeral,
    property_of,
)
from ndts.semantics.quantities import amounts
from ndts.semantics.quantities.amounts import read_amount
from ndts.semantics.quantities.counts import OUTNUMBER, bare_count
from ndts.semantics.quantities.degree import may_act
from ndts.semantics.quantities.magnitudes import AMOUNT, measured, ordered, times
from ndts.semantics.quantities.owners import take_scale_verb
from ndts.semantics.sentence import Rewrite, Sentence

# What the grammars say: `outnumber(x,y)`, `outnumber_by(x,y,3)`, `times_as_many(x,y,2)`, and of the
# objects of `earns more than`, `exceed(x,y)` and `exceed_by(x,y,d)`.
MORE_OF, MORE_BY, TIMES, EXCEED, EXCEED_BY = (
    "outnumber",
    "outnumber_by",
    "times_as_many",
    "exceed",
    "exceed_by",
)


def _outnumber(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    factor: Rational
    gap: Rational
    match condition.arguments:
        case [Referent() as one, Referent() as other]:
            factor, gap = 1, 1
        case [Referent() as one, Referent() as other, Referent() as number]:
            amount = read_amount(sentence.vocabulary, number.name)
            if not amount or amount.bound not in ("", "at_least", "more_than"):
                return False
            step = amount.bound == "more_than"
            factor, gap = (
                (amount.value, step) if condition.name == TIMES else (1, amount.value + step)
            )
        case _:
            return False
    if condition.name == EXCEED or sentence.is_a(sentence.noun(one), "mass noun"):
        lesser = times(factor, measured(AMOUNT, other))
        drs.replace([condition], ordered(lesser, measured(AMOUNT, one), gap > 0))
    else:
        drs.replace([condition], Condition(OUTNUMBER, one, other, numeral(factor), numeral(+gap)))
    return True


def _large_amount(
    sentence: Sentence, drs: DRS, event: Referent, things: Referent
) -> list[Condition]:
    """The conditions that say `many`: 多くの本, or 本を多く."""
    for each in drs.conditions:
        is_adverb = each.subject is event and sentence.is_a(each.name, "large amount")
        if is_adverb or (each.subject is things and _is_large(sentence, each)):
            return [each]
    measure = sentence.role(drs, event, "floating role")
    return [c for c in drs.about(measure or event)[:1] if sentence.is_a(c.name, "large amount")]


def _is_large(sentence: Sentence, count: Condition) -> bool:
    return sentence.is_a(bare_count(sentence, count), "large amount")


def _more_things(sentence: Sentence, drs: DRS, standard: Condition) -> bool:
    """Read a comparison of counts: 花子より3冊多くの本を読んだ."""
    event, rival = standard.subject, standard.arguments[-1]
    things = sentence.role(drs, event, "object role")
    if isinstance(rival, Referent) and (number := amounts.stated(sentence, drs, rival)):
        return _more_than_number(sentence, drs, standard, number[0])
    if not things or things not in drs.referents or event not in drs.referents:
        return False
    if not (old := _large_amount(sentence, drs, event, things)):
        return False
    relation, between = MORE_OF, []
    if measure := sentence.role(drs, event, "floating role"):
        words = [each for each in drs.words(measure) if not sentence.is_a(each, "large amount")]
        if (number := amounts.stated(sentence, drs, measure)) and not words:
            relation, between = MORE_BY, [number[0].arguments[-1]]
        elif words or number:
            return False
        old += [each for each in sentence.uses(measure) if each not in old]
    return _compare(sentence, drs, [standard, *old], things, rival, Condition(relation, *between))


def _more_than_number(sentence: Sentence, drs: DRS, standard: Condition, number: Condition) -> bool:
    """Read 10人より多くの学生 as more than ten."""
    event, rival = standard.subject, number.subject
    counted = [bearer for _, first, bearer in drs.links() if first is event and bearer is not rival]
    large = [c for each in counted for c in drs.about(each) if _is_large(sentence, c)]
    is_bare = all(sentence.is_a(word, "person word") for word in drs.words(rival))
    if len(large) != 1 or not is_bare or not (amount := amounts.amount_of(sentence, number)):
        return False
    if amount.bound or len(sentence.uses(rival)) != len(drs.about(rival)) + 1:
        return False
    drs.replace([*drs.about(rival), standard])
    drs.replace(large, Condition("more_than", large[0].subject, numeral(amount.value)))
    return True


def _times_as_many(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Read a multiple of a count: 花子の2倍の本を読んだ."""
    factor = noun.subject
    rival, number = (
        sentence.role(drs, factor, "genitive role"),
        amounts.stated(sentence, drs, factor),
    )
    links = [each for each, _, other in drs.links() if other is factor]
    if not rival or not number or len(links) != 1 or links[0].subject not in drs.referents:
        return False
    things, relation = links[0].subject, Condition(TIMES, number[0].arguments[-1])
    if things.is_event:
        things = sentence.role(drs, things, "object role") or things
    if things.is_event or sentence.is_a(drs.head(things), "scale noun"):
        return False
    return _compare(sentence, drs, [*links, *drs.about(factor)], things, rival, relation)


def _compare(
    sentence: Sentence,
    drs: DRS,
    old: list[Condition],
    things: Referent,
    rival: Referent | DRS | Property,
    relation: Condition,
) -> bool:
    roles = sentence.vocabulary.word_class("object role")
    events = [event for _, event, bearer in drs.links(roles) if bearer is things]
    if len(events) != 1 or things not in drs.referents:
        return False
    event, subject = events[0], sentence.role(drs, events[0], "subject role")
    if isinstance(rival, Referent) and (clause := _clause_of(sentence, drs, rival, things)):
        old, deed = old + clause[0], clause[1]
    elif isinstance(rival, DRS) and rival.events():
        role = Condition(sentence.vocabulary.word("object role"), rival.events()[-1], things)
        deed = DRS(rival.referents, [*rival.conditions, role])
    elif isinstance(rival, Referent) and subject and may_act(sentence, rival):
        own = [each for each in drs.about(event) if each not in old]
        deed = copied(DRS([event], own), {subject: rival})
    else:
        return False
    drs.replace(old)
    noun = connected([c for c in drs.conditions if c.subject is not event], things, [subject])
    mentioned = mentions(noun) - {subject}
    referents = [each for each in drs.referents if each in mentioned]
    others: dict[Referent, Referent] = {}
    given = copied(DRS([*referents, *deed.referents], [*noun, *deed.conditions]), others)
    relation.arguments[:0] = things, others[things]
    drs.conditions.append(Condition(IF, given, DRS([], [relation])))
    if relation.name == MORE_OF and sentence.is_premise:
        drs.conditions.insert(-1, Condition("at_least", things, numeral(2)))
    return True


def _clause_of(
    sentence: Sentence, drs: DRS, rival: Referent, things: Referent
) -> tuple[list[Condition], DRS] | None:
    """The conditions of 花子が読んだの or 花子が読んだ冊数, and that deed done to the `things`."""
    about, role = drs.about(rival), sentence.vocabulary.word("object role")
    if sentence.is_a(drs.head(rival), "event noun") and len(about) == 2 and about[1].clauses():
        clause = about[1].clauses()[0]
        done = [Condition(role, event, things) for event in clause.events()[-1:]]
        return about, DRS(clause.referents, [*clause.conditions, *done])
    events = [event for _, event, bearer in drs.links([role]) if bearer is rival]
    if sentence.is_a(drs.head(rival), "number noun") and len(events) == 1 == len(about):
        deed = drs.about(events[0])
        return about + deed, copied(DRS(events, deed), {rival: things})
    return None


def _scale_verb(sentence: Sentence, drs: DRS, rule: Condition) -> bool:
    """Read `the car costs more than the bike` as a comparison of their prices."""
    given, then = rule.clauses()
    exceeds = [each for each in then.conditions if each.name in (EXCEED, EXCEED_BY)]
    if len(exceeds) != 1:
        return False
    first, second, *gap = exceeds[0].arguments
    if not isinstance(first, Referent) or not isinstance(second, Referent):
        return False
    before = drs.conditions, given.conditions
    homes = [given if each in given.referents else drs for each in (first, second)]
    one, other = map(take_scale_verb, [sentence] * 2, homes, (first, second))
    if not one or not other or given.conditions:
        drs.conditions, given.conditions = before
        return False
    name = "more_by" if gap else "more"
    then.replace(exceeds, Condition(name, one[0], other[0], *gap, property_of(one[1])))
    drs.splice(rule, then)
    return True


MORE_THINGS = Rewrite("comparative-of-number", ("comparative role",), _more_things)
TIMES_AS_MANY = Rewrite("comparative-of-number", ("multiple noun",), _times_as_many)
SCALE_VERB = Rewrite("comparison", (IF,), _scale_verb)
OUTNUMBERING = Rewrite("outnumbering", (MORE_OF, MORE_BY, TIMES, EXCEED), _outnumber)
