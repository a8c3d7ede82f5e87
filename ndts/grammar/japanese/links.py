"""Links whose meaning depends on the main clause: on its tense, or on its verb."""

import re
from itertools import pairwise

from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.phrases import (
    ADNOMINAL,
    CONDITIONS,
    MOODS,
    SUBJECT_LINKS,
    Phrase,
    silent,
)
from ndts.grammar.lexicon import Lexicon

_RESULT, _CAUSE, _SEQUENCE = "＃結果", "＃原因", "〜て"
_PAST_YEAR = re.compile(r"(1?\d{3}|20[01]\d|1?\d(?=\D\D))\D")


def settle_links(phrases: list[Phrase], lexicon: Lexicon) -> None:
    is_supposed = any(each.stem.template == "supposing" for each in phrases)
    for phrase, following in pairwise(phrases):
        if phrase.is_predicate and phrase.link:
            _Clause(phrase, following, phrases, lexicon).settle(is_supposed)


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
        if link.template == "and" and phrase.kind == "verb" and not phrase.has_comma:
            self._join_nearest_open_clause()
        if link.template == "when" and self.head.linked_by == "quotation" and phrase.has_comma:
            self.head = phrase.head = self.head.governor() or self.head
        is_history = self._is_dated() and not self.head.has(*MOODS)
        has_happened = not is_supposed and (is_history or is_episodic(self.head))
        self.is_past = is_history or tensed(self.head).is_past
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
                    link.name += _CAUSE
                else:
                    link.become("purpose")
            case "and" if link.expression in classes["successive"]:
                head = self.head
                is_event = phrase.kind == head.kind == "verb" and not phrase.is_ongoing
                is_plain = not (phrase.is_negative or head.is_negative or head.is_ongoing)
                if (
                    has_happened
                    and head.is_past
                    and is_event
                    and is_plain
                    and head is not self.following
                ):
                    link.become("subordinator", _SEQUENCE)
            case "manner" if phrase.kind != "verb":
                self._settle_manner()
            case "relative":
                # The form that ends a sentence is also the one that modifies a noun.
                link.rivals = [silent("opaque-link", "〜連体形", 7.0)]
                is_continued = self.following.stem.template == "connective"
                if phrase.has_comma:
                    link.rivals.append(silent("and-then", cost=3.0 * (not is_continued)))
            case "content":
                link.rivals = [silent("opaque-link", f"{link.name}…", 7.0)]

    def _settle_quotation(self, has_happened: bool) -> None:
        """The particle of quotation is also `if`, and that of a question is also `or`."""
        phrase, link, head = self.phrase, self.link, self.head
        verbs = [head, self.following]
        is_next = head is self.following and not phrase.has_comma
        is_told = is_next and (phrase.is_nominal or head.is_past)
        is_condition = not (is_told or phrase.is_past or phrase.has(*MOODS))
        is_apart = phrase.has_comma and head is not self.following and not phrase.quotation
        if is_condition and is_apart and phrase.name in self.classes["intransitive"]:
            verbs = []
        elif is_condition:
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
        is_next &= head.kind == "verb"
        is_plain = link.text.strip("、, ") == link.expression and len(link.expression) == 1
        if is_closed or is_wish or not is_plain or (is_next and tags.is_light_verb(head.token)):
            return
        is_sequence = has_happened and not is_next and self._may_be_sequence()
        link.become("and-then" if is_sequence else "conditional")

    def _join_nearest_open_clause(self) -> None:
        """A conjunct with no comma is part of any wish or report that follows it."""
        later = self.phrases[self.phrases.index(self.phrase) + 1 : self.phrases.index(self.head)]
        for other in later:
            if other.is_open:
                self.head = self.phrase.head = other
                return

    def _is_dated(self) -> bool:
        """Whether the sentence has begun with the year in which it all happened."""
        earlier = self.phrases[: self.phrases.index(self.phrase)]
        years = tuple(self.classes["year"])
        is_open = any(each.has(*MOODS) for each in self.phrases)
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
        """Whether a past たら can tell of a fact. Of a state, or before のに, it may not."""
        phrase, head = self.phrase, self.head
        is_event = phrase.kind == "verb" and phrase.name not in self.classes["existential"]
        is_plain = not (phrase.is_ongoing or phrase.is_negative or phrase.has(*MOODS))
        is_regretted = head.link is None and str(head).rstrip("。").endswith(
            tuple(self.classes["regret"])
        )
        return is_event and is_plain and self.is_past and not is_regretted

    def _settle_manner(self) -> None:
        phrase, link, following, classes = self.phrase, self.link, self.following, self.classes
        if following.kind == "verb" and following.linked_by not in ADNOMINAL:
            phrase.head = following
        head = phrase.governor() or following
        has_subject = any(p.head is phrase and p.linked_by in SUBJECT_LINKS for p in self.phrases)
        if head is not following and has_subject and phrase.token.inflection:
            link.become("and")
            return
        is_making = head.name in classes["making"] and head is following
        if head.name in classes["becoming"] or is_making:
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


def is_episodic(head: Phrase) -> bool:
    """Whether a clause tells of what happened or is happening."""
    head = tensed(head)
    is_real = not head.has(*MOODS) and head.linked_by not in CONDITIONS
    return is_real and (head.is_past or head.is_ongoing)


def tensed(head: Phrase) -> Phrase:
    """The conjunct that has the tense which this one shares."""
    while head.linked_by in ("and", "without") and not head.is_past and (next_ := head.governor()):
        head = next_
    return head
