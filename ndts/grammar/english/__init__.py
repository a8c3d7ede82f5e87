"""English: from spaCy's tokens to the readings that the chart combines.

spaCy's tags and tree are evidence, not the answer: the chart takes the cheapest reading that the
grammar allows, so `A man rides a wave` is a sentence even where the tagger saw only nouns.
"""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ndts.grammar.analysis import Token
from ndts.grammar.ccg.lattice import Lattice
from ndts.grammar.english import (  # noqa: F401 (importing a module of guards registers them)
    clause_guards,
    coordination_guards,
    determiner_guards,
    noun_guards,
    prose_guards,
    tagging,
    verb_guards,
)
from ndts.grammar.english.readings import list_readings, makes_main_clause
from ndts.grammar.english.rules import rules_for
from ndts.grammar.english.sentence import Sentence
from ndts.grammar.english.silent_words import silent_words
from ndts.grammar.english.spans import SpanCosts
from ndts.grammar.english.tense import leaf_tenses
from ndts.grammar.english.words import read_words
from ndts.grammar.errors import GrammarError
from ndts.grammar.language import Language
from ndts.grammar.lexicon import Lexicon

# The chart takes cubic time.
MAX_WORDS = 100


def lattice(tokens: Sequence[Token], lexicon: Lexicon) -> Lattice:
    words = read_words(tokens, lexicon)
    if len(words) > MAX_WORDS:
        raise GrammarError(f"too large: over {MAX_WORDS} words")
    sentence = Sentence(words, lexicon)
    readings = list_readings(sentence)
    silent = silent_words(sentence, any(makes_main_clause(each) for each in readings))
    texts = [word.text for word in words]
    tenses = partial(leaf_tenses, sentence)
    return Lattice(texts, readings, SpanCosts(sentence), silent=silent, tenses=tenses)


LANGUAGE = Language(
    tagging.analyse,
    (tagging.PIPELINE, "spacy"),
    f"python -m spacy download {tagging.PIPELINE}",
    re.compile("[A-Za-z]"),
    600,
    Path(__file__).parent,
    lattice,
    rules_for,
    {"S[dcl]", "S[frg]", "S[main]"},
)
