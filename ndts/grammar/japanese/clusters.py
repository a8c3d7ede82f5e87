"""Phrases that belong together though no word joins them: a range, a list's end, a name's title."""

from copy import deepcopy
from itertools import pairwise

from ndts.grammar.japanese.phrases import ADNOMINAL, LIGHT_VERB, SUBJECT_LINKS, Phrase, Word, silent
from ndts.grammar.lexicon import Lexicon

_GENITIVE = "の"
_CASES = (*SUBJECT_LINKS, "object", "dative", "postposition", "with")
_INSIDE = ("genitive", "as-modifier", "adnominal")


def settle_clusters(phrases: list[Phrase], lexicon: Lexicon) -> None:
    for place, (phrase, following) in enumerate(pairwise(phrases)):
        if phrase.link and phrase.is_nominal and not phrase.is_predicate:
            later = phrases[place + 1 :]
            _settle_range(phrase, phrase.link, later, lexicon)
            _settle_examples(phrase, phrase.link, later, lexicon)
            _settle_likeness(phrase, phrase.link, later, lexicon)
            _settle_apposition(phrase, phrase.link, following, lexicon)
            _settle_genitive(phrase, phrase.link, phrases[place - 1], following, lexicon)
            _settle_agent(phrase, phrase.link, lexicon)
            _settle_copula(phrase, phrase.link, phrases[:place], later, lexicon)
    for phrase, following in pairwise(phrases):
        _settle_two_offices(phrase, phrases[phrases.index(following) :], lexicon)
    for phrase in [each for each in phrases if each.is_nominal and each.has_comma]:
        _restore_copula(phrase, phrases)
        _restore_verb(phrase, phrases)


def settle_deeds(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Read a verbal noun with its link as a clause if it has an object: 大学を卒業後."""
    for before, phrase in pairwise(phrases[:-1]):
        ending = next((e for e in lexicon.classes["after a deed"] if phrase.name.endswith(e)), "")
        deed = phrase.name.removesuffix(ending)
        is_deed = (
            ending and deed in lexicon.classes["deed with an object"] and not phrase.stem.rules
        )
        has_object = before.linked_by == "object" and not before.has_comma
        is_plain = phrase.has_comma and not (phrase.particles or phrase.suffixes)
        if is_deed and has_object and is_plain and phrase.link:
            phrase.kind, phrase.is_bare, phrase.is_time = "verb", False, False
            phrase.stem = Word("predicate", deed + LIGHT_VERB, phrase.stem.text)
            phrase.link = Word("after", lexicon.words["after"][ending], phrase.link.text, ending)
            phrase.copula_cost, phrase.head, before.head = None, phrase.governor(), phrase


def _noun_after(later: list[Phrase]) -> Phrase:
    """The head of the noun phrase that starts here, if only simple modifiers come first."""
    for phrase in later:
        is_attribute = phrase.kind == "adjective" and phrase.linked_by in ADNOMINAL
        if not (phrase.linked_by in _INSIDE or phrase.kind == "modifier" or is_attribute):
            return phrase
    return later[-1]


def _settle_range(start: Phrase, link: Word, later: list[Phrase], lexicon: Lexicon) -> None:
    """Attach both ends of AからBまでのC to C."""
    if link.template != "postposition" or link.name not in lexicon.classes["range start"]:
        return
    for end in later:
        if end.link and end.link.name in lexicon.classes["range end"]:
            link.become("adnominal", link.name + _GENITIVE)
            start.head = end.head
        if end.linked_by != "genitive":
            return


def _settle_examples(last: Phrase, link: Word, later: list[Phrase], lexicon: Lexicon) -> None:
    """Read AやBなど right before a noun as examples of it, as with の."""
    ending = str(last).rstrip("、, ")
    if not last.is_bare or not ending.endswith(tuple(lexicon.classes["and so on"])):
        return
    is_rest = later[0].name.startswith(tuple(lexicon.classes["the others"]))
    if (noun := _noun_after(later)).is_nominal and (is_rest or not last.has_comma):
        link.become("adnominal", min(lexicon.classes["for example"]))
        link.cost, last.copula_cost, last.head, last.is_bare = 0.0, None, noun, False


def _settle_likeness(phrase: Phrase, link: Word, later: list[Phrase], lexicon: Lexicon) -> None:
    """Rule out `and` for a と before 同じ and the like."""
    other = next((each for each in later if each.kind != "adverb"), later[0])
    is_same = other.name.startswith(tuple(lexicon.classes["likeness prefix"]))
    if link.template == "with" and is_same and not other.is_agent and not phrase.has_comma:
        link.has_variants, phrase.head = False, other
        if other.is_nominal:
            link.become("adnominal", link.name + _GENITIVE)


def _settle_apposition(noun: Phrase, link: Word, name: Phrase, lexicon: Lexicon) -> None:
    """Read 医者の太郎 as 太郎, who is a doctor."""
    is_person = "human noun" in lexicon.vocabulary.classes_of(noun.name)
    is_person |= noun.name in lexicon.classes["title"]
    is_bare = noun.kind == "noun" and not (noun.particles or noun.stem.feature or noun.has_comma)
    is_named = name.kind == "name" and "人名" in name.token.tag and name.linked_by not in _INSIDE
    if link.template == "genitive" and is_person and is_bare and is_named:
        link.become("as-modifier")
        noun.head = name


def _settle_two_offices(noun: Phrase, later: list[Phrase], lexicon: Lexicon) -> None:
    """Say both nouns of the name in 作家で医師の太郎, where で is the copula."""
    is_joined = _particles(noun) in lexicon.classes["copula spelt alike"]
    if not (noun.link and is_joined and noun.is_agent and noun.kind == "noun"):
        return
    second = next((each for each in later if each.linked_by != "genitive"), later[-1])
    if second.linked_by == "as-modifier" and second.kind == "noun" and second.head:
        noun.link.become("as-modifier")
        noun.link.cost, noun.copula_cost, noun.head = 0.0, None, second.head


def _settle_genitive(
    noun: Phrase, link: Word, before: Phrase, following: Phrase, lexicon: Lexicon
) -> None:
    is_clause = following.kind == "verb" and following.linked_by == "relative"
    is_plain = following.kind == "noun" and not (following.is_predicate or following.stem.feature)
    is_each = before.stem.expression in lexicon.classes["distributing"]
    if link.name in lexicon.classes["for example"] and is_clause and noun.is_agent:
        link.become("genitive", _GENITIVE)  # so that it may mark the subject
    elif link.template == "genitive" and is_each and is_plain:
        link.become("each-genitive")
        before.head, noun.head = noun, following


def _settle_agent(noun: Phrase, link: Word, lexicon: Lexicon) -> None:
    """Read から as the agent of a passive verb of praise or blame."""
    verb = noun.governor()
    is_source = link.template == "postposition" and link.name in lexicon.classes["range start"]
    is_regarded = (
        verb and verb.voice == "passive" and verb.name in lexicon.classes["verb of regard"]
    )
    if is_source and noun.is_agent and is_regarded:
        link.become("by")


def _settle_copula(
    noun: Phrase, link: Word, earlier: list[Phrase], later: list[Phrase], lexicon: Lexicon
) -> None:
    """Read で as the copula where another noun is said of the same subject."""
    classes = lexicon.classes
    if link.template != "postposition" or _particles(noun) not in classes["copula spelt alike"]:
        return
    following = next(each for each in later if each.is_predicate and each.linked_by != "relative")
    nearest = next(each for each in later if each.is_predicate)
    topics = [at for at, each in enumerate(earlier) if each.linked_by in SUBJECT_LINKS]
    is_waiting = bool(topics) and all(
        each.linked_by in ADNOMINAL for each in earlier[topics[-1] :] if each.is_predicate
    )
    is_class = str(noun).removesuffix(link.text).endswith(tuple(classes["predicative noun"]))
    is_named = noun.kind == "name" or any(rule == "name-in-compound" for rule, _ in noun.stem.rules)
    is_class |= is_named and is_waiting and earlier[topics[-1]].name[-1:] == noun.name[-1:]
    is_office = noun.is_agent and noun.kind == "noun" and nearest.is_nominal
    is_office &= "human noun" in lexicon.vocabulary.classes_of(noun.name)
    is_second = noun.has_comma and following.is_nominal and noun.kind == "noun" and not noun.is_time
    is_sure = noun.has_comma and noun.name.endswith(tuple(classes["always predicative"]))
    if (
        is_office
        or is_sure
        or (is_waiting and is_class and (noun.has_comma or nearest.kind != "verb"))
    ):
        link.cost, noun.copula_cost = 3.0, 0.0
        nouns = (each for each in later if each.is_predicate and each.is_nominal)
        noun.head = nearest if is_office else next(nouns, following)
    elif is_waiting and is_second and noun.copula_cost is not None:
        link.cost, noun.copula_cost = 1.0, 0.0


def _restore_copula(noun: Phrase, phrases: list[Phrase]) -> None:
    """Supply the first copula of AはB、CはDだ, so that B is no conjunct of C."""
    place = phrases.index(noun)
    first = next((each for each in reversed(phrases[:place]) if not _is_inner(each)), None)
    rest = [each for each in phrases[place + 1 :] if not _is_inner(each)][:2]
    if not (noun.is_bare and noun.link and first and len(rest) == 2) or noun.is_time:
        return
    if first.linked_by == rest[0].linked_by == "topic" and rest[1].is_nominal and rest[1].suffixes:
        noun.link.rivals, noun.copula_cost, noun.head, first.head = [], 0.0, rest[1], noun


def _restore_verb(last: Phrase, phrases: list[Phrase]) -> None:
    """Supply the first verb of AをB、CをDと呼ぶ, and give B the case of D.

    The same is done where B is a subject. Other gaps are for `mark_gapping`.
    """
    place = phrases.index(last)
    first = next((each for each in reversed(phrases[:place]) if not _is_inner(each)), None)
    rest = [each for each in phrases[place + 1 :] if not _is_inner(each)]
    if not first or first.is_predicate or last.is_predicate or last.is_time or len(rest) < 3:
        return
    second, twin, verb = rest[:3]
    is_parallel = first.linked_by in _CASES and _particles(first) == _particles(second)
    if not (is_parallel and last.link and twin.link and verb.kind == "verb"):
        return
    if last.linked_by == twin.linked_by == "amount":
        last.link.rivals = []
    elif last.is_bare and twin.linked_by in ("with", "dative", "by", "subject", "object"):
        last.link = Word(twin.link.template, twin.link.name, last.link.text, twin.link.expression)
        last.link.has_variants = twin.linked_by != "with"
        last.copula_cost, last.is_bare = None, False
    elif not last.linked_by == twin.linked_by == "subject":
        return
    head, verb.head = verb.head, None
    copy, verb.head = deepcopy(verb), head
    for word in copy.words():
        word.text = ""
    copy.link, copy.ends_sentence, copy.has_comma = silent("and"), False, True
    copy.head, first.head, last.head, second.head, twin.head = verb, copy, copy, verb, verb
    phrases.insert(place + 1, copy)


def _particles(phrase: Phrase) -> str:
    return phrase.link.text.rstrip("、, ") if phrase.link else ""


def _is_inner(phrase: Phrase) -> bool:
    """Whether it is a modifier or a first conjunct, or part of a relative clause."""
    is_listed = phrase.linked_by in ("noun-and", "noun-or")
    is_listed |= phrase.linked_by == "with" and phrase.head is not None and phrase.head.is_nominal
    if is_listed or phrase.kind == "modifier" or phrase.linked_by in (*_INSIDE, *ADNOMINAL):
        return True
    is_own = phrase.linked_by != "topic" and phrase.head is not None
    return is_own and phrase.head is not None and phrase.head.linked_by in ADNOMINAL
