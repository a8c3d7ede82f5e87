"""A position among a sentence's tokens, and the listed expressions that start there."""

from collections.abc import Sequence

from ndts.grammar.analysis import Token
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.brackets import unbracket
from ndts.grammar.japanese.expressions import Match, Position, expressions_of
from ndts.grammar.japanese.phrases import Phrase, Word
from ndts.grammar.lexicon import Lexicon

END = Token("", "", "", "", "", "", "", -1)


class Cursor:
    def __init__(self, tokens: Sequence[Token], lexicon: Lexicon) -> None:
        self.lexicon, self.expressions = lexicon, expressions_of(lexicon)
        self.brackets = unbracket(tokens, lexicon.words["quotation"])
        self.tokens = self.brackets.tokens
        self.position = 0
        self.phrases: list[Phrase] = []  # those read so far
        self._matches: dict[tuple[int, Position], Match | None] = {}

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

    def spelling(self, start: int, end: int) -> str:
        return "".join(self.brackets.spellings[start:end])

    def take(self, end: int | None = None) -> str:
        """Move on, by default by one token, and return how the sentence spells what was passed."""
        start, self.position = self.position, end or self.position + 1
        return self.spelling(start, self.position)

    def take_word(self, match: Match) -> Word:
        return Word(match.template, match.name, self.take(match.end), match.expression)

    def match(self, position: Position, index: int | None = None) -> Match | None:
        """The longest expression that starts here, or at `index`."""
        start = self.position if index is None else index
        if (key := (start, position)) not in self._matches:
            self._matches[key] = self.expressions.match(self.tokens, start, position)
        return self._matches[key]

    def match_one_token(self, position: Position) -> Match | None:
        return self.expressions.match(self.tokens[: self.position + 1], self.position, position)

    def particle_at(self, index: int) -> str:
        """The template of the particle that starts at a token, if one does."""
        match = self.match(Position.NOUN, index) if tags.is_particle(self.at(index)) else None
        return match.template if match else ""

    def is_a(self, word: str, name: str) -> bool:
        return word in self.lexicon.classes[name]

    def ends_as(self, word: str, name: str) -> bool:
        endings = self.lexicon.classes[name]
        return any(word[start:] in endings for start in range(len(word)))

    def member_at(self, index: int, *names: str) -> tuple[str, int]:
        """The class of the longest member of these classes that starts at a token, and its end."""
        for end in range(min(index + 3, len(self.tokens)), index, -1):
            text = self.text(index, end)
            for name in names:
                if text in self.lexicon.classes[name]:
                    return name, end
        return "", index

    def is_between_brackets(self) -> bool:
        """Whether one pair of brackets closes here and the next opens, as in a list."""
        if self.token is END or not self.position:
            return False
        before, after = self.brackets.spellings[self.position - 1 : self.position + 1]
        return after[0] in "「『" and before[-1] in "」』"

    def ends_sentence(self, index: int) -> bool:
        """Whether a sentence or a quotation ends before this token."""
        token, brackets = self.at(index), self.brackets
        if token is END or token.text in tags.SENTENCE_ENDS:
            return True
        return brackets.quotations[index - 1] != brackets.outside[index - 1]
