"""What it costs for a phrase to depend on a head, whatever its role there.

GiNZA's own arc is free, once the mistakes are mended that it makes again and again.
"""

from collections.abc import Sequence

from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.parallels import Parallels
from ndts.grammar.japanese.phrases import ADNOMINAL, COORDINATING, SUBJECT_LINKS, Phrase
from ndts.grammar.lexicon import Lexicon

_DISAGREEMENT = 2.0
_OTHER_KIND = 1.5  # GiNZA's head is a noun where this reading needs a predicate, or the reverse
_CROSSING = 6.0  # out of a quotation or a sentence
_ALIKE = 0.6  # nouns that are so alike are conjuncts, whatever GiNZA makes of them
_PAIRED = 0.2
_CAUSES = ("subordinator", "cause-or-purpose")
_CLAUSE_LINKS = (*_CAUSES, "but", "conditional", "when", "after", "even-if", "and-then")
# Across these links a subject serves the next clause too, and a topic across more.
_SHARING = ("and", "without", "or", "manner", "after", "purpose")
_SHARING_TOPIC = (*_SHARING, *_CAUSES, "and-then", "but", "when", "conditional", "even-if")


class Attachment:
    def __init__(self, phrases: Sequence[Phrase], lexicon: Lexicon) -> None:
        self.phrases, self.classes = phrases, lexicon.classes
        self.parallels = Parallels(phrases, lexicon)
        self.predicates = [self._predicate_for(each) for each in phrases[:-1]]

    def to_noun(self, phrase: Phrase, noun: Phrase, is_conjunct: bool) -> float:
        cost, target = _crossing(phrase, noun), self._noun_for(phrase, is_conjunct)
        if is_conjunct and noun is self._partner(phrase):
            return cost - _OTHER_KIND * (target is not noun)
        if is_conjunct and (partner := self.parallels.partners.get(phrase.index)):
            likeness = self.parallels.likeness[phrase.index]
            # Things seldom do something together, so two in a row are a list.
            between = self.phrases[phrase.index + 1 : partner.index]
            is_pair = all(each.linked_by == "genitive" for each in between)
            is_pair &= not (phrase.is_agent or partner.is_predicate)
            verb = partner.governor()
            is_pair &= verb is not None and verb.name not in self.classes["takes with"]
            is_alike = likeness > (_PAIRED if is_pair and phrase.linked_by == "with" else _ALIKE)
            cost += 3.0 * (
                phrase.is_bare and phrase.is_time != partner.is_time and likeness < _PAIRED
            )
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
        if phrase.head and phrase.head.is_nominal and not _takes_clause(phrase.head):
            cost += _OTHER_KIND
        if phrase.linked_by == "topic" and not phrase.outside:
            if self._is_embedded(head, phrase):
                cost += 3.0
            elif target and self._is_embedded(target, phrase):
                return cost + 0.1 * (len(self.phrases) - head.index)
        elif phrase.marker == "topic" and _is_attribute(head):
            cost += 4.0
        if phrase.linked_by in _CLAUSE_LINKS and _is_attribute(head) and not head.suffixes:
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
        is_frame = phrase.marker == "topic" and phrase.linked_by == "postposition"
        is_frame |= (
            phrase.stem.template == "sentence-adverb"
            or phrase.name in self.classes["ordering adverb"]
        )
        if (
            is_frame
            and target
            and distance
            and not phrase.is_time
            and self._is_passed_on(phrase, target, head)
        ):
            return cost + 1.0
        if (
            phrase.linked_by in ("subject", "also")
            and self._is_attribute_of(phrase, target)
            and distance
        ):
            return cost + distance + 1.6
        if (
            target
            and distance
            and mark in ("hedge", "subject")
            and self._is_passed_on(phrase, target, head)
        ):
            is_unlike = target.kind != "verb" or target.voice != head.voice
            is_likely = phrase.is_agent or phrase.marker or mark == "hedge"
            is_likely = is_likely or (phrase.kind == "name" and not is_unlike)
            between = self.phrases[target.index + 1 : head.index]
            cost += 1.6 * (mark == "subject" and any(p.linked_by == "topic" for p in between))
            return cost + (0.0 if is_likely else 1.6 if is_unlike else 0.4)
        return cost + distance

    def _is_in_chain(self, clause: Phrase, target: Phrase, head: Phrase) -> bool:
        """In a run of conjuncts with commas, one may as well join any later one."""
        while clause.has_comma and target is not head:
            if target.linked_by != "and" or not (following := target.governor()):
                return False
            target = following
        return target is head and not (head.is_open or head.linked_by in ADNOMINAL)

    def _is_attribute_of(self, subject: Phrase, clause: Phrase | None) -> bool:
        """`Rain is heavy` before a noun describes that noun, whose subject it is not."""
        if clause is None or subject.has_comma:
            return False
        is_next = all(p.kind == "adverb" for p in self.phrases[subject.index + 1 : clause.index])
        is_of_thing = clause.linked_by == "relative" and clause.kind == "verb"
        is_of_thing &= (
            subject.kind == "noun" and subject.linked_by == "subject" and not subject.is_agent
        )
        return is_next and (is_of_thing or clause.name in self.classes["adjective of degree"])

    def _partner(self, phrase: Phrase) -> Phrase | None:
        """The second of two people, where `and` is likelier than `with`."""
        if phrase.linked_by != "with" or not phrase.is_agent or phrase.has_comma:
            return None
        later = self.phrases[phrase.index + 1 :]
        other = next((each for each in later if not _is_attribute(each)), later[0])
        governor = other.governor()
        if governor and governor.name in self.classes["reciprocal"]:
            return None
        return (
            other if other.is_agent and other.linked_by in ("subject", "topic", "object") else None
        )

    def is_shared(self, modifier: Phrase, last: Phrase) -> bool:
        """Whether a modifier may serve every conjunct up to this one."""
        first = self._noun_for(modifier, False)
        return first is not None and self.parallels.sharer(modifier, first) is last

    def _noun_for(self, phrase: Phrase, is_conjunct: bool) -> Phrase | None:
        """GiNZA's head, or the noun behind it where a modifier passes over that."""
        following = self.phrases[phrase.index + 1]
        if phrase.linked_by == "relative" and following.name in self.classes["content noun"]:
            return None if phrase.has_comma else following
        is_naming = phrase.name in self.classes["naming"] and not phrase.has_comma
        is_example = phrase.link is not None and phrase.link.name in self.classes["such as"]
        is_example &= phrase.link is not None and phrase.link.name in phrase.link.text
        if (is_naming or is_example) and following.is_nominal:
            return following
        is_loose = phrase.kind == "adverb" or phrase.is_bare
        for head in phrase.ancestors():
            if head.is_nominal:
                is_doer = phrase.link is not None and phrase.link.name in self.classes["of deeds"]
                is_quality = (
                    head.linked_by == "genitive" and head.name in self.classes["quality noun"]
                )
                if is_quality and phrase.kind != "adverb" and not is_conjunct:
                    continue
                if not (
                    _is_passed_over(phrase, head, is_conjunct) or (is_doer and _is_of_deed(head))
                ):
                    return head
                continue
            is_modifier = head.linked_by in ADNOMINAL and not is_conjunct
            if is_loose or not (is_modifier or _is_attribute(head)):
                return None
        return None

    def _predicate_for(self, phrase: Phrase) -> Phrase | None:
        following, classes, link = self.phrases[phrase.index + 1], self.classes, phrase.link
        if not phrase.has_comma:
            is_free_verb = following.kind == "verb" and following.linked_by != "relative"
            is_inner = phrase.linked_by in ("object", "dative") and not phrase.marker
            if is_inner and is_free_verb and not phrase.is_time:
                return following
            if phrase.name in classes["degree adverb"] and following.kind == "adjective":
                return following
        if (
            phrase.linked_by == "and"
            and phrase.kind == "verb"
            and (clause := self._describing(phrase))
        ):
            return clause
        if phrase.linked_by == "subject" and not phrase.has_comma:
            nearest = next(
                each for each in self.phrases[phrase.index + 1 :] if each.kind != "adverb"
            )
            is_measured = phrase.name.endswith(tuple(classes["measured ending"]))
            if is_measured and _is_attribute(nearest) and self._is_attribute_of(phrase, nearest):
                return nearest
        if phrase.linked_by == "subject" and self._is_in_setting(phrase, following):
            return following
        if phrase.linked_by == "dative" and (place := self._being_at(phrase)):
            return place
        is_of_verb = link and (link.template == "object" or link.name in classes["companion"])
        for head in filter(_takes_clause, phrase.ancestors()):
            is_related = head.name in classes["relational adjective"]
            if not (_is_attribute(head) and is_of_verb and not is_related):
                return head
        return None

    def _is_in_setting(self, subject: Phrase, clause: Phrase) -> bool:
        """In `rice is grown region at`, the clause tells what happens in the place."""
        if subject.is_agent or subject.has_comma or clause.linked_by != "relative":
            return False
        place = self.phrases[clause.index + 1]
        is_place = place.name.endswith(tuple(self.classes["place ending"]))
        return is_place and clause.kind == "verb" and place.linked_by != "object"

    def _describing(self, clause: Phrase) -> Phrase | None:
        """In `criticise it, and defend that, people are many`, both verbs describe the people."""
        if len(self.phrases) < 4:
            return None
        verb, noun, last = self.phrases[-3:]
        is_counted = (
            last.name in self.classes["of numbers"] or last.name in self.classes["existential"]
        )
        is_described = verb.kind == "verb" and verb.linked_by == "relative" and noun.is_agent
        has_subject = any(each.linked_by in SUBJECT_LINKS for each in self.phrases[: verb.index])
        is_last = not any(
            each.kind == "verb" for each in self.phrases[clause.index + 1 : verb.index]
        )
        return verb if is_counted and is_described and is_last and not has_subject else None

    def _being_at(self, place: Phrase) -> Phrase | None:
        """In `at the door a bag-holding girl is`, the place is where she is."""
        verb, last = place.governor(), self.phrases[-1]
        if not verb or verb.linked_by != "relative" or last.name not in self.classes["existential"]:
            return None
        has_place = any(p.linked_by == "dative" and p.governor() is last for p in self.phrases)
        is_carried = verb.name in self.classes["carrying"] and not verb.voice
        return (
            last
            if is_carried and not has_place and place.name not in self.classes["body part"]
            else None
        )

    def _leaves_for_main_clause(self, phrase: Phrase, head: Phrase) -> bool:
        """A comma sets an adjunct or a loose clause off from a relative clause that follows."""
        if not phrase.has_comma or head.linked_by not in ADNOMINAL:
            return False
        if phrase.is_predicate:
            is_unlike = _is_attribute(head) and phrase.kind == "verb"
            return is_unlike or phrase.linked_by in ("and-then", "but", *_CAUSES)
        return not any(each.has_comma for each in self.phrases[phrase.index + 1 : head.index])

    def _precedes_quotation(self, clause: Phrase, head: Phrase) -> bool:
        """Where the speaker is named after a quotation, all before may be part of it."""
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
        """A quotation has its own topic if the speaker is named apart from it, or not at all."""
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


def _is_passed_over(modifier: Phrase, head: Phrase, is_conjunct: bool) -> bool:
    """A modifier goes past `his` and `two` to their noun, and a determiner past a name."""
    if head.linked_by == "as-modifier" and head.kind != "noun" and not head.has("other-than"):
        return True
    if is_conjunct or head.linked_by != "genitive":
        return False
    if modifier.stem.template == "nonsubsective" and not tags.is_particle(modifier.token):
        return True  # with no particle, it may as well qualify the whole phrase
    is_determiner = modifier.linked_by == "as-modifier" or modifier.kind == "modifier"
    is_determiner |= modifier.linked_by == "adnominal" or modifier.is_time
    is_determiner |= modifier.kind == "verb" and not (modifier.is_past or head.is_agent)
    is_person = "人名" in head.token.tag and modifier.kind == "adjective"
    return tags.is_pronoun(head.token) or is_person or (head.kind == "name" and is_determiner)


def _is_of_deed(noun: Phrase) -> bool:
    """Whether it is no deed itself, and modifies one."""
    is_thing = noun.linked_by == "genitive" and not tags.is_verbal_noun(noun.token)
    return is_thing and noun.head is not None and tags.is_verbal_noun(noun.head.token)


def _crossing(phrase: Phrase, head: Phrase) -> float:
    if phrase.ends_sentence and not phrase.outside:
        return 0.0 if head.ends_sentence and not head.outside else _CROSSING
    is_within = phrase.outside == head.quotation
    is_on_quoted_noun = head.is_nominal and phrase.outside == head.outside
    return _CROSSING * (phrase.sentence != head.sentence or not (is_within or is_on_quoted_noun))


def _is_attribute(phrase: Phrase) -> bool:
    is_adjective = phrase.kind == "adjective" and phrase.linked_by in ADNOMINAL
    return is_adjective or phrase.kind == "modifier" or phrase.linked_by == "as-modifier"


def _takes_clause(phrase: Phrase) -> bool:
    return phrase.is_predicate or phrase.copula_cost is not None


def _distance(head: Phrase, target: Phrase) -> float:
    return 0.0 if head is target else _DISAGREEMENT + 0.1 * abs(head.index - target.index)
