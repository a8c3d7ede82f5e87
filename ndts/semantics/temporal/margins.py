"""How long before or after: `two days after Kim left`, 会議の前日に."""

from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.number import PLURAL
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.calendar import date_of, individual
from ndts.semantics.temporal.clauses import main_event, share_agent
from ndts.semantics.temporal.features import MEASURED, PAST, PERFECT, TENSES
from ndts.semantics.temporal.intervals import compare
from ndts.semantics.temporal.order import ordered
from ndts.semantics.temporal.phrases import (
    Duration,
    read_date,
    read_duration,
    spelt_duration,
    split_suffix,
)


def _apart(
    sentence: Sentence, kind: str, length: Duration, event: Referent, landmark: Referent
) -> list[Condition]:
    """The event is at the landmark's time, moved by that much. An occasion's is its nearer end."""
    date = date_of(landmark)
    first = last = "{Last}" if kind == "after" and not landmark.is_event else "{First}"
    if date:
        first, last = "{First}", "{Last}"
    sign = "<" if date and not date.is_instant else "≤"
    own, other = ("", f" ⊕ {length.term}") if kind == "after" else (f" ⊕ {length.term}", "")
    for each in event, landmark:
        each.features |= {MEASURED} if each.is_event else set()
    text = f"{{first}}{own} {sign} {last}{other} × {first}{other} ≤ {{last}}{own}"
    order = ordered(sentence, kind, event, landmark) if landmark.is_event else []
    return [compare(text, event, landmark), *order]


def _landmark(sentence: Sentence, link: Condition, other: Referent) -> Referent:
    if other.is_event or not (found := read_date(sentence, other, link)):
        return other
    sentence.remove(found[1])
    return individual(found[0])


def _measure_phrase(sentence: Sentence, drs: DRS, margin: Condition) -> bool:
    event, phrase = margin.subject, margin.arguments[-1]
    kinds = sentence.vocabulary.table("time link")
    links = [each for each in drs.about(event) if kinds.get(each.name) in ("before", "after")]
    if len(links) != 1 or not event.is_event or not isinstance(phrase, Referent):
        return False
    # The parser may take `the day` of `left the day after` for an object.
    is_object = sentence.is_a(margin.name, "object role")
    if is_object and not sentence.is_a(sentence.noun(event), "often intransitive"):
        return False
    (link,), found = links, read_duration(sentence, phrase, margin)
    if not found and phrase in drs.referents and len(sentence.uses(phrase)) == 2:
        found = _the_day(sentence, phrase)
    if not found or found[0].bound:
        return False
    landmark = link.arguments[-1]
    if isinstance(landmark, DRS):
        # What something came so long before, and in the past, did happen.
        clause, inner = landmark, main_event(landmark)
        if not inner or event.features.isdisjoint({PAST, PERFECT}):
            return False
        share_agent(sentence, clause, inner, sentence.role(drs, event, "subject role"))
        landmark = inner
        drs.conjoin(clause)
    if not isinstance(landmark, Referent):
        return False
    landmark = _landmark(sentence, link, landmark)
    sentence.remove(found[1])
    drs.referents = [each for each in drs.referents if each is not phrase or found[1]]
    drs.replace([margin, link], *_apart(sentence, kinds[link.name], found[0], event, landmark))
    return True


def _the_day(sentence: Sentence, phrase: Referent) -> tuple[Duration, list[Condition]] | None:
    """Read the noun of `the day before` as a length of one day."""
    said = phrase.description.conditions if phrase.description else []
    length = spelt_duration(sentence.vocabulary, "1", said[0].name) if len(said) == 1 else None
    return (length, []) if length and PLURAL not in phrase.features else None


def _noun(sentence: Sentence, drs: DRS, role: Condition) -> bool:
    """The landmark modifies a noun such as 三日後 or 前日."""
    event, noun, vocabulary = role.subject, role.arguments[-1], sentence.vocabulary
    if not event.is_event or not isinstance(noun, Referent) or not noun.is_indefinite:
        return False
    said = [each for each in sentence.uses(noun) if each is not role]
    if len(said) != 2 or len(said[0].arguments) != 1 or len(said[1].arguments) != 2:
        return False
    word, link = said
    stem, relation = split_suffix(
        vocabulary, vocabulary.table("next period").get(word.name, word.name)
    )
    kind, length = vocabulary.table("time link").get(relation), spelt_duration(vocabulary, stem)
    other = link.arguments[link.subject is noun]
    if kind not in ("before", "after") or not length or length.bound:
        return False
    if isinstance(other, DRS) and (landmark := main_event(other)) and PAST in event.features:
        drs.conjoin(other)
        other = landmark
    if not isinstance(other, Referent) or (other.is_event and other not in drs.referents):
        return False
    if other.is_event:
        share_agent(sentence, drs, other, sentence.role(drs, event, "subject role"))
        other.features -= TENSES
    landmark = _landmark(sentence, link, other)
    sentence.remove(said)
    drs.replace([role], *_apart(sentence, kind, length, event, landmark))
    return True


MEASURE_PHRASE = Rewrite("margin-of-time", ("margin role",), _measure_phrase)
NOUN = Rewrite("margin-of-time", ("adverbial role",), _noun)
