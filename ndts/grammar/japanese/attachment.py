"""Which phrase depends on which.

GiNZA's choice stands wherever the grammar allows it. Japanese is head-final and its dependencies
don't cross, so a phrase can only depend on the next one or on an ancestor of the next one.
"""

from collections.abc import Sequence

from ndts.grammar.analysis import Token
from ndts.grammar.errors import GrammarError
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.old_lexicon import Lexicon
from ndts.grammar.japanese.phrases import Phrase, Word


class Attachment:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.classes = lexicon, lexicon.classes

    def attach(self, phrases: Sequence[Phrase], tokens: Sequence[Token]) -> list[Phrase]:
        """Give each phrase its head and settle its link. Returns the head of each sentence."""
        owner = {index: phrase for phrase in phrases for index in phrase.tokens}
        roots: list[Phrase] = []
        candidates: list[Phrase] = []  # nearest first
        for phrase in reversed(phrases):
            if not candidates or (phrase.ends_sentence and not phrase.open_brackets):
                roots.insert(0, phrase)
                candidates = [phrase]
                continue
            own = tokens[phrase.tokens.start : phrase.floating.start or phrase.tokens.stop]
            outward = [
                owner[token.head]
                for token in own
                if token.head >= phrase.tokens.stop and not tags.is_punctuation(token)
            ]
            proposed = self._corrected(phrase, outward[-1] if outward else None, candidates[0])
            head = self._choose(phrase, proposed, _within_brackets(phrase, candidates))
            if phrase.is_predicate:
                self._settle_clause(phrase, head)
            else:
                _settle_phrase(phrase, head)
            phrase.head = head
            head.dependents.insert(0, phrase)
            candidates = [phrase, *candidates[candidates.index(head) :]]
        return roots

    def _corrected(self, phrase: Phrase, proposed: Phrase | None, after: Phrase) -> Phrase | None:
        """Mend the mistakes that GiNZA makes again and again."""
        link = phrase.link
        if link.kind == "also" and (partner := _second_also(after)):
            link.kind = "and"
            return partner
        if link.kind == "plain" and phrase.has_comma and proposed and not proposed.is_nominal:
            link.kind = "and" if proposed.is_predicate and not proposed.is_adnominal else "plain"
        if not phrase.has_comma:
            is_denied = after.stem.name == "ある" and not after.stem.text  # 道徳なき
            if is_denied and phrase.stem.kind == "noun" and link.kind == "bare":
                link.kind, link.name = "case", "が"
                return after
            before_verb = after.stem.kind == "verb" and not after.is_adnominal
            if before_verb and (link.kind == "manner" or phrase.has_case("を")):
                return after
            if link.kind == "plain" and after.stem.name in self.classes["content noun"]:
                return after
            is_degree = phrase.stem.name in self.classes["degree adverb"]
            is_of_copula = proposed is not None and proposed.is_nominal and phrase.has_case("に")
            if after.stem.kind == "adjective" and (is_degree or is_of_copula):
                return after
        if proposed and proposed.stem.kind == "numeral" and proposed.link.kind == "genitive":
            return proposed if phrase.stem.kind == "numeral" else proposed.head
        if proposed and proposed.stem.kind == "adjective" and proposed.is_adnominal:
            is_related = proposed.stem.name in self.classes["relational adjective"]
            if link.name in ("と", "と一緒に", "とともに", "と共に", "を") and not is_related:
                return proposed.head
        return proposed

    def _choose(self, phrase: Phrase, proposed: Phrase | None, candidates: list[Phrase]) -> Phrase:
        allowed = [head for head in candidates if self._suits(phrase, head, head is proposed)] or [
            head for head in candidates if _can_take(phrase, head)
        ]
        if not allowed:
            raise GrammarError(f"no head: nothing that {phrase} could modify")
        if proposed is None:
            return allowed[-1 if phrase.marker == "は" else 0]
        later = [head for head in allowed if head.tokens.start >= proposed.tokens.start]
        return later[0] if later else allowed[-1]

    def _suits(self, phrase: Phrase, head: Phrase, is_proposed: bool) -> bool:
        kind, takes_modifier = phrase.link.kind, _takes_modifier(head)
        if phrase.link.name == "の" and kind == "genitive" and not head.is_nominal:
            return is_proposed and self._is_genitive_subject(phrase, head)
        if _wants_noun(phrase):
            return takes_modifier and not _is_passed_over(phrase, head)
        if kind == "with" and takes_modifier:
            return is_proposed and head.stem.name != phrase.stem.name
        if kind == "bare" and phrase.is_nominal:
            if head.is_predicate:
                return takes_modifier or _is_adverbial_noun(phrase)
            return takes_modifier and (is_proposed or not _is_adverbial_noun(phrase))
        if phrase.stem.kind == "adverb":
            is_modifiable = head.stem.kind == "adverb" or takes_modifier
            return head.is_predicate or (is_proposed and is_modifiable)
        if not head.is_predicate:
            if kind == "and" and phrase.stem.kind == "adjective":
                return is_proposed and takes_modifier
            return kind != "also" and phrase.is_subject and _could_be_predicate(head)
        return self._suits_predicate(phrase, head, is_proposed)

    def _suits_predicate(self, phrase: Phrase, head: Phrase, is_proposed: bool) -> bool:
        link = head.link
        if link.kind == "manner" and head.stem.kind == "adjective":
            is_standard = phrase.link.name in ("より", "よりも", "ほど", "と")
            return is_proposed and (is_standard or phrase.link.kind == "manner")
        if phrase.link.kind == "topic":
            # A quotation has a topic of its own only if the speaker is named after it.
            is_quoted = link.name == "〜と" and head.head is not None and head.head.has_subject
            is_in_main = head.head is None or (head.is_conjunct and not _is_embedded(head))
            return is_in_main or is_quoted or phrase.open_brackets > 0
        if phrase.has_case("が"):
            return is_proposed or not any(other.has_case("が") for other in head.dependents)
        if phrase.has_case("を"):
            name = head.stem.name
            if name in self.classes["intransitive"] and name not in self.classes["path verb"]:
                return head.has("causative") and not head.has_object
            return not head.has_object and (head.stem.kind == "verb" or is_proposed)
        return True

    def _is_genitive_subject(self, phrase: Phrase, head: Phrase) -> bool:
        """髪の長い人, but not 彼の長い髪 or 町の静かな夜."""
        is_next = head.tokens.start == phrase.tokens.stop
        if not (is_next and head.is_predicate) or head.is_conjunct or head.is_tough:
            return False
        if phrase.is_agent(self.lexicon):
            return head.stem.kind == "verb"
        if head.stem.kind == "verb":
            return not (head.stem.name.endswith("する") or phrase.stem.name in self.classes["time"])
        return head.stem.name in self.classes["adjective of degree"]

    def _settle_clause(self, clause: Phrase, head: Phrase) -> None:
        link, verb, classes = clause.link, head.stem.name, self.classes
        if _takes_modifier(head) and (not head.is_predicate or _wants_noun(clause)):
            if link.kind == "complement":
                link.name = "〜という" if link.name == "〜と" else f"{link.name}の"
            link.kind = "content" if link.kind in ("content", "complement") else "plain"
        elif _wants_noun(clause):
            link.kind = "and" if link.kind == "plain" else "complement"
        elif link.kind == "manner" and clause.stem.kind != "verb":
            if verb in classes["becoming"] or verb in classes["making"]:
                link.name = "結果"
            elif head.stem.kind == "adjective" and not clause.stem.name.endswith("な"):
                link.kind = "manner" if clause.stem.name in classes["intensifier"] else "and"
        elif link.name == "〜と" and not link.text and self._is_alternative(clause, head):
            link.kind, link.text = "or", clause.suffixes.pop().text
        elif link.name == "〜と" and link.text[:1] == "と" and self._is_condition(clause, head):
            link.kind, link.name = "conditional", "と"
        # Before a past event these say that the first one happened too.
        is_sequence = head.is_past and not head.has("attitude")
        if link.kind == "conditional" and link.name in ("と", "たら", "だら") and is_sequence:
            link.kind = "and"

    def _is_alternative(self, clause: Phrase, head: Phrase) -> bool:
        """Whether the か after a clause is `or`, rather than `whether`."""
        verb = head.stem.name
        is_asking = verb in self.classes["quoting"] or verb.endswith("する")
        is_parallel = head.stem.kind == clause.stem.kind
        return is_parallel and not is_asking and clause.suffixes[-1].text in ("か", "か、")

    def _is_condition(self, clause: Phrase, head: Phrase) -> bool:
        """Whether the と after a clause is `if`, rather than `that`."""
        verb = head.stem.name
        if clause.stem.kind != "verb" or clause.is_past or clause.has("attitude", "modal"):
            return False
        is_near = (
            verb.endswith("する") and verb != "する"
        ) or head.tokens.start == clause.tokens.stop
        return verb not in self.classes["quoting"] and (clause.has_comma or not is_near)


def _within_brackets(phrase: Phrase, candidates: list[Phrase]) -> list[Phrase]:
    """Only the last phrase of a quotation has links across its brackets."""
    within = []
    for candidate in candidates:
        if candidate.open_brackets <= phrase.open_brackets:
            within.append(candidate)
        if candidate.open_brackets < phrase.open_brackets:
            break
    return within or candidates


def _is_passed_over(modifier: Phrase, head: Phrase) -> bool:
    """A modifier goes past 彼の and 二つの to their noun, and most go past 誠意のある."""
    if modifier.is_conjunct:
        return head.stem.kind == "numeral" != modifier.stem.kind and head.link.kind == "genitive"
    tag, is_possessor = head.head_token.tag, modifier.head_token.tag == "代名詞"
    if head.link.kind == "genitive":
        is_count = head.stem.kind == "numeral" and modifier.stem.kind != "noun modifier"
        is_person = tag == "代名詞" or ("人名" in tag and modifier.stem.kind == "adjective")
        is_quantified_name = tags.is_proper(head.head_token) and (
            modifier.stem.kind in ("every", "any", "count", "numeral")
        )
        return is_count or is_person or is_quantified_name or (is_possessor and "形状詞可能" in tag)
    is_genitive_subject = head.has_case("が") and head.link.text.startswith("の")
    return is_genitive_subject and (is_possessor or modifier.stem.kind in ("verb", "numeral"))


def _is_embedded(clause: Phrase) -> bool:
    while clause.head and clause.is_conjunct:
        clause = clause.head
    return clause.is_adnominal or clause.link.name == "〜と"


def _second_also(after: Phrase) -> Phrase | None:
    """The second noun of 太郎も花子も, if the phrase `after` the first begins one."""
    while after.is_adnominal and after.head and after.link.text[:1] != "も":
        after = after.head
    is_noun = after.stem.kind in ("noun", "name", "pronoun") and not after.is_predicate
    return after if is_noun and after.link.text[:1] == "も" and _takes_modifier(after) else None


def _wants_noun(phrase: Phrase) -> bool:
    return phrase.is_adnominal or phrase.link.kind in ("plain", "content")


def _takes_modifier(head: Phrase) -> bool:
    """A noun's modifiers come after any dependents of its copula."""
    return head.is_nominal and (not head.dependents or head.dependents[0].is_adnominal)


def _can_take(phrase: Phrase, head: Phrase) -> bool:
    """The last resort, for fragments and for tokens that GiNZA has misread."""
    if _wants_noun(phrase):
        return _takes_modifier(head) or (head.is_predicate and phrase.is_predicate)
    return head.is_predicate or _takes_modifier(head)


def _could_be_predicate(head: Phrase) -> bool:
    """A noun that ends the sentence may stand without its copula."""
    return head.is_nominal and head.link.kind == "bare" and head.head is None


def _is_adverbial_noun(phrase: Phrase) -> bool:
    token = phrase.head_token
    return (
        token.tag.endswith("副詞可能")
        or any(word.kind == "count" for word in phrase.compound)
        or phrase.marker == "か"
        or bool(phrase.focus)
        or tags.has_relation(token, "advmod")
    )


def _settle_phrase(phrase: Phrase, head: Phrase) -> None:
    """Now that the head is known, say what an ambiguous link means."""
    link = phrase.link
    if phrase.is_subject and _could_be_predicate(head):
        head.is_predicate, head.link.kind = True, "plain"
    is_bare_modifier = link.kind == "bare" and phrase.is_nominal and not _is_adverbial_noun(phrase)
    on_noun = _takes_modifier(head) and (
        not head.is_predicate or phrase.is_adnominal or link.kind == "with" or is_bare_modifier
    )
    if not on_noun:
        if link.kind == "genitive":
            link.kind, link.name = "case", "が"
    elif not phrase.is_nominal:
        kinds = {"adverb": "noun modifier", "absorbed": "some"}
        phrase.stem = Word(
            kinds.get(phrase.stem.kind, phrase.stem.kind), phrase.stem.name, phrase.stem.text
        )
    elif link.kind == "with" or (link.kind == "bare" and phrase.has_comma):
        link.kind = "and"
    elif not phrase.is_adnominal:
        link.kind, link.name = "genitive", f"{link.name}の"
