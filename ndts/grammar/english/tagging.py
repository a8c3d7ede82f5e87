"""spaCy's analysis of English, with the tags that it ranked lower but that a word can have."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ndts.grammar.analysis import Token, load_pipeline
from ndts.grammar.english.lemmas import PIPELINE, lemma, possible_tags, without_s

if TYPE_CHECKING:
    from spacy.tokens import Doc

# A token's `inflection` is this if the dictionary lacks the word.
UNKNOWN = "unknown"
# The tagger is too sure of its mistakes, so no possible tag is dearer than this.
_HIGHEST_COST = 5.0
_LIKELY_COST = 3.0
_BATCH = 128
_PLAIN_MARKS = str.maketrans("’‘`´“”", "''''\"\"")
_LOWER_IN_TITLES = frozenset("a an the and or but of in on at to for with by from as".split())  # noqa: SIM905
_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]+")


def analyse(sentences: Sequence[str]) -> list[list[Token]]:
    """Only the tagger and the parser run, once each, on one encoding of the words."""
    import numpy as np

    pipeline: Any = load_pipeline(PIPELINE)
    encoder, tagger, parser = map(pipeline.get_pipe, ("tok2vec", "tagger", "parser"))
    labels = {tag: number for number, tag in enumerate(tagger.labels)}
    analyses = []
    for first in range(0, len(sentences), _BATCH):
        texts = sentences[first : first + _BATCH]
        documents = [pipeline.make_doc(_as_usually_written(text)) for text in texts]
        documents = list(parser.pipe(encoder.pipe(documents, batch_size=_BATCH), batch_size=_BATCH))
        scored = zip(texts, documents, tagger.model.predict(documents), strict=True)
        for text, document, scores in scored:
            costs = np.logaddexp.reduce(scores, axis=1, keepdims=True) - scores
            rows = np.minimum(costs, _HIGHEST_COST).astype(float).round(2).tolist()
            analyses.append(list(_tokens(text, document, rows, labels)))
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


def _tokens(
    text: str, document: "Doc", rows: list[list[float]], labels: dict[str, int]
) -> Iterator[Token]:
    tags = list(labels)
    for token, costs in zip(document, rows, strict=True):
        word, start = token.lower_, token.idx
        possible = possible_tags(word)
        found = {tags[at]: cost for at, cost in enumerate(costs) if cost < _LIKELY_COST}
        found |= {tag: costs[labels[tag]] for tag in possible}
        if "VBD" in possible and "VB" not in possible:  # the tagger may take `stole` for a present
            found = {tag: cost for tag, cost in found.items() if tag not in ("VB", "VBP")}
        if not possible and word.isalpha() and "RB" not in found:
            _add_regular_tags(word, found)
        best = tags[costs.index(min(costs))]
        yield Token(
            text[start : start + len(token)] + token.whitespace_,
            lemma(word, best),
            word,
            "",
            best,
            "" if possible else UNKNOWN,
            token.dep_,
            token.head.i,
            tuple((tag, lemma(word, tag), cost) for tag, cost in found.items()),
        )


def _add_regular_tags(word: str, found: dict[str, float]) -> None:
    """An unknown word may be a noun or a verb, and its ending tells its number."""
    nominal = min([cost for tag, cost in found.items() if tag[:2] == "NN"], default=_HIGHEST_COST)
    is_plural = without_s(word) != word
    found["NNS" if is_plural else "NN"] = nominal
    for tag in ("VBZ",) if is_plural else ("JJ", "VB", "VBP"):
        found.setdefault(tag, _HIGHEST_COST)
