"""spaCy's analysis of English, with the tags that it ranked lower but that a word can have."""

import os
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from ndts.grammar.analysis import Token, load_pipeline

if TYPE_CHECKING:
    import spacy.tokens
    from numpy.typing import NDArray

# `en_core_web_trf` is forty times slower, and attaches more phrases rightly in long sentences.
PIPELINE = os.environ.get("NDTS_ENGLISH_PIPELINE") or "en_core_web_md"
_WORD_CLASSES = {"NN": "noun", "VB": "verb", "JJ": "adj", "RB": "adj"}
_INFLECTED = ("NNS", "NNPS", "VBZ", "VBG", "VBD", "VBN", "JJR", "RBR")
_SINGULAR_ENDINGS = ("ss", "us", "is")
# A token's `inflection` is this if the dictionary lacks the word.
UNKNOWN = "unknown"
# The tagger is too sure of its mistakes, so no possible tag is dearer than this.
HIGHEST_COST = 5.0
_LIKELY_COST = 3.0
_BATCH = 128
_PLAIN_MARKS = str.maketrans("’‘`´“”", "''''\"\"")
_LOWER_IN_TITLES = frozenset("a an the and or but of in on at to for with by from as".split())  # noqa: SIM905
_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]+")


def analyse(sentences: Sequence[str]) -> list[list[Token]]:
    """Only the tagger and the parser run, once each, on one encoding of the words."""
    import numpy as np

    pipeline: Any = load_pipeline(PIPELINE)
    encoder, tagger, parser = map(pipeline.get_pipe, (pipeline.pipe_names[0], "tagger", "parser"))
    tags = list(tagger.labels)
    labels = {tag: number for number, tag in enumerate(tags)}
    analyses = []
    for first in range(0, len(sentences), _BATCH):
        texts = sentences[first : first + _BATCH]
        documents = [pipeline.make_doc(_as_usually_written(text)) for text in texts]
        documents = list(parser.pipe(encoder.pipe(documents, batch_size=_BATCH), batch_size=_BATCH))
        scores = np.concatenate(tagger.model.predict(documents)).astype(float)
        scores -= scores.max(axis=1, keepdims=True, initial=-np.inf)
        costs = np.log(np.exp(scores).sum(axis=1, keepdims=True)) - scores
        costs = np.minimum(costs, HIGHEST_COST).round(2)
        likely: list[dict[str, float]] = [{} for _ in costs]
        for row, column in np.argwhere(costs < _LIKELY_COST).tolist():
            likely[row][tags[column]] = costs.item(row, column)
        best = [tags[column] for column in scores.argmax(axis=1).tolist()]
        tagged = zip(best, likely, costs, strict=True)
        for text, document in zip(texts, documents, strict=True):
            analyses.append([_token(text, token, *next(tagged), labels) for token in document])
    return analyses


def is_uncased(text: str) -> bool:
    """Whether capitals say nothing about names: all letters are alike, or all words have one.

    >>> [is_uncased(text) for text in ("KIM SINGS", "kim sings", "Kim Sings a Song", "Kim sings")]
    [True, True, True, False]
    """
    if text.isupper() or text.islower():
        return True
    words = [word for word in _WORD.findall(text) if word not in _LOWER_IN_TITLES]
    return len(words) > 1 and not any(word[0].islower() for word in words)


def _as_usually_written(text: str) -> str:
    """The text for the tagger. It has the same length, so its tokens locate the original's."""
    text = text.translate(_PLAIN_MARKS)
    if is_uncased(text) and len(lowered := text.capitalize()) == len(text):
        return lowered
    return text


def _token(
    text: str,
    token: "spacy.tokens.Token",
    best: str,
    found: dict[str, float],
    costs: "NDArray[Any]",
    labels: dict[str, int],
) -> Token:
    """`found` has the likely tags, to which the dictionary adds."""
    word, start = token.lower_, token.idx
    possible = possible_tags(word)
    for tag in possible:
        found[tag] = costs.item(labels[tag])
    # The tagger may take `stole` for a present.
    if possible.get("VBD", "be") != "be" and "VB" not in possible:
        found = {tag: cost for tag, cost in found.items() if tag not in ("VB", "VBP")}
    if not possible and word.isalpha() and best[:2] in ("NN", "JJ", "VB", "FW", "XX", "UH"):
        _add_regular_tags(word, found)
    return Token(
        text[start : start + len(token)] + token.whitespace_,
        lemma(word, best),
        word,
        "",
        best,
        "" if possible else UNKNOWN,
        token.dep_,
        token.head.i,
        tuple([(tag, lemma(word, tag), cost) for tag, cost in found.items()]),
    )


def _add_regular_tags(word: str, found: dict[str, float]) -> None:
    """An unknown word may be a noun or a verb, and its ending tells its number."""
    nominal = min([cost for tag, cost in found.items() if tag[:2] == "NN"], default=HIGHEST_COST)
    is_plural = without_s(word) != word
    found["NNS" if is_plural else "NN"] = nominal
    if is_plural and "NN" in found:
        found["NN"] = max(found["NN"], nominal + 1)
    for tag in ("VBZ",) if is_plural else ("JJ", "VB", "VBP"):
        found.setdefault(tag, HIGHEST_COST)


@lru_cache(maxsize=100_000)
def possible_tags(word: str) -> dict[str, str]:
    """The open-class tags, with their lemmas. None for a word that the dictionary lacks."""
    possible = {}
    for kind, (base_tags, other_tags) in {
        "noun": (["NN"], ["NNS"]),
        "adj": (["JJ"], ["JJS" if word.endswith("st") else "JJR"]),
        "adv": (["RB"], []),
        "verb": (["VB", "VBP"], _inflected_verb_tags(word)),
    }.items():
        stems = _known_stems(word, kind)
        if word in stems:
            possible.update(dict.fromkeys(base_tags, word))
        if inflected := [stem for stem in stems if stem != word]:
            possible.update(dict.fromkeys(other_tags, inflected[0]))
    return possible


@lru_cache(maxsize=100_000)
def lemma(word: str, tag: str) -> str:
    if found := possible_tags(word).get(tag):
        return found
    if tag not in _INFLECTED:
        return word
    kind = _WORD_CLASSES[tag[:2]]
    if known := _known_stems(word, kind):
        return known[0]
    if tag in ("NNS", "NNPS", "VBZ"):
        return without_s(word)
    return next((stem for stem in reversed(_stems(word, kind)) if stem), word)


def without_s(word: str) -> str:
    """The regular singular, so that an unknown word has one lemma in both numbers.

    >>> [without_s(word) for word in "wug wugs gorpus gorpuses blickies tunches".split()]
    ['wug', 'wug', 'gorpus', 'gorpus', 'blicky', 'tunch']
    """
    if not word.endswith("s") or word.endswith(_SINGULAR_ENDINGS) or len(word) < 3:
        return word
    if word.endswith(("sses", "uses", "xes", "ches", "shes", "zzes")):
        return word[:-2]
    return word[:-3] + "y" if word.endswith("ies") and len(word) > 4 else word[:-1]


def _inflected_verb_tags(word: str) -> list[str]:
    return ["VBG"] if word.endswith("ing") else ["VBZ"] if word.endswith("s") else ["VBD", "VBN"]


def _known_stems(word: str, kind: str) -> list[str]:
    irregular = _table("lemma_exc").get(kind, {}).get(word, [])
    regular = [stem for stem in _stems(word, kind) if stem in _dictionary(kind)]
    # The rules would give `singe` for singing, whose form is singeing.
    regular.sort(key=lambda stem: stem.endswith("nge") and word.endswith("ing"))
    return [*irregular, *regular]


def _stems(word: str, kind: str) -> list[str]:
    rules = _table("lemma_rules").get(kind, [])
    return [word, *[word.removesuffix(old) + new for old, new in rules if word.endswith(old)]]


@cache
def _dictionary(kind: str) -> frozenset[str]:
    return frozenset(_table("lemma_index").get(kind, ()))


@cache
def _table(name: str) -> dict[str, Any]:
    lemmatizer: Any = load_pipeline(PIPELINE).get_pipe("lemmatizer")
    table = lemmatizer.lookups.get_table(name)
    return {kind: table[kind] for kind in ("noun", "verb", "adj", "adv") if kind in table}
