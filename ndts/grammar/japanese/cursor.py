"""A position among a sentence's tokens, and the function words that start there."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ndts.grammar.analysis import Token
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.old_lexicon import Lexicon

END = Token("", "", "", "", "", "", "", -1)
_LONGEST_EXPRESSION = 7  # morphemes
_RANGES = frozenset(
    "、".join(pair) for digits in ("一二三四五六七八九", "123456789") for pair in pairwise(digits)
)
_INFLECTING_KINDS = frozenset(
    [
        "silent",
        "copula",
        "negation",
        "denial",
        "passive",
        "causative",
        "aspect",
        "modal",
        "attitude",
    ]
)


class Match(NamedTuple):
    kind: str
    name: str
    end: int


class Cursor:
    def __init__(self, tokens: Sequence[Token], lexicon: Lexicon) -> None:
        self.tokens = tokens
        self.lexicon = lexicon
        self.position = 0
        self.listed: set[int] = set()  # tokens that the lexicon lists as function words

    @property
    def token(self) -> Token:
        return self.at(self.position)

    @property
    def previous(self) -> Token:
        return self.at(self.position - 1)

    def at(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else END

    def text(self, start: int, end: int) -> str:
        return "".join([token.text for token in self.tokens[start:end]])

    def take(self, end: int | None = None) -> str:
        """Move past a function word, by default of one token, and return its text."""
        start, self.position = self.position, end or self.position + 1
        self.listed.update(range(start, self.position))
        return self.text(start, self.position)

    def match(self, table: str, skip: int = 0, longest: int = _LONGEST_EXPRESSION) -> Match | None:
        """The longest expression of a table that starts here, or `skip` tokens on."""
        words, found, before = self.lexicon.words[table], None, ""
        start = self.position + skip
        for index, token in enumerate(self.tokens[start : start + longest], start):
            # Alone, a verb is matched by its lemma only: し from する is not the conjunction.
            word = words.get(before + token.text) if before or not tags.is_verb(token) else None
            inflected = words.get(before + token.lemma)
            if not word and inflected and inflected.kind in _INFLECTING_KINDS:
                word = inflected
            if word:
                found = Match(*word, index + 1)
            before += token.text
        return found

    def after_number(self, index: int) -> int:
        """The end of the numerals that start at `index`. 二、三 is one vague number."""
        while tags.is_numeral(self.at(index)):
            is_range = self.text(index, index + 3) in _RANGES
            index += 3 if is_range else 1
        return index

    def ends_sentence(self, index: int) -> bool:
        token = self.at(index)
        return token is END or token.text in tags.SENTENCE_ENDS or token.tag == "補助記号-括弧閉"

    def content_words(self) -> list[Token]:
        return [
            token
            for index, token in enumerate(self.tokens)
            if index not in self.listed and tags.is_content(token)
        ]
