"""Clauses that a verb takes in some other way than its signature covers."""

from collections.abc import Iterator

from ndts.semantics.discourse.presupposition import presuppose
from ndts.semantics.drs import DRS, OR, Condition, Referent, copied, denial
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.features import PAST, PRESENT


def _is_real(sentence: Sentence) -> bool:
    """Whether the sentence names no dream or fiction, in which what is seen need not be so."""
    return "fiction noun" not in sentence.classes()


def _perception(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Assert the perceived event: `Kim saw Lee sing` gives that Lee sang."""
    seeing, scene = condition.subject, condition.arguments[-1]
    if not isinstance(scene, DRS) or not sentence.is_a(drs.head(seeing), "perception verb"):
        return False
    if not sentence.role(drs, seeing, "object role") or not _is_real(sentence):
        return False
    if not _perceive(scene, seeing):
        return False
    drs.splice(condition, scene)
    return True


def _perceive(scene: DRS, seeing: Referent) -> bool:
    choices = [side for each in scene.conditions if each.name == OR for side in each.clauses()]
    events = [event for event in scene.events() if scene.head(event)]
    scene.conditions += [Condition("perceived", seeing, event) for event in events]
    return any([*events, *[_perceive(side, seeing) for side in choices]])


def _nominalised(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Treat a clause under こと or の as the complement of the word that takes it."""
    holder, clause, is_a = condition.subject, condition.arguments[-1], sentence.is_a
    form = drs.head(holder)
    if not isinstance(clause, DRS) or not is_a(form, "clause noun") or not _is_real(sentence):
        return False
    lacking = [e for e in clause.events()[-1:] if not sentence.role(clause, e, "subject role")]
    for word, subject, taker in _takers(sentence, drs, holder):
        is_seen = subject and is_a(word, "perception verb") and is_a(form, "event noun")
        is_fact = is_a(word, "factive verb") and all(PAST in each.features for each in lacking)
        if lacking and not is_fact:  # 窓を閉めるのを忘れた is about what was to be done
            if not subject or not is_a(word, "success verb"):
                continue
            claim = _at_the_time_of(taker, clause)
            role = sentence.vocabulary.word("subject role")
            claim.conditions.append(Condition(role, claim.events()[-1], subject))
            drs.conjoin(claim)
        elif is_a(word, "factive verb"):
            presuppose(sentence, drs, clause)
        elif is_seen:
            scene = _at_the_time_of(taker, clause)
            # As in English, what is seen is then an event, whose wording can't matter.
            uses = sentence.uses(holder)
            if len(uses) == 3 and set(uses) <= set(drs.conditions) and _perceive(scene, taker):
                drs.replace(uses)
            drs.conjoin(scene)
        elif is_a(word, "truth word"):
            drs.conjoin(copied(clause))
        elif is_a(word, "falsity word"):
            drs.conditions.append(denial(copied(clause)))
        else:
            continue
        return True
    return False


def _at_the_time_of(event: Referent, clause: DRS) -> DRS:
    """A copy of a clause whose present tense is relative to an event."""
    claim = copied(clause)
    for each in claim.events() if PAST in event.features else ():
        if PRESENT in each.features:
            each.features = each.features - {PRESENT} | {PAST}
    return claim


def _takers(
    sentence: Sentence, drs: DRS, holder: Referent
) -> Iterator[tuple[str, Referent | None, Referent]]:
    """Each word that takes a nominalised clause, whose attitude it is, and what it is said of."""
    for noun in drs.words(holder)[1:]:
        yield noun, None, holder
    for link, event, argument in sentence.links(drs, "argument role"):
        if argument is holder and (words := drs.words(event)):
            is_subject = sentence.is_a(link.name, "subject role")
            subject = None if is_subject else sentence.role(drs, event, "subject role")
            # Of 嬉しく思う, the second word counts.
            for word in words[1:] if sentence.is_a(words[0], "feeling verb") else words[:1]:
                yield word, subject, event


def _favour(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Assert the deed that is received as a favour: In 花子に歌ってもらう, 花子 sings."""
    if not isinstance(clause := condition.arguments[-1], DRS) or not clause.events():
        return False
    deed, vocabulary = copied(clause), sentence.vocabulary
    roles = [each for each in deed.about(deed.events()[-1]) if len(each.arguments) == 2]
    agents = [each for each in roles if sentence.is_a(each.name, "dative role")]
    receivers = [each for each in roles if sentence.is_a(each.name, "subject role")]
    if len(agents) != 1 or len(receivers) != 1:
        return False
    doer = agents[0].arguments[1]
    if not isinstance(doer, Referent) or not (
        doer.name or sentence.is_a(deed.head(doer), "human noun")
    ):
        return False
    agents[0].name = vocabulary.word("subject role")
    deed.replace(receivers)
    drs.conjoin(deed)
    return True


PERCEPTION = Rewrite("perceived-event", ("complement role",), _perception)
NOMINALISED = Rewrite("nominalised-clause", ("content relation",), _nominalised)
FAVOUR = Rewrite("received-favour", ("favour operator",), _favour)
