"""The Japanese adapter: from GiNZA's tokens to a CCG derivation."""

from collections.abc import Iterator, Sequence

from ndts.grammar.analysis import Token
from ndts.grammar.derivation import Derivation
from ndts.grammar.japanese.attachment import Attachment
from ndts.grammar.japanese.clauses import Clauses
from ndts.grammar.japanese.cursor import Cursor
from ndts.grammar.japanese.endings import read_phrases
from ndts.grammar.japanese.nominals import contrast_demonstratives
from ndts.grammar.japanese.subjects import place_subjects
from ndts.grammar.lexicon import Lexicon


def derive(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[tuple[Derivation, list[Token]]]:
    """The one derivation, and the content words that its meaning has to keep."""
    cursor = Cursor(tokens, lexicon)
    phrases = read_phrases(cursor)
    roots = Attachment(lexicon).attach(phrases, tokens)
    contrast_demonstratives(phrases)
    for root in roots:
        place_subjects(root, lexicon)
    yield Clauses(lexicon).text(roots), cursor.content_words()
