"""Settle the words whose meaning depends on another phrase: its tense, its negation or its verb."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.floating import remove
from ndts.grammar.japanese.phrases import (
    ADNOMINAL,
    SUBJECT_LINKS,
    Phrase,
    Word,
    silent,
)
from ndts.grammar.lexicon import Lexicon

_RESULT, _SEQUENCE, _ABILITY = "＃結果", "〜て", "〜できる"
_PAST_YEAR = re.compile(r"(1?\d{3}|20[01]\d|1?\d(?=\D\D))\D")
_GAPPED = "＃省略"
_MOODS = ("modal", "attitude", "question")
_CONDITIONS = ("conditional", "even-if", "only-if", "supposition", "opaque-link")


def settle_links(phrases: list[Phrase], lexicon: Lexicon) -> None:
    is_supposed = any(each.stem.template == "supposing" for each in phrases)
    for phrase, following in pairwise(phrases):
        if phrase.is_predicate and phrase.link:
            _Clause(phrase, following, phrases, lexicon).settle(is_supposed)
    for place, phrase in enumerate(phrases):
        if phrase.cancels_negation:
            _cancel_negation(phrase, phrases[place + 1 :])
        if phrase.voice == "passive":
            _settle_potential(phrase, phrases[:place], lexicon)
    for phrase in phrases[:-1]:
        later = phrases[phrases.index(phrase) + 1 :]
        if phrase.kind == "adverb":
            _settle_adverb(phrase, later, phrases, lexicon)
        elif phrase.link and phrase.linked_by == "circumstance":
            governor = phrase.governor()
            is_modified = any(each.head is phrase for each in phrases)
            is_past = governor is not None and _is_episodic(governor)
            if phrase.name in lexicon.classes["future"] and not (is_modified or is_past):
                phrase.link.template = "future"
        if str(phrase) in lexicon.classes["superlative"]:
            _mark_superlative(phrase)
    _mark_gapping(phrases)
    _contrast_demonstratives(phrases)


class _Clause:
    def __init__(
        self, phrase: Phrase, following: Phrase, phrases: list[Phrase], lexicon: Lexicon
    ) -> None:
        assert phrase.link
        self.phrase, self.link, self.following = phrase, phrase.link, following
        self.phrases, self.classes = phrases, lexicon.classes
        self.head = phrase.governor() or phrases[-1]
        self.is_past = False

    def settle(self, is_supposed: bool) -> None:
        phrase, link, classes = self.phrase, self.link, self.classes
        if link.template == "when" and self.head.linked_by == "quotation" and phrase.has_comma:
            self.head = phrase.head = self.head.governor() or self.head
        is_history = self._is_dated() and not self.head.has(*_MOODS)
        has_happened = not is_supposed and (is_history or _is_episodic(self.head))
        self.is_past = is_history or _tensed(self.head).is_past
        if phrase.is_ongoing and self.head.name in classes["existential"]:
            has_happened |= not (is_supposed or self.head.suffixes)
        match link.template:
            case "quotation":
                self._settle_quotation(has_happened)
            case "conditional" if link.expression in classes["sequential"]:
                if has_happened and self._may_be_sequence():
                    link.become("and-then")
            case "when" if not has_happened:
                link.become("even-if", f"{link.name}…")
            case "after" if not has_happened:
                link.become("purpose", f"{link.name}…")
            case "cause-or-purpose":
                is_state = phrase.kind != "verb" or phrase.name in classes["existential"]
                if phrase.is_past or phrase.is_ongoing or is_state or phrase.has("modal"):
                    link.name += "＃原因"
                else:
                    link.become("purpose")
            case "and" if link.expression in classes["successive"]:
                head = self.head
                is_event = phrase.kind == head.kind == "verb" and not phrase.is_ongoing
                is_plain = not (phrase.is_negative or head.is_negative or head.is_ongoing)
                if has_happened and head.is_past and is_event and is_plain and head is not self.following:
                    link.become("subordinator", _SEQUENCE)
            case "manner" if phrase.kind != "verb":
                self._settle_manner()
            case "relative":
                # The form that ends a sentence is also the one that modifies a noun.
                link.rivals = [silent("opaque-link", "〜連体形", 7.0)]
                if phrase.has_comma:
                    link.rivals.append(silent("and-then", cost=3.0))
            case "content":
                link.rivals = [silent("opaque-link", f"{link.name}…", 7.0)]

    def _settle_quotation(self, has_happened: bool) -> None:
        """The particle of quotation is also `if`, and that of a question is also `or`."""
        phrase, link, head = self.phrase, self.link, self.head
        verbs = [head, self.following]
        is_condition = phrase.kind != "noun" and not (phrase.is_past or phrase.suffixes)
        if is_condition:
            # These verbs take a quotation too, but are as usual after a condition.
            verbs = [each for each in verbs if each.name not in self.classes["seldom quoting"]]
        if any(each.name in self.classes["quoting"] for each in verbs):
            if head not in verbs or head.name not in self.classes["quoting"]:
                phrase.head = self.following
            return
        if phrase.suffixes and phrase.suffixes[-1].template == "question":
            if not link.text.strip("、, ") and not self._asks():
                phrase.absorb(phrase.suffixes[-1])
                link.become("or")
            return
        is_closed = phrase.is_past or phrase.has("attitude") or phrase.quotation != phrase.outside
        is_wish = any(word.expression.startswith("<") for word in phrase.suffixes)
        is_next = head is self.following and not phrase.has_comma and head.kind == "verb"
        is_plain = link.text.strip("、, ") == link.expression and len(link.expression) == 1
        if is_closed or is_wish or not is_plain or (is_next and tags.is_light_verb(head.token)):
            return
        is_sequence = has_happened and not is_next and self._may_be_sequence()
        link.become("and-then" if is_sequence else "conditional")

    def _is_dated(self) -> bool:
        """Whether the sentence has begun with the year in which it all happened."""
        earlier = self.phrases[: self.phrases.index(self.phrase)]
        years = tuple(self.classes["year"])
        is_open = any(each.has(*_MOODS) for each in self.phrases)
        return not is_open and any(
            each.is_time
            and each.name[0].isdigit()
            and each.linked_by in ("dative", "circumstance")
            and any(year in each.name for year in years)
            and _PAST_YEAR.match(each.name)
            for each in earlier
        )

    def _asks(self) -> bool:
        phrase = self.phrase
        earlier = [each for each in self.phrases if phrase in each.ancestors()]
        return len(phrase.suffixes[-1].expression) > 2 or any(
            (each.kind == "indeterminate" and not each.marker)
            or each.name in self.classes["interrogative"]
            or each.stem.template == "which"
            for each in earlier
        )

    def _may_be_sequence(self) -> bool:
        """Of a state, or before a regret, a past conditional may be contrary to fact."""
        phrase, head = self.phrase, self.head
        is_event = phrase.kind == "verb" and phrase.name not in self.classes["existential"]
        is_plain = not (phrase.is_ongoing or phrase.is_negative or phrase.has(*_MOODS))
        is_regretted = head.link is None and str(head).rstrip("。").endswith(
            tuple(self.classes["regret"])
        )
        return is_event and is_plain and self.is_past and not is_regretted

    def _settle_manner(self) -> None:
        phrase, link, following, classes = self.phrase, self.link, self.following, self.classes
        if following.kind == "verb" and following.linked_by not in ADNOMINAL:
            phrase.head = following
        head = phrase.governor() or following
        if head.name in classes["becoming"] or head.name in classes["making"]:
            link.become("result", _RESULT)
            return
        is_inflected = bool(phrase.token.inflection) and not phrase.suffixes
        if head.kind == "adjective" and is_inflected and phrase.name not in classes["intensifier"]:
            link.become("and")
            return
        is_modified = any(
            (each.head is phrase and (not each.link or each.link.name in classes["standard"]))
            or (following is phrase and each.name in classes["degree adverb"])
            for each, following in pairwise(self.phrases)
        )
        if phrase.kind == "adjective" and not (is_modified or phrase.suffixes):
            is_manner = phrase.name[-2:-1] not in classes["relational ending"]
            is_manner |= phrase.name in classes["manner adjective"]
            phrase.stem.has_variants = False
            phrase.absorb(link)
            phrase.kind = "adverb"
            phrase.stem.become("adverb" if is_manner else "opaque-adverb")


def _is_episodic(head: Phrase) -> bool:
    """Whether a clause tells of what happened or is happening."""
    head = _tensed(head)
    is_real = not head.has(*_MOODS) and head.linked_by not in _CONDITIONS
    return is_real and (head.is_past or head.is_ongoing)


def _tensed(head: Phrase) -> Phrase:
    """Conjuncts share the tense of the last one."""
    while head.linked_by in ("and", "without") and not head.is_past and (next_ := head.governor()):
        head = next_
    return head


def _cancel_negation(phrase: Phrase, later: list[Phrase]) -> None:
    """`Nothing but` and its negation together mean `only`."""
    for predicate in (*phrase.ancestors(), *later):
        for word in predicate.suffixes:
            if word.template == "negation":
                predicate.absorb(word)
                return


def _settle_potential(phrase: Phrase, earlier: list[Phrase], lexicon: Lexicon) -> None:
    passive = next(word for word in phrase.suffixes if word.template == "passive")
    classes = lexicon.classes
    links = {each.linked_by for each in earlier if each.governor() is phrase}
    if passive.expression not in classes["potential"] or phrase.name in classes["ditransitive"]:
        return
    is_episodic = phrase.is_past or phrase.is_ongoing or not links.isdisjoint(["by", "dative"])
    if not is_episodic and ("object" in links or phrase.name in classes["intransitive"]):
        passive.become("modal", _ABILITY)
        phrase.voice = ""


def _settle_adverb(
    phrase: Phrase, later: list[Phrase], phrases: list[Phrase], lexicon: Lexicon
) -> None:
    stem = phrase.stem
    if stem.template == "supposing" and not any(each.linked_by in _CONDITIONS for each in later):
        stem.become("hedge")
    elif stem.template in ("connective", "supposing"):
        remove(phrases, phrase)
    elif stem.name in lexicon.classes["nearly"]:
        following = later[0]
        if following.kind in ("verb", "adjective") and not following.is_negative:
            stem.name = f"＃{stem.name}"
        elif following.is_nominal:
            phrase.head = following


def _mark_superlative(adverb: Phrase) -> None:
    for phrase in adverb.ancestors():
        if phrase.is_predicate and phrase.link and phrase.linked_by not in ("manner", "and"):
            if phrase.linked_by == "relative":
                phrase.link.template = "superlative"
            return


def _mark_gapping(phrases: list[Phrase]) -> None:
    """In `A to B, C to D went`, A and B belong to a verb that is left out, and have no role."""
    for place, last in enumerate(phrases):
        if not last.has_comma or not last.is_nominal or last.is_predicate or last.is_time:
            continue
        before = list(_arguments(reversed(phrases[:place])))
        after = [each.linked_by for each in _arguments(iter(phrases[place + 1 :]))]
        first = next((each for each in before if after and each.linked_by == after[0]), None)
        if not first or last.linked_by in SUBJECT_LINKS or len(after) < 2:
            continue
        is_open = last.linked_by == "genitive" or last.is_bare
        if last.linked_by in after[1:] or (is_open and first.linked_by in SUBJECT_LINKS):
            for phrase in last, *before[: before.index(first) + 1]:
                assert phrase.link
                phrase.link.become("postposition", _GAPPED + phrase.link.name)
                phrase.copula_cost = None


def _arguments(phrases: Iterator[Phrase]) -> Iterator[Phrase]:
    for phrase in phrases:
        if phrase.is_predicate and (phrase.kind != "adjective" or phrase.linked_by != "relative"):
            return
        if phrase.linked_by in (*SUBJECT_LINKS, "object", "dative", "postposition"):
            yield phrase


def _contrast_demonstratives(phrases: list[Phrase]) -> None:
    """In one sentence, this book and that book are two, so each keeps its demonstrative."""
    pointing = [
        (p.stem, p.head.name) for p in phrases if p.stem.template == "demonstrative" and p.head
    ]
    for word, noun in pointing:
        if len({other.name[0] for other, its in pointing if its == noun}) > 1:
            word.template = "contrasted"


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
        if other.linked_by not in ("noun-and", "noun-or", "with", "genitive") and not other.is_bare:
            return other
    return None


def _is_disjunct(phrase: Phrase) -> bool:
    words = (phrase.link, *phrase.link.rivals) if phrase.link else ()
    return any(word.template == "noun-or" for word in words)
