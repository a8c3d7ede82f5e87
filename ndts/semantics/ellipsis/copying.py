"""The copies of an antecedent that can fill an ellipsis, one for each reading."""

from collections.abc import Iterator

from ndts.dts.facts import STATE_MARKS
from ndts.semantics import gender
from ndts.semantics.discourse.antecedents import Predication, under
from ndts.semantics.discourse.focus import ALSO
from ndts.semantics.discourse.persons import gender_of, is_person, pronoun_of
from ndts.semantics.discourse.readings import accommodate
from ndts.semantics.drs import (
    DRS,
    IF,
    NOT,
    Condition,
    Referent,
    connected,
    copied,
    free_variables,
    mentions,
    nested,
)
from ndts.semantics.ellipsis.site import FINITE, Site
from ndts.semantics.scope import walk, with_descriptions
from ndts.semantics.sentence import Sentence
from ndts.semantics.temporal.features import PAST, PERFECT

# A phrase that stands alone, in place of one like it in the clause before: `and Lee too`.
REMNANT = "Remnant"
_TIMES = ("time noun", "period noun", "time word")


def copies_of(site: Site, antecedent: Predication) -> Iterator[tuple[str, DRS]]:
    sentence = site.sentence
    for name, phrases in _parallels(site, antecedent):
        dropped, successors = _giving_way(site, antecedent, phrases)
        if not (said := _repeated(site, antecedent, dropped, list(successors))):
            return
        renamed = successors | ({antecedent.event: site.event} if antecedent.event else {})
        copies = {"": copied(said, dict(renamed))}
        for old, new in list(successors.items())[:1]:
            if bound := _bound_pronouns(sentence, antecedent, said, old):
                is_local = old.is_indefinite or _is_local(sentence, antecedent, said, bound)
                copies = _identities(sentence, said, renamed, bound, new if is_local else old, new)
        for identity, reading in copies.items():
            reading = _with_phrases(site, antecedent, reading, phrases)
            yield "-".join(filter(None, [name, identity])), reading


def _identities(
    sentence: Sentence,
    said: DRS,
    renamed: dict[Referent, Referent],
    pronouns: list[Referent],
    old: Referent,
    new: Referent,
) -> dict[str, DRS]:
    """The readings in which a pronoun follows the new subject (sloppy) or the old one (strict).

    Of two pronouns, the possessive alone may be strict (Dahl 1973): Bill said that he fed John's
    goat.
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


def _parallels(site: Site, antecedent: Predication) -> Iterator[tuple[str, list[Condition]]]:
    """The new phrases, with the roles that they may have in the antecedent."""
    sentence, phrases = site.sentence, site.phrases
    subject_role, roles = sentence.vocabulary.word("subject role"), antecedent.roles()

    def renamed(old: str, new: str) -> list[Condition]:
        return [Condition(new if c.name == old else c.name, *c.arguments) for c in phrases]

    remnant = site.drs.role(site.event, [REMNANT])
    if not antecedent.event:
        if [each.name for each in phrases] in ([], [subject_role], [REMNANT]):
            yield "", renamed(REMNANT, subject_role)
    elif remnant:
        for role in _correlates(site, antecedent, remnant):
            yield role, renamed(REMNANT, role)
    elif site.is_copular and roles and _is_passive(sentence, roles[0][0]):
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


def _correlates(site: Site, antecedent: Predication, remnant: Referent) -> list[str]:
    """The roles of the phrases that are like a remnant."""
    sentence, roles = site.sentence, antecedent.roles()
    noun = site.drs.head(remnant)
    if sentence.is_a(noun, "question noun") or site.is_under("embedded question"):
        unknown = [role.name for role, bearer in roles if bearer.is_indefinite]
        missing = {sentence.vocabulary.word("object role")} - {role.name for role, _ in roles}
        return unknown[:1] or list(missing)

    def kind(referent: Referent, drs: DRS) -> tuple[bool, bool]:
        return is_person(sentence, referent, drs), bool(referent.name or pronoun_of(referent))

    own = kind(remnant, site.drs)
    kinds = {role.name: kind(bearer, antecedent.drs) for role, bearer in roles}
    if alike := [name for name, each in kinds.items() if each == own]:
        return alike
    has_clause = any(each.inner() for each in antecedent.drs.about(antecedent.head.subject))
    return [] if has_clause else [name for name, each in kinds.items() if each[0] == own[0]]


def _giving_way(
    site: Site, antecedent: Predication, phrases: list[Condition]
) -> tuple[list[Condition], dict[Referent, Referent]]:
    """The antecedent's phrases that new ones replace, and who takes whose place, subjects first."""
    sentence = site.sentence

    def slot(phrase: Condition, drs: DRS) -> str:
        last = phrase.arguments[-1]
        words = [phrase.name, last.name, drs.head(last)] if isinstance(last, Referent) else []
        words = words[:1] if len(phrase.arguments) == 1 else words[1:]
        is_time = any(sentence.is_a(word, *_TIMES) for word in words)
        is_core = any(sentence.is_a(phrase.name, f"{each} role") for each in ("subject", "object"))
        return "" if is_time and not is_core else phrase.name

    anew = {slot(each, site.drs): each.arguments[-1] for each in phrases}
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
    site: Site, antecedent: Predication, dropped: list[Condition], apart: list[Referent]
) -> DRS | None:
    """What is left of the antecedent, with the quantifiers and operators that belong to it."""
    inner, event = antecedent.drs, antecedent.event
    core = [antecedent.head]
    if event:
        kept = [c for c in inner.conditions if c not in dropped and site.event not in mentions([c])]
        core = [c for c in connected(kept, event, apart) if c.name != ALSO]
    said = with_descriptions(DRS(inner.referents, kept if event else inner.conditions), core, apart)
    said.referents = [each for each in said.referents if each is not event]
    for outer, condition in reversed(antecedent.path):
        if (outer, condition) in site.path:
            break
        if condition.name == IF and condition.arguments[0] is inner:
            return None
        if not _is_left_behind(site, condition):
            said = under(condition, inner, said, apart)
        rest = [
            c for c in outer.conditions if c is not condition and site.event not in mentions([c])
        ]
        around = with_descriptions(DRS(outer.referents, rest), said.conditions, apart)
        said, inner = DRS([*around.referents, *said.referents], around.conditions), outer
    return said


def _is_left_behind(site: Site, operator: Condition) -> bool:
    """Whether the copy omits this operator.

    A verb phrase has no negation, tense or modal in it, but `so did Lee` repeats them all.
    """
    is_a = site.sentence.is_a
    signature = site.sentence.vocabulary.signatures.get(operator.name)
    if operator.name == NOT or (signature and signature.monotonicity == "downward"):
        return site.is_denied or not (site.is_clausal or site.is_additive)
    if site.is_clausal:
        return is_a(operator.name, "question operator")
    if is_a(operator.name, "verbal auxiliary"):  # Kim has to leave, and Lee does
        return site.is_under("auxiliary operator")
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
    """Whether the pronoun has no strict reading, as with `himself` as an object and `his own`."""
    described = [each for each in mentions(said.conditions) if each.description]
    is_own = any(
        sentence.is_a(w, "emphatic possessive") for x in described for w in sentence.words(x)
    )
    return is_own or any(bearer in bound for _, bearer in antecedent.roles())


def _accommodate_owned(reading: DRS, owner: Referent) -> None:
    """Assert within the sloppy reading that the new subject has such a thing."""
    for drs in [reading, *[inner for _, _, c in walk(reading) for inner in c.clauses()]]:
        for each in list(drs.referents):
            if each.description and owner in mentions(each.description.conditions):
                is_local = free_variables(DRS([], [Condition("", each)])) - {owner}
                drs.referents.remove(each)
                accommodate(drs if is_local else reading, each)


def _with_phrases(
    site: Site, antecedent: Predication, reading: DRS, phrases: list[Condition]
) -> DRS:
    """The copy with the ellipsis's own event, phrases and tense."""
    event = site.event
    if not antecedent.event:
        is_past = PAST in event.features and not site.is_clausal
        return DRS([], [Condition(STATE_MARKS[0], reading)]) if is_past else reading
    if site.is_clausal:
        event.features = antecedent.event.features
    elif site.is_copular:
        event.features |= antecedent.event.features - FINITE
    if site.sentence.is_a(antecedent.head.name, "perfect auxiliary"):  # Kim has a dog
        event.features -= {PERFECT} - antecedent.event.features
    home = next(drs for _, drs, each in walk(reading) if each.arguments[0] is event)
    home.referents.append(event)
    home.conditions += [Condition(each.name, *each.arguments) for each in phrases]
    return reading
