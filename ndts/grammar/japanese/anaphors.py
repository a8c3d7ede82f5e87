"""Readings for number, focus, anaphora and ellipsis. Their templates are in `reference.yaml`."""

import re

from ndts.grammar.japanese.phrases import PERSON, SUBJECT_LINKS, Phrase, Word, silent
from ndts.grammar.lexicon import Lexicon

_REFERRING = ("noun", "name", "pronoun")
_NOMINALISER, _EVEN, _BESIDES = "〜の", "〜さえ", "の他に"
_COPULAS = ("だ", "です")
_STRIPPED = re.compile(r"(?P<case>[にでへを]|から|と)?(?P<also>も)?(だ|です|である)\W*")


def settle_reference(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Captions are marked for number alone."""
    for phrase in phrases:
        if phrase.stem.template == "noun" and _is_plural(phrase, lexicon):
            phrase.stem.rules.insert(0, ("plural", ""))
    sides = lexicon.vocabulary.table("demonstrative sides")
    for place, phrase in enumerate(phrases if "captions" not in lexicon.conventions else ()):
        if place and phrase.name in _COPULAS and phrases[place - 1].linked_by == "also":
            phrase.stem.name = "Gap"
        if phrase.stem.template == "demonstrative" and (side := sides.get(phrase.stem.expression)):
            phrase.stem.become("contrasted", side)
        if phrase.kind not in _REFERRING:
            continue
        governor = phrase.governor()
        clause = [each for each in phrases if each.governor() is governor and each is not phrase]
        _settle_name(phrase, phrases[:place], clause, lexicon)
        if phrase.is_predicate:
            _settle_stripping(phrase)
        elif phrase.link and governor:
            _settle_particles(phrase, phrase.link, clause, lexicon)
            _settle_exception(phrase, phrase.link, governor, clause, lexicon)
            _settle_group(phrase, phrase.link, governor, clause, lexicon)
            if place and _is_cleft(phrase, phrases[place - 1], governor, lexicon):
                phrase.stem.become("cleft", "")
                phrase.stem.feature, phrase.stem.expression = "definite", "cleft"
                phrase.link.has_variants, phrase.is_agent = False, _is_person(governor, lexicon)
            elif phrase.name in lexicon.classes["both nouns"] and phrase.linked_by == "genitive":
                phrase.absorb(phrase.link)
                phrase.kind, phrase.stem = "modifier", Word("both", "2", phrase.stem.text, "both")
            elif _is_additive(phrase, phrases[:place]):
                phrase.particles.append(silent("additive"))


def _rest(phrase: Phrase) -> str:
    """Its text after its noun."""
    return str(phrase).partition(phrase.name)[2] if phrase.name else ""


def _is_plural(phrase: Phrase, lexicon: Lexicon) -> bool:
    return _rest(phrase).startswith(tuple(lexicon.classes["plural suffixes"]))


def _is_person(phrase: Phrase, lexicon: Lexicon) -> bool:
    return phrase.is_agent or "personal name" in lexicon.vocabulary.classes_of(phrase.name)


def _settle_name(
    phrase: Phrase, earlier: list[Phrase], clause: list[Phrase], lexicon: Lexicon
) -> None:
    """ビル is a person, and no building, where it stands bare and acts."""
    if phrase.stem.template != "noun" or phrase.name not in lexicon.word_class("personal name"):
        return
    if phrase.stem.rules or any(
        each.head is phrase
        for each in earlier
        if each.linked_by not in ("with", "noun-and", "noun-or") and each.kind != "adverb"
    ):
        return
    governor, links = phrase.governor(), {each.linked_by for each in clause}
    is_subject = phrase.linked_by in SUBJECT_LINKS or phrase.name + "は" in str(phrase)
    is_pro_form = governor is not None and (
        "pro-verb word" in lexicon.vocabulary.classes_of(governor.name)
        or (bool(_STRIPPED.fullmatch(_rest(governor))) and governor.has("related"))
    )
    is_moving = (
        governor is not None
        and "dative" in links
        and governor.name not in lexicon.classes["existential"]
        and not governor.voice
    )
    acts = is_subject and ("object" in links or is_pro_form or is_moving)
    is_listed = phrase.name not in lexicon.classes["names that are nouns"]
    if acts or is_listed or (phrase.is_predicate and "も" in _rest(phrase)):
        phrase.kind, phrase.is_agent = "name", True
        phrase.stem.become("name")


def _settle_stripping(phrase: Phrase) -> None:
    """花子もだ, 花子にもだ, 列車でだ. 三時からだ is complete as it is."""
    found = _STRIPPED.fullmatch(_rest(phrase))
    if not found or not (found["also"] or found["case"] in ("に", "で", "へ", "を")):
        return
    for word in [each for each in phrase.particles if each.template == "related"]:
        phrase.absorb(word)
    phrase.suffixes[0].become("stripping", found["case"] or "Remnant")
    phrase.suffixes[0].cost = 0.0
    phrase.particles += [silent("additive")] * bool(found["also"])


def _settle_particles(phrase: Phrase, link: Word, clause: list[Phrase], lexicon: Lexicon) -> None:
    belittling = lexicon.classes["belittling particles"]
    for word in list(phrase.particles):
        is_doubled = word.template == "only" and phrase.has("nothing-but")  # だけしか
        if is_doubled or word.expression in belittling:
            phrase.absorb(word)
    if phrase.is_bare and _rest(phrase) in belittling:
        link.become("also", "")
        link.cost = 0.0
    # A person is seldom a limit, so 太郎まで来た is that even he came.
    is_limit = any(each.link and each.link.name == "から" for each in clause)
    is_alone = link.template == "postposition" and _rest(phrase).rstrip("、") == "まで"
    if is_alone and _is_person(phrase, lexicon) and not is_limit:
        link.become("also", "")
        phrase.particles.append(silent("focus", _EVEN))


def _settle_exception(
    phrase: Phrase, link: Word, governor: Phrase, clause: list[Phrase], lexicon: Lexicon
) -> None:
    """以外 is about all the others where it is, or describes, the topic."""
    other = next((each for each in phrase.particles if each.template == "other-than"), None)
    has_subject = any(each.linked_by in SUBJECT_LINKS for each in clause)
    is_existential = any(each.name in lexicon.classes["existential"] for each in phrase.ancestors())
    if other and link.template == "dative" and is_existential:
        phrase.absorb(other)
        link.become("postposition", _BESIDES)
    elif other and link.template == "as-modifier" and phrase.head:
        if phrase.head.linked_by == "topic" and phrase.head.stem.template == "noun":
            phrase.head.stem.feature = "every"
    elif link.expression == "以外は" and _is_person(phrase, lexicon) and not has_subject:
        link.become("all-but", PERSON)


def _settle_group(
    phrase: Phrase, link: Word, governor: Phrase, clause: list[Phrase], lexicon: Lexicon
) -> None:
    """太郎と花子は夫婦だ and 太郎と花子は互いを愛している are not about each of them."""
    subject = next((each for each in clause if each.linked_by in ("subject", "topic")), None)
    if link.template != "with" or not subject or subject.tokens.start < phrase.tokens.start:
        return
    later = [each for each in clause if each.tokens.start > subject.tokens.start]
    is_mutual = any(each.name in lexicon.word_class("reciprocal word") for each in later)
    has_party = any(
        each.linked_by == "with" or (each.linked_by == "dative" and each.is_agent) for each in later
    )
    is_related = governor.is_nominal and any(
        each.head is governor and each.linked_by == "genitive" for each in clause
    )
    is_collective = governor.name in lexicon.classes["collective predicates"]
    if is_mutual or (is_collective and not has_party and not is_related):
        link.become("group", "")
        phrase.head = subject


def _is_cleft(phrase: Phrase, clause: Phrase, governor: Phrase, lexicon: Lexicon) -> bool:
    if phrase.name != _NOMINALISER or phrase.linked_by != "topic" or clause.linked_by != "relative":
        return False
    is_thing = governor.kind in _REFERRING and not governor.has("related") and not governor.is_time
    return is_thing and governor.name not in lexicon.classes["predicates of clauses"]


def _is_additive(phrase: Phrase, earlier: list[Phrase]) -> bool:
    """Not the も of AもBも, どの学生も or 三人も, nor one that わけではない covers."""
    if phrase.marker != "also" or phrase.is_bare or phrase.particles or phrase.is_time:
        return False
    if phrase.linked_by in ("noun-and", "noun-or") or phrase.stem.feature in ("every", "none"):
        return False
    is_counted = any(rule.startswith("counted") for rule, _ in phrase.stem.rules)
    is_paired = any(each.marker == "also" for each in earlier if each.sentence == phrase.sentence)
    is_quantified = any(each.head is phrase and each.kind == "modifier" for each in earlier)
    is_covered = any(each.has("denial") for each in phrase.ancestors())
    is_spelt = phrase.link is not None and phrase.link.text.rstrip("、").endswith("も")
    return is_spelt and not (is_counted or is_paired or is_quantified or is_covered)
