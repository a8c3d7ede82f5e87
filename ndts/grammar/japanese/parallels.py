"""Which noun a conjunct goes with, and which modifiers serve a whole list.

Conjuncts are alike in meaning and in form (Kurohashi and Nagao 1994), which GiNZA hardly sees.
"""

from collections.abc import Iterator, Sequence

from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.phrases import ADNOMINAL, Phrase
from ndts.grammar.lexicon import Lexicon

CONJUNCTIONS = ("noun-and", "noun-or", "with")
_MODIFIERS = ("genitive", "adnominal", "adnominal-of-kind", "called", "as-modifier")
_REACH = 8  # phrases
_SAME_ENDING, _SAME_KIND, _OTHER_KIND, _SAME_FORM = 0.3, 0.15, 0.25, 0.2
_OTHER_FORM, _IN_LIST, _STEP, _AS_GINZA = 0.45, 0.4, 0.03, 0.15
_SHARED = 0.35  # conjuncts that are at least so alike share a modifier


class Parallels:
    def __init__(self, phrases: Sequence[Phrase], lexicon: Lexicon) -> None:
        self.phrases, self.classes = phrases, lexicon.classes
        self.is_caption = "captions" in lexicon.conventions
        self.partners: dict[int, Phrase] = {}
        self.likeness: dict[int, float] = {}
        for phrase in reversed(phrases[:-1]):
            if may_be_conjunct(phrase) and (found := list(self._scored(phrase))):
                score, partner = max(found, key=lambda each: each[0])
                self.partners[phrase.index], self.likeness[phrase.index] = partner, score

    def sharer(self, modifier: Phrase, noun: Phrase) -> Phrase | None:
        """The last of a list of bare nouns that starts with this one, if a modifier serves all."""
        is_clause = modifier.kind == "verb" and modifier.linked_by in ADNOMINAL
        if not is_clause and (modifier.linked_by not in _MODIFIERS[:2] or modifier.is_time):
            return None
        if any(p.head is modifier and p.linked_by == "subject" for p in self.phrases):
            return None  # who made the one need not have made the other
        last = noun
        while (partner := self.partners.get(last.index)) and partner.index == last.index + 1:
            is_of_people = last.linked_by == "with" and (is_clause or last.is_agent)
            # 日本の首相や大統領 need not speak of a president of Japan.
            is_of_people |= modifier.kind == "name" and last.is_agent and not self.is_caption
            is_close = last.link and last.link.expression in self.classes["close conjunction"]
            are_places = is_close and is_clause and not (last.is_agent or partner.is_agent)
            is_plain = are_places or last.kind == partner.kind == "noun"
            is_joined = last.linked_by in CONJUNCTIONS and not (
                last.stem.feature or partner.stem.feature
            )
            is_alike = is_close or _likeness(last, partner) >= _SHARED
            if is_of_people or not (is_plain and is_joined and is_alike):
                return None
            last = partner
        is_whole = last is not noun and last.linked_by not in _MODIFIERS
        return last if is_whole and not last.is_predicate else None

    def _scored(self, first: Phrase) -> Iterator[tuple[float, Phrase]]:
        for other in self._candidates(first):
            score = _likeness(first, other) - _STEP * (other.index - first.index - 1)
            score += _AS_GINZA * (other is first.head)
            before, its_before = self._modifier(first), self._modifier(other, after=first)
            if before and its_before and _form(before) == _form(its_before):
                score += _SAME_FORM + _SAME_ENDING * _ends_alike(before, its_before)
            elif its_before and (its_before.kind == "verb" or self._sums_up(its_before)):
                score -= _OTHER_FORM
            is_listed = first.has_comma and first.is_bare and other.has_comma and other.is_bare
            score += _IN_LIST * (is_listed and not other.is_time)
            if other.linked_by == "genitive":
                whole = self.phrases[other.index + 1]
                score += _SAME_FORM * (whole.name in self.classes["noun of several"])
            yield score, other

    def _candidates(self, first: Phrase) -> Iterator[Phrase]:
        """The nouns whose modifiers may take up all that lies between."""
        reach = 0
        for other in self.phrases[first.index + 1 : first.index + 1 + _REACH]:
            if _is_count(first) and self._is_before_count(other):
                continue
            is_head = other.is_nominal and other.index >= reach
            ends_clause = other.is_predicate and other.link and other.linked_by not in ADNOMINAL
            if ends_clause and not is_head:
                return
            if is_head:
                yield other
                if other.linked_by not in _MODIFIERS and not self._is_in_clause(other):
                    return
                if self._sums_up(other):
                    return
            if other.linked_by not in _MODIFIERS and other.head and not other.is_predicate:
                reach = max(reach, other.head.index + other.head.is_predicate)

    def _is_before_count(self, noun: Phrase) -> bool:
        """Whether it is the 学生 of 学生五人, where the count is the head and so the conjunct."""
        is_bare = noun.kind == "noun" and noun.is_bare and not noun.has_comma
        following = self.phrases[noun.index + 1 : noun.index + 2]
        return is_bare and any(_is_count(each) and not each.is_bare for each in following)

    def _is_in_clause(self, noun: Phrase) -> bool:
        return noun.head is not None and noun.head.linked_by in ADNOMINAL

    def _sums_up(self, noun: Phrase) -> bool:
        """Whether it ends a list, as など does."""
        return noun.link is not None and noun.link.name in self.classes["such as"]

    def _modifier(self, noun: Phrase, after: Phrase | None = None) -> Phrase | None:
        before = self.phrases[noun.index - 1] if noun.index else None
        if before is None or before is after:
            return None
        is_adnominal = before.linked_by in (*_MODIFIERS, *ADNOMINAL) or before.kind == "modifier"
        return before if is_adnominal else None


def may_be_conjunct(phrase: Phrase) -> bool:
    words = (phrase.link, *phrase.link.rivals) if phrase.link else ()
    return phrase.is_nominal and any(word.template in CONJUNCTIONS for word in words)


def _is_count(phrase: Phrase) -> bool:
    is_counted = any(rule.startswith("counted") for rule, _ in phrase.stem.rules)
    return is_counted and phrase.kind == "numeral"


def _likeness(one: Phrase, other: Phrase) -> float:
    score = tags.similarity(one.token, other.token) + _SAME_ENDING * _ends_alike(one, other)
    score += _SAME_KIND * (_kind(one) == _kind(other) != "")
    return score - _OTHER_KIND * ((one.is_agent != other.is_agent) + (one.is_time != other.is_time))


def _ends_alike(one: Phrase, other: Phrase) -> bool:
    ending = one.name[-2:] if tags.is_foreign(one.name[-1:]) else one.name[-1:]
    return bool(ending) and one.is_nominal and other.name.endswith(ending)


def _kind(noun: Phrase) -> str:
    if noun.kind in ("name", "numeral"):
        return noun.kind
    return "deed" if tags.is_verbal_noun(noun.token) else ""


def _form(modifier: Phrase) -> tuple[str, str]:
    return modifier.linked_by, modifier.link.name if modifier.link else ""
