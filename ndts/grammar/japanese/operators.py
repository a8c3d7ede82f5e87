"""Words that are operators, or cease to be, because of another phrase."""

from ndts.grammar.japanese.floating import remove
from ndts.grammar.japanese.links import CONDITIONS, is_episodic, tensed
from ndts.grammar.japanese.phrases import MARKERS, OPERATOR_MARK, SUBJECT_LINKS, Phrase, silent
from ndts.grammar.lexicon import Lexicon

_MODIFYING = ("genitive", "adnominal", "as-modifier", "relative", "noun-and")
_ABILITY, _FRAME, _SCARCE = "〜できる", "＃枠", "＃少数"


def settle_operators(phrases: list[Phrase], lexicon: Lexicon) -> None:
    for place, phrase in enumerate(phrases):
        if phrase.cancels_negation:
            _cancel_negation(phrase, phrases[place + 1 :])
        if phrase.voice == "passive":
            _settle_potential(phrase, phrases[:place], lexicon)
    for phrase in phrases[:-1]:
        later = phrases[phrases.index(phrase) + 1 :]
        if phrase.kind == "adverb":
            _settle_adverb(phrase, later, phrases, lexicon)
        elif phrase.link and phrase.linked_by == "circumstance":
            governor = phrase.governor()
            is_modified = any(each.head is phrase for each in phrases)
            is_past = governor is not None and is_episodic(governor)
            if phrase.name in lexicon.classes["future"] and not (is_modified or is_past):
                phrase.link.template = "future"
        elif phrase.is_nominal and not phrase.is_predicate:
            _settle_frame(phrase, phrases, lexicon)
        is_ranking = phrase.is_rank and phrase.linked_by == "dative"
        if is_ranking or str(phrase) in lexicon.classes["superlative"]:
            _mark_superlative(phrase)
        if phrase.stem.template == "ordinal" or str(phrase) in lexicon.classes["superlative"]:
            _name_domain(phrase, phrases[: phrases.index(phrase)], lexicon)
    _mark_scarcity(phrases, lexicon)
    _contrast_demonstratives(phrases)


def _cancel_negation(phrase: Phrase, later: list[Phrase]) -> None:
    """`Nothing but` and its negation together mean `only`."""
    for predicate in (*phrase.ancestors(), *later):
        for word in predicate.suffixes:
            if word.template == "negation":
                predicate.absorb(word)
                return


def _settle_potential(phrase: Phrase, earlier: list[Phrase], lexicon: Lexicon) -> None:
    passive = next(word for word in phrase.suffixes if word.template == "passive")
    classes = lexicon.classes
    links = {each.linked_by for each in earlier if each.governor() is phrase}
    if passive.expression not in classes["potential"] or phrase.name in classes["ditransitive"]:
        return
    is_passive = (
        tensed(phrase).is_past or phrase.is_ongoing or not links.isdisjoint(["by", "dative"])
    )
    if not is_passive and ("object" in links or phrase.name in classes["intransitive"]):
        passive.become("modal", _ABILITY)
        phrase.voice = ""


def _settle_adverb(
    phrase: Phrase, later: list[Phrase], phrases: list[Phrase], lexicon: Lexicon
) -> None:
    stem = phrase.stem
    if stem.template == "supposing" and not any(each.linked_by in CONDITIONS for each in later):
        stem.become("hedge")
    elif stem.template in ("connective", "supposing"):
        remove(phrases, phrase)
    elif stem.name in lexicon.classes["nearly"]:
        following = later[0]
        if following.kind in ("verb", "adjective") and not following.is_negative:
            stem.name = f"＃{stem.name}"
        elif following.is_nominal:
            phrase.head = following
    elif stem.template in ("hedge", "opaque-adverb", "frequency"):
        _take_in_subject(phrase, phrases, lexicon)
    if stem.template == "opaque-adverb":
        stem.has_variants = stem.name.removeprefix("＃") in lexicon.classes["adverb of nouns"]


def _take_in_subject(adverb: Phrase, phrases: list[Phrase], lexicon: Lexicon) -> None:
    """`Ghosts hardly exist`: what is said to exist falls under an adverb that comes after it."""
    verb, earlier = adverb.governor(), phrases[: phrases.index(adverb)]
    if not verb or verb.name not in lexicon.classes["existential"]:
        return
    is_operator = adverb.stem.template != "frequency" or verb.is_negative
    if is_operator and any(p.linked_by in SUBJECT_LINKS and p.governor() is verb for p in earlier):
        verb.suffixes.append(silent("modal", OPERATOR_MARK + adverb.name))
        remove(phrases, adverb)


def _settle_frame(phrase: Phrase, phrases: list[Phrase], lexicon: Lexicon) -> None:
    """What is so in a dream, on paper or in someone's account need not be so.

    An occasion, though, is no supposition if the clause tells of what happened.
    """
    link, classes = phrase.link, lexicon.classes
    if not link:
        return
    governor = phrase.governor()
    if link.expression in classes["occasion"] and governor and is_episodic(governor):
        link.become("postposition", link.expression)
    is_place = link.template == "postposition" and link.name in classes["locative"]
    names = [phrase.name]
    if phrase.name in classes["inside"]:
        names = [p.name for p in phrases if p.head is phrase and p.linked_by == "genitive"]
    is_framed = is_place and any(name in classes["frame noun"] for name in names)
    is_respect = len(phrase.name) > 2 and phrase.name[-1] in classes["respect ending"]
    if is_framed or (is_respect and (phrase.is_bare or link.template in MARKERS)):
        link.become("source", _FRAME)
        link.cost, phrase.copula_cost = 0.0, None


def _mark_scarcity(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """`Those who came are few` doesn't say that anyone came."""
    for place, phrase in enumerate(phrases):
        if (
            phrase.is_predicate
            and phrase.name in lexicon.classes["scarce"]
            and not phrase.is_negative
        ):
            subjects = [
                p for p in phrases[:place] if p.linked_by in SUBJECT_LINKS and p.head is phrase
            ]
            if any(p.kind == "verb" and p.head in subjects for p in phrases[:place]):
                phrase.suffixes.append(silent("attitude", _SCARCE))


def _name_domain(phrase: Phrase, earlier: list[Phrase], lexicon: Lexicon) -> None:
    """The first in a class need not be the first, so each domain makes a word of its own."""
    domain = ""
    for other in reversed(earlier):
        is_place = other.link is not None and other.link.name in lexicon.classes["locative"]
        if not (
            other.linked_by in _MODIFYING or other.kind == "modifier" or (is_place and not domain)
        ):
            break
        domain = str(other) + domain
    if domain and phrase.kind in ("adverb", "modifier"):
        phrase.stem.name = "".join(filter(str.isalnum, domain)) + phrase.stem.name


def _mark_superlative(adverb: Phrase) -> None:
    for phrase in adverb.ancestors():
        if phrase.is_predicate and phrase.link and phrase.linked_by not in ("manner", "and"):
            if phrase.linked_by == "relative":
                phrase.link.template = "superlative"
            return


def _contrast_demonstratives(phrases: list[Phrase]) -> None:
    """In one sentence, this book and that book are two, so each keeps its demonstrative."""
    pointing = [
        (p.stem, p.head.name) for p in phrases if p.stem.template == "demonstrative" and p.head
    ]
    for word, noun in pointing:
        if len({other.name[0] for other, its in pointing if its == noun}) > 1:
            word.template = "contrasted"
