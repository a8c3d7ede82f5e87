"""Bounds and totals that take a phrase of their own, put back on the number that they are about."""

from ndts.dts.facts import STATE_MARKS
from ndts.dts.printer import show_number
from ndts.semantics.drs import (
    DRS,
    IS,
    NOT,
    Condition,
    Referent,
    copied,
    denial,
    mentions,
    nested,
    numeral,
)
from ndts.semantics.quantities import amounts
from ndts.semantics.quantities.amounts import TOTAL, amount_of, amount_word
from ndts.semantics.quantities.counts import AT_LEAST, MORE_THAN, quantity
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.features import PAST, PRESENT

_EXCESS = {"at_most": MORE_THAN, "fewer_than": "at_least"}  # what each bound denies


def _exactly(sentence: Sentence, drs: DRS, denied: Condition) -> bool:
    """Fold the denial of `exactly three` into its count, so that it covers every such event."""
    clause = denied.clauses()[0]
    excesses = [each for each in clause.conditions if each.name == MORE_THAN]
    if len(excesses) != 1 or mentions(clause.conditions).isdisjoint(drs.events()):
        return False
    word, noun = amount_word(sentence, excesses[0]), clause.head(excesses[0].subject)
    for each in reversed(drs.before(denied).conditions):
        is_same = amount_word(sentence, each) == word and drs.head(each.subject) == noun
        if each.name == "at_least" and is_same:
            each.name = "exactly"
            drs.replace([denied])
            return True
    return False


def _preposition(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Read a preposition as a bound:

    `everyone over 18`, `tickets under 50 dollars`, but not `a bridge over 3 metres`.
    """
    state, limit, table = link.subject, link.arguments[-1], sentence.vocabulary.table
    thing, about = sentence.role(drs, state, "subject role"), drs.about(state)
    if (
        not isinstance(limit, Referent)
        or not thing
        or len(about) != 2
        or state not in drs.referents
    ):
        return False
    if (
        not (number := amounts.stated(sentence, drs, limit))
        or number[1].bound
        or state.features - {PRESENT}
    ):
        return False
    nouns = [each.name for each in drs.about(limit) if each is not number[0]]
    if len(sentence.uses(state)) != 2 or not all(each in table("unit scale") for each in nouns):
        return False
    number[0].name = show_number(number[1].value) + table("bound preposition")[link.name]
    drs.replace(about, Condition(IS, thing, limit))
    return True


def _upper_bound(sentence: Sentence, drs: DRS, operator: Condition) -> bool:
    """Replace the operator of an upper bound with the denial of the excess."""
    if not isinstance(clause := operator.arguments[-1], DRS):
        return False
    excesses = [
        (home, each, Condition(_EXCESS[amount.bound], each.subject, numeral(amount.value)))
        for home in nested(clause)
        for each in home.conditions
        if (amount := amount_of(sentence, each)) and amount.bound in _EXCESS
    ]
    if len(excesses) != 1:
        return False
    home, bound, excess = excesses[0]
    home.replace([bound], excess)
    drs.replace([operator], denial(clause))
    return True


def _hardly_any(sentence: Sentence, drs: DRS, operator: Condition) -> bool:
    """Read ほとんどいない as `there are not many`."""
    match [each.conditions for each in operator.clauses()]:
        case [[Condition(name=name) as denied]] if (
            name == NOT and not operator.clauses()[0].referents
        ):
            clause = denied.clauses()[0]
        case _:
            return False
    events = [e for e in clause.events() if sentence.is_a(clause.head(e), "existential verb")]
    subject = sentence.role(clause, events[-1], "subject role") if events else None
    if not subject or not clause.introduces(subject):
        return False
    clause.conditions.append(quantity(AT_LEAST, subject, sentence.vocabulary.word("word for many")))
    drs.replace([operator], denied)
    return True


def _exceeding(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Read a verb of exceeding as a bound:

    10人を超える学生 are more than ten, and 値段は千円を超える says what the price is.
    """
    event, about = verb.subject, drs.about(verb.subject)
    thing, limit = (sentence.role(drs, event, f"{each} role") for each in ("subject", "object"))
    if not thing or not limit or len(about) != 3 or len(sentence.uses(event)) != 3:
        return False
    number, nouns = amounts.stated(sentence, drs, limit), drs.about(limit)[:-1]
    if not number or number[1].bound or not drs.introduces(limit) or PAST in event.features:
        return False
    if not all(sentence.is_a(c.name, "unit noun", "person word") for c in nouns):
        return False
    suffix = sentence.vocabulary.table("exceeding verb")[verb.name]
    word = Referent(name=amount_word(sentence, number[0]) + suffix)
    units = [Condition(each.name, thing) for each in nouns if sentence.is_a(each.name, "unit noun")]
    drs.replace([*drs.about(limit), *about], *units, Condition(number[0].name, thing, word))
    return True


def _dozens(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Multiply out a counting noun: 卵を2ダース, 2ダースの卵."""
    group, number = noun.subject, amounts.stated(sentence, drs, noun.subject)
    links = [(link, head) for link, head, other in drs.links() if other is group]
    if not number or number[1].bound or len(links) != 1 or len(sentence.uses(group)) != 3:
        return False
    link, head = links[0]
    if not (things := sentence.role(drs, head, "object role") if head.is_event else head):
        return False
    size = int(sentence.vocabulary.table("counting noun")[noun.name])
    drs.replace(
        [noun, number[0], link], Condition(number[0].name, things, numeral(size * number[1].value))
    )
    return True


def _total(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """Mark a count as a total: `a total of five`, `five came in total`, `five came altogether`."""
    total, links = word.subject, [c for c in sentence.uses(word.subject) if c is not word]
    if total.is_event:
        event, links = total, []
    elif len(links) == 1 and links[0] in drs.conditions and drs.introduces(total):
        event = links[0].subject
    elif (whole := sentence.role(drs, total, "genitive role")) and drs.introduces(total):
        is_number = whole in drs.referents and amounts.stated(sentence, drs, whole)
        if drs.words(total) != [word.name] or not is_number:
            return False
        drs.replace([word, *[c for c, *pair in drs.links() if pair == [total, whole]]])
        whole.features |= {TOTAL}
        sentence.merge(total, whole)
        return True
    else:
        return False
    bearers = [bearer for _, first, bearer in drs.links() if first is event and event.is_event]
    counted = [each for each in bearers if amounts.stated(sentence, drs, each)]
    if len(counted) != 1:
        return False
    drs.replace([word, *links])
    counted[0].features |= {TOTAL}
    _share_out(sentence, drs, event, counted[0])
    return True


def _share_out(sentence: Sentence, drs: DRS, event: Referent, counted: Referent) -> None:
    """Split what Kim and Ada read in total into what each of them read."""
    group = sentence.role(drs, event, "subject role")
    relations = sentence.vocabulary.word_class("member relation")
    members = [(link, each) for link, each, whole in drs.links(relations) if whole is group]
    if not group or len(members) < 2 or len(sentence.uses(group)) != len(members) + 1:
        return
    clause = [c for c in drs.conditions if not {event, counted}.isdisjoint(mentions([c]))]
    if event in drs.referents and drs.introduces(counted):
        drs.replace([*clause, *[link for link, _ in members]])
        for _, member in members:
            drs.conjoin(copied(DRS([counted, event], clause), {group: member}))


def _timeless(sentence: Sentence, drs: DRS, state: Condition) -> bool:
    """Take a count out of its past state: `the guests were ten` says how many they are."""
    clause = state.clauses()[0]
    if clause.referents or len(clause.conditions) != 1:
        return False
    if not sentence.is_a(clause.conditions[0].name, "count relation"):
        return False
    amount = amount_of(sentence, clause.conditions[0])
    drs.replace([state], *clause.conditions)
    if amount and amount.bound in _EXCESS and clause.conditions[0].subject in drs.referents:
        clause.referents, clause.conditions = drs.referents, drs.conditions  # there were no more
        drs.referents, drs.conditions = [], [state]
    return True


EXACTLY_SO_MANY = Rewrite("count", (NOT,), _exactly)
PREPOSITION = Rewrite("bound", ("bound preposition",), _preposition)
IN_TOTAL = Rewrite("in-total", ("total word",), _total)
TIMELESS = Rewrite("count", tuple(STATE_MARKS), _timeless)
HARDLY_ANY = Rewrite("hardly-any", ("hardly operator",), _hardly_any)
EXCEEDING = Rewrite("exceeding", ("exceeding verb",), _exceeding)
DOZENS = Rewrite("dozens", ("counting noun",), _dozens)
UPPER_BOUND = Rewrite("upper-bound", ("upper bound operator",), _upper_bound)
