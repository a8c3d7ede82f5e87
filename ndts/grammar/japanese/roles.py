"""What it costs for a phrase to have a role in its head: case frames, gaps, topics and voice."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf

from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.links import tensed
from ndts.grammar.japanese.phrases import ADNOMINAL, CONDITIONS, MARKERS, SUBJECT_LINKS, Phrase
from ndts.grammar.lexicon import Lexicon

_RULES_OF_KINDS = ("compound", "compound-of-kind", "adjective-in-compound", "noted")
_NO_SUBJECT = 1.5
# Where GiNZA takes a genitive for a subject, this outweighs the cost of a clause with no gap.
_MEANT = -4.0


class Roles:
    def __init__(self, phrases: Sequence[Phrase], lexicon: Lexicon) -> None:
        self.phrases, self.classes = phrases, lexicon.classes
        self.changes = _changes(lexicon)

    def frame_cost(self, predicate: Phrase, has_subject: bool, has_object: bool) -> float:
        name, classes = predicate.name, self.classes
        if predicate.voice in ("passive", "causative"):
            cost = inf if has_subject else 0.0  # the auxiliary brings the subject
        else:
            is_adverbial = predicate.kind == "adjective" and predicate.linked_by == "manner"
            cost = 0.0 if has_subject or is_adverbial else _NO_SUBJECT
        if predicate.voice == "passive":
            is_indirect = name in classes["verb with a goal"] or name in classes["adversative"]
            return cost + 5.0 * (has_object and is_indirect)
        if not has_object or name in classes["transitive"] or name in classes["path verb"]:
            return cost
        if name in classes["labile verb"]:
            return cost
        if predicate.kind == "adjective":
            return cost + (1.0 if name in classes["relational adjective"] else 5.0)
        return cost + 5.0 * (name in classes["intransitive"] or name in self.changes)

    def gap_cost(self, clause: Phrase, gap: str, noun: Phrase, has_object: bool) -> float:
        """`has_object` says whether the relative clause has an object of its own."""
        classes, name, is_verb = self.classes, noun.name, clause.kind == "verb"
        lacks_object = self._needs_object(clause) and not has_object
        if name.removeprefix("〜") in classes["nominaliser"]:
            is_thing = clause.kind == "adjective" and not clause.is_past
            is_thing &= not any(p.head is clause and p.linked_by == "subject" for p in self.phrases)
            return {"content": 0.0, "subject": 1.0 if is_thing else 4.0}.get(gap, 4.0)
        if name in classes["content noun"] and not (is_verb and lacks_object and clause.is_past):
            is_described = clause.kind == "adjective" and gap == "subject"
            return 0.0 if gap == "content" or is_described else 4.0
        if name in classes["circumstance noun"] and is_verb:
            is_own = gap == "subject" and not has_object and not self._is_deed(clause)
            return 0.0 if gap == "gapless" else 1.0 if is_own else 2.0 if gap == "object" else 4.0
        if (
            clause.name in classes["verb of dwelling"]
            and not noun.is_agent
            and self._has_dweller(clause)
        ):
            return 0.5 if gap == "gapless" else 4.0
        is_activity = tags.is_verbal_noun(noun.token) and name not in classes["thing"]
        match gap:
            case "subject":
                is_odd = lacks_object and not noun.is_agent
                is_plan = is_activity and has_object and not clause.is_past
                # No person is a plan or a prospect, so the clause says what that is about.
                is_said_of_agent = noun.is_predicate and any(
                    each.is_agent and each.linked_by == "topic"
                    for each in self.phrases[: clause.index]
                )
                is_odd |= is_verb and is_said_of_agent and not noun.is_agent and noun.kind == "noun"
                return 3.5 * is_odd + 2.5 * is_plan + 1.0 * self._may_lack_object(clause)
            case "object":
                is_odd = not lacks_object and self._seems_intransitive(clause)
                is_odd |= clause.is_ongoing and not any(
                    each.head is clause for each in self.phrases
                )
                is_odd |= clause.voice == "passive"
                return 2.5 * is_odd + 2.2 * noun.is_agent + 0.4 * (not lacks_object)
            case "gapless":
                if not is_verb or clause.name in classes["existential"]:
                    return 0.3 if noun.is_agent else 1.5
                # The clause holds only of what it can tell the circumstances of.
                is_state = clause.is_past and (
                    self._seems_intransitive(clause) or clause.voice == "passive"
                )
                is_concrete = noun.is_agent or noun.kind == "name" or clause.is_ongoing
                is_scene = noun.marker == "topic" and noun.linked_by != "topic"
                if is_scene and name.endswith(tuple(classes["place ending"])):
                    return 1.2
                if name in classes["setting noun"]:
                    return 1.2 if self._seems_intransitive(clause) or has_object else 2.0
                return 2.8 if is_concrete or is_state else inf
        return 0.5 if is_activity and is_verb and has_object else 4.0 - 0.8 * (not noun.is_agent)

    def role_cost(self, phrase: Phrase, role: str, head: Phrase) -> float:
        """`role` is a case, or the mark of an adjunct."""
        link = phrase.linked_by
        if (
            role == "sought"
            or (role in ("subject", "object") and self._may_be_sought(phrase, head))
            or (link == "dative" and head.name in self.classes["resembling verb"])
        ):
            is_sought = self._is_sought(phrase, head)
            if role == "sought":
                return 0.0 if is_sought else inf
            if is_sought:
                return 6.0
        if link in ("dative", "by"):
            return 0.0 if role == self._voice_role(phrase, head) else inf
        if link == "object" and role in ("object", "causee"):
            is_causee = self._is_causee(phrase, head)
            return 0.0 if (role == "causee") == is_causee else 2.0 if role == "object" else inf
        if link == "object":
            # A second object is usual only before a noun with the dative.
            is_usual = self.phrases[phrase.index + 1].linked_by == "dative"
            return 0.0 if role or is_usual else 2.0 + (head.index == phrase.index + 1)
        if link == "with":
            return 1.5 * head.is_nominal
        if link == "genitive":
            return self._genitive_subject(phrase, head)
        if role in ("subject", "about", "object") and self._is_of_quotation(phrase, head):
            return 3.0
        if role == "subject" and self._is_controller(phrase, head):
            return 4.0
        if role == "subject" and link != "subject" and self._is_unfit(phrase, head):
            return 3.0
        if link == "subject":
            is_tough = any(word.name in self.classes["tough"] for word in head.suffixes)
            is_object = is_tough and self._needs_object(head) and not phrase.is_agent
            if role == "object" or is_object:
                return 0.0 if is_object and role == "object" else 3.0 if is_object else inf
            if role == "about":
                # It is the first of two subjects, as in `Kim's hair is long`.
                between = self.phrases[phrase.index + 1 : head.index]
                return 3.0 if any(each.linked_by == "subject" for each in between) else 5.0
            # GiNZA tends to give a subject to the nearest predicate, even a relative one.
            return 1.0 * (
                head.linked_by in ADNOMINAL and phrase.is_agent and not self._may_lack_object(head)
            )
        return self._hidden_case(phrase, role, head)

    def generality(self, topic: Phrase, modifiers: Sequence[Phrase], head: Phrase) -> str:
        """A bare topic in the present tense is generic, or with a verb habitual."""
        is_bare = topic.kind == "noun" and not (
            topic.particles or topic.stem.feature or topic.is_time
        )
        is_formal = topic.name.removeprefix("〜") in self.classes["nominaliser"]
        is_past = tensed((head.copula_cost is not None and head.governor()) or head).is_past
        if not is_bare or is_formal or is_past or topic.needs_negation:
            return ""
        if modifiers and modifiers[-1].kind == "verb":
            return "generic" * self._is_regulation(topic, modifiers, head)
        is_kind = all(rule in _RULES_OF_KINDS for rule, _ in topic.stem.rules)
        is_plain = all(each.kind in ("adjective", "adverb") for each in modifiers)
        if not (is_kind and is_plain) or any(each.linked_by == "superlative" for each in modifiers):
            return ""
        if head.kind != "verb":
            return "generic"
        is_lasting = not (head.is_ongoing or head.link or head.name in self.classes["existential"])
        is_rule = all(
            word.template in ("negation", "passive") or word.name in self.classes["of rules"]
            for word in head.suffixes
        )
        is_lasting &= not any(each.linked_by == "topic" for each in self.phrases[: topic.index])
        return "habitual" * (is_lasting and is_rule and not any(map(_is_particular, self.phrases)))

    def _is_regulation(self, topic: Phrase, modifiers: Sequence[Phrase], head: Phrase) -> bool:
        """Whether it is a rule about anyone who fits its topic: 違反した者は罰金を払う."""
        is_obliged = any(word.name in self.classes["of rules"] for word in head.suffixes)
        is_anyone = topic.name in self.classes["whoever"] or (topic.is_agent and is_obliged)
        is_known = modifiers[-1].is_ongoing or any(p.kind in ("name", "pronoun") for p in modifiers)
        is_lasting = head.kind == "verb" and not head.is_ongoing and not head.has("attitude")
        is_said_to_be = head.name in self.classes["existential"]
        return is_anyone and is_lasting and not (is_known or is_said_to_be or topic.stem.feature)

    def _hidden_case(self, phrase: Phrase, role: str, head: Phrase) -> float:
        """The cost of each role that a topic, or a noun with no particle, may have."""
        between = self.phrases[phrase.index + 1 : head.index]
        has_object = any(each.linked_by == "object" for each in between)
        is_thing_of = self._needs_object(head) and not has_object and not phrase.is_agent
        agents = (each for each in between if each.is_agent and each.linked_by == "subject")
        is_met = phrase.is_agent and head.kind == "verb" and any(agents)
        match role:
            case "subject" if phrase.is_time:
                is_setting = phrase.name.endswith(tuple(self.classes["setting time"]))
                if head.name in self.classes["verb of time"] and not is_setting:
                    return -0.5
                return 3.0 * (is_setting or (head.kind == "verb" and not head.voice))
            case "subject":
                return 3.0 * is_thing_of
            case "object":
                if head.kind != "verb" or head.voice == "passive":
                    return 4.0
                is_odd = self._seems_intransitive(head) or head.name in self.classes["quoting"]
                earlier = self.phrases[: phrase.index] if phrase.linked_by == "also" else ()
                is_second = any(
                    each.is_agent and each.linked_by in SUBJECT_LINKS for each in earlier
                )
                is_odd |= phrase.is_agent and not (is_met or is_second)
                has_subject = is_second or any(each.linked_by == "subject" for each in between)
                return 0.0 if is_thing_of else (1.2 if has_subject else 2.2) + 2.0 * is_odd
            case "dative":
                is_goal = has_object or head.name in self.classes["verb with a goal"]
                return 1.0 if is_met and is_goal else inf
            case "about":
                is_state = head.kind != "verb" or head.name in self.classes["existential"]
                # Of two topics, the first is what the clause is about.
                earlier = self.phrases[: phrase.index]
                is_later = any(p.linked_by == "topic" and p.governor() is head for p in earlier)
                cost = 3.5 if head.is_nominal else 1.8 if is_state else 2.6
                has_subject = any(each.linked_by == "subject" for each in between)
                # What a clause is about comes before its subject.
                follows_topic = any(each.linked_by == "topic" for each in earlier)
                has_own = any(each.linked_by in SUBJECT_LINKS for each in between)
                is_odd = (
                    not has_subject if phrase.linked_by == "also" else follows_topic and not has_own
                )
                return cost + 1.2 * is_later + 2.5 * is_odd
        return 0.0

    def _has_dweller(self, clause: Phrase) -> bool:
        """Whether the phrase right before a verb such as `live` is its subject."""
        before = self.phrases[clause.index - 1] if clause.index else clause
        return before.linked_by == "subject" or (before.linked_by == "genitive" and before.is_agent)

    def _may_lack_object(self, clause: Phrase) -> bool:
        """Whether a relative clause's noun, being a thing, is more likely acted on than acting."""
        if clause.kind != "verb" or clause.voice == "passive" or self._seems_intransitive(clause):
            return False
        inner = (each.linked_by for each in self.phrases if each.head is clause)
        noun = clause.head
        is_thing = noun is not None and not noun.is_agent and not clause.is_ongoing
        return is_thing and {"object", "dative", "with", "quotation"}.isdisjoint(inner)

    def _is_unfit(self, subject: Phrase, verb: Phrase) -> bool:
        """Whether a thing would do what only people do, or the reverse."""
        if verb.voice:
            return False
        if subject.is_agent:
            return verb.name in self.classes["verb of things"]
        return subject.kind == "noun" and verb.name in self.classes["verb of people"]

    def _is_controller(self, phrase: Phrase, clause: Phrase) -> bool:
        """Whether the subject belongs to the outer verb, as in 太郎は投票する権利を持つ."""
        if clause.linked_by != "relative" or clause.kind != "verb":
            return False
        noun = self.phrases[clause.index + 1]
        is_borne = noun.name in self.classes["bearing"] and noun.linked_by == "postposition"
        return is_borne or (noun.name in self.classes["controlled noun"] and not noun.is_predicate)

    def _is_of_quotation(self, phrase: Phrase, head: Phrase) -> bool:
        """Whether a subject belongs to the quoted clause, as with と思われる and と言われる."""
        is_impersonal = head.name in self.classes["impersonal"] or head.voice == "passive"
        is_impersonal |= not phrase.is_agent and head.name in self.classes["saying"]
        if not is_impersonal or self.phrases[head.index - 1].linked_by != "quotation":
            return False
        between = self.phrases[phrase.index + 1 : head.index]
        is_told = any(each.linked_by in ("dative", "by") and each.head is head for each in between)
        return not is_told and not any(each.linked_by in MARKERS for each in between)

    def _needs_object(self, verb: Phrase) -> bool:
        if verb.kind != "verb" or verb.voice == "passive":
            return False
        if verb.name in self.classes["transitive"] or verb.voice == "causative":
            return True
        is_tough = any(word.name in self.classes["tough"] for word in verb.suffixes)
        is_causing = verb.token.inflection.startswith("五段-サ行") and not verb.is_ongoing
        return (is_tough or is_causing) and not self._seems_intransitive(verb)

    def _seems_intransitive(self, verb: Phrase) -> bool:
        classes, name = self.classes, verb.name
        if name in classes["transitive"]:
            return False
        is_listed = name in classes["intransitive"] or verb.kind != "verb" or name in self.changes
        return is_listed or name[-2:] in classes["intransitive ending"]

    def _is_deed(self, clause: Phrase) -> bool:
        return clause.voice != "passive" and clause.name not in self.classes["existential"]

    def _may_be_sought(self, phrase: Phrase, head: Phrase) -> bool:
        if head.name in self.classes["depicting verb"]:
            return phrase.name not in self.classes["depicting noun"]
        return head.name in self.classes["intensional"] or head.name in self.classes["needing"]

    def _is_sought(self, phrase: Phrase, head: Phrase) -> bool:
        """Whether a noun is what an intensional verb is after, and so need not exist."""
        if phrase.kind in ("name", "pronoun"):
            return False
        if head.name in self.classes["resembling verb"]:
            return phrase.linked_by == "dative"
        if not self._may_be_sought(phrase, head):
            return False
        has_object = any(p.linked_by == "object" and p.governor() is head for p in self.phrases)
        takes_subject = head.name in self.classes["needing"] and not has_object
        if head.voice == "passive":
            return phrase.linked_by == "subject" or (
                phrase.linked_by == "topic"
                and not phrase.is_agent
                and head.index == phrase.index + 1
            )
        return phrase.linked_by == ("subject" if takes_subject else "object")

    def _voice_role(self, phrase: Phrase, head: Phrase) -> str:
        """The mark that a phrase with the dative or `by` has under its head's voice."""
        name, classes = head.name, self.classes
        if head.voice == "passive":
            if phrase.linked_by == "by":
                # A deed or a rule is how it was done, and not who did it.
                is_means = tags.is_verbal_noun(phrase.token) or phrase.name.endswith(
                    tuple(classes["means ending"])
                )
                return "" if is_means and not phrase.is_agent else "agent"
            if any(each.linked_by == "by" and each.governor() is head for each in self.phrases):
                return ""
            is_goal = name in classes["ditransitive"] or name in classes["placing"]
            is_acting = phrase.is_agent and not is_goal
            return "agent" * (is_acting or name in classes["acted on by things"])
        if phrase.linked_by == "by":
            return "causer" * (head.voice == "made to")
        if phrase.is_agent:
            return {"causative": "agent", "made to": "causer"}.get(head.voice, "")
        return ""

    def _is_causee(self, phrase: Phrase, head: Phrase) -> bool:
        objects = [p for p in self.phrases if p.linked_by == "object" and p.governor() is head]
        if head.voice == "causative" and len(objects) > 1:
            return phrase is objects[0]
        if head.voice != "causative" or head.name in self.classes["transitive"]:
            return False
        datives = (each for each in self.phrases if each.linked_by == "dative" and each.is_agent)
        return not any(each.governor() is head for each in datives)

    def _genitive_subject(self, phrase: Phrase, head: Phrase) -> float:
        """The genitive marks a subject in `a woman whose hair is long`, not in `his long hair`."""
        is_next, is_proposed = head.index == phrase.index + 1, phrase.head is head
        if head.linked_by not in ADNOMINAL or head.is_nominal:
            return 3.0 if is_next and head.link and not head.is_nominal else inf
        if any(word.name in self.classes["tough"] for word in head.suffixes) or phrase.is_time:
            return 3.0
        if head.kind == "verb":
            if phrase.is_agent and is_next and head.name in self.classes["verb of dwelling"]:
                return -1.0
            if phrase.is_agent and is_next and not self._seems_intransitive(head):
                return -1.0 * (not is_proposed)
            is_meant = is_proposed and is_next
            is_meant &= not phrase.is_agent or head.name in self.classes["existential"]
            return 1.0 if not is_meant else -2.0 if tags.is_light_verb(head.token) else _MEANT
        is_graded = head.name in self.classes["adjective of degree"] and not phrase.is_agent
        is_measured = phrase.name.endswith(tuple(self.classes["measured ending"]))
        return _MEANT if is_next and (is_proposed or is_measured) and is_graded else 3.0


@lru_cache(maxsize=8)
def _changes(lexicon: Lexicon) -> frozenset[str]:
    """The intransitive partners of causative verbs."""
    return frozenset(change for _, change in lexicon.vocabulary.pairs("causative pair"))


def _is_particular(phrase: Phrase) -> bool:
    """Whether it ties its sentence to some time, thing or occasion."""
    is_pointing = phrase.kind in ("name", "pronoun") or phrase.stem.template == "demonstrative"
    return is_pointing or phrase.is_time or (phrase.is_past and phrase.linked_by not in CONDITIONS)
