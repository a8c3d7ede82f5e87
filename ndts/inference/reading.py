"""Premises and hypotheses as types, from sentences, formulas or types."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from ndts.dts import Term, check, read
from ndts.grammar import Parser, parse_corpus
from ndts.grammar.errors import GrammarError
from ndts.grammar.parser import LANGUAGES, composed
from ndts.inference.words import in_words
from ndts.logic.reader import read_formula
from ndts.logic.to_dts import to_dts

Notation = Literal["text", "fol", "dts"]
# A trained parser's `predict`: for each sentence an item with a formula as `result`, or an `error`.
NeuralParser = Callable[[Sequence[str]], Sequence[dict[str, Any]]]

_ONLY_IN_TYPES = re.compile(r"[×✕](?!\s*\d)|\(\s*\w+\s*:\s*(entity|event|type|\()|π[12]\(|@\(")
_ONLY_IN_FORMULAS = re.compile(r"[∀∃∧∨↔]|\b(exists|all|forall)( [a-z]\d*)+\s*\.")
_IN_EITHER = re.compile(r"\w\(|[&|=+¬→⊤⊥]|->|^-")
_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)


def guess_notations(texts: Sequence[str]) -> list[Notation]:
    """A text is a sentence unless it has the marks of a notation, or has operators and reads."""
    has_type = any(map(_ONLY_IN_TYPES.search, texts))
    found = [_guess_notation(text, has_type) for text in texts]
    if set(found) == {"text"}:
        return found
    # Beside a formula or a type, a lone name is a proposition.
    return ["fol" if _NAME.fullmatch(t) else guess for t, guess in zip(texts, found, strict=True)]


def _guess_notation(text: str, beside_a_type: bool) -> Notation:
    if _ONLY_IN_TYPES.search(text):
        return "dts"
    if _ONLY_IN_FORMULAS.search(text):
        return "fol"
    # The two notations group arrows differently, and each has its own arrow.
    is_type_first = beside_a_type or re.search("[→+]", text)
    order: tuple[Notation, ...] = ("dts", "fol") if is_type_first else ("fol", "dts")
    for notation in order if _IN_EITHER.search(text) else ():
        if not isinstance(_formal(text, notation), str):
            return notation
    return "text"


def guess_language(texts: Iterable[str]) -> str:
    return "ja" if any(map(LANGUAGES["ja"].script.search, texts)) else "en"


class Typed(NamedTuple):
    """A problem whose constants are words."""

    premises: Sequence[Term]
    hypothesis: Term
    postulates: Sequence[Term] = ()  # the grammar's
    paraphrases: Sequence[Term] = ()  # what holds on one reading of its sentences only
    may_corefer: bool = False  # whether its sentences leave open that they are about one scene


@dataclass
class Reader:
    """Without a `notation`, that of each input is guessed."""

    lang: str
    lexicon: str | None = None
    parser: NeuralParser | None = None
    notation: Notation | None = None

    def read(self, problems: Sequence[Sequence[str]]) -> Iterator[Typed | str]:
        """For each row of premises and a hypothesis its types, or else why it has none."""
        problems = [[composed(text) for text in texts] for texts in problems]
        notations = [
            [self.notation] * len(texts) if self.notation else guess_notations(texts)
            for texts in problems
        ]
        inputs = [list(zip(*row, strict=True)) for row in zip(problems, notations, strict=True)]
        sentences = list(dict.fromkeys(text for row in inputs for text, n in row if n == "text"))
        parsed = dict(zip(sentences, self._parse(sentences), strict=True)) if sentences else {}
        for row in inputs:
            meanings = [parsed[text] if n == "text" else _formal(text, n) for text, n in row]
            try:
                yield self._typed(row, meanings)
            except GrammarError as error:
                yield f"problem: {error}"

    def version(self, problems: Sequence[Sequence[str]]) -> object:
        """A JSON value that changes whenever the problems would be read differently."""
        sentences = [t for texts in problems for t in texts if _guess_notation(t, False) == "text"]
        if not sentences:
            return None
        if self.parser:
            return [item.get("result") for item in self.parser(list(dict.fromkeys(sentences)))]
        return self._grammar.version

    def _typed(self, row: list[tuple[str, Notation]], meanings: list[Term | str]) -> Typed | str:
        types = []
        for number, meaning in enumerate(meanings, 1):
            if isinstance(meaning, str):
                return f"{'hypothesis' if number == len(row) else f'premise {number}'}: {meaning}"
            types.append(meaning)
        from_grammar = [notation == "text" and not self.parser for _, notation in row]
        if not all(from_grammar):
            *premises, hypothesis = [
                _in_words(self._grammar.pose([], type_).hypothesis, True)
                if own
                else _in_words(type_)
                for type_, own in zip(types, from_grammar, strict=True)
            ]
            return Typed(premises, hypothesis)
        posed = self._grammar.pose(types[:-1], types[-1], [text for text, _ in row])
        return Typed(
            [_in_words(premise, True) for premise in posed.premises],
            _in_words(posed.hypothesis, True),
            [_in_words(axiom, True) for axiom in posed.axioms.values()],
            [_in_words(axiom, True) for axiom in posed.paraphrases.values()],
            posed.may_corefer,
        )

    @cached_property
    def _grammar(self) -> Parser:
        return Parser(self.lang, self.lexicon)

    def _parse(self, sentences: list[str]) -> list[Term | str]:
        if self.parser:
            items = self.parser(sentences)
            return [item.get("error") or _formal(item["result"], "fol") for item in items]
        meanings = parse_corpus(sentences, self.lang, self.lexicon)
        return [read(each.type) if each.type else str(each.error) for each in meanings]


_in_words = lru_cache(maxsize=20_000)(in_words)


@lru_cache(maxsize=20_000)
def _formal(text: str, notation: Notation) -> Term | str:
    try:
        if notation == "fol":
            # With one sort, a variable's name makes no difference, as in first-order logic.
            return to_dts(read_formula(text), events=False, functions_first=True)
        check(type_ := read(text))
    except ValueError as error:
        return str(error)
    return type_
