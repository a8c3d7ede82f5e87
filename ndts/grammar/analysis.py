"""Morphology and dependencies from a spaCy pipeline, as plain tokens."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from ndts.garbage import collecting_rarely
from ndts.startup import hiding_torch
from ndts.width import fold_width

if TYPE_CHECKING:
    from spacy.language import Language


# `strings` spells every word that has a vector, and is half of the time that loading takes.
_UNUSED = ("ner", "senter", "compound_splitter", "bunsetu_recognizer", "strings")
_NARROW_SIGNS = {0x3000: 0x20} | {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5E)}


class Token(NamedTuple):
    text: str
    lemma: str
    norm: str
    pos: str
    tag: str
    inflection: str
    dependency: str
    head: int
    # Other tags that the word may have, each with its lemma and its cost.
    readings: Sequence[tuple[str, str, float]] = ()


def fold_sentence(text: str) -> str:
    """One spelling for both widths, of signs too, since a sentence reserves none.

    >>> fold_sentence("ＣＤは５０％（ﾊﾟﾝ）")
    'CDは50%(パン)'
    """
    return text if text.isascii() else fold_width(text).translate(_NARROW_SIGNS)


@cache
@collecting_rarely()
def load_pipeline(name: str) -> "Language":
    with hiding_torch():
        import spacy
        from thinc.api import NumpyOps, set_current_ops

    # NumPy's BLAS multiplies more than twice as fast as the BLIS that spaCy bundles.
    set_current_ops(NumpyOps(use_blis=False))
    return spacy.load(name, exclude=_UNUSED)


def analyse(sentences: Sequence[str], pipeline: str) -> list[list[Token]]:
    return [
        [
            Token(
                token.text,
                token.lemma_,
                token.norm_,
                token.pos_,
                token.tag_,
                ",".join(token.morph.get("Inflection", None)),
                token.dep_,
                token.head.i,
            )
            for token in document
        ]
        for document in load_pipeline(pipeline).pipe(sentences, batch_size=64)
    ]
