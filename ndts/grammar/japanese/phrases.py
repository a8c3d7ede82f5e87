"""A phrase (bunsetsu): a content word and the function words after it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ndts.grammar.analysis import Token

NOMINAL_KINDS = ("noun", "name", "pronoun", "numeral", "indeterminate")
MARKERS = ("topic", "also")
SUBJECT_LINKS = ("subject", *MARKERS)
COORDINATING = ("and", "without", "and-then", "but", "or")
ADNOMINAL = ("relative", "superlative", "content")
MOODS = ("modal", "attitude", "question")
CONDITIONS = ("conditional", "even-if", "only-if", "supposition", "opaque-link")
OPERATOR_MARK = "〜"  # starts the name of whatever takes a clause
QUOTED = "＃引用"  # over a sentence for which nobody is named to vouch
LIGHT_VERB = "する"  # ends the name of a verbal noun that is used as a verb
OF_CLAUSES = "＃命題"  # ends the name of a link between clauses that also links events
OF_A_NOUN = "＃名"  # ends the name of an operator where it follows a noun
PERSON = "人"  # the noun of `everyone` and `three of them`


@dataclass(slots=True, eq=False)
class Word:
    """A leaf to be. Its text takes in the inflection and punctuation that add no meaning.

    It has the readings of its template, of that template's variants, and of its `rivals`.
    """

    template: str
    name: str = ""
    text: str = ""
    expression: str = ""  # what the lexicon lists it as; empty for an open-class word
    cost: float = 0.0
    feature: str = ""  # of its result
    rules: list[tuple[str, str]] = field(default_factory=list)
    rivals: list["Word"] = field(default_factory=list)
    has_variants: bool = True

    def become(self, template: str, name: str | None = None) -> None:
        self.template, self.name = template, self.name if name is None else name
        self.rivals = []


def silent(template: str, name: str = "", cost: float = 0.0) -> Word:
    """A function word that nothing spells."""
    return Word(template, name, "", template, cost)


@dataclass(slots=True, eq=False)
class Phrase:
    """In the order of the text: `stem`, `particles`, `suffixes`, `link`.

    The suffixes of a noun start with its copula. The link joins the phrase to its head; the last
    phrase has none, and nor have adverbs and determiners.
    """

    kind: str  # nominal, or verb, adjective, adverb, modifier
    stem: Word
    token: Token  # the stem's last
    particles: list[Word] = field(default_factory=list)
    suffixes: list[Word] = field(default_factory=list)
    link: Word | None = None
    # What it costs to take the link as a copula and `and` instead.
    copula_cost: float | None = None
    tokens: range = range(0)
    index: int = 0

    is_agent: bool = False  # a person, an animal or an organisation
    is_time: bool = False
    is_rank: bool = False
    classifier: str = ""
    measure: str = ""  # its number, with any bound
    marker: str = ""  # topic or also, even after a case; or `some`
    is_bare: bool = False
    is_modified: bool = False
    is_determined: bool = False  # by a universal
    is_past: bool = False
    is_ongoing: bool = False
    voice: str = ""  # passive, causative or made to
    has_comma: bool = False
    ends_sentence: bool = False
    needs_negation: bool = False  # it must stand inside one
    cancels_negation: bool = False

    sentence: int = 0
    quotation: int = 0  # the brackets that its stem is in
    outside: int = 0  # those that its link is in
    head: "Phrase | None" = None  # as GiNZA has it

    @property
    def name(self) -> str:
        return self.stem.name

    @property
    def linked_by(self) -> str:
        return self.link.template if self.link else ""

    @property
    def is_nominal(self) -> bool:
        return self.kind in NOMINAL_KINDS

    @property
    def is_predicate(self) -> bool:
        return self.kind in ("verb", "adjective") or bool(self.suffixes)

    @property
    def is_negative(self) -> bool:
        return self.has("negation")

    @property
    def is_open(self) -> bool:
        """Whether its clause is only wished, supposed or reported."""
        return self.has(*MOODS) or self.linked_by in (
            "quotation",
            "purpose",
            "complement",
            *CONDITIONS,
        )

    def has(self, *templates: str) -> bool:
        return any(word.template in templates for word in (*self.particles, *self.suffixes))

    def words(self) -> list[Word]:
        return [self.stem, *self.particles, *self.suffixes, *([self.link] if self.link else [])]

    def ancestors(self) -> Iterator["Phrase"]:
        phrase = self.head
        while phrase:
            yield phrase
            phrase = phrase.head

    def governor(self) -> "Phrase | None":
        """The predicate that it most likely belongs to."""
        return next((each for each in self.ancestors() if each.is_predicate), None)

    def absorb(self, word: Word) -> None:
        """Take a word's meaning away, and keep its text."""
        words = self.words()
        words[words.index(word) - 1].text += word.text
        if word is self.link:
            self.link = None
        else:
            (self.particles if word in self.particles else self.suffixes).remove(word)

    def __str__(self) -> str:
        return "".join(word.text for word in self.words())
