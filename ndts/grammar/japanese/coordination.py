"""Coordinated nouns, and the clauses whose verb is left out."""

from collections.abc import Iterable, Iterator

from ndts.grammar.japanese.phrases import ADNOMINAL, SUBJECT_LINKS, Phrase, Word
from ndts.grammar.lexicon import Lexicon

_INNER_LINKS = ("noun-and", "noun-or", "with", "genitive", "as-modifier")
_GAPPED, _INCOMPLETE = "＃省略", "＃断片"


def settle_conjuncts(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Lists take the meaning of their last conjunction, and under a negation `and` is `neither`."""
    for place, phrase in reversed(list(enumerate(phrases[:-1]))):
        link, later = phrase.link, phrases[place + 1 :]
        if not link or not phrase.is_nominal or phrase.is_predicate:
            continue
        if (
            link.template == "also"
            and not phrase.is_bare
            and (partner := _second_also(phrase, later))
        ):
            link.become("noun-and")
            phrase.head = partner
        conjunction = next(
            (w for w in (link, *link.rivals) if w.template in ("noun-and", "with")), None
        )
        last = _last_conjunct(phrase)
        if not conjunction or not last:
            continue
        governor = last.governor()
        is_listed = phrase.is_bare and phrase.head is not None and _is_disjunct(phrase.head)
        is_subject = last.linked_by in ("subject", "topic")
        is_denied = governor is not None and governor.is_negative and not last.is_predicate
        if is_denied and governor and is_subject:
            is_denied = governor.name in lexicon.classes["existential"]
        if is_listed or is_denied:
            last.needs_negation |= is_denied
            if conjunction.template == "with":
                link.has_variants = False
                link.rivals.append(Word("noun-or", "", "", link.expression))
            else:
                conjunction.template = "noun-or"


def _second_also(phrase: Phrase, later: list[Phrase]) -> Phrase | None:
    for other in later:
        if other.linked_by not in ("genitive", "as-modifier", "relative") and other.link:
            kinds = ("noun", "name", "pronoun")
            is_paired = other.marker == "also" and other.linked_by in (
                "also",
                "noun-and",
                "noun-or",
            )
            return other if is_paired and other.kind in kinds and phrase.kind in kinds else None
    return None


def _last_conjunct(phrase: Phrase) -> Phrase | None:
    for other in phrase.ancestors():
        if not other.is_nominal:
            return None
        if other.linked_by not in _INNER_LINKS and not other.is_bare:
            return other
    return None


def _is_disjunct(phrase: Phrase) -> bool:
    words = (phrase.link, *phrase.link.rivals) if phrase.link else ()
    return any(word.template == "noun-or" for word in words)


def mark_gapping(phrases: list[Phrase]) -> None:
    """Mark A and B in AはBに、CはDに行った as the remnants of a verb that is left out."""
    for place, last in enumerate(phrases):
        if not last.has_comma or not last.is_nominal or last.is_predicate or last.is_time:
            continue
        before = list(_arguments(reversed(phrases[:place])))
        after = [each.linked_by for each in _arguments(phrases[place + 1 :])]
        first = next((each for each in before if after and each.linked_by == after[0]), None)
        if not first or last.linked_by in SUBJECT_LINKS or len(after) < 2:
            continue
        is_open = last.linked_by == "genitive" or last.is_bare
        if last.linked_by in after[1:] or (is_open and first.linked_by in SUBJECT_LINKS):
            # Where more than the verb is left out, not even the subject's role can be restored.
            mark = _INCOMPLETE if is_open else _GAPPED
            for phrase in last, *before[: before.index(first) + 1]:
                assert phrase.link
                phrase.link.become("postposition", mark + phrase.link.name)
                phrase.copula_cost = None


def _arguments(phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    for phrase in phrases:
        if phrase.is_predicate and phrase.linked_by not in ADNOMINAL:
            return
        governor = phrase.governor()
        is_inner = governor is not None and governor.linked_by in ADNOMINAL
        if (
            phrase.linked_by in (*SUBJECT_LINKS, "object", "dative", "postposition")
            and not is_inner
        ):
            yield phrase
