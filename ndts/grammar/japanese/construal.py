"""Japanese meanings as inference takes them, given the problem that they are part of.

A sentence's type keeps to what its words say. docs/japanese-inference.md lists what is added here.
"""

from ndts.grammar.japanese.boxes import Individual, NoBoxError, to_type
from ndts.grammar.japanese.degrees import construe_degrees
from ndts.grammar.japanese.nouns import construe_nouns, settle_names
from ndts.grammar.japanese.old_lexicon import Lexicon
from ndts.grammar.japanese.paraphrases import paraphrases
from ndts.grammar.japanese.postulates import postulates
from ndts.grammar.japanese.predicates import (
    construe_complements,
    construe_failures,
    drop_bare_existence,
    resolve_do_so,
)
from ndts.grammar.japanese.quantities import construe_counts
from ndts.grammar.japanese.scene import may_corefer
from ndts.grammar.japanese.sentence import Sentence
from ndts.grammar.posing import Posed
from ndts.grammar.postulates import read_axioms


def construe(problem: Posed, lexicon: Lexicon) -> Posed:
    names: dict[str, Individual] = {}
    meanings = *problem.premises, problem.hypothesis
    spelt = zip(meanings, problem.texts or [""] * len(meanings), strict=True)
    try:
        sentences = [Sentence(meaning, text, names, lexicon) for meaning, text in spelt]
    except NoBoxError:  # from a user's own template
        return problem
    settle_names(sentences)
    words = {word for sentence in sentences for word in sentence.spelt}
    for sentence in sentences:
        sentence.tidy()
        construe_nouns(sentence)
        construe_counts(sentence)
    resolve_do_so(sentences)
    construe_degrees(sentences)
    drop_bare_existence(sentences)
    for sentence in sentences:
        construe_failures(sentence, words)
        construe_complements(sentence)
        sentence.tidy()
    *premises, hypothesis = [to_type(sentence.root) for sentence in sentences]
    return Posed(
        tuple(premises),
        hypothesis,
        postulates(sentences),
        read_axioms(paraphrases(sentences[:-1], sentences[-1])),
        may_corefer(sentences),
    )
