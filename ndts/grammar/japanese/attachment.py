"""What it costs for a phrase to depend on a head, whatever its role there.

Its likeliest head is free.
"""

from collections.abc import Sequence

from ndts.grammar.japanese.heads import Heads, is_attribute, takes_clause
from ndts.grammar.japanese.parallels import Parallels
from ndts.grammar.japanese.phrases import ADNOMINAL, COORDINATING, SUBJECT_LINKS, Phrase
from ndts.grammar.lexicon import Lexicon

_DISAGREEMENT = 2.0
_OTHER_KIND = 1.5  # GiNZA's head is a noun where this reading needs a predicate, or the reverse
_CROSSING = 6.0  # out of a quotation or a sentence
_ALIKE = 0.6  # nouns that are so alike are conjuncts, whatever GiNZA makes of them
_PAIRED = 0.2  # the same, for two things in a row
_CAUSES = ("subordinator", "cause-or-purpose")
_CLAUSE_LINKS = (*_CAUSES, "but", "conditional", "when", "after", "even-if", "and-then")
# Across these links a subject serves the next clause too, and a topic across more.
_SHARING = ("and", "without", "or", "manner", "after", "purpose")
_SHARING_TOPIC = (*_SHARING, *_CAUSES, "and-then", "but", "when", "conditional", "even-if")


class Attachment:
    def __init__(self, phrases: Sequence[Phrase], lexicon: Lexicon) -> None:
        self.phrases, self.classes = phrases, lexicon.classes
        self.heads, self.parallels = Heads(phrases, lexicon), Parallels(phrases, lexicon)
        self.predicates = [self.heads.predicate_for(each) for each in phrases[:-1]]

    def to_noun(self, phrase: Phrase, noun: Phrase, is_conjunct: bool) -> float:
        cost, target = _crossing(phrase, noun), self.heads.noun_for(phrase, is_conjunct)
        if is_conjunct and noun is self._partner(phrase):
            return cost - _OTHER_KIND * (target is not noun)
        if is_conjunct and (partner := self.parallels.partners.get(phrase.index)):
            likeness = self.parallels.likeness[phrase.index]
            is_alike = likeness > (
                _PAIRED if self._are_things_in_a_row(phrase, partner) else _ALIKE
            )
            # After an object, `with` may add to that: boil meat with greens in a pot.
            is_added = phrase.index and self.phrases[phrase.index - 1].linked_by == "object"
            verb = partner.governor()
            is_met = verb is not None and verb.name in self.classes["reciprocal"]
            is_met &= partner.linked_by == "postposition"
            if (is_added or is_met) and phrase.linked_by == "with" and likeness < _ALIKE:
                return cost + 2 * _DISAGREEMENT + _distance(noun, partner)
            is_adjunct = phrase.is_bare and phrase.is_time != partner.is_time
            cost += 3.0 * (is_adjunct and likeness < _PAIRED)
            if target or is_alike or phrase.linked_by in ("noun-and", "noun-or"):
                return cost + _distance(noun, partner) - _OTHER_KIND * (target is None)
        if phrase.kind == "adverb" and phrase.name not in self.classes["adverb before nouns"]:
            cost += 2.0
        if target and not is_conjunct and (last := self.parallels.sharer(phrase, target)):
            return cost + (-0.5 if noun is last else 0.5 + _distance(noun, target))
        if target is None:
            return cost + _OTHER_KIND + 0.3 * (noun.index - phrase.index - 1)
        return cost + _distance(noun, target)

    def to_predicate(self, phrase: Phrase, mark: str, head: Phrase) -> float:
        target, cost = self.predicates[phrase.index], _crossing(phrase, head)
        if phrase.head and phrase.head.is_nominal and not takes_clause(phrase.head):
            cost += _OTHER_KIND
        if phrase.linked_by == "topic" and not phrase.outside:
            if self._is_embedded(head, phrase):
                cost += 3.0
            elif target and self._is_embedded(target, phrase):
                return cost + 0.1 * (len(self.phrases) - head.index)
        elif phrase.marker == "topic" and is_attribute(head):
            cost += 4.0
        if phrase.linked_by in _CLAUSE_LINKS and is_attribute(head) and not head.suffixes:
            cost += 2.5  # a bare adjective is too slight to have a cause or a condition
        if phrase.is_predicate and self._precedes_quotation(phrase, head):
            cost += 3.5
        if self._leaves_for_main_clause(phrase, head):
            cost += 4.0 if phrase.is_time or phrase.is_predicate else 2.5
        distance = _distance(head, target) if target else 0.0
        if mark == "and" and target and target.is_open and head.index > target.index:
            distance *= 1 + (not phrase.has_comma)  # leaving it would assert the conjunct
        if mark == "and" and target and distance and self._is_in_chain(phrase, target, head):
            return cost + 0.3
        if mark == "hedge" and head.linked_by in ("and", "without", "or"):
            return cost + 2.5 + distance  # a hedge or a condition reaches as far as it can
        if not (target and distance):
            return cost
        if phrase.linked_by in ("subject", "also") and self.heads.is_attribute_of(phrase, target):
            return cost + distance + 1.6
        shared = self._sharing_cost(phrase, mark, target, head)
        if shared is not None and self._is_passed_on(phrase, target, head):
            return cost + shared
        return cost + distance

    def _sharing_cost(self, phrase: Phrase, mark: str, first: Phrase, head: Phrase) -> float | None:
        """What it costs for a phrase of one clause to serve those up to a later one, if it may."""
        is_frame = phrase.marker == "topic" and phrase.linked_by == "postposition"
        is_frame |= phrase.stem.template == "sentence-adverb"
        if (is_frame or phrase.name in self.classes["ordering adverb"]) and not phrase.is_time:
            return 1.0
        if mark != "subject":
            return 0.0 if mark == "hedge" else None
        is_unlike = first.kind != "verb" or first.voice != head.voice
        is_likely = phrase.is_agent or phrase.marker or (phrase.kind == "name" and not is_unlike)
        has_topic = any(p.linked_by == "topic" for p in self.phrases[first.index + 1 : head.index])
        return 1.6 * has_topic + (0.0 if is_likely else 1.6 if is_unlike else 0.4)

    def _are_things_in_a_row(self, first: Phrase, second: Phrase) -> bool:
        """Whether と between two things is `and`, since things seldom act together."""
        between, verb = self.phrases[first.index + 1 : second.index], second.governor()
        if first.linked_by != "with" or first.is_agent or second.is_predicate or not verb:
            return False
        is_next = all(each.linked_by == "genitive" for each in between)
        return is_next and verb.name not in self.classes["takes with"]

    def _is_in_chain(self, clause: Phrase, target: Phrase, head: Phrase) -> bool:
        """Whether the two are in one run of conjuncts with commas, where either head will do."""
        while clause.has_comma and target is not head:
            if target.linked_by != "and" or not (following := target.governor()):
                return False
            target = following
        return target is head and not (head.is_open or head.linked_by in ADNOMINAL)

    def _partner(self, phrase: Phrase) -> Phrase | None:
        """The second of two people, where `and` is likelier than `with`."""
        if phrase.linked_by != "with" or not phrase.is_agent or phrase.has_comma:
            return None
        later = self.phrases[phrase.index + 1 :]
        other = next((each for each in later if not is_attribute(each)), later[0])
        governor = other.governor()
        if governor and governor.name in self.classes["reciprocal"]:
            return None
        return (
            other if other.is_agent and other.linked_by in ("subject", "topic", "object") else None
        )

    def is_shared(self, modifier: Phrase, last: Phrase) -> bool:
        """Whether a modifier may serve every conjunct up to this one."""
        first = self.heads.noun_for(modifier, False)
        return first is not None and self.parallels.sharer(modifier, first) is last

    def _leaves_for_main_clause(self, phrase: Phrase, head: Phrase) -> bool:
        """Whether a comma sets the phrase off from the relative clause that follows."""
        if not phrase.has_comma or head.linked_by not in ADNOMINAL:
            return False
        if phrase.is_predicate:
            is_unlike = is_attribute(head) and phrase.kind == "verb"
            return is_unlike or phrase.linked_by in ("and-then", "but", *_CAUSES)
        return not any(each.has_comma for each in self.phrases[phrase.index + 1 : head.index])

    def _precedes_quotation(self, clause: Phrase, head: Phrase) -> bool:
        """Whether it may be part of a quotation whose speaker is named afterwards."""
        between = self.phrases[clause.index + 1 : head.index]
        if len(between) < 2 or between[-2].linked_by != "quotation" or between[-2].quotation:
            return False
        return between[-1].is_agent and between[-1].linked_by in SUBJECT_LINKS

    def _is_embedded(self, clause: Phrase, topic: Phrase) -> bool:
        """Whether a topic is out of place in a clause: it belongs to a main one."""
        while clause.linked_by in COORDINATING and (head := clause.governor()):
            is_loose = clause.has_comma and head.linked_by in ADNOMINAL
            if clause.linked_by in ("and-then", "but") or is_loose:
                return False
            clause = head
        if clause.linked_by == "quotation" and (head := clause.governor()):
            return not self._has_other_speaker(topic, head)
        is_loose = clause.has_comma and clause.linked_by in _CAUSES
        return bool(clause.link) and not (is_loose or clause.copula_cost is not None)

    def _has_other_speaker(self, topic: Phrase, verb: Phrase) -> bool:
        """Whether the topic belongs to the quotation, because it is not the speaker."""
        if verb.voice == "passive" or verb.name in self.classes["impersonal"]:
            return True
        if not topic.is_agent and verb.name in self.classes["saying"]:
            return True
        subjects = (each for each in self.phrases if each.linked_by in SUBJECT_LINKS)
        return any(p.is_agent and p is not topic and p.governor() is verb for p in subjects)

    def _is_passed_on(self, phrase: Phrase, clause: Phrase, head: Phrase) -> bool:
        """Whether what GiNZA gives to one clause may as well serve a later one too."""
        links = _SHARING_TOPIC if phrase.marker == "topic" else _SHARING
        if phrase.linked_by == "subject" and clause.is_negative and not phrase.is_agent:
            return False
        while clause is not head:
            is_open = clause.linked_by in links or clause.copula_cost is not None
            is_sequence = clause.link and clause.link.expression in self.classes["successive"]
            if not (is_open or is_sequence) or not (following := clause.governor()):
                return False
            clause = following
        return True


def _crossing(phrase: Phrase, head: Phrase) -> float:
    if phrase.ends_sentence and not phrase.outside:
        return 0.0 if head.ends_sentence and not head.outside else _CROSSING
    is_within = phrase.outside == head.quotation
    is_on_quoted_noun = head.is_nominal and phrase.outside == head.outside
    return _CROSSING * (phrase.sentence != head.sentence or not (is_within or is_on_quoted_noun))


def _distance(head: Phrase, target: Phrase) -> float:
    return 0.0 if head is target else _DISAGREEMENT + 0.1 * abs(head.index - target.index)
