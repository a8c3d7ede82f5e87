"""Verb phrases and clauses that are left out. Each is copied from the text before it."""

from collections.abc import Iterator
from typing import NamedTuple

from ndts.dts.facts import STATE_MARKS
from ndts.semantics import gender
from ndts.semantics.discourse.antecedents import (
    Path,
    Predication,
    arguments,
    in_scope,
    main_clauses,
    predications,
    under,
    walk,
    with_descriptions,
)
from ndts.semantics.discourse.focus import ALSO
from ndts.semantics.discourse.readings import accommodate, either, free_variables
from ndts.semantics.discourse.reference import gender_of, is_person, pronoun_of
from ndts.semantics.drs import (
    DRS,
    IF,
    NOT,
    Condition,
    Referent,
    connected,
    copied,
    mentions,
    nested,
)
from ndts.semantics.sentence import Rewrite, Sentence

# A phrase that stands alone, in place of one like it in the clause before: `and Lee too`.
REMNANT = "Remnant"
_TENSES = frozenset(["Past", "Present", "Perfect"])
_TIMES = ("time noun", "period noun", "time word")


class _Ellipsis(NamedTuple):
    sentence: Sentence
    path: Path
    drs: DRS
    event: Referent
    phrases: list[Condition]  # what it says anew of the event
    is_clausal: bool  # all of the clause is left out, and not just its verb phrase
    is_copular: bool
    is_denied: bool
    is_additive: bool

    def is_under(self, kind: str) -> bool:
        return any(self.sentence.is_a(each.name, kind) for _, each in self.path)


def _elided(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    event, is_a = verb.subject, sentence.is_a
    path = next((path for path, _, each in walk(sentence.root) if each is verb), None)
    if path is None or event not in drs.referents or len(verb.arguments) > 1:
        return False
    own = drs.about(event)[1:]
    event.features |= {"Perfect"} if is_a(verb.name, "perfect pro-verb") else set()
    bearers = {event, *[each.arguments[-1] for each in own]}
    additives = [
        (outer, each)
        for outer in (drs, *[outer for outer, _ in path])
        for each in outer.conditions
        if each.subject in bearers and (each.name == ALSO or is_a(each.name, "additive adverb"))
    ]
    ellipsis = _Ellipsis(
        sentence,
        path,
        drs,
        event,
        [each for each in own if (drs, each) not in additives],
        is_a(verb.name, "clausal pro-form"),
        is_a(verb.name, "copular pro-verb"),
        any(each.name == NOT for _, each in path[-2:]),
        bool(additives),
    )
    readings = _resolved(ellipsis, verb)
    if any(event in mentions([c]) for c in drs.conditions if c not in (verb, *own)):
        readings = readings if [event in r.referents for r in readings.values()] == [True] else {}
    if not readings:
        sentence.looks_back_for.add("")
        return False
    if len(readings) > 1:
        readings = {name: copied(each) for name, each in readings.items()}
    resolved = either(sentence, readings)
    drs.referents = [each for each in drs.referents if each is not event] + resolved.referents
    drs.replace([verb, *own], *resolved.conditions)
    # The antecedent is the other case that `too` asks for.
    for outer, each in additives:
        outer.conditions = [c for c in outer.conditions if c is not each]
    return True


def _resolved(ellipsis: _Ellipsis, verb: Condition) -> dict[str, DRS]:
    sentence = ellipsis.sentence
    for root in sentence.root, *reversed(sentence.context):
        if antecedent := _antecedent(ellipsis, predications(sentence, root, verb)):
            readings = dict(_readings(ellipsis, antecedent))
            bound = in_scope(ellipsis.path, ellipsis.drs).union(arguments(ellipsis.phrases))
            return {name: drs for name, drs in readings.items() if free_variables(drs) <= bound}
    return {}


def _antecedent(ellipsis: _Ellipsis, found: list[Predication]) -> Predication | None:
    """The last main clause of the right kind, but not one whose complement has the ellipsis."""
    is_a = ellipsis.sentence.is_a
    takers = {each.subject for _, each in ellipsis.path if is_a(each.name, "complement role")}
    # What describes a new phrase is no clause.
    bearers = [each for each in arguments(ellipsis.phrases) if each.is_indefinite]
    bearers = [each for each in bearers if each not in ellipsis.sentence.root.referents]
    found = [
        each
        for each in found
        if each.event or each.subject not in bearers
        if each.event not in takers and not is_a(each.head.name, "pro-verb word")
        if ellipsis.is_clausal
        or ellipsis.is_copular
        or (
            each.event
            and not each.head.arguments[1:]
            and not is_a(each.head.name, "adjective word")
        )
    ]
    # `If Kim sings, Lee leaves, and if she does not, Lee stays`.
    if _is_in_condition(ellipsis.path, ellipsis.drs):
        conditions = [each for each in found if _is_in_condition(each.path, each.drs)]
        if others := [each for each in conditions if each.path[0] != ellipsis.path[0]]:
            return others[-1]._replace(path=others[-1].path[1:])
    if not (main := main_clauses(found, ellipsis.path)):
        return None
    infinitives = [
        each
        for each in found
        if each.event and each.event.features.isdisjoint(_TENSES)
        if each.path and each.path[-1][1].subject is main[-1].event
    ]
    if infinitives and not ellipsis.is_clausal and _is_about_infinitive(ellipsis, infinitives[-1]):
        return infinitives[-1]._replace(path=())
    return main[-1]


def _is_in_condition(path: Path, drs: DRS) -> bool:
    """Whether it is in the `if` clause of its sentence, and not in a quantifier's noun."""
    if not path or path[0][1].name != IF:
        return False
    given, then = path[0][1].clauses()
    is_given = given is (path[1][0] if path[1:] else drs)
    return is_given and free_variables(then).isdisjoint(given.referents)


def _is_about_infinitive(ellipsis: _Ellipsis, infinitive: Predication) -> bool:
    """`Kim wanted to go, and he did`; `Kim tried to go, but Lee refused to`."""
    doer = ellipsis.sentence.role(ellipsis.drs, ellipsis.event, "subject role")
    if not doer or not (subject := infinitive.subject):
        return False
    is_same = doer is subject or (bool(doer.name) and doer.name == subject.name)
    is_resumed = is_same or (bool(pronoun_of(doer)) and not ellipsis.is_additive)
    is_infinitive = ellipsis.event.features.isdisjoint(_TENSES)
    return is_resumed or (is_infinitive and ellipsis.is_under("complement role"))


def _readings(ellipsis: _Ellipsis, antecedent: Predication) -> Iterator[tuple[str, DRS]]:
    sentence = ellipsis.sentence
    for name, phrases in _parallels(ellipsis, antecedent):
        dropped, successors = _giving_way(ellipsis, antecedent, phrases)
        if not (said := _repeated(ellipsis, antecedent, dropped, list(successors))):
            return
        renamed = successors | ({antecedent.event: ellipsis.event} if antecedent.event else {})
        copies = {"": copied(said, dict(renamed))}
        for old, new in list(successors.items())[:1]:
            if bound := _bound_pronouns(sentence, antecedent, said, old):
                is_local = old.is_indefinite or _is_local(sentence, antecedent, said, bound)
                copies = _identities(sentence, said, renamed, bound, new if is_local else old, new)
        for identity, reading in copies.items():
            reading = _with_phrases(ellipsis, antecedent, reading, phrases)
            yield "-".join(filter(None, [name, identity])), reading


def _identities(
    sentence: Sentence,
    said: DRS,
    renamed: dict[Referent, Referent],
    pronouns: list[Referent],
    old: Referent,
    new: Referent,
) -> dict[str, DRS]:
    """A pronoun may follow the new subject (sloppy), or stay with the old one (strict).

    Of two, the possessive alone may stay (Dahl 1973): Bill said that he fed John's goat.
    """
    owning = sentence.vocabulary.word_class("possession role") | {
        sentence.vocabulary.word("genitive role")
    }

    def reading(participant: Referent, owner: Referent) -> tuple[DRS, set[bool]]:
        blank, kinds = Referent(), set()
        copy = copied(said, renamed | dict.fromkeys(pronouns, blank))
        for each in [c for drs in nested(copy) for c in drs.conditions if blank in c.arguments]:
            kinds.add(is_owner := each.name in owning)
            filled = owner if is_owner else participant
            each.arguments = [filled if x is blank else x for x in each.arguments]
        return copy, kinds

    sloppy, kinds = reading(new, new)
    if old is new:
        return {"": sloppy}
    _accommodate_owned(sloppy, new)
    mixed = {"mixed": reading(new, old)[0]} if len(kinds) > 1 else {}
    return {"sloppy": sloppy, "strict": reading(old, old)[0], **mixed}


def _parallels(
    ellipsis: _Ellipsis, antecedent: Predication
) -> Iterator[tuple[str, list[Condition]]]:
    """The new phrases, with the roles that they may have in the antecedent."""
    sentence, phrases = ellipsis.sentence, ellipsis.phrases
    subject_role, roles = sentence.vocabulary.word("subject role"), antecedent.roles()

    def renamed(old: str, new: str) -> list[Condition]:
        return [Condition(new if c.name == old else c.name, *c.arguments) for c in phrases]

    remnant = ellipsis.drs.role(ellipsis.event, [REMNANT])
    if not antecedent.event:
        if [each.name for each in phrases] in ([], [subject_role], [REMNANT]):
            yield "", renamed(REMNANT, subject_role)
    elif remnant:
        for role in _correlates(ellipsis, antecedent, remnant):
            yield role, renamed(REMNANT, role)
    elif ellipsis.is_copular and roles and _is_passive(sentence, roles[0][0]):
        yield "", renamed(subject_role, roles[0][0].name)
    else:
        names = {role.name for role, _ in roles}
        dative, topic = map(sentence.vocabulary.word, ("dative role", "topic role"))
        if topic in names:  # 花子もそうだ, after 太郎は背が高い
            yield "", renamed(subject_role, topic)
        elif dative not in names and any(sentence.is_a(each, "causer role") for each in names):
            yield "", renamed(dative, subject_role)  # who is made to do something has に
        else:
            yield "", phrases


def _is_passive(sentence: Sentence, first_role: Condition) -> bool:
    """Its subject is its object, and comes first. A language with slots has no such order."""
    return sentence.is_a(first_role.name, "object role") and not sentence.is_a(
        first_role.name, "slot role"
    )


def _correlates(ellipsis: _Ellipsis, antecedent: Predication, remnant: Referent) -> list[str]:
    """The roles of the phrases that are like a remnant."""
    sentence, roles = ellipsis.sentence, antecedent.roles()
    noun = ellipsis.drs.head(remnant)
    if sentence.is_a(noun, "question noun") or ellipsis.is_under("embedded question"):
        unknown = [role.name for role, bearer in roles if bearer.is_indefinite]
        missing = {sentence.vocabulary.word("object role")} - {role.name for role, _ in roles}
        return unknown[:1] or list(missing)

    def kind(referent: Referent, drs: DRS) -> tuple[bool, bool]:
        return is_person(sentence, referent, drs), bool(referent.name or pronoun_of(referent))

    own = kind(remnant, ellipsis.drs)
    kinds = {role.name: kind(bearer, antecedent.drs) for role, bearer in roles}
    if alike := [name for name, each in kinds.items() if each == own]:
        return alike
    has_clause = any(each.inner() for each in antecedent.drs.about(antecedent.head.subject))
    return [] if has_clause else [name for name, each in kinds.items() if each[0] == own[0]]


def _giving_way(
    ellipsis: _Ellipsis, antecedent: Predication, phrases: list[Condition]
) -> tuple[list[Condition], dict[Referent, Referent]]:
    """The antecedent's phrases that new ones replace, and who takes whose place, subjects first."""
    sentence = ellipsis.sentence

    def slot(phrase: Condition, drs: DRS) -> str:
        last = phrase.arguments[-1]
        words = [phrase.name, last.name, drs.head(last)] if isinstance(last, Referent) else []
        words = words[:1] if len(phrase.arguments) == 1 else words[1:]
        is_time = any(sentence.is_a(word, kind) for word in words for kind in _TIMES)
        is_core = any(sentence.is_a(phrase.name, f"{each} role") for each in ("subject", "object"))
        return "" if is_time and not is_core else phrase.name

    anew = {slot(each, ellipsis.drs): each.arguments[-1] for each in phrases}
    if not antecedent.event:
        new = next(iter(anew.values()), None)
        return [], {antecedent.head.subject: new} if isinstance(new, Referent) else {}
    dropped = [
        c for c in antecedent.drs.about(antecedent.event)[1:] if slot(c, antecedent.drs) in anew
    ]
    dropped.sort(key=lambda each: not sentence.is_a(each.name, "subject role"))
    pairs = [(each.arguments[-1], anew[slot(each, antecedent.drs)]) for each in dropped]
    return dropped, {
        old: new
        for old, new in pairs
        if isinstance(old, Referent) and isinstance(new, Referent)
        if not old.is_event and not new.is_event
    }


def _repeated(
    ellipsis: _Ellipsis, antecedent: Predication, dropped: list[Condition], apart: list[Referent]
) -> DRS | None:
    """What is left of the antecedent, with the quantifiers and operators that belong to it."""
    inner, event = antecedent.drs, antecedent.event
    core = [antecedent.head]
    if event:
        kept = [
            c for c in inner.conditions if c not in dropped and ellipsis.event not in mentions([c])
        ]
        core = [c for c in connected(kept, event, apart) if c.name != ALSO]
    said = with_descriptions(DRS(inner.referents, kept if event else inner.conditions), core, apart)
    said.referents = [each for each in said.referents if each is not event]
    for outer, condition in reversed(antecedent.path):
        if (outer, condition) in ellipsis.path:
            break
        if condition.name == IF and condition.arguments[0] is inner:
            return None
        if not _is_left_behind(ellipsis, condition):
            said = under(condition, inner, said, apart)
        rest = [
            c
            for c in outer.conditions
            if c is not condition and ellipsis.event not in mentions([c])
        ]
        around = with_descriptions(DRS(outer.referents, rest), said.conditions, apart)
        said, inner = DRS([*around.referents, *said.referents], around.conditions), outer
    return said


def _is_left_behind(ellipsis: _Ellipsis, operator: Condition) -> bool:
    """A verb phrase has no negation, tense or modal in it, but `so did Lee` is like it in all."""
    is_a = ellipsis.sentence.is_a
    signature = ellipsis.sentence.vocabulary.signatures.get(operator.name)
    if operator.name == NOT or (signature and signature.monotonicity == "downward"):
        return ellipsis.is_denied or not (ellipsis.is_clausal or ellipsis.is_additive)
    if ellipsis.is_clausal:
        return is_a(operator.name, "question operator")
    if is_a(operator.name, "verbal auxiliary"):  # Kim has to leave, and Lee does
        return ellipsis.is_under("auxiliary operator")
    return operator.name in STATE_MARKS or is_a(operator.name, "auxiliary operator")


def _bound_pronouns(
    sentence: Sentence, antecedent: Predication, said: DRS, binder: Referent
) -> list[Referent]:
    """Those that can stand for the old subject. In `Kim saw him`, `him` can't."""
    own = gender_of(sentence, binder, antecedent.drs)
    arguments = [bearer for _, bearer in antecedent.roles()]
    found = []
    for each in mentions(said.conditions) - {binder}:
        wanted = gender.of_pronoun(pronoun_of(each))
        is_free = wanted in ("male", "female") and each not in arguments
        if wanted == "reflexive" or (is_free and own not in gender.CLASHES[wanted or ""]):
            found.append(each)
    return found


def _is_local(
    sentence: Sentence, antecedent: Predication, said: DRS, bound: list[Referent]
) -> bool:
    """`himself` as an object and `his own` have no strict reading."""
    described = [each for each in mentions(said.conditions) if each.description]
    is_own = any(
        sentence.is_a(w, "emphatic possessive") for x in described for w in sentence.words(x)
    )
    return is_own or any(bearer in bound for _, bearer in antecedent.roles())


def _accommodate_owned(reading: DRS, owner: Referent) -> None:
    """That the new subject has such a thing holds on the sloppy reading alone."""
    for drs in [reading, *[inner for _, _, c in walk(reading) for inner in c.clauses()]]:
        for each in list(drs.referents):
            if each.description and owner in mentions(each.description.conditions):
                is_local = free_variables(DRS([], [Condition("", each)])) - {owner}
                drs.referents.remove(each)
                accommodate(drs if is_local else reading, each)


def _with_phrases(
    ellipsis: _Ellipsis, antecedent: Predication, reading: DRS, phrases: list[Condition]
) -> DRS:
    """The copy with the ellipsis's own event, phrases and tense."""
    event = ellipsis.event
    if not antecedent.event:
        is_past = "Past" in event.features and not ellipsis.is_clausal
        return DRS([], [Condition(STATE_MARKS[0], reading)]) if is_past else reading
    if ellipsis.is_clausal:
        event.features = antecedent.event.features
    elif ellipsis.is_copular:
        event.features |= antecedent.event.features - _TENSES
    if ellipsis.sentence.is_a(antecedent.head.name, "perfect auxiliary"):  # Kim has a dog
        event.features -= {"Perfect"} - antecedent.event.features
    home = next(drs for _, drs, each in walk(reading) if each.arguments[0] is event)
    home.referents.append(event)
    home.conditions += [Condition(each.name, *each.arguments) for each in phrases]
    return reading


def _sluiced(sentence: Sentence, drs: DRS, question: Condition) -> bool:
    """誰だか知らない asks who it was that the clause before speaks of."""
    match question.arguments:
        case [DRS([asked], [noun]) as clause] if sentence.is_a(noun.name, "question noun"):
            event = Referent.event()
            gap = Condition(sentence.vocabulary.word("clausal pro-form"), event)
            clause.conjoin(DRS([event], [gap, Condition(REMNANT, event, asked)]))
            return True
    return False


REWRITES = (
    Rewrite("ellipsis", ("question operator",), _sluiced),
    Rewrite("ellipsis", ("pro-verb word",), _elided),
)
