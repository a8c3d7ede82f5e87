"""What a language tells the theory about its words."""

import re
import unicodedata
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ndts.dts import Term
from ndts.dts.terms import Rational
from ndts.errors import InputError

ARGUMENTS = ("entailed", "presupposed", "denied", "open")
MONOTONICITIES = ("upward", "downward", "nonmonotone")
# The classes of words that have a value, and of those that have a signature.
NUMERAL, OPERATOR = "numeral word", "signed operator"
STARTS_WITH_NUMBER = "word with a number"
SYNONYM = "replaceable word"  # one that `synonyms` has another word for
_NUMERIC_TABLES = ("number word", "plural word", "vague amount", "small amount")
_DIGITS = re.compile(r"-?[0-9]{1,24}(\.[0-9]{1,15}|/[1-9][0-9]{0,5})?")
_THOUSANDS = re.compile(r"[0-9]{1,3}(,[0-9]{3})+(\.[0-9]+)?")
_KANJI = re.compile("[〇一二三四五六七八九十百千][〇一二三四五六七八九十百千万億]{0,23}")


def _kanji_value(word: str) -> int:
    """
    >>> [_kanji_value(each) for each in ("二十五", "一万二千", "二〇二四")]
    [25, 12000, 2024]
    """
    total = group = digits = 0
    for value in map(int, map(unicodedata.numeric, word)):
        if value < 10:
            digits = 10 * digits + value
        elif value < 10_000:
            group, digits = group + (digits or 1) * value, 0
        else:
            total, group, digits = total + (group + digits) * value, 0, 0
    return total + group + digits


class Signature(NamedTuple):
    """What an operator licenses about the proposition that it takes."""

    argument: str
    monotonicity: str


def read_signature(text: str) -> Signature:
    argument, _, monotonicity = text.partition(" ")
    if argument not in ARGUMENTS or monotonicity not in MONOTONICITIES:
        raise ValueError(
            f"a signature is one of {', '.join(ARGUMENTS)}, then one of {', '.join(MONOTONICITIES)}"
        )
    return Signature(argument, monotonicity)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The parts of a lexicon that bear on finished types.

    The theory's classes have a space in their names. The class `C` also holds the words that end in
    a member of `C ending`, unless they end in one of `not C`. A table is a class of `key/value`s.
    """

    classes: Mapping[str, frozenset[str]]
    signatures: Mapping[str, Signature]
    definitions: Mapping[str, Term]
    axioms: Mapping[str, Term]
    formula: Mapping[str, Term]
    paraphrases: Mapping[str, Term] = field(default_factory=dict)
    # The convention, if any, that gave each term, by its section and name.
    conventions: Mapping[tuple[str, str], str] = field(default_factory=dict)
    _classes_of: dict[str, frozenset[str]] = field(default_factory=dict, init=False)
    _tables: dict[str, dict[str, str]] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        for name in _NUMERIC_TABLES:
            if wrong := [word for word, value in self.pairs(name) if not value.isdecimal()]:
                raise InputError(f"the lexicon's class '{name}': write {wrong[0]}/NUMBER")
        for name in [each for each in self.classes if each.endswith(" pattern")]:
            try:
                self.pattern(name)
            except re.error as error:
                raise InputError(f"the lexicon's class '{name}': {error}") from error

    def word_class(self, name: str) -> frozenset[str]:
        """The members of a class, which are none if the language lacks it."""
        return self.classes.get(name, frozenset())

    def word(self, name: str) -> str:
        """The member of a class that has one, such as the subject role."""
        return min(self.word_class(name), default="")

    def pairs(self, name: str) -> list[tuple[str, str]]:
        """The members of a class that is written `tall/short fast/slow`."""
        return [member.partition("/")[::2] for member in sorted(self.word_class(name))]

    def table(self, name: str) -> dict[str, str]:
        if name not in self._tables:
            self._tables[name] = dict(self.pairs(name))
        return self._tables[name]

    def word_lists(self, name: str) -> list[list[str]]:
        """The members of a class that is written `a/b/c`, each also in every `word variants`."""
        return [
            [prefix + word + suffix for word in member.split("/")]
            for prefix, suffix in [("", ""), *self.pairs("word variants")]
            for member in sorted(self.word_class(name))
        ]

    @cached_property
    def synonyms(self) -> dict[str, str]:
        """For each word of a set of synonyms but the first, that first one."""
        sets = self.word_lists("synonym sets")
        return {word: words[0] for words in sets for word in words[1:]}

    def pattern(self, name: str) -> re.Pattern[str]:
        """What matches any member of a class of regular expressions."""
        return re.compile("|".join(sorted(self.word_class(name))) or "(?!)")

    def terms_for(self, section: str, conventions: Container[str]) -> dict[str, Term]:
        """A section's terms, without those of the conventions that are off."""
        return {
            name: term
            for name, term in getattr(self, section).items()
            if not (needed := self.conventions.get((section, name))) or needed in conventions
        }

    def value(self, word: str) -> Rational | None:
        """The value of a numeral in digits or in words, as in 1,200, 2/3 or forty-two."""
        if _DIGITS.fullmatch(
            digits := word.replace(",", "") if _THOUSANDS.fullmatch(word) else word
        ):
            value = Fraction(digits)
            return value.numerator if value.denominator == 1 else value
        if _KANJI.fullmatch(word):
            return _kanji_value(word)
        values = [int(self.table("number word").get(part, -1)) for part in word.split("-")]
        match values:
            case [whole] if whole >= 0:
                return whole
            case [tens, units] if tens in range(20, 100, 10) and 0 < units < 10:
                return tens + units
        return None

    def classes_of(self, word: str) -> frozenset[str]:
        """A word's classes and the word itself, which is how a rewrite asks for a constant."""
        if word not in self._classes_of:
            endings = [self._members.get(word[at:], ()) for at in range(len(word))]
            found = {name for names in endings for name in names}
            kinds = {name.removesuffix(" ending") for name in found if name.endswith(" ending")}
            kinds = {name for name in kinds if f"not {name}" not in found}
            kinds.update(self._members.get(word, ()), [word])
            kinds.update([NUMERAL] if self.value(word) is not None else ())
            kinds.update([STARTS_WITH_NUMBER] if word[:1].isdigit() else ())
            kinds.update([OPERATOR] if word in self.signatures else ())
            kinds.update([SYNONYM] if word in self.synonyms else ())
            self._classes_of[word] = frozenset(kinds)
        return self._classes_of[word]

    @cached_property
    def _members(self) -> dict[str, list[str]]:
        members: dict[str, list[str]] = {}
        for name, words in self.classes.items():
            for word in words if " " in name else ():
                members.setdefault(word.partition("/")[0], []).append(name)
        return members
