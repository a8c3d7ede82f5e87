"""Readings for number, focus, anaphora and ellipsis. Their templates are in `reference.yaml`."""

import re

from ndts.grammar.japanese.groups import settle_group
from ndts.grammar.japanese.phrases import PERSON, SUBJECT_LINKS, Phrase, Word, silent
from ndts.grammar.lexicon import Lexicon

_REFERRING = ("noun", "name", "pronoun")
_NOMINALISER, _EVEN, _BESIDES = "〜の", "〜さえ", "の他に"
_REMNANT = "Remnant"
_ALL_OF = re.compile(r"([0-9]+|[二三四五六七八九十]+)[^、。]とも")
_COPULAS = ("だ", "です")
_JOINING = ("with", "noun-and", "noun-or")
_INITIALS = re.compile("[A-Z]{3,5}")
_STRIPPED = re.compile(r"(?P<case>[にでへを]|から|と)?(?P<also>も)?(だ|です|である)\W*")


def settle_reference(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Mark number, names, focus, clefts and ellipsis. Captions are marked for number alone."""
    for phrase in phrases:
        if phrase.stem.template == "noun" and _is_plural(phrase, lexicon):
            phrase.stem.rules.insert(0, ("plural", ""))
        elif phrase.stem.template == "name" and _is_plural(phrase, lexicon):
            phrase.stem.rules.append(("plural-name", ""))
    _settle_lists(phrases, lexicon)
    sides = lexicon.vocabulary.table("demonstrative sides")
    for place, phrase in enumerate(phrases if "captions" not in lexicon.conventions else ()):
        link = phrases[place - 1].link if place else None
        if phrase.name in _COPULAS and link and link.template == "also":
            phrase.stem.name = "Gap"
            link.become("postposition", _REMNANT)
        is_demonstrative = phrase.stem.template in ("demonstrative", "contrasted")
        if is_demonstrative and (side := sides.get(phrase.stem.expression)):
            phrase.stem.become("contrasted", side)
        if phrase.kind not in _REFERRING:
            continue
        governor = phrase.governor()
        clause = [each for each in phrases if each.governor() is governor and each is not phrase]
        _settle_name(phrase, phrases, clause, lexicon)
        following = "".join(map(str, phrases[place + 1 : place + 2]))
        if phrase.stem.feature == "every" and (total := _ALL_OF.match(following)):
            phrase.stem.rules.append(("one-of", str(lexicon.vocabulary.value(total[1]))))
        if phrase.is_predicate:
            if phrase.name not in lexicon.classes["predicates of clauses"]:
                _settle_stripping(phrase)
        elif phrase.link and governor:
            _settle_particles(phrase, phrase.link, clause, lexicon)
            _settle_exception(phrase, phrase.link, governor, clause, lexicon)
            if phrase.linked_by in _JOINING and phrase.kind == "name":
                _skip_possessor(phrase, phrases[place + 1])
            settle_group(phrase, phrase.link, phrases[place + 1 :], lexicon)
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
    _, noun, rest = phrase.stem.text.partition(phrase.name) if phrase.name else ("", "", "")
    return bool(noun) and rest.startswith(tuple(lexicon.classes["plural suffixes"]))


def _is_person(phrase: Phrase, lexicon: Lexicon) -> bool:
    return phrase.is_agent or "personal name" in lexicon.vocabulary.classes_of(phrase.name)


def _settle_name(
    phrase: Phrase, phrases: list[Phrase], clause: list[Phrase], lexicon: Lexicon
) -> None:
    """Take ビル or IBM for a name where it stands bare, and acts or is among names."""
    is_listed = phrase.name in lexicon.word_class("personal name")
    if phrase.stem.template != "noun" or not (is_listed or _INITIALS.fullmatch(phrase.name)):
        return
    modifiers = [
        each
        for each in phrases
        if each.head is phrase and each.kind != "adverb" and not each.ends_sentence
    ]
    if phrase.stem.rules or any(each.linked_by not in _JOINING for each in modifiers):
        return
    acts = phrase.linked_by in SUBJECT_LINKS and _is_deed(phrase.governor(), clause, lexicon)
    if acts or (is_listed and _is_about_people(phrase, phrases, lexicon)):
        phrase.kind, phrase.is_agent = "name", True
        phrase.stem.become("name")


def _is_deed(predicate: Phrase | None, clause: list[Phrase], lexicon: Lexicon) -> bool:
    if not predicate or predicate.voice:
        return False
    is_transitive = predicate.name in lexicon.classes["transitive"]
    has_object = any(each.linked_by == "object" for each in clause)
    return has_object or is_transitive or (predicate.is_nominal and predicate.is_agent)


def _is_about_people(name: Phrase, phrases: list[Phrase], lexicon: Lexicon) -> bool:
    words = {each.name for each in phrases}
    if name.name not in lexicon.classes["names that are nouns"] or any(map(_is_stripped, phrases)):
        return True
    verbs = lexicon.word_class("pro-verb word") | lexicon.classes["done by people"]
    has_name = any(each.kind == "name" and _is_person(each, lexicon) for each in phrases)
    has_object = any(each.linked_by == "object" for each in phrases)
    is_subject = name.linked_by in SUBJECT_LINKS and (has_object or not words.isdisjoint(verbs))
    return is_subject or (has_name and words.isdisjoint(lexicon.classes["done to buildings"]))


def _is_stripped(phrase: Phrase) -> bool:
    found = _STRIPPED.fullmatch(_rest(phrase))
    return found is not None and bool(found["also"] or found["case"] in ("に", "で", "へ", "を"))


def _settle_stripping(phrase: Phrase) -> None:
    """Mark a predicate that is left out: 花子もだ, 列車でだ. 三時からだ is complete as it is."""
    found = _STRIPPED.fullmatch(_rest(phrase))
    if not found or not _is_stripped(phrase):
        return
    for word in [each for each in phrase.particles if each.template == "related"]:
        phrase.absorb(word)
    phrase.suffixes[0].become("stripping", found["case"] or _REMNANT)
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


def _settle_lists(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """In 太郎に次郎に花子が来た, に is `and`: no verb has two such datives."""
    run: list[Phrase] = []
    for phrase in phrases:
        if phrase.linked_by == "dative" and phrase.kind == "name" and _is_person(phrase, lexicon):
            run.append(phrase)
            continue
        for listed in run if run[1:] and phrase.is_nominal else ():
            assert listed.link
            listed.link.become("noun-and")
            listed.head = phrase.head if phrase.kind == "numeral" else phrase
        run = []


def _skip_possessor(name: Phrase, following: Phrase) -> None:
    """ジョンと彼の同僚 and ジョンとその同僚 are John and his colleagues."""
    if following.stem.template == "pronoun" and following.linked_by == "genitive":
        name.head = following.head
    elif following.stem.expression == "その" and following.head and following.head.is_agent:
        following.stem.become("possessor", name.name)


def _is_cleft(phrase: Phrase, clause: Phrase, governor: Phrase, lexicon: Lexicon) -> bool:
    if phrase.name != _NOMINALISER or phrase.linked_by != "topic" or clause.linked_by != "relative":
        return False
    is_thing = governor.kind in _REFERRING and not governor.has("related") and not governor.is_time
    return is_thing and governor.name not in lexicon.classes["predicates of clauses"]


def _is_additive(phrase: Phrase, earlier: list[Phrase]) -> bool:
    """Whether も is additive, unlike that of AもBも, どの学生も, 三人も or under わけではない."""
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
