"""From a problem's literal types to what the prover works on.

A sentence's meaning depends on the text before it, and never on the hypothesis. The problem then
decides only which axioms are worth stating.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from ndts.dts import Term
from ndts.semantics import paraphrases, temporal
from ndts.semantics.axioms import AxiomTable, words_in
from ndts.semantics.clauses import (
    causatives,
    complements,
    events,
    generics,
    linking,
    modality,
    operators,
    senses,
    synonyms,
)
from ndts.semantics.discourse import (
    coreference,
    existence,
    persons,
    presupposition,
    reference,
    retractions,
)
from ndts.semantics.discourse import rules as discourse
from ndts.semantics.drs import DRS
from ndts.semantics.nouns import attributes, conjuncts, homographs, kinds, plurals, relations
from ndts.semantics.problem import TypedProblem
from ndts.semantics.quantities import rules as quantities
from ndts.semantics.sentence import Axioms, Problem, Sentence
from ndts.semantics.vocabulary import Vocabulary

# Noun phrases come first, and what copies a clause comes last.
REWRITES = (
    *discourse.REWRITES,
    *temporal.REWRITES,
    retractions.RETRACTION,
    existence.KIND,
    existence.UNREALISED,
    synonyms.SYNONYMS,
    linking.ADDITION,
    linking.REASON,
    senses.IDIOM,
    senses.EXTENT,
    kinds.WHOLE,
    modality.CONCORD,
    modality.PROHIBITION,
    attributes.FEATURE,
    attributes.COLOUR,
    plurals.UNIVERSAL_FRAGMENT,
    plurals.EACH_OF_THE,
    *quantities.EARLY_REWRITES,
    plurals.PARTITIVE,
    plurals.LOOSE_PORTION,
    attributes.ATTRIBUTE,
    *quantities.REWRITES,
    plurals.MEMBERS,
    reference.REFLEXIVE,
    attributes.DEPICTION,
    events.SCOPE,
    events.BARE_EXISTENCE,
    complements.PERCEPTION,
    operators.IMPLICATIVE,
    operators.EXPERIENCE,
    operators.FAILURE,
    complements.FAVOUR,
    complements.NOMINALISED,
    events.MANNER,
    operators.FREQUENCY,
    events.RANKED,
    causatives.CHANGE,
    senses.RAISING,
    senses.TRANSITIVE,
    conjuncts.SHARED_MODIFIER,
    homographs.NOUN,
    presupposition.FACTIVE,
)
Source = Callable[[Problem], Axioms]
_POSTULATES: tuple[Source, ...] = (
    operators.postulates,
    modality.postulates,
    synonyms.postulates,
    causatives.postulates,
    quantities.postulates,
    attributes.postulates,
    presupposition.postulates,
    persons.postulates,
    plurals.postulates,
    temporal.postulates,
)
# What holds on one reading of the sentences.
_READINGS: tuple[Source, ...] = (
    *quantities.READINGS,
    discourse.assumptions,
    events.compound_verbs,
    causatives.derived_pairs,
    generics.instances,
    linking.live_cases,
    existence.in_restrictions,
    temporal.readings,
)
_CONVENTION_AXIOMS: dict[str, Source] = {
    "loose_portions": plurals.portions,
    "existential_import": presupposition.instances,
}


def pose(
    premises: Sequence[Term],
    hypothesis: Term,
    vocabulary: Vocabulary,
    conventions: Iterable[str] = (),
    texts: Sequence[str] = (),
) -> TypedProblem:
    """The problem as inference takes it, with the axioms that its words call for.

    Only with the sentences themselves, `texts`, can they be taken to be about the same things.
    """
    return _theory(vocabulary, frozenset(conventions)).pose(premises, hypothesis, texts)


class _Theory:
    def __init__(self, vocabulary: Vocabulary, conventions: frozenset[str]) -> None:
        self.vocabulary, self.conventions = vocabulary, conventions
        self._alone = lru_cache(maxsize=10_000)(self._rewritten)
        axioms: dict[str, dict[str, Term]] = {"": {}}
        for name, type_ in vocabulary.terms_for("axioms", conventions).items():
            axioms.setdefault(vocabulary.conventions.get(("axioms", name), ""), {})[name] = type_
        self._axioms = {convention: AxiomTable(each) for convention, each in axioms.items()}
        self._schemas = [
            (vocabulary.conventions.get(("paraphrases", name), ""), name, paraphrases.Schema(term))
            for name, term in vocabulary.terms_for("paraphrases", conventions).items()
        ]

    def pose(
        self, premises: Sequence[Term], hypothesis: Term, texts: Sequence[str]
    ) -> TypedProblem:
        problem = Problem(self._sentences(premises, hypothesis), texts)
        axioms = {name: type_ for source in _POSTULATES for name, type_ in source(problem)}
        offers = self._offers(problem)
        words = {*problem.index, *problem.names}
        words = words.union(*map(words_in, [*axioms.values(), *offers[""].values()]))
        for convention, table in self._axioms.items():
            (offers.setdefault(convention, {}) if convention else axioms).update(
                table.relevant(words)
            )
        used = list({name: None for each in problem.sentences for name in each.conventions_used})
        tied = relations.tied_hypothesis(problem)
        rewrites = [name for each in problem.sentences for name in each.rewrites]
        literal = partial(_theory(self.vocabulary, frozenset()).pose, premises, hypothesis, texts)
        return TypedProblem(
            premises=tuple(each.type for each in problem.premises),
            hypothesis=tied or problem.hypothesis.type,
            axioms=temporal.tensed(axioms, problem),
            paraphrases=temporal.tensed(offers.pop(""), problem),
            rewrites=tuple(dict.fromkeys(rewrites + [relations.NAME] * bool(tied))),
            conventions=tuple(used),
            convention_axioms={name: list(each.values()) for name, each in offers.items() if each},
            enabled=self.conventions,
            literal=literal if used else None,
            may_corefer=coreference.may_corefer(problem, texts, "same_subject" in self.conventions),
        )

    def _sentences(self, premises: Sequence[Term], hypothesis: Term) -> list[Sentence]:
        sentences: list[Sentence] = []
        asserted: dict[Term, Sentence] = {}
        for number, meaning in enumerate(premises):
            sentence = self._in_context(meaning, True, sentences)
            if number and retractions.retracts(self._alone(meaning, True)):
                sentences[-1] = self._alone(retractions.disputed(premises[number - 1]), True)
                asserted.pop(premises[number - 1], None)
            sentences.append(sentence)
            asserted.setdefault(meaning, sentence)
        # A premise may say more than the same words ask for, so one that is repeated is read once.
        last = asserted.get(hypothesis) or self._in_context(hypothesis, False, sentences)
        return [*sentences, last]

    def _in_context(self, meaning: Term, is_premise: bool, earlier: list[Sentence]) -> Sentence:
        sentence = self._alone(meaning, is_premise)
        context = discourse.context(sentence, earlier)
        return self._rewritten(meaning, is_premise, context) if context else sentence

    def _rewritten(self, meaning: Term, is_premise: bool, context: Sequence[DRS] = ()) -> Sentence:
        sentence = Sentence(meaning, self.vocabulary, self.conventions, is_premise, context)
        temporal.before_rewrites(sentence)
        if "loose_articles" in self.conventions:
            presupposition.loosen_articles(sentence)
        sentence.rewrite(REWRITES)
        temporal.after_rewrites(sentence)
        return sentence

    def _offers(self, problem: Problem) -> dict[str, dict[str, Term]]:
        """What a proof may assume, by the convention that it needs, if any."""
        offers = {"": {name: type_ for source in _READINGS for name, type_ in source(problem)}}
        for convention, source in _CONVENTION_AXIOMS.items():
            if convention in self.conventions:
                offers[convention] = dict(source(problem))
        for convention, name, schema in self._schemas if problem.premises else ():
            offers.setdefault(convention, {}).update(paraphrases.instances(name, schema, problem))
        return offers


_theory = lru_cache(maxsize=16)(_Theory)
