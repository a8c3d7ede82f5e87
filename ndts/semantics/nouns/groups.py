"""What is said of several together: `Kim and Lee met`, `are friends`, `love each other`."""

from itertools import permutations

from ndts.semantics.discourse.persons import pronoun_of
from ndts.semantics.drs import DRS, IS, OR, Condition, Referent, connected, copied, mentions, nested
from ndts.semantics.number import PLURAL
from ndts.semantics.quantities import amounts
from ndts.semantics.scope import with_descriptions
from ndts.semantics.sentence import Rewrite, Sentence

MEMBER = "member"
_ALONE = "Alone"
_TOGETHER = (
    *[f"reciprocal {each}" for each in ("word", "verb", "noun", "adjective")],
    *["plural verb", "mutual verb", "collective adverb", "collective word"],
)


def members(drs: DRS, group: Referent) -> list[Referent]:
    """The members of a group. A list of three is a group with a group in it."""
    listed = [member for _, member, whole in drs.links([MEMBER]) if whole is group]
    return [each for member in listed for each in members(drs, member) or [member]]


def is_collective(sentence: Sentence, clause: DRS) -> bool:
    """Whether it has a word for what several do or are together."""
    words = {each.name for drs in nested(clause) for each in drs.conditions}
    return any(sentence.is_a(word, *_TOGETHER) for word in words)


def _pairwise(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Spread a reciprocal over each pair of members, and anything else over each member."""
    group = link.arguments[-1]
    if not isinstance(group, Referent) or any(c.name == MEMBER for c in drs.about(group)):
        return False
    group.features |= {PLURAL}
    listed = members(drs, group)
    uses = [
        (inner, each, _relation(sentence, inner, each, group))
        for inner in nested(drs)
        for each in inner.conditions
        if group in each.arguments and each.name != MEMBER
    ]
    relations = [found for _, _, found in uses if found]
    # Three who follow each other don't each follow each.
    is_weak = len(listed) > 2 and any(other in mentions(old) for old, _, other in relations)
    deeds = [
        (d, connected(d.conditions, use.subject, [group])) for d, use, found in uses if not found
    ]
    # Linked events can't be copied one by one.
    parts = [each for old, _, _ in relations for each in old]
    is_linked = len(set(parts)) < len(parts) or not all(_is_deed(sentence, e) for _, e in deeds)
    if len(listed) < 2 or not relations or is_weak or is_linked:
        return False
    for inner, _, found in uses:
        if found:
            old, said, other = found
            pairs = permutations(listed, 2)
            _distribute(
                sentence, inner, old, [copied(said, {group: a, other: b}) for a, b in pairs]
            )
    for inner, old in deeds:
        said = with_descriptions(DRS(inner.referents, old), old, [group])
        _distribute(sentence, inner, old, [copied(said, {group: each}) for each in listed])
    wholes = {group, *[x for _, x, _ in drs.links([MEMBER]) if x not in listed and members(drs, x)]}
    drs.conditions = [c for c in drs.conditions if c.name != MEMBER or c.arguments[1] not in wholes]
    return True


def _each_or_together(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """`Kim and Lee scored five goals` is shown if they did so together, or if each did."""
    group = link.arguments[-1]
    if sentence.is_premise or drs is not sentence.root or not isinstance(group, Referent):
        return False
    listed, said = members(drs, group), connected(drs.conditions, group)
    is_subject = any(x is group for *_, x in sentence.links(drs, "subject role"))
    is_counted = any(amounts.amount_of(sentence, each) for each in said)
    is_joint = is_collective(sentence, drs) or any(
        sentence.is_a(c.name, "total word") for c in said
    )
    if not (is_subject and is_counted) or is_joint or any(each.is_indefinite for each in listed):
        return False
    together, each_one = sentence.extract(drs, said), DRS()
    referents = [each for each in together.referents if each not in (group, *listed)]
    deed = DRS(referents, [each for each in said if each.name != MEMBER])
    for member in listed:
        each_one.conjoin(copied(deed, {group: member}))
    drs.conditions.append(Condition(OR, each_one, together))
    return True


def _is_deed(sentence: Sentence, said: list[Condition]) -> bool:
    """Whether it is about one event alone, and has no word for doing something together."""
    events = {each for each in mentions(said) if each.is_event}
    return len(events) == 1 and not is_collective(sentence, DRS([], said))


def _distribute(sentence: Sentence, drs: DRS, old: list[Condition], cases: list[DRS]) -> None:
    if sentence.is_denied(drs) and len(cases) == 2:  # neither does
        cases = [DRS([], [Condition(OR, *cases)])]
    drs.referents += [x for each in cases for x in each.referents]
    drs.replace(old, *[c for each in cases for c in each.conditions])


def _relation(
    sentence: Sentence, drs: DRS, use: Condition, group: Referent
) -> tuple[list[Condition], DRS, Referent] | None:
    """Restate what is said of a group as a relation: the old conditions, the new, and the other."""
    table, other, bearer = sentence.vocabulary.table, Referent(), use.arguments[-1]
    if use.subject.is_event:
        event = use.subject
        old = connected(drs.conditions, event, [group])
        said = with_descriptions(DRS(drs.referents, old), old, [group])
        reciprocals = (x for x in mentions(old) if _is_reciprocal(sentence, x, drs))
        if reciprocal := next(reciprocals, None):
            said.referents = [each for each in said.referents if each is not reciprocal]
            said.conditions = [each for each in old if each.arguments != [reciprocal]]
            return old, said, reciprocal
        role = table("reciprocal verb").get(verb := drs.head(event))
        if sentence.is_a(verb, "mutual verb"):
            role = sentence.vocabulary.word("partner role")
        subject = sentence.vocabulary.word("subject role")
        if use.name != subject:  # `are married` is a passive with no agent
            is_passive = use.name == role and sentence.is_a(verb, "symmetric verb")
            role = subject if is_passive else None
        if role and not drs.role(event, [role]):
            return old, DRS(said.referents, [*old, Condition(role, event, other)]), other
    elif use.name == IS and isinstance(bearer, Referent) and bearer in drs.referents:
        old = connected(drs.conditions, bearer, [group])
        if role := table("reciprocal noun").get(drs.head(bearer)):
            bearer.features -= {PLURAL}
            return old, DRS([bearer], [*old, Condition(role, bearer, other)]), other
    elif role := table("reciprocal noun").get(use.name):
        return [use], DRS([], [use, Condition(role, group, other)]), other
    elif adjective := table("reciprocal adjective").get(use.name):
        return [use], DRS([], [Condition(adjective, group, other)]), other
    return None


def _is_reciprocal(sentence: Sentence, referent: Referent, drs: DRS) -> bool:
    return sentence.is_a(pronoun_of(referent) or drs.head(referent), "reciprocal word")


def _reciprocal(sentence: Sentence, own: DRS, word: Condition) -> bool:
    """Replace `each other` with another of the subject's kind."""
    other = word.subject
    uses = [
        (drs, c)
        for drs in nested(sentence.root)
        for c in drs.conditions
        if c.arguments[1:] == [other]
    ]
    if own is not other.description or len(uses) != 1 or not uses[0][1].subject.is_event:
        return False
    drs, role = uses[0]
    subject = sentence.role(drs, role.subject, "subject role")
    noun = sentence.noun(subject) if subject and not pronoun_of(subject) else ""
    role.arguments[-1] = fellow = Referent()
    drs.referents.append(fellow)
    said = [Condition(noun, fellow)] * bool(noun)
    drs.replace([role], *said, role, Condition("Mutual", role.subject, fellow))
    return True


def _symmetric(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Add the converse of a reciprocal verb: if Kim met Lee, Lee met Kim."""
    event, role = verb.subject, sentence.vocabulary.table("reciprocal verb").get(verb.name, "")
    one, other = sentence.role(drs, event, "subject role"), drs.role(event, [role])
    if not (
        sentence.is_premise and drs is sentence.root and one and other and one.name and other.name
    ):
        return False
    # How one did it need not be how the other did.
    said = [
        verb,
        *[
            each
            for each, first, _ in drs.links()
            if first is event
            and (each.arguments[-1] in (one, other) or sentence.is_a(each.name, "place role"))
        ],
    ]
    drs.conjoin(copied(DRS([event], said), {one: other, other: one}))
    return True


def _alone(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Mark a reciprocal verb with one participant, so that `Kim and Lee met` is no `Kim met`."""
    event, is_a = verb.subject, sentence.is_a
    subject = sentence.role(drs, event, "subject role") if event.is_event else None
    roles = [
        *sentence.vocabulary.word_class("object role"),
        *sentence.vocabulary.word_class("partner role"),
    ]
    if not subject or drs.role(event, roles) or "captions" in sentence.conventions:
        return False
    noun = sentence.noun(subject)
    if PLURAL in subject.features or is_a(noun, "plural pronoun", "collective noun"):
        return False
    if not noun and not subject.name:
        return False
    drs.replace([verb], verb, Condition(_ALONE, event, subject))
    return True


REWRITES = (
    Rewrite("symmetric-verb", ("symmetric verb",), _symmetric),
    Rewrite("pairwise", (MEMBER,), _pairwise),
    Rewrite("each-or-together", (MEMBER,), _each_or_together),
    Rewrite("reciprocal", ("reciprocal word",), _reciprocal),
    Rewrite("collective-verb", ("plural verb",), _alone),
)
