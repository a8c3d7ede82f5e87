"""Adjuncts that leave their clause open: a future time, an occasion, a dream or a report."""

from ndts.grammar.japanese.links import is_episodic
from ndts.grammar.japanese.phrases import MARKERS, Phrase, Word
from ndts.grammar.lexicon import Lexicon

_FRAME, _OCCASION = "＃枠", "〜の場合"


def settle_adjuncts(phrases: list[Phrase], lexicon: Lexicon) -> None:
    classes = lexicon.classes
    for phrase in phrases:
        link, governor = phrase.link, phrase.governor()
        if not link or not phrase.is_nominal or phrase.is_predicate:
            continue
        modifiers = [each for each in phrases if each.head is phrase]
        has_happened = governor is not None and is_episodic(governor)
        if _is_frame(phrase, link, modifiers, lexicon):
            link.become("source", _FRAME)
            link.cost, phrase.copula_cost = 0.0, None
        elif has_happened:
            if link.expression in classes["occasion"]:
                link.become("postposition", link.expression)
        elif phrase.name in classes["future"] and link.template == "circumstance" and not modifiers:
            link.template = "future"
        elif _is_occasion(phrase, modifiers, lexicon) and not (governor and governor.is_nominal):
            link.become("supposition", _OCCASION)


def _is_frame(phrase: Phrase, link: Word, modifiers: list[Phrase], lexicon: Lexicon) -> bool:
    """Whether it names a dream, a text or a respect, outside which the clause need not hold."""
    classes, names = lexicon.classes, [phrase.name]
    if phrase.name in classes["inside"]:
        names = [each.name for each in modifiers if each.linked_by == "genitive"]
    if link.template == "postposition" and link.name in classes["locative"]:
        frames = tuple(each for each in classes["frame noun"] if len(each) > 1)
        return any(name in classes["frame noun"] or name.endswith(frames) for name in names)
    is_respect = len(phrase.name) > 2 and phrase.name[-1] in classes["respect ending"]
    return is_respect and (phrase.is_bare or link.template in MARKERS)


def _is_occasion(phrase: Phrase, modifiers: list[Phrase], lexicon: Lexicon) -> bool:
    """Whether a topic is a kind of time, and so a condition: 緊急時は, 雨の日には."""
    if phrase.marker != "topic" or phrase.linked_by not in ("topic", "circumstance", "dative"):
        return False
    if any(each.stem.template == "demonstrative" for each in modifiers):
        return False
    classes, name = lexicon.classes, phrase.name
    is_kind = bool(modifiers or phrase.stem.rules) or name not in classes["time"]
    return is_kind and not name[:1].isdigit() and name.endswith(tuple(classes["occasion ending"]))
