"""Nouns joined by と that act as one group, so that the predicate is not said of each."""

from ndts.grammar.japanese.phrases import ADNOMINAL, Phrase, Word
from ndts.grammar.lexicon import Lexicon


def settle_group(phrase: Phrase, link: Word, later: list[Phrase], lexicon: Lexicon) -> None:
    """Join the conjuncts of 太郎と花子は夫婦だ or 太郎と花子は互いを愛している into a group."""
    if link.template != "with":
        return
    ends = (at for at, p in enumerate(later) if p.is_predicate and p.linked_by not in ADNOMINAL)
    *clause, predicate = later[: next(ends, len(later)) + 1]
    if partner := _joint_argument(phrase, clause, predicate, lexicon):
        link.become("group", "")
        phrase.head = partner
        return
    subject = next((each for each in clause if each.linked_by in ("subject", "topic")), None)
    if not subject:
        return
    rest = clause[clause.index(subject) + 1 :]
    is_mutual = any(each.name in lexicon.word_class("reciprocal word") for each in rest)
    has_party = any(
        each.linked_by == "with" or (each.linked_by in ("dative", "genitive") and each.is_agent)
        for each in rest
    )
    is_collective = predicate.name in lexicon.classes["collective predicates"]
    is_collective |= "mutual verb" in lexicon.vocabulary.classes_of(predicate.name)
    if is_mutual or (is_collective and not has_party):
        link.become("group", "")
        phrase.head = subject


def _joint_argument(
    first: Phrase, clause: list[Phrase], verb: Phrase, lexicon: Lexicon
) -> Phrase | None:
    """The last conjunct, if they are mixed or compared, make up a whole, or share a count.

    In 太郎と花子は五点を取った, the five may be their total.
    """
    second = next((each for each in clause if each.linked_by != "genitive"), None)
    if not second or not second.link or not second.is_nominal or second.is_agent != first.is_agent:
        return None
    if second.linked_by == "object":
        return second if verb.name in lexicon.word_class("combining verb") else None
    if f"{verb.name}/{second.link.name}" in lexicon.word_class("composing verb"):
        return second
    rest = clause[clause.index(second) + 1 :]
    is_counted = any(_is_shareable_count(each) for each in rest) and verb.kind == "verb"
    is_each = any(each.name in lexicon.classes["distributive"] or each.marker for each in rest)
    is_cause = second.link.name in lexicon.classes["locative"] and not second.is_agent
    can_share = is_cause or (second.linked_by in ("subject", "topic") and second.kind == "name")
    return second if is_counted and can_share and not is_each and not verb.is_negative else None


def _is_shareable_count(phrase: Phrase) -> bool:
    """Whether it has a bare number over one. The theory adds up a stated total."""
    numbers = [name for rule, name in phrase.stem.rules if rule == "counted"]
    numbers += [word.name for word in phrase.particles if word.template == "floating-count"]
    is_argument = phrase.linked_by in ("subject", "object", "as-modifier") and not phrase.is_time
    return is_argument and any(each.isdecimal() and int(each) > 1 for each in numbers)
