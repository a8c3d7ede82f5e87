"""What each dependent of a predicate is to it: which case a topic hides, who acts in a passive."""

from dataclasses import dataclass, field

from ndts.grammar.errors import GrammarError
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.old_lexicon import Lexicon
from ndts.grammar.japanese.phrases import Phrase, Word

_INTRANSITIVE_ENDINGS = ("まる", "がる", "わる", "さる", "たる", "れる", "つく", "付く")


@dataclass(slots=True, eq=False)
class Dependent:
    """A phrase that fills the slot for a `case`, or is an adjunct with a `role`, or is neither."""

    phrase: Phrase
    case: str = ""
    role: str = ""
    force: str = "some"  # the quantifier of a bare noun
    needs_negation: bool = False  # 誰も, 一人も
    is_absorbed: bool = False
    floating: list[Word] = field(default_factory=list)


class Roles:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.classes = lexicon, lexicon.classes

    def assign(self, predicate: Phrase, gap: str) -> list[Dependent]:
        """The adverbial dependents in order. `gap` is a case that someone outside will fill."""
        dependents = [Dependent(other) for other in predicate.dependents if not other.is_adnominal]
        self._settle_voice(predicate)
        self._settle_only(predicate)
        self._float_quantifiers(predicate, dependents)
        nominals = []
        for dependent in dependents:
            phrase = dependent.phrase
            if not phrase.is_nominal or phrase.is_predicate or dependent.is_absorbed:
                continue
            if self._is_adverb(phrase):
                phrase.stem.kind = "adverb"
            else:
                nominals.append(dependent)
        taken = {gap}
        for dependent in reversed(nominals):
            self._assign_marked(predicate, dependent, taken)
        for dependent in nominals:
            if not dependent.case and not dependent.role:
                self._assign_unmarked(predicate, dependent, taken)
            self._assign_force(predicate, dependent)
        _deny_in_each_clause(dependents)
        return dependents

    def gap(self, clause: Phrase, head: Phrase) -> str:
        """The case of a relative clause's head within it, or none."""
        if head.stem.name in self.classes["circumstance noun"] and clause.stem.kind == "verb":
            return ""
        if self._is_object(head, clause):
            return "を"
        return "" if clause.has_subject else "が"

    def tells_content(self, clause: Phrase, head: Phrase) -> bool:
        """Whether a clause says what its head is about, as in 家を建てる計画."""
        if head.stem.name in self.classes["content noun"]:
            is_formal = head.stem.name in ("こと", "事", "の", "ため")
            is_plan = clause.stem.kind == "verb" and (is_formal or not clause.is_past)
            return is_plan or clause.has_subject
        is_activity = head.head_token.tag.endswith("サ変可能") and head.head_token.norm != "物"
        return is_activity and clause.has_object and not (clause.has_subject or clause.is_past)

    def _is_agent(self, phrase: Phrase) -> bool:
        return phrase.is_agent(self.lexicon)

    def _is_existential(self, predicate: Phrase) -> bool:
        return predicate.stem.name in self.classes["existential"]

    def _is_object(self, phrase: Phrase, predicate: Phrase) -> bool:
        """Whether a noun whose case is not shown is best taken as the verb's object."""
        name = predicate.stem.name
        if predicate.stem.kind != "verb" or predicate.has("passive") or predicate.has_object:
            return False
        is_transitive = name in self.classes["transitive"] or predicate.has("causative")
        if not is_transitive and (
            name in self.classes["intransitive"]
            or name.endswith(_INTRANSITIVE_ENDINGS)
            or any(other.link.name == "〜と" for other in predicate.dependents)
        ):
            return False
        needs_object = (
            is_transitive
            or predicate.is_tough
            or (name.endswith("す") and not predicate.is_ongoing)
        )
        subjects = [
            other for other in predicate.dependents if other.is_subject and other is not phrase
        ]
        if not subjects:
            return needs_object and not self._is_agent(phrase)
        is_first_topic = phrase.tokens.start < subjects[0].tokens.start
        if is_first_topic and self._is_agent(phrase):
            return any(other.has_case("が") and self._is_agent(other) for other in subjects)
        return needs_object or any(map(self._is_agent, subjects))

    def _is_adverb(self, phrase: Phrase) -> bool:
        """A lone noun such as ほとんど or 全部, which has no referent as 昨日 has."""
        name = phrase.stem.name
        return (
            not (phrase.dependents or phrase.compound or phrase.focus)
            and (phrase.stem.kind, phrase.link.kind) == ("noun", "bare")
            and (phrase.head_token.tag.endswith("副詞可能") or name in self.classes["universal"])
            and name not in self.classes["time"]
        )

    def _settle_voice(self, predicate: Phrase) -> None:
        """られる is also the potential; and one who is made to act is simply the one who acts."""
        suffixes = {suffix.kind: suffix for suffix in predicate.suffixes}
        if not (passive := suffixes.get("passive")):
            return
        name = predicate.stem.name
        has_agent = any(p.link.kind == "agent" or p.has_case("に") for p in predicate.dependents)
        if causative := suffixes.get("causative"):
            causative.kind, passive.kind = "made to", "silent"
        elif (
            passive.name == "られる"
            and not (has_agent or predicate.is_past or predicate.is_ongoing)
            and name not in self.classes["ditransitive"]
            and (predicate.has_object or name in self.classes["intransitive"])
        ):
            passive.kind, passive.name = "modal", "〜できる"

    @staticmethod
    def _settle_only(predicate: Phrase) -> None:
        """しか and its negation together mean `only`."""
        if any(other.has("only with negation") for other in predicate.dependents):
            negations = [suffix for suffix in predicate.suffixes if suffix.kind == "negation"]
            if not negations:
                raise GrammarError("no head: しか has no negation")
            negations[0].kind = "silent"

    def _float_quantifiers(self, predicate: Phrase, dependents: list[Dependent]) -> None:
        """学生が三人, 学生はみな and 学生は一人も quantify the noun before them."""
        host: Dependent | None = None
        for dependent in dependents:
            phrase = dependent.phrase
            is_free = phrase.link.kind in ("bare", "also") and not (
                phrase.dependents or phrase.focus
            )
            if host and is_free:
                dependent.is_absorbed = self._quantify(host, phrase, predicate)
            if not dependent.is_absorbed and (phrase.is_subject or phrase.has_case("を")):
                host = dependent

    def _quantify(self, host: Dependent, quantifier: Phrase, predicate: Phrase) -> bool:
        stem, noun = quantifier.stem, host.phrase
        number = quantifier.compound[0].name if stem.kind == "numeral" else ""
        is_any = stem.kind == "indeterminate" and (stem.name == "人") == self._is_agent(noun)
        if not self._is_existential(predicate):  # 学生は誰も信じない may have an object
            is_of_subject = stem.name == "人" and noun.stem.kind == "noun" and noun.is_subject
            is_any &= is_of_subject and self._is_complete(predicate)
        if (number == "1" or is_any) and quantifier.marker == "も" and predicate.has("negation"):
            host.needs_negation = True
        elif is_any and quantifier.marker == "か":
            pass
        elif stem.name in self.classes["universal"] and noun.stem.kind == "noun":
            host.force = "every"
        elif number:
            host.floating.append(Word("count", number))
        else:
            return False
        return True

    def _is_complete(self, predicate: Phrase) -> bool:
        """Whether it is clear that no object is to be looked for."""
        name = predicate.stem.name
        if predicate.stem.kind != "verb" or predicate.has_object:
            return True
        has_goal = any(other.has_case("に") for other in predicate.dependents)
        is_verbal_noun = (
            has_goal and name.endswith("する") and name not in self.classes["ditransitive"]
        )
        return is_verbal_noun or name in self.classes["intransitive"]

    def _assign_marked(self, predicate: Phrase, dependent: Dependent, taken: set[str]) -> None:
        phrase, link = dependent.phrase, dependent.phrase.link
        is_passive = predicate.has("passive")
        if link.kind == "agent":
            dependent.role = "が" if is_passive else "によって"
        elif link.kind in ("postposition", "with"):
            dependent.role = link.name
        elif link.kind != "case":
            return
        elif is_passive and link.name == "に" and self._is_passive_agent(predicate, phrase):
            dependent.role = "が"
        elif predicate.has("made to") and link.name == "に" and self._is_agent(phrase):
            dependent.role = "＃使役者"
        elif predicate.has("causative") and phrase is self._causee(predicate):
            dependent.role = "が"
        elif link.name in taken or (predicate.is_nominal and link.name != "が"):
            dependent.role = "は" if link.name == "が" else link.name
        else:
            dependent.case = link.name
            taken.add(link.name)

    def _is_passive_agent(self, predicate: Phrase, phrase: Phrase) -> bool:
        name = predicate.stem.name
        if any(other.link.kind == "agent" for other in predicate.dependents):
            return False
        return name in self.classes["acted on by things"] or (
            self._is_agent(phrase) and name not in self.classes["ditransitive"]
        )

    def _causee(self, predicate: Phrase) -> Phrase | None:
        datives = [p for p in predicate.dependents if p.has_case("に") and self._is_agent(p)]
        objects = [p for p in predicate.dependents if p.has_case("を")]
        keeps_object = predicate.stem.name in self.classes["transitive"]
        return next(iter(datives if keeps_object else datives + objects), None)

    def _assign_unmarked(self, predicate: Phrase, dependent: Dependent, taken: set[str]) -> None:
        phrase, stem = dependent.phrase, dependent.phrase.stem
        is_adverbial = phrase.head_token.tag.endswith("副詞可能")
        if phrase.link.kind == "bare" and not (phrase.marker or phrase.focus):
            if any(word.kind == "count" for word in phrase.compound):
                dependent.role = "＃量"
                return
            if is_adverbial or tags.has_relation(phrase.head_token, "advmod", "obl", "advcl"):
                dependent.role = "＃状況"
                return
        has_rival = any(other.is_subject and other is not phrase for other in predicate.dependents)
        is_time = stem.name in self.classes["time"] and (has_rival or not predicate.is_nominal)
        if is_time or (stem.kind, stem.name) == ("indeterminate", "場所"):
            dependent.role = "＃状況"
            return
        cases = ("を", "が") if self._is_object(phrase, predicate) else ("が",)
        if case := next((case for case in cases if case not in taken), ""):
            dependent.case = case
            taken.add(case)
        else:
            dependent.role = "は" if phrase.marker else "＃状況"

    def _assign_force(self, predicate: Phrase, dependent: Dependent) -> None:
        phrase = dependent.phrase
        is_free_choice = phrase.stem.kind == "indeterminate" or any(
            modifier.stem.kind == "any" for modifier in phrase.dependents
        )
        if phrase.marker == "も" and predicate.has("negation"):
            dependent.needs_negation |= is_free_choice or phrase.stem.kind == "numeral"
        elif is_free_choice and "も" in (phrase.marker, phrase.link.name[-1:]):
            dependent.force = "every"
        is_subject = dependent.case == "が" or dependent.role == "は"
        # In 学生は一人も若くない the noun is under the negation, and not generic.
        is_generic = is_subject and not dependent.needs_negation and _is_generic(predicate, phrase)
        if is_generic or phrase.has("all"):
            dependent.force = "every"
        elif dependent.case == "が" and predicate.has("negation") and dependent.force != "every":
            # 水が出ない denies that any water does; 男が歌わない is about some man.
            is_mass = phrase.has_case("が") and not (phrase.dependents or self._is_agent(phrase))
            dependent.needs_negation |= is_mass or self._is_existential(predicate)


def _deny_in_each_clause(dependents: list[Dependent]) -> None:
    """誰も歌わず、踊らない: the subject serves both negations, so it stands outside them."""
    for position, dependent in enumerate(dependents):
        later = [each.phrase for each in dependents[position + 1 :]]
        is_shared = any(p.is_conjunct and p.has("negation") and not p.has_subject for p in later)
        if dependent.needs_negation and dependent.case == "が" and is_shared:
            is_about_some = dependent.phrase.link.kind == "topic" and not any(
                each.is_absorbed for each in dependents
            )
            dependent.needs_negation = False
            dependent.force = dependent.force if is_about_some else "every"


def _is_generic(predicate: Phrase, subject: Phrase) -> bool:
    """A bare noun with は, and an adjective or noun in the present tense: 蕎麦は安い."""
    return (
        (subject.stem.kind, subject.link.kind) == ("noun", "topic")
        and subject.stem.name not in ("の", "こと")
        and not subject.focus
        and not any(word.kind in ("count", "name") for word in subject.compound)
        and all(other.stem.kind == "adjective" for other in subject.dependents)
        and predicate.stem.kind != "verb"
        and not predicate.is_past
    )
