"""Quantifiers that stand apart from their noun, and those that need a negation.

In `the students three came` the count is read with its noun, whatever GiNZA makes of it.
"""

from ndts.grammar.japanese.phrases import PERSON, SUBJECT_LINKS, Phrase, Word, silent
from ndts.grammar.lexicon import Lexicon

_ONE = ("counted", "1")


def float_quantifiers(phrases: list[Phrase], lexicon: Lexicon) -> None:
    for phrase in phrases[1:-1]:
        place = phrases.index(phrase)
        hosts = _hosts(phrases, place) if _is_free(phrase, phrases[place - 1]) else []
        for host in hosts:
            if _quantify(host, phrase, phrases[place + 1 :], lexicon):
                if host.stem.feature == "every":
                    _quantify_conjuncts(host, phrases)
                remove(phrases, phrase)
                break


def remove(phrases: list[Phrase], phrase: Phrase) -> None:
    """Take out a phrase that has no meaning of its own left, and keep its text."""
    place = phrases.index(phrase)
    del phrases[place]
    phrases[place].stem.text = str(phrase) + phrases[place].stem.text
    for other in phrases[:place]:
        if other.head is phrase:
            other.head = phrase.head


def settle_indeterminates(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Make 誰 and its kin `some`, `every` or `no`, by the particle and any negation."""
    for place, phrase in enumerate(phrases):
        later = phrases[place + 1 :]
        if phrase.stem.template == "which":
            nouns = (each for each in later[:3] if each.is_nominal and each.marker == "also")
            if noun := next(nouns, None):
                noun.needs_negation = _is_denied(noun, phrases[phrases.index(noun) + 1 :], lexicon)
                phrase.stem.become("indefinite" if noun.needs_negation else "universal")
        elif phrase.kind == "indeterminate":
            _settle_indeterminate(phrase, later, lexicon)
        elif phrase.marker == "also" and phrase.stem.rules[-1:] and phrase.classifier:
            phrase.needs_negation = _is_denied(phrase, later, lexicon)
            if phrase.needs_negation and phrase.stem.rules[-1] == _ONE:
                phrase.stem.rules.pop()
    for place, phrase in enumerate(phrases):
        if phrase.needs_negation and phrase.kind != "name" and _serves_two(phrase, phrases[place:]):
            phrase.needs_negation, phrase.stem.feature = False, "every"


def _settle_indeterminate(phrase: Phrase, later: list[Phrase], lexicon: Lexicon) -> None:
    stem = phrase.stem
    if phrase.marker not in ("also", "some"):
        # A question's word is a noun of its own, which nothing else answers.
        stem.name = next(
            w for w, name in lexicon.words["indeterminate"].items() if name == stem.name
        )
        return
    if phrase.marker == "also":
        phrase.needs_negation = _is_denied(phrase, later, lexicon)
        stem.feature = "" if phrase.needs_negation else "every"
    if stem.name in lexicon.classes["no kind"]:
        stem.become("anything")
    elif stem.name != PERSON and phrase.link and phrase.linked_by == "also":
        phrase.link.rivals.append(Word("also", "", "", "also", 1.5))
        phrase.link.template = "circumstance"


def _is_denied(phrase: Phrase, later: list[Phrase], lexicon: Lexicon) -> bool:
    """Whether 誰も falls under a negation. 誰もが and 誰でも are universal instead."""
    link = phrase.link
    if phrase.linked_by in ("subject", "genitive") or (
        link and link.name in lexicon.classes["free choice"]
    ):
        return False
    return any(each.is_negative for each in later if each.sentence == phrase.sentence)


def _serves_two(phrase: Phrase, later: list[Phrase]) -> bool:
    """Whether it is the subject of two negative clauses, and so a universal outside both."""
    if phrase.linked_by not in SUBJECT_LINKS or not phrase.is_agent:
        return False
    predicates = [place for place, each in enumerate(later) if each.is_predicate]
    if len(predicates) < 2 or later[predicates[0]].linked_by not in ("and", "without"):
        return False
    between = later[predicates[0] + 1 : predicates[1]]
    is_shared = not any(each.linked_by in SUBJECT_LINKS for each in between)
    return is_shared and all(later[place].is_negative for place in predicates[:2])


def _is_free(phrase: Phrase, before: Phrase) -> bool:
    if phrase.kind == "adverb":
        return True
    is_modified = before.head is phrase and before.linked_by in ("genitive", "relative", "")
    is_unmarked = phrase.is_bare or phrase.linked_by == "also"
    is_plain = not phrase.particles or (phrase.kind == "numeral" and _is_exact(phrase))
    return phrase.is_nominal and is_unmarked and is_plain and not is_modified


def _is_exact(count: Phrase) -> bool:
    return [word.template for word in count.particles] in (["only"], ["nothing-but"])


def _hosts(phrases: list[Phrase], place: int) -> list[Phrase]:
    """The arguments before it in its clause, nearest first."""
    before = phrases[place - 1]
    hosts = [before] if before.is_bare and before.kind == "noun" and not before.is_time else []
    for phrase in reversed(phrases[:place]):
        if phrase.kind == "verb" or (phrase.is_predicate and phrase.linked_by != "relative"):
            break
        if phrase.is_nominal and phrase.linked_by in (*SUBJECT_LINKS, "object"):
            hosts.append(phrase)
    return hosts


def _quantify(host: Phrase, quantifier: Phrase, later: list[Phrase], lexicon: Lexicon) -> bool:
    stem, classes = quantifier.stem, lexicon.classes
    word = stem.expression or stem.name
    is_denied = quantifier.marker == "also" and _is_denied(quantifier, later, lexicon)
    is_distributive = word in classes["distributive"] and host.linked_by == "topic"
    is_both = quantifier.marker == "all" or (
        word in classes["both"] and quantifier.marker == "also"
    )
    if word in classes["all of them"] or is_both or is_distributive:
        if word in classes["all people"] and not host.is_agent and host.linked_by == "object":
            return False
        if host.kind == "noun":
            host.stem.feature = "every"
        return host.kind == "noun"
    if quantifier.kind == "indeterminate":
        is_free = quantifier.marker == "also" and not is_denied
        if is_free and host.linked_by == "topic" and _is_restated(host, quantifier, later, lexicon):
            host.stem.feature = "every"
            return True
        is_any = (is_denied or quantifier.marker == "some") and _is_restated(
            host, quantifier, later, lexicon
        )
        host.needs_negation |= is_any and is_denied
        return is_any
    if quantifier.kind == "adverb":
        is_count = word in classes["vague count"] and host.kind == "noun"
        if is_count := is_count and (host.linked_by == "object" or _exists(later, lexicon)):
            host.particles.append(silent("floating-count", word))
        return is_count
    is_none = is_denied and _exists(later, lexicon) and host.kind == "noun"
    if quantifier.kind != "numeral" or not (
        is_none or _is_counted_so(host, quantifier.classifier, lexicon)
    ):
        return False
    host.needs_negation |= is_denied
    rule, number = stem.rules[-1]
    if _is_exact(quantifier):
        rule = "counted-exactly"
    if rule != "counted" or stem.feature:
        if host.kind != "noun":
            return False
        host.cancels_negation |= quantifier.cancels_negation
        host.stem.rules.append((rule, number))
        host.stem.feature = stem.feature or host.stem.feature
    elif not (is_denied and (rule, number) == _ONE):
        host.particles.append(silent("floating-count", number))
    return True


def _is_counted_so(host: Phrase, classifier: str, lexicon: Lexicon) -> bool:
    if host.kind not in ("noun", "pronoun"):
        return False
    if classifier in lexicon.classes["classifier of people"]:
        return host.is_agent or host.linked_by != "object"
    is_animal = classifier in lexicon.classes["classifier of animals"]
    return is_animal or not classifier or not host.is_agent


def _exists(later: list[Phrase], lexicon: Lexicon) -> bool:
    predicate = next((each for each in later if each.is_predicate), None)
    return predicate is not None and predicate.name in lexicon.classes["existential"]


def _is_restated(host: Phrase, word: Phrase, later: list[Phrase], lexicon: Lexicon) -> bool:
    """Whether `anyone` means any of the host, rather than the verb's object."""
    if host.kind != "noun" or word.is_agent != host.is_agent:
        return False
    place = next((i for i, each in enumerate(later) if each.is_predicate), len(later) - 1)
    verb, classes = later[place], lexicon.classes
    if verb.name in classes["existential"]:
        return True
    links = [each.linked_by for each in later[:place]]
    is_complete = verb.kind != "verb" or "object" in links or verb.name in classes["intransitive"]
    has_goal = "dative" in links and verb.name not in classes["ditransitive"]
    return word.is_agent and host.linked_by != "object" and (is_complete or has_goal)


def _quantify_conjuncts(host: Phrase, phrases: list[Phrase]) -> None:
    for phrase in phrases:
        if (
            phrase.head is host
            and phrase.kind == "noun"
            and phrase.linked_by in ("with", "noun-and")
        ):
            phrase.stem.feature = "every"
            _quantify_conjuncts(phrase, phrases)
