"""Japanese meanings as inference takes them, given the problem that they are part of.

A sentence's type keeps to what its words say. docs/japanese-inference.md lists what is added here.
"""

import re
from collections.abc import Sequence

from ndts.grammar.japanese.boxes import Individual, NoBoxError, to_type
from ndts.grammar.japanese.degrees import construe_degrees
from ndts.grammar.japanese.nouns import construe_nouns, settle_names
from ndts.grammar.japanese.paraphrases import paraphrases
from ndts.grammar.japanese.postulates import postulates
from ndts.grammar.japanese.predicates import (
    construe_complements,
    construe_failures,
    drop_empty_predicates,
    resolve_do_so,
)
from ndts.grammar.japanese.quantities import construe_counts
from ndts.grammar.japanese.sentence import Sentence
from ndts.grammar.lexicon import Lexicon
from ndts.grammar.posing import Posed
from ndts.grammar.postulates import read_axioms

# Elsewhere ある is the verb.
_A_CERTAIN = re.compile("(^|[、はがを])(と?ある|或る)[^、。]")


def construe(problem: Posed, lexicon: Lexicon) -> Posed:
    names: dict[str, Individual] = {}
    try:
        sentences = [Sentence(m, names, lexicon) for m in (*problem.premises, problem.hypothesis)]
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
    for sentence in sentences:
        drop_empty_predicates(sentence)
        construe_failures(sentence, words)
        construe_complements(sentence)
        sentence.tidy()
    *premises, hypothesis = [to_type(sentence.root) for sentence in sentences]
    return Posed(
        tuple(premises),
        hypothesis,
        postulates(sentences),
        read_axioms(paraphrases(sentences[:-1], sentences[-1])),
        _may_corefer(problem.texts, lexicon),
    )


def _may_corefer(texts: Sequence[str], lexicon: Lexicon) -> bool:
    """A bare noun may mean `the`, unless a sentence says `some` or `another` outright."""
    indefinite = lexicon.word_class("indefinite")
    return bool(texts) and not any(
        _A_CERTAIN.search(text) or any(word in text for word in indefinite) for text in texts
    )
