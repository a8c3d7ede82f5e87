"""The likeliest head of each phrase: GiNZA's, with the mistakes mended that it often makes."""

from collections.abc import Sequence

from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.phrases import ADNOMINAL, SUBJECT_LINKS, Phrase
from ndts.grammar.lexicon import Lexicon


class Heads:
    def __init__(self, phrases: Sequence[Phrase], lexicon: Lexicon) -> None:
        self.phrases, self.classes = phrases, lexicon.classes

    def noun_for(self, phrase: Phrase, is_conjunct: bool) -> Phrase | None:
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
            if is_loose or not (is_modifier or is_attribute(head)):
                return None
        return None

    def predicate_for(self, phrase: Phrase) -> Phrase | None:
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
            if is_attribute(nearest) and self.is_attribute_of(phrase, nearest):
                return nearest
        if phrase.linked_by == "subject" and self._is_in_setting(phrase, following):
            return following
        if phrase.linked_by == "dative" and (place := self._being_at(phrase)):
            return place
        is_of_verb = link and (link.template == "object" or link.name in classes["companion"])
        for head in filter(takes_clause, phrase.ancestors()):
            is_related = head.name in classes["relational adjective"]
            if not (is_attribute(head) and is_of_verb and not is_related):
                return head
        return None

    def _is_in_setting(self, subject: Phrase, clause: Phrase) -> bool:
        """Whether the clause tells what happens in a place, as in 米が作られる地域では."""
        if subject.is_agent or subject.has_comma or clause.linked_by != "relative":
            return False
        place = self.phrases[clause.index + 1]
        is_place = place.name.endswith(tuple(self.classes["place ending"]))
        return is_place and clause.kind == "verb" and place.marker == "topic"

    def _describing(self, clause: Phrase) -> Phrase | None:
        """The later verb, if both verbs describe the noun, as in 批判し、擁護する人が多い."""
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
        """The verb of existence that a place belongs to, as in 戸口に鞄を持った少女がいる."""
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

    def is_attribute_of(self, subject: Phrase, clause: Phrase | None) -> bool:
        """Whether a subject and its adjective describe the next noun, as in 雨が多い地域."""
        if clause is None or subject.has_comma:
            return False
        is_next = all(p.kind == "adverb" for p in self.phrases[subject.index + 1 : clause.index])
        is_graded = clause.name in self.classes["adjective of degree"]
        # `The boy tall tree climbs`: before a noun it takes only what is measured.
        is_graded &= not is_attribute(clause) or subject.name.endswith(
            tuple(self.classes["measured ending"])
        )
        return is_next and (is_graded or self._is_in_setting(subject, clause))


def _is_passed_over(modifier: Phrase, head: Phrase, is_conjunct: bool) -> bool:
    """Whether a modifier skips this head for the noun behind it, as it skips 彼の or 二人の."""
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


def is_attribute(phrase: Phrase) -> bool:
    is_adjective = phrase.kind == "adjective" and phrase.linked_by in ADNOMINAL
    return is_adjective or phrase.kind == "modifier" or phrase.linked_by == "as-modifier"


def takes_clause(phrase: Phrase) -> bool:
    return phrase.is_predicate or phrase.copula_cost is not None
