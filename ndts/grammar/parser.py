"""From a sentence's tokens to its derivation and checked meaning."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from ndts import dts
from ndts.display import draw
from ndts.errors import InputError
from ndts.grammar import english, japanese
from ndts.grammar.analysis import Token, analyse
from ndts.grammar.compose import compose
from ndts.grammar.conventions import conventional
from ndts.grammar.derivation import Derivation
from ndts.grammar.english import tagging
from ndts.grammar.english.construal import construe as construe_english
from ndts.grammar.errors import GrammarError
from ndts.grammar.faithful import check_faithful
from ndts.grammar.japanese.construal import construe as construe_japanese
from ndts.grammar.lexicon import Lexicon
from ndts.grammar.posing import Posed, with_relevant_axioms


class Language(NamedTuple):
    """All that one language adds to the front end."""

    analyse: Callable[[Sequence[str]], list[list[Token]]]
    packages: tuple[str, ...]  # the distributions that decide its analyses
    installation: str
    script: re.Pattern[str]
    max_characters: int
    folder: Path  # of the adapter and its lexicon
    derive: Callable[[Sequence[Token], Lexicon], Iterator[tuple[Derivation, list[Token]]]]
    construe: Callable[[Posed, Lexicon], Posed]


LANGUAGES = {
    "ja": Language(
        partial(analyse, pipeline="ja_ginza"),
        ("ja-ginza", "spacy", "sudachipy", "sudachidict-core"),
        "python -m pip install ginza ja-ginza",
        re.compile("[\u3040-\u30ff\u4e00-\u9fff\uff66-\uff9f]"),
        400,
        Path(japanese.__file__).parent,
        japanese.derive,
        construe_japanese,
    ),
    "en": Language(
        tagging.analyse,
        (tagging.PIPELINE, "spacy"),
        f"python -m spacy download {tagging.PIPELINE}",
        re.compile("^[^\u3040-\u9fff]*[A-Za-z][^\u3040-\u9fff]*$"),
        600,
        Path(english.__file__).parent,
        english.derive,
        construe_english,
    ),
}


class Parse(NamedTuple):
    text: str
    derivation: Derivation
    type: dts.Term

    def _repr_html_(self) -> str:
        return draw("derivations:parse_fragment", self)


class Parser:
    """The grammar of a language, with the shipped lexicon or the user's own."""

    def __init__(self, lang: str = "ja", lexicon: str | Path | None = None) -> None:
        if lang not in LANGUAGES:
            raise InputError(f"no grammar for '{lang}'; there is one for {', '.join(LANGUAGES)}")
        self.lang, self.language = lang, LANGUAGES[lang]
        self.lexicon_path = Path(lexicon or self.language.folder / "lexicon.yaml").absolute()
        try:
            self._lexicon_digest = hashlib.sha256(self.lexicon_path.read_bytes()).hexdigest()
        except OSError as error:
            raise InputError(f"{lexicon}: {error.strerror}") from error

    @property
    def lexicon(self) -> Lexicon:
        return _load_lexicon(self.lexicon_path, self._lexicon_digest)

    @cached_property
    def analysis_version(self) -> str:
        """Raises `InputError`, saying how to get it, if the language's pipeline is missing."""
        try:
            versions = [f"{name}={metadata.version(name)}" for name in self.language.packages]
        except metadata.PackageNotFoundError as error:
            advice = f"run: {self.language.installation}"
            raise InputError(f"'{self.lang}' needs {error.name}; {advice}") from error
        return " ".join(versions)

    @property
    def version(self) -> str:
        """A hash of everything that decides a meaning: analyser, lexicon and our own code."""
        code = _code_digest(self.language.folder)
        described = f"{self.analysis_version} {self._lexicon_digest} {code}"
        return hashlib.sha256(described.encode()).hexdigest()[:16]

    def parse(self, text: str) -> Parse:
        """Raises `GrammarError`, with the reason, for a sentence that gets no meaning."""
        text = composed(text)
        self.admit(text)
        _ = self.analysis_version  # a missing pipeline is reported with its remedy
        return self.interpret(text, self.language.analyse([text])[0])

    def conventional(self, meaning: dts.Term) -> dts.Term:
        """The type to write as a formula: for English, in the conventions of ccg2lambda."""
        return conventional(meaning, self.lexicon)

    def pose(
        self, premises: Sequence[dts.Term], hypothesis: dts.Term, texts: Sequence[str] = ()
    ) -> Posed:
        """A problem's meanings as inference should take them, with the axioms that they need.

        Only with the sentences themselves, `texts`, can they be taken to be about the same things.
        """
        problem = Posed(tuple(premises), hypothesis, texts=tuple(texts))
        return with_relevant_axioms(self.language.construe(problem, self.lexicon), self.lexicon)

    def admit(self, text: str) -> None:
        if not text.strip():
            raise GrammarError("no words: the line is empty")
        if len(text) > self.language.max_characters:
            raise GrammarError(f"too large: over {self.language.max_characters} characters")
        if not self.language.script.search(text):
            raise GrammarError(f"no words: not written in the script of '{self.lang}'")

    def interpret(self, text: str, tokens: Sequence[Token]) -> Parse:
        """The first of the adapter's derivations whose meaning is faithful."""
        for derivation, content_words in self.language.derive(tokens, self.lexicon):
            try:
                meaning = compose(derivation)
                check_faithful(meaning, derivation, text, content_words)
            except GrammarError as error:
                failure = error
            else:
                return Parse(text, derivation, meaning)
        raise failure


def composed(text: str) -> str:
    """が as one character, where macOS may have saved か and a combining mark."""
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=4)
def _load_lexicon(path: Path, digest: str) -> Lexicon:
    """The digest is an argument so that an edited file is read again."""
    return Lexicon(path)


@cache
def _code_digest(adapter: Path) -> str:
    digest = hashlib.sha256()
    for folder in (Path(dts.__file__).parent, Path(__file__).parent, adapter):
        for source in sorted([*folder.glob("*.py"), *folder.glob("comparison.yaml")]):
            digest.update(source.read_bytes())
    return digest.hexdigest()
