"""From a sentence to its derivations and checked meanings."""

import hashlib
import inspect
from collections.abc import Iterable, Sequence
from functools import cached_property
from importlib import metadata
from math import inf
from pathlib import Path
from typing import NamedTuple

from ndts import dts
from ndts.cache import source_checksum
from ndts.display import draw
from ndts.errors import InputError
from ndts.grammar import english, japanese
from ndts.grammar.analysis import Token, analyse, fold_sentence
from ndts.grammar.ccg.derivation import Derivation
from ndts.grammar.ccg.parsing import best_readings
from ndts.grammar.errors import GrammarError
from ndts.grammar.lexicon import Lexicon
from ndts.grammar.loading import load_lexicon, read_own
from ndts.semantics import pose, templates
from ndts.semantics.conventions import expand
from ndts.semantics.formulas import conventional
from ndts.semantics.number import mark_definites
from ndts.semantics.problem import TypedProblem

LANGUAGES = {"ja": japanese.LANGUAGE, "en": english.LANGUAGE}
MAX_READINGS = 100


class Parse(NamedTuple):
    text: str
    derivation: Derivation
    type: dts.Term
    cost: float = 0.0  # over that of the best reading
    conventions: tuple[str, ...] = ()  # those to which one of its words owes its meaning

    def _repr_html_(self) -> str:
        return draw("derivations:parse_fragment", self)


class Parser:
    """The grammar of a language, with any additions from the user's lexicon and conventions."""

    def __init__(
        self,
        lang: str = "ja",
        lexicon: str | Path | None = None,
        conventions: Iterable[str] | str = (),
    ) -> None:
        if lang not in LANGUAGES:
            raise InputError(f"no grammar for '{lang}'; there is one for {', '.join(LANGUAGES)}")
        self.lang, self.language = lang, LANGUAGES[lang]
        self.conventions = expand(conventions)
        self.lexicon_path = Path(lexicon or self.language.folder / "lexicon.yaml").absolute()
        self._own = read_own(lexicon, self.language.folder) if lexicon else None

    @property
    def lexicon(self) -> Lexicon:
        return load_lexicon(self.language.folder, self._own, self.conventions)

    @cached_property
    def analysis_version(self) -> str:
        """Raises `InputError`, saying how to get it, if the language's pipeline is missing."""
        try:
            versions = [f"{name}={metadata.version(name)}" for name in self.language.packages]
        except metadata.PackageNotFoundError as error:
            advice = f"run: {self.language.installation}"
            raise InputError(f"'{self.lang}' needs {error.name}; {advice}") from error
        tagging = self.language.folder.glob("tagging.py")
        return " ".join([*versions, _digest(Path(inspect.getfile(analyse)), *tagging)])

    @cached_property
    def version(self) -> str:
        """A hash of everything that decides a meaning: analyser, lexicon and our own code."""
        own = self._own and self._own.text
        code = source_checksum("ndts.dts", "ndts.grammar"), _digest(templates.PATH)
        described = self.analysis_version, own, self.conventions, code
        return hashlib.sha256(repr(described).encode()).hexdigest()[:16]

    def parse(self, text: str) -> Parse:
        """Raises `GrammarError`, with the reason, for a sentence that gets no meaning."""
        return self.readings(text, 1)[0]

    def readings(self, text: str, count: int) -> list[Parse]:
        """The best `count` readings that differ in meaning, or as many as there are."""
        check_count(count)
        text = fold_sentence(text)
        self.admit(text)
        _ = self.analysis_version  # a missing pipeline is reported with its remedy
        return self.interpretations(text, self.language.analyse([text])[0], count)

    def conventional(self, meaning: dts.Term) -> dts.Term:
        """The type to write as a formula, in this parser's conventions."""
        vocabulary = self.lexicon.vocabulary
        if "ccg2lambda" not in self.conventions:
            meaning = mark_definites(meaning, vocabulary)
        return conventional(meaning, vocabulary, self.conventions)

    def pose(
        self, premises: Sequence[dts.Term], hypothesis: dts.Term, texts: Sequence[str] = ()
    ) -> TypedProblem:
        """A problem's meanings as inference should take them, with the axioms that they need."""
        return pose(premises, hypothesis, self.lexicon.vocabulary, self.conventions, texts)

    def admit(self, text: str) -> None:
        if not text.strip():
            raise GrammarError("no words: the line is empty")
        if len(text) > self.language.max_characters:
            raise GrammarError(f"too large: over {self.language.max_characters} characters")
        if not self.language.script.search(text):
            raise GrammarError(f"no words: not written in the script of '{self.lang}'")

    def interpretations(
        self, text: str, tokens: Sequence[Token], count: int = 1, margin: float = inf
    ) -> list[Parse]:
        """The readings of an analysed sentence, up to a number and to a cost over the best."""
        language, lexicon = self.language, self.lexicon
        lattice = language.lattice(tokens, lexicon)
        found = best_readings(
            text, lattice, lexicon, language.rules_for, language.goals, count, margin
        )
        return [Parse(text, *each) for each in found]


def check_count(readings: int) -> None:
    if not 1 <= readings <= MAX_READINGS:
        raise InputError(f"the number of readings must be from 1 to {MAX_READINGS}")


def _digest(*paths: Path) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
