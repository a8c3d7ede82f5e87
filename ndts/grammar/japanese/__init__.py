"""The Japanese adapter: from GiNZA's tokens to a CCG derivation."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from ndts.grammar.analysis import Token, analyse
from ndts.grammar.ccg.derivation import Derivation
from ndts.grammar.japanese.attachment import Attachment
from ndts.grammar.japanese.clauses import Clauses
from ndts.grammar.japanese.cursor import Cursor
from ndts.grammar.japanese.endings import read_phrases
from ndts.grammar.japanese.nominals import contrast_demonstratives
from ndts.grammar.japanese.old_lexicon import old_lexicon
from ndts.grammar.japanese.subjects import place_subjects
from ndts.grammar.language import Language


def derive(tokens: Sequence[Token]) -> Iterator[tuple[Derivation, list[Token]]]:
    """The one derivation, and the content words that its meaning has to keep."""
    lexicon = old_lexicon()
    cursor = Cursor(tokens, lexicon)
    phrases = read_phrases(cursor)
    roots = Attachment(lexicon).attach(phrases, tokens)
    contrast_demonstratives(phrases)
    for root in roots:
        place_subjects(root, lexicon)
    yield Clauses(lexicon).text(roots), cursor.content_words()


LANGUAGE = Language(
    partial(analyse, pipeline="ja_ginza"),
    ("ja-ginza", "spacy", "sudachipy", "sudachidict-core"),
    "python -m pip install ginza ja-ginza",
    re.compile("[\u3040-\u30ff\u4e00-\u9fff\uff66-\uff9f]"),
    400,
    Path(__file__).parent,
    None,  # type: ignore[arg-type]
    None,  # type: ignore[arg-type]
    {"S"},
)
