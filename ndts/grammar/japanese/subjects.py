"""Give a subject to the clauses that it serves, whichever of them GiNZA gave it to."""

from ndts.grammar.japanese.old_lexicon import Lexicon
from ndts.grammar.japanese.phrases import Phrase

_EMBEDDING = ("〜と", "〜まえ", "〜あと", "〜とき", "〜あいだ")


def place_subjects(root: Phrase, lexicon: Lexicon) -> None:
    _free_subject(root, lexicon)
    _lower_subject(root, lexicon)
    _share_subjects(root, lexicon)


def _lower_subject(main: Phrase, lexicon: Lexicon) -> None:
    """In 太郎は花子が来たことを知った, 花子 belongs to the clause after her."""
    dependents = main.dependents if main.stem.kind == "verb" else []
    for topic, subject, clause in zip(dependents, dependents[1:], dependents[2:], strict=False):
        if topic.link.kind != "topic" or not topic.is_agent(lexicon) or subject.link.text != "が":
            continue
        if clause.stem.name in ("こと", "事", "の") and clause.dependents and not clause.is_subject:
            clause = clause.dependents[0]
        if clause.is_predicate and not clause.has_subject:
            is_embedded = clause.link.kind in ("plain", "content") or clause.link.name in _EMBEDDING
            if is_embedded:
                dependents.remove(subject)
                clause.dependents.insert(0, subject)
                return


def _free_subject(clause: Phrase, lexicon: Lexicon) -> None:
    """Move a subject out of a relative clause that needs its own head as the subject.

    GiNZA tends to give 男性が in 男性が黒い服を着る to the nearest predicate.
    """
    if clause.is_predicate and clause.dependents and not clause.has_subject:
        noun, inner = clause, clause.dependents[0]
        while not inner.is_predicate and inner.dependents:
            noun, inner = inner, inner.dependents[0]
        if noun is clause and _has_main_subject(inner, clause, lexicon):
            clause.dependents.insert(0, inner.dependents.pop(0))
        elif inner.link.kind == "plain" and inner.dependents:
            first = inner.dependents[0]
            # 髪が長い女性 is whole, but 滝が浅い池 is not.
            is_of_thing = inner.stem.kind == "adjective" and not noun.is_agent(lexicon)
            is_outer = first.is_agent(lexicon) or (is_of_thing and clause.stem.kind == "verb")
            is_outer |= clause.has("passive") and inner.has_object and noun.is_agent(lexicon)
            is_controlled = clause.stem.kind == "verb" and (
                noun.stem.name in lexicon.word_class("controlled noun")
                or (noun.stem.name in ("様子", "姿", "状態") and noun.link.name == "で")
            )
            has_room = not is_controlled and _has_room_for(inner, noun, lexicon)
            if _is_nominative(first) and is_outer and not has_room:
                clause.dependents.insert(0, inner.dependents.pop(0))
    for dependent in clause.dependents:
        if dependent.is_conjunct:
            _free_subject(dependent, lexicon)


def _is_nominative(phrase: Phrase) -> bool:
    """With が, and not with the の that stands for it in a relative clause."""
    return phrase.link.text[:1] == "が" or (
        phrase.has_case("が") and phrase.link.text[:2] == "もが"
    )


def _has_main_subject(clause: Phrase, main: Phrase, lexicon: Lexicon) -> bool:
    """Whether a clause of purpose or manner begins with what is the main clause's subject."""
    if main.stem.kind != "verb" or not clause.dependents or clause.stem.kind != "verb":
        return False
    first = clause.dependents[0]
    if not _is_nominative(first) or not (first.is_agent(lexicon) or main.has("passive")):
        return False
    if clause.link.name == "〜ために":  # after a past tense it gives a cause
        return not (clause.is_past or clause.is_ongoing or clause.suffixes)
    return clause.link.name == "〜ように" and main.is_ongoing and not clause.suffixes


def _has_room_for(clause: Phrase, noun: Phrase, lexicon: Lexicon) -> bool:
    """Whether a relative clause that has a subject can still relate to its head."""
    classes, name = lexicon.classes, noun.stem.name
    if name in classes["content noun"] or name in classes["circumstance noun"]:
        return True
    if clause.stem.kind != "verb" or clause.has("passive") or clause.stem.name == "ある":
        return False
    return not (
        clause.is_past if clause.stem.name in classes["intransitive"] else clause.has_object
    )


def _share_subjects(main: Phrase, lexicon: Lexicon) -> None:
    dependents = main.dependents
    for dependent in dependents:
        _share_subjects(dependent, lexicon)
    for position, clause in enumerate(dependents if main.is_predicate else ()):
        if not clause.is_predicate or not (
            clause.is_conjunct or clause.link.kind == "subordinator"
        ):
            continue
        own = [index for index, other in enumerate(clause.dependents) if _is_own_subject(other)]
        before = [index for index, other in enumerate(dependents[:position]) if other.is_subject]
        after = [other for other in dependents[position:] if other.is_subject]
        if own and not before and _passes_on(clause, own[0], main, lexicon):
            dependents[position:position] = clause.dependents[: own[0] + 1]
            del clause.dependents[: own[0] + 1]
            return
        if before and after and not own:
            # 太郎は歌い、花子は踊る: the main clause has a subject of its own.
            rivals = ("topic", dependents[before[-1]].link.kind)
            if clause.link.name == "〜ので" or any(other.link.kind in rivals for other in after):
                clause.dependents[:0] = dependents[before[-1] : position]
                del dependents[before[-1] : position]
                return


def _is_own_subject(phrase: Phrase) -> bool:
    """一人も only counts a subject."""
    return phrase.is_subject and (phrase.stem.kind, phrase.link.kind) != ("numeral", "also")


def _passes_on(clause: Phrase, index: int, main: Phrase, lexicon: Lexicon) -> bool:
    """Whether the subject of a first clause is understood in the next."""
    subject = clause.dependents[index]
    if clause.has("negation") and clause.stem.name in lexicon.classes["existential"]:
        return False
    rivals = [other for other in main.dependents if other.is_subject]
    if subject.link.kind == "topic":  # also in 彼女は髪が長く、背が高い
        is_state = main.stem.kind == "adjective" and len(clause.dependents) > index + 1
        return all(is_state and p.has_case("が") and not p.is_agent(lexicon) for p in rivals)
    if rivals or clause.is_nominal:
        return False
    if not subject.is_agent(lexicon) and (
        main.is_adnominal or main.has_object or clause.has("negation")
    ):
        return False
    return clause.link.name in ("", "て", "で", "〜ながら")
