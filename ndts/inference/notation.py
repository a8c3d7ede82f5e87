"""Whether a text is a sentence, a formula or a type, and in which language."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from ndts.dts import Term, check, read
from ndts.logic.reader import read_formula
from ndts.logic.to_dts import to_dts
from ndts.script import JAPANESE, main_language

Notation = Literal["text", "fol", "dts"]

_ONLY_IN_TYPES = re.compile(r"[×✕](?!\s*\d)|\(\s*\w+\s*:\s*(entity|event|type|\()|π[12]\(|@\(")
_ONLY_IN_FORMULAS = re.compile(
    r"[∀∃∄∧∨⋀⋁↔⟷⟺⇔⊕⊻]|\b(exists|all|forall)( [A-Za-z]\d*,?)+\s*\.(?!\s*$)|\bforall\b|<[-=]+>"
    r"|\\(forall|exists|neg|lnot|land|lor|wedge|vee|to|rightarrow)\b"
)
_IN_EITHER = re.compile(r"\w\(|[&|=+¬→⇒⟶⟹⊃≠≡⊤⊥]|->|^[-~∼〜–—−! ]++[\w(]")
# The reader of types would take these for parts of names.
_FORMULA_SIGN = re.compile(r"[~∼～&＆|｜^!⇒⟶⟹⊃≠≡（￢]|[-=]>|(?<!\w)([-–—−－]|〜(?=[A-Za-z(]))")
_PREDICATION = re.compile(r"(?<!\w)\w++\(\s*+[^\s(),]*+(\s*+,\s*+[^\s(),]*+)*\s*+(\)|$)")
_CONNECTED = re.compile(r"(\)\s*(->|=>|[&|→⇒⟶⟹])|->|=>|^[-~–−])[\s(~¬-]*+\w++\(")
_WORD = re.compile(r"\b(?!(?i:and|or|not|xor|implies|iff|all|exists|[a-z]\d*)\b)[^\W\d]")
# Japanese has no spaces, so a sentence with a sign or an aside would read as a few long names.
_JAPANESE_SENTENCE = re.compile(
    r"(?=.*[ぁ-ゖ])[^\s()（）¬￢→⇒]*$|[^¬￢]*。$"
    r"|[^(（¬￢~～-]*[^\Wぁ-ゖ]([はを]|が(?![らりるれろっす]))[^(（]+（"
)
_MAX_NESTING = 3
_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)


def guess_notations(texts: Sequence[str]) -> list[Notation]:
    """A text is a sentence unless it has the marks of a notation, or has operators and reads.

    One that has the shape of a formula is a formula, though it may be an ill-formed one.
    """
    has_type = any(map(_ONLY_IN_TYPES.search, texts))
    found = [_guess_notation(text, has_type) for text in texts]
    if set(found) == {"text"}:
        return found
    # Beside a formula or a type, a lone name is a proposition.
    return ["fol" if _NAME.fullmatch(t) else guess for t, guess in zip(texts, found, strict=True)]


def _guess_notation(text: str, beside_a_type: bool) -> Notation:
    narrow = unicodedata.normalize("NFKC", text).strip()
    if _ONLY_IN_TYPES.search(text):
        return "dts"
    if _ONLY_IN_FORMULAS.search(narrow):
        return "fol"
    if not _IN_EITHER.search(narrow):
        return "text"
    if _JAPANESE_SENTENCE.match(text.strip()) and not _CONNECTED.search(narrow):
        return "text"
    order: tuple[Notation, ...] = ("fol", "dts")
    if _FORMULA_SIGN.search(text):
        order = ("fol",)
    elif beside_a_type or re.search("[→+]", text):
        order = ("dts", "fol")
    for notation in order:
        if not isinstance(read_formal(text, notation), str):
            return notation
    if not _is_shaped_like_a_formula(narrow):
        return "text"
    return order[0] if beside_a_type else "fol"


def _is_shaped_like_a_formula(text: str) -> bool:
    """It has connected predications, or predications and no words between them."""
    if "¬" in text or _CONNECTED.search(text):
        return True
    rest, has_predication = text, False
    for _ in range(_MAX_NESTING):
        rest, count = _PREDICATION.subn("0 ", rest)
        has_predication |= count > 0
    return has_predication and not _WORD.search(rest)


def guess_language(texts: Iterable[str]) -> str:
    """That of most of the sentences, or else of the names in the formulas and types.

    >>> guess_language(["Kim reads 漫画."]), guess_language(["Kim は The Art of War を読む"])
    ('en', 'ja')
    """
    texts = list(texts)
    narrow = [unicodedata.normalize("NFKC", text).strip() for text in texts]
    if not any(map(JAPANESE.search, narrow)):
        return "en"
    sentences = [
        each
        for each, text in zip(narrow, texts, strict=True)
        if each and _guess_notation(text, False) == "text"
    ]
    return main_language(sentences)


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
