"""Relations of time that are spelt as nouns: 2000年以前に, 会議の後に, 花子より先に."""

from ndts.semantics.drs import DRS, Condition, Referent, copied
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.phrases import read_date, read_duration, split_suffix


def _relation(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    """Turn a noun of time into a role, such as a preposition gives."""
    event, noun = role.subject, role.arguments[-1]
    if not event.is_event or not isinstance(noun, Referent) or not noun.is_indefinite:
        return False
    said = [each for each in sentence.uses(noun) if each is not role]
    if not said or len(said[0].arguments) != 1 or any(each.subject is not noun for each in said):
        return False
    word, *others = said
    stem, relation = split_suffix(sentence.vocabulary, word.name)
    if not relation:
        return False
    if stem:
        return _suffixed(sentence, role, word, stem, relation)
    standards = [each for each in drs.about(event) if sentence.is_a(each.name, "comparative role")]
    links = [*others, *standards]
    if len(links) != 1 or not (standards or sentence.is_a(links[0].name, "genitive role")):
        return False
    landmark = links[0].arguments[-1]
    if isinstance(landmark, Referent) and not _is_time(sentence, landmark, links[0]):
        if standards:
            landmark = _same_deed(sentence, drs, event, landmark, [role, *standards])
        elif sentence.is_a(word.name, "place word"):  # 駅の前に
            return False
    drs.replace([role], Condition(relation, event, landmark))
    sentence.remove([word, *links])
    return True


def _is_time(sentence: Sentence, phrase: Referent, role: Condition) -> bool:
    is_occasion = sentence.is_a(sentence.noun(phrase), "happening noun")
    return is_occasion or read_date(sentence, phrase, role) is not None


def _suffixed(
    sentence: Sentence, role: Condition, word: Condition, stem: str, relation: str
) -> bool:
    """Read a relation that is a suffix. After a length of time, only 前 is counted from now."""
    whole, word.name = word.name, stem
    if _is_time(sentence, word.subject, role) and not (
        sentence.is_a(whole, "ago word") and read_duration(sentence, word.subject, role)
    ):
        role.name = relation
    elif sentence.is_a(whole, "ago word") and read_duration(sentence, word.subject, role):
        role.name = "ago"
    else:
        word.name = whole
    return word.name == stem


def _person(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    """Read a person after `before` as a time, for verbs such as `arrive` but not `stand`."""
    event, rival = role.subject, role.arguments[-1]
    kind = sentence.vocabulary.table("time link")[role.name]
    if kind not in ("before", "after") or not isinstance(rival, Referent) or not event.is_event:
        return False
    is_person = sentence.is_a(rival.name.split("_")[0], "personal name") or sentence.is_a(
        sentence.noun(rival), "human noun"
    )
    if not is_person or rival.is_event or not sentence.is_a(sentence.noun(event), "racing verb"):
        return False
    role.arguments[-1] = _same_deed(sentence, drs, event, rival, [role])
    return True


def _same_deed(
    sentence: Sentence, drs: DRS, event: Referent, rival: Referent, apart: list[Condition]
) -> Referent:
    """Add the rival's own event, as in `won earlier than Kim`, and return it."""
    if not (subject := sentence.role(drs, event, "subject role")):
        return rival
    said = DRS([], [each for each in drs.about(event) if each not in apart])
    things = [y for _, _, y in said.links() if y is not subject and y.is_indefinite]
    own = [each for each in things if len(sentence.uses(each)) == 2]
    nouns = [each for thing in own for each in drs.about(thing)]
    drs.conjoin(other := copied(DRS([*own, event], nouns + said.conditions), {subject: rival}))
    return other.referents[-1]


PERSON = Rewrite("before-another", ("time link",), _person)
RELATION = Rewrite("relation-as-noun", ("adverbial role",), _relation)
