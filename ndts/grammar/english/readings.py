"""Every way in which the lexicon lets each word, or run of words, be read."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ndts.grammar.ccg.category import Category, Functor, result_of, with_result
from ndts.grammar.ccg.entry import OFF
from ndts.grammar.ccg.lattice import Reading
from ndts.grammar.english import captions, labels
from ndts.grammar.english.adverbs import adverb_offers, is_unknown_adverb
from ndts.grammar.english.anaphors import with_reference
from ndts.grammar.english.comparisons import comparison_offers
from ndts.grammar.english.connectives import with_reasons
from ndts.grammar.english.names import name_offers
from ndts.grammar.english.offers import Offer
from ndts.grammar.english.open_class import SCOPING_MODIFIERS, open_class_offers
from ndts.grammar.english.sentence import FINITE, Sentence
from ndts.grammar.english.template_guards import is_allowed, opens_world
from ndts.grammar.english.words import COMMA
from ndts.grammar.lexicon import Lexicon

_PHRASE_BONUS = 0.5  # for each word after the first
_UNANALYSED_WORD_COST = 0.9
_COMMA_COST = 3.0
_BEFORE_NOUNS = ("compound", "plural-compound", "numeral", "participle", "noncommittal")
_OPAQUE_PREPOSITIONS = (
    "opaque-preposition",
    "fronted-opaque-preposition",
    "preverbal-opaque-preposition",
    "postverbal-opaque-preposition",
)
_TAIL_OPENERS = ("IN", "TO", "CC", "WDT", "WP", "WRB", "VBG", "VBN", "RB")
_Listing = tuple[list[str], str, list[tuple[str, str]]]


def list_readings(s: Sentence) -> list[Reading]:
    offers = list(name_offers(s))
    for at in range(s.size):
        offers += [*_listed(s, at), *adverb_offers(s, at), *comparison_offers(s, at)]
        if not s.opens_supposition(at) and not is_unknown_adverb(s, at):
            offers += open_class_offers(s, at)
        if s.tags[at] in FINITE and s.has_lemma(at, "inverted-verb", "VB"):
            inverted = Offer(at, at + 1, "inverted-verb", s.lemmas[at])
            offers += [inverted] * is_allowed(inverted.template, s, at, at + 1)
        if s.tags[at] in ("IN", "TO"):
            offers += _opaque(s, at)
    offers += [
        each._replace(template="inverted-report-with-adjunct")
        for each in offers
        if each.template == "inverted-report"
    ]
    # spaCy's labels are often wrong on captions, which have weights of their own.
    weighed = captions.weighed if s.is_caption else labels.weighed
    offers = with_reference(s, [weighed(s, with_reasons(s, offer)) for offer in offers])
    readings = []
    for offer in [*_without_parts_of_operators(s, offers), *_unanalysed(s)]:
        start, end, template, name, cost, expression, form = offer
        category, own_cost = _entry(s.lexicon, template, form)
        if own_cost < OFF:
            readings.append(
                Reading(start, end, cost + own_cost, category, template, name, expression)
            )
            # A comma may be a conjunction, or may mean nothing.
            if s.keys[end] == COMMA:
                cost += own_cost + _comma_cost(s, offer, category)
                readings.append(readings[-1]._replace(end=end + 1, cost=cost))
    return readings


def makes_main_clause(reading: Reading) -> bool:
    """Whether it is an operator over a whole sentence, the last resort aside."""
    is_main = result_of(reading.category) == "S[main]"
    return is_main and not reading.template.startswith("unanalysed")


def _comma_cost(s: Sentence, offer: Offer, category: Category) -> float:
    """A comma seldom parts a word from its object or its noun, except around a parenthesis."""
    if offer.template in _BEFORE_NOUNS and s.tags[offer.end + 1] not in ("JJ", "VBN", "VBG"):
        return _COMMA_COST
    if category == Functor("QP", "/", "N"):
        return 3 * _COMMA_COST
    takes_object = isinstance(category, Functor) and category[1:] in (("/", "NP"), ("/", "QP"))
    return _COMMA_COST * takes_object


def _listed(s: Sentence, start: int) -> Iterator[Offer]:
    word = s.words[start]
    if word.tag == "NNP" and word.is_capitalised and word.text[:2].isupper() and word.key[1:]:
        return  # US, WHO
    for parts, expression, uses in _by_first_word(s.lexicon).get(s.keys[start], ()):
        end = start + len(parts)
        if s.keys[start:end] == parts:
            for template, name in uses:
                if not is_allowed(template, s, start, end):
                    continue
                if template in SCOPING_MODIFIERS:
                    # These keep their other readings, as a verb or a noun.
                    cost = s.cost(start, ("JJ", "VBN", "VBG", "NN", "NNP"), 4.0)
                    yield Offer(start, end, template, name, cost)
                else:
                    bonus = _PHRASE_BONUS * (len(parts) - 1)
                    yield Offer(start, end, template, name, -bonus, expression)


@lru_cache(maxsize=8)
def _by_first_word(lexicon: Lexicon) -> dict[str, list[_Listing]]:
    """The listed expressions by their first word. Verbs are looked up by their frames instead."""
    index: dict[str, list[_Listing]] = {}
    frames = lexicon.word_class("verb frames")
    for expression, uses in lexicon.listed.items():
        parts = expression.split("_")
        kept = [use for use in uses if use[0] not in frames and lexicon.cost(use[0]) < OFF]
        index.setdefault(parts[0], []).append((parts, expression, kept))
    return index


def _opaque(s: Sentence, at: int) -> Iterator[Offer]:
    """A preposition or subordinator that the lexicon lacks, or one that leads to another world."""
    key = s.keys[at]
    is_unlisted = s.tags[at] == "IN" and key not in s.lexicon.listed and key.isalpha()
    if is_unlisted or opens_world(s, at):
        links = ("opaque-link", "fronted-opaque-link") if is_unlisted else ()
        for template in *_OPAQUE_PREPOSITIONS, *links:
            if is_allowed(template, s, at, at + 1):
                yield Offer(at, at + 1, template, key, 1.0 * is_unlisted)


def _without_parts_of_operators(s: Sentence, offers: list[Offer]) -> Iterable[Offer]:
    """The offers without the parts of a longer operator, such as `only if`."""
    ordinary, templates = s.word_class("also ordinary"), s.lexicon.templates
    spans = {
        (each.start, each.end)
        for each in offers
        if each.end - each.start > 1
        and each.expression
        and each.expression not in ordinary
        and templates[each.template].is_operator
    }
    for start, end in spans:
        offers = [
            each
            for each in offers
            if not (start <= each.start and each.end <= end and each.end - each.start < end - start)
        ]
    return offers


def _unanalysed(s: Sentence) -> Iterator[Offer]:
    """The last resort: a sentence's start or end, or a part between commas, as one operator."""
    if not s.is_on("unanalysed-after"):
        return
    for at in range(1, s.size):
        first, last = s.start_of(at), s.end_of(at)
        spans = []
        if s.keys[at] == COMMA:
            spans.append((first, at, "unanalysed-before"))
            spans += [
                (at + 1, end, "unanalysed-within")
                for end in range(at + 2, last)
                if s.keys[end] == COMMA
            ]
        elif at > first + 1 and (s.keys[at - 1] == COMMA or s.tags[at] in _TAIL_OPENERS):
            spans.append((at, last, "unanalysed-after"))
        for start, end, template in spans:
            name = "_".join(key for key in s.keys[start:end] if key != COMMA)
            yield Offer(start, end, template, name, _UNANALYSED_WORD_COST * (end - start))


@lru_cache(maxsize=4096)
def _entry(lexicon: Lexicon, template: str, form: str) -> tuple[Category, float]:
    found = lexicon.templates[template]
    return _with_form(found.category, form) if form else found.category, found.cost


def _with_form(category: Category, form: str) -> Category:
    """A verb's frame ends in a plain S, which its tag gives a feature."""
    return with_result(category, f"S[{form}]") if result_of(category) == "S" else category
