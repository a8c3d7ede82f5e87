"""Whether a text is a sentence, a formula or a type, and in which language."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from ndts.dts import Term, check, read
from ndts.grammar.parser import LANGUAGES
from ndts.logic.reader import read_formula
from ndts.logic.to_dts import to_dts

Notation = Literal["text", "fol", "dts"]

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
        if not isinstance(read_formal(text, notation), str):
            return notation
    return "text"


def guess_language(texts: Iterable[str]) -> str:
    return "ja" if any(map(LANGUAGES["ja"].script.search, texts)) else "en"


@lru_cache(maxsize=20_000)
def read_formal(text: str, notation: Notation) -> Term | str:
    try:
        if notation == "fol":
            # With one sort, a variable's name makes no difference, as in first-order logic.
            return to_dts(read_formula(text), events=False, functions_first=True)
        check(type_ := read(text))
    except ValueError as error:
        return str(error)
    return type_
