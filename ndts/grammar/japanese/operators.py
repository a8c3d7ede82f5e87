"""Words that are operators, or cease to be, because of another phrase."""

from ndts.grammar.japanese.floating import remove
from ndts.grammar.japanese.links import tensed
from ndts.grammar.japanese.phrases import (
    CONDITIONS,
    MOODS,
    OPERATOR_MARK,
    QUOTED,
    SUBJECT_LINKS,
    Phrase,
    silent,
)
from ndts.grammar.lexicon import Lexicon

_ABILITY, _SCARCE, _RESPECTIVELY = "〜できる", "＃少数", "＃対応"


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
    _mark_scarcity(phrases, lexicon)
    _mark_reports(phrases, lexicon)
    _contrast_demonstratives(phrases)


def _cancel_negation(phrase: Phrase, later: list[Phrase]) -> None:
    """Remove the negation that goes with しか, since the two together mean `only`."""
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
    elif stem.name in lexicon.classes["at least"] and any(p.classifier for p in later[:2]):
        remove(phrases, phrase)  # a count means that anyway
    elif any(
        f"{stem.name}/{word.name}" in lexicon.classes["redundant adverb"]
        for each in later
        for word in each.words()[1:]
    ):
        remove(phrases, phrase)
    elif sense := _sense_by_polarity(phrase, later, lexicon):
        stem.become("sentence-adverb" if sense[1] else "adverb", sense[0])
    elif stem.name in lexicon.classes["distributive"]:
        _settle_respectively(phrase, later, phrases)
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


def _sense_by_polarity(
    adverb: Phrase, later: list[Phrase], lexicon: Lexicon
) -> tuple[str, bool] | None:
    """The adverb that this one means here, and whether it is denied: `not quite` is no `quite`."""
    verb, tables = adverb.governor(), lexicon.vocabulary.table
    if verb and verb.is_negative and not verb.has(*MOODS) and verb.linked_by != "relative":
        name = tables("negative sense").get(adverb.name)
        return (name, True) if name else None
    is_plain = not any(each.has("negation", "denial", "modal") for each in later)
    name = tables("positive sense").get(adverb.name)
    return (name, False) if name and is_plain and later[0].is_predicate else None


def _settle_respectively(adverb: Phrase, later: list[Phrase], phrases: list[Phrase]) -> None:
    """Make the clause opaque where それぞれ pairs the members of two lists."""
    lists = [
        p for p in phrases if p.linked_by in ("with", "noun-and") or (p.is_bare and p.has_comma)
    ]
    verb = adverb.governor()
    if verb and any(p in later for p in lists) and any(p not in later for p in lists):
        order = "".join(each.name for each in lists)
        verb.suffixes.append(silent("attitude", _RESPECTIVELY + order))


def _mark_reports(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Mark sentences as quoted where another says that they are only somebody's words."""
    classes = lexicon.classes
    for phrase in phrases:
        verb = phrase.governor()
        points = phrase.name in classes["pointing at words"]
        if (
            points
            and verb
            and (verb.name in classes["quoting"] or verb.name in classes["frame noun"])
        ):
            for other in phrases:
                if other.ends_sentence and other.sentence != phrase.sentence and not other.outside:
                    other.suffixes.append(silent("attitude", QUOTED))
            return


def _take_in_subject(adverb: Phrase, phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Put the subject of a verb of existence under its adverb: 幽霊はほとんどいない."""
    verb, earlier = adverb.governor(), phrases[: phrases.index(adverb)]
    if not verb or verb.name not in lexicon.classes["existential"]:
        return
    is_operator = adverb.stem.template != "frequency" or verb.is_negative
    if is_operator and any(p.linked_by in SUBJECT_LINKS and p.governor() is verb for p in earlier):
        verb.suffixes.append(silent("modal", OPERATOR_MARK + adverb.name))
        remove(phrases, adverb)


def _mark_scarcity(phrases: list[Phrase], lexicon: Lexicon) -> None:
    """Make 来た人は少ない opaque, since it does not say that anyone came."""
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


def _contrast_demonstratives(phrases: list[Phrase]) -> None:
    """Keep the demonstratives where one sentence has both この本 and あの本."""
    pointing = [
        (p.stem, p.head.name) for p in phrases if p.stem.template == "demonstrative" and p.head
    ]
    for word, noun in pointing:
        if len({other.name[0] for other, its in pointing if its == noun}) > 1:
            word.template = "contrasted"
