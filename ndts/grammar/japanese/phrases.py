"""A phrase (bunsetsu): a content word and the function words after it."""

from dataclasses import dataclass, field

from ndts.grammar.analysis import Token
from ndts.grammar.japanese.old_lexicon import Lexicon

_NOMINAL_KINDS = ("noun", "name", "pronoun", "numeral", "indeterminate")
_DETERMINER_KINDS = ("every", "definite", "any", "some", "count", "noun modifier")
_NOUN_LINKS = ("genitive", "adnominal", "apposition", "and", "or")


def is_agent_noun(name: str, lexicon: Lexicon) -> bool:
    endings = lexicon.classes["agent ending"]
    has_ending = any(name[start:] in endings for start in range(len(name)))
    return has_ending and name not in lexicon.classes["not an agent"]


@dataclass(slots=True)
class Word:
    """A leaf to be. Its text takes in the inflection and punctuation that add no meaning."""

    kind: str
    name: str = ""
    text: str = ""


@dataclass(slots=True, eq=False)
class Phrase:
    """In the order of the text: `compound`, `stem`, `focus`, `suffixes`, `link`.

    The link says how the phrase joins its head. Besides the lexicon's kinds it may be `bare` (no
    particle), `plain` (a predicate's final or attributive form) or `manner` (an adverbial form).
    """

    stem: Word
    head_token: Token
    compound: list[Word] = field(default_factory=list)
    focus: list[Word] = field(default_factory=list)
    suffixes: list[Word] = field(default_factory=list)
    link: Word = field(default_factory=lambda: Word("bare"))
    tokens: range = range(0)
    floating: range = range(0)  # the tokens of a quantifier after its particle
    is_predicate: bool = False
    is_past: bool = False
    marker: str = ""  # は, も or か, which may follow a case particle or hide one
    has_comma: bool = False
    ends_sentence: bool = False
    open_brackets: int = 0  # at its end
    head: "Phrase | None" = None
    dependents: list["Phrase"] = field(default_factory=list)

    @property
    def is_nominal(self) -> bool:
        return self.stem.kind in _NOMINAL_KINDS

    @property
    def is_adnominal(self) -> bool:
        if self.is_predicate:
            return self.head is not None and self.link.kind in ("plain", "content")
        return self.link.kind in _NOUN_LINKS or self.stem.kind in _DETERMINER_KINDS

    @property
    def is_conjunct(self) -> bool:
        return self.link.kind in ("and", "or")

    @property
    def is_subject(self) -> bool:
        return self.has_case("が") or self.link.kind in ("topic", "also")

    @property
    def has_subject(self) -> bool:
        return any(dependent.is_subject for dependent in self.dependents)

    @property
    def has_object(self) -> bool:
        return any(dependent.has_case("を") for dependent in self.dependents)

    @property
    def is_tough(self) -> bool:
        """読みやすい and 読める tell of the thing that is read."""
        return any(word.name in ("〜やすい", "〜にくい", "〜できる") for word in self.suffixes)

    @property
    def is_ongoing(self) -> bool:
        return "てい" in str(self)

    def has_case(self, case: str) -> bool:
        return self.link.name == case and self.link.kind == "case"

    def has(self, *kinds: str) -> bool:
        return any(word.kind in kinds for word in (*self.focus, *self.suffixes))

    def is_agent(self, lexicon: Lexicon) -> bool:
        """Whether it names a person, an animal or an organisation."""
        stem = self.stem
        if stem.kind == "pronoun":
            return not stem.name.startswith(("それ", "これ", "あれ", "そこ", "ここ"))
        if stem.kind == "name":
            return "地名" not in self.head_token.tag
        return is_agent_noun(stem.name, lexicon) and not self.head_token.tag.endswith("サ変可能")

    def words(self) -> list[Word]:
        return [*self.compound, self.stem, *self.focus, *self.suffixes, self.link]

    def __str__(self) -> str:
        return "".join(word.text for word in self.words())
