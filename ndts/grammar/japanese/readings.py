"""The readings of a sentence's words, as a lattice for the chart."""

from collections.abc import Iterator, Sequence
from math import inf

from ndts.grammar.analysis import Token
from ndts.grammar.ccg.category import result_of, with_result
from ndts.grammar.ccg.lattice import Lattice, Reading
from ndts.grammar.errors import GrammarError
from ndts.grammar.japanese.adjuncts import settle_adjuncts
from ndts.grammar.japanese.anaphors import settle_reference
from ndts.grammar.japanese.arcs import Arcs
from ndts.grammar.japanese.categories import OBJECT_SLOT, SUBJECT_SLOT, atom, features, slots
from ndts.grammar.japanese.clusters import settle_clusters, settle_deeds
from ndts.grammar.japanese.coordination import mark_gapping, settle_conjuncts
from ndts.grammar.japanese.depictions import settle_depictions
from ndts.grammar.japanese.explanations import (
    settle_causes,
    settle_explanations,
    settle_outcomes,
    settle_purposes,
)
from ndts.grammar.japanese.expressions import expressions_of
from ndts.grammar.japanese.floating import float_quantifiers, settle_indeterminates
from ndts.grammar.japanese.links import settle_links
from ndts.grammar.japanese.operators import settle_operators
from ndts.grammar.japanese.phrases import OF_CLAUSES, OPERATOR_MARK, Phrase, Word, silent
from ndts.grammar.japanese.segmentation import read_phrases
from ndts.grammar.japanese.superlatives import settle_superlatives
from ndts.grammar.japanese.tense import leaf_tenses
from ndts.grammar.lexicon import Lexicon
from ndts.semantics.templates import PLACEHOLDER

# The chart takes cubic time.
MAX_PHRASES = 70
_LAST_RESORT = 8.0


def lattice(tokens: Sequence[Token], lexicon: Lexicon) -> Lattice:
    phrases = read_phrases(tokens, lexicon)
    if len(phrases) > MAX_PHRASES:
        raise GrammarError(f"too large: over {MAX_PHRASES} phrases")
    settle_deeds(phrases, lexicon)
    settle_explanations(phrases, lexicon)
    settle_causes(phrases, lexicon)
    float_quantifiers(phrases, lexicon)
    settle_links(phrases, lexicon)
    settle_purposes(phrases, lexicon)
    settle_outcomes(phrases, lexicon)
    settle_adjuncts(phrases, lexicon)
    settle_superlatives(phrases, lexicon)
    settle_operators(phrases, lexicon)
    settle_indeterminates(phrases, lexicon)
    settle_clusters(phrases, lexicon)
    mark_gapping(phrases)
    settle_conjuncts(phrases, lexicon)
    settle_depictions(phrases, lexicon)
    settle_reference(phrases, lexicon)
    words: list[str] = []
    extents = [0]
    for index, phrase in enumerate(phrases):
        phrase.index = index
        if (head := phrase.head) and (
            phrase.kind == "modifier"
            or (head.is_nominal and phrase.linked_by in ("genitive", "relative", "as-modifier"))
        ):
            head.is_modified = True
            head.is_determined |= phrase.stem.template == "universal"
        words += [word.text for word in phrase.words()]
        words += [""] * (phrase.copula_cost is not None)
        extents.append(len(words))
    arcs = Arcs(phrases, extents, lexicon)
    lister = _Lister(phrases, arcs, lexicon)
    readings = [
        reading
        for phrase, start in zip(phrases, extents, strict=False)
        for reading in lister.of_phrase(phrase, start)
    ]
    tenses = leaf_tenses(phrases, extents, lexicon)
    return Lattice(words, readings, arcs.span_cost, arcs.arc_cost, tenses=tenses)


class _Lister:
    def __init__(self, phrases: Sequence[Phrase], arcs: Arcs, lexicon: Lexicon) -> None:
        self.lexicon, self.roles = lexicon, arcs.roles
        self.variants = expressions_of(lexicon).variants
        # A reading that no predicate of the sentence could take only fills the chart.
        self.useless = set()
        if not any(each.voice for each in phrases):
            self.useless |= {"agent", "causee", "causer"}
        kinds = "intensional", "needing", "depicting verb", "resembling verb"
        seeking = [lexicon.classes[name] for name in kinds]
        if not any(each.name in verbs for each in phrases for verbs in seeking):
            self.useless.add("sought")

    def of_phrase(self, phrase: Phrase, start: int) -> Iterator[Reading]:
        last = phrase.words()[-1]
        if not phrase.is_predicate and atom(
            result_of(self.lexicon.templates[last.template].category)
        ) in ("N", "CONJ"):
            # If no noun follows that it could modify, the clause holds only in some way.
            template = "unknown-postposition" if phrase.link else "opaque-adverb"
            last.rivals.append(Word(template, last.name, "", last.expression, _LAST_RESORT))
        for place, word in enumerate(phrase.words(), start):
            if word is phrase.link and phrase.copula_cost is not None:
                yield from self._of_word(phrase, word, place, place + 2)
                copula = silent("copula", cost=phrase.copula_cost)
                yield from self._of_word(phrase, copula, place, place + 1)
                yield from self._of_word(phrase, silent("and"), place + 1, place + 2)
            else:
                yield from self._of_word(phrase, word, place, place + 1)

    def _of_word(self, phrase: Phrase, word: Word, start: int, end: int) -> Iterator[Reading]:
        for rival in word.rivals:
            yield from self._of_word(phrase, rival, start, end)
        for name in self.variants[word.template] if word.has_variants else [word.template]:
            template = self.lexicon.templates[name]
            category, cost = template.category, word.cost + template.cost
            result = result_of(category)
            if not self.useless.isdisjoint(features(result)):
                continue
            if word.template == "predicate":
                frame = slots(category)
                cost += self.roles.frame_cost(phrase, SUBJECT_SLOT in frame, OBJECT_SLOT in frame)
            if word.feature and atom(result) == "N":
                category = with_result(category, f"N[{word.feature}]")
            if atom(category) == "CONJ":
                category = "CONJ"
            constant = self._constant(word, name) if PLACEHOLDER in template.types else ""
            if cost < inf:
                expression = word.expression or ("" if constant else name)
                rules = tuple(word.rules)
                yield Reading(start, end, cost, category, name, constant, expression, rules)

    def _constant(self, word: Word, template: str) -> str:
        """A word that may take a clause or not has a constant for each."""
        name, is_marked = word.name, word.name.startswith((OPERATOR_MARK, "＃"))
        if template.endswith(".clause") and is_marked:
            return name + OF_CLAUSES
        is_shipped = template.partition(".")[0] in _MARKED
        takes_clause = is_shipped and self.lexicon.templates[template].is_operator
        return OPERATOR_MARK + name if takes_clause and not is_marked else name


_MARKED = (
    "sentence-adverb",
    "universal-adverb",
    "frequency",
    "hedge",
    "opaque-adverb",
    "nonsubsective",
    "attitude",
    "unknown-postposition",
    "opaque-link",
    "content",
)
