"""The tense and aspect of each predicate.

The tense of a clause of time, manner, purpose or condition is relative to its main clause, so such
a clause gets none. Nor does an adjective before its noun, unless it is past.
"""

from collections.abc import Callable, Sequence

from ndts.grammar.ccg.derivation import Derivation
from ndts.grammar.ccg.lattice import Reading
from ndts.grammar.japanese.phrases import ADNOMINAL, Phrase
from ndts.grammar.lexicon import Lexicon

Marks = tuple[str, ...]
_CONJOINED = ("and", "without")


def leaf_tenses(
    phrases: Sequence[Phrase], extents: Sequence[int], lexicon: Lexicon
) -> Callable[[Derivation, Sequence[Reading]], list[Marks]]:
    """`extents` are where each phrase starts among the lattice's words."""
    marks: dict[int, Marks] = {}
    for phrase, start, end in zip(phrases, extents, extents[1:], strict=False):
        if phrase.is_predicate or phrase.copula_cost is not None:
            own = _marks(phrase, lexicon)
            # 五時には着いていた tells of what had happened by then.
            is_perfect = own == ("Past", "Continuous") and any(
                each.is_time and each.marker == "topic" and each.linked_by == "dative"
                for each in phrases
                if each.governor() is phrase
            )
            marks.update(dict.fromkeys(range(start, end), own + ("Perfect",) * is_perfect))

    def of_leaf(reading: Reading) -> Marks:
        own = marks.get(reading.start, ()) if reading.end else ()
        kind = reading.template.partition(".")[0]
        if kind == "copula":
            tense = tuple(each for each in own if each in ("Past", "Present"))
            return ("PastState",) * ("Past" in own) + tense
        return own if kind == "predicate" else ()

    return lambda _, readings: list(map(of_leaf, readings))


def _marks(phrase: Phrase, lexicon: Lexicon) -> Marks:
    last = phrase
    while _shares_tense(last, lexicon) and (following := last.governor()):
        last = following
    aspect = _aspect(phrase, lexicon)
    if not aspect and phrase.kind == "verb" and phrase.linked_by == "and":
        aspect = _aspect(last, lexicon)
    link = last.link
    if link and link.template in lexicon.word_class("relative tense"):
        # Before 場合 or としても, and after ている, a supposed た tells of no past.
        is_past = link.template == "conditional" and last.is_past and not last.is_ongoing
        is_past &= any(each in link.text for each in ("なら", "であれば", "だったら"))
        return ("Past",) * is_past + aspect
    if last.linked_by in ADNOMINAL and phrase.name in lexicon.word_class("state verb"):
        return ("Continuous",) if last.is_past else aspect  # 太った猫 is fat now
    if last.is_past:
        return ("Past", *aspect)
    is_attributive = last.kind != "verb" and last.linked_by in ADNOMINAL
    return aspect if is_attributive else ("Present", *aspect)


def _shares_tense(phrase: Phrase, lexicon: Lexicon) -> bool:
    link = phrase.link
    if phrase.is_past or phrase.ends_sentence or not link:
        return False
    if not phrase.is_predicate or link.template in _CONJOINED:
        return link.expression not in lexicon.word_class("finite conjunction")
    is_sequence = link.expression in lexicon.word_class("tenseless link")
    return is_sequence and link.template in ("and-then", "subordinator")


def _aspect(phrase: Phrase, lexicon: Lexicon) -> Marks:
    if phrase.kind != "verb":
        return ()
    endings = str(phrase)[len(phrase.name) - 1 :]
    if phrase.is_ongoing:
        is_result = lexicon.vocabulary.pattern("resultative pattern").search(endings)
        return ("Resultative",) if is_result else ("Continuous",)
    is_denied = any(
        each.expression in lexicon.word_class("not ongoing") for each in phrase.suffixes
    )
    return ("Continuous",) * is_denied
