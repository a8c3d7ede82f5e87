"""Read the text notation of the lightblue parser.

It is ours with three differences: `T` is ⊤, `(A)` is the Σ of `A` and ⊤, and brackets never group.
So a `+` after a binder or a ¬ may have two readings, and `[A]` is there to choose one.
"""

import re
from typing import ClassVar

from ndts.dts.reader import NotationError, Reader
from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    KIND,
    TOP,
    TYPE,
    Pi,
    Sigma,
    Sum,
    Term,
    free_indices,
    negation,
)

_NAME = r"[^\s()\[\],:.=+@¬×✕→λ⊥]+"
_UNSUPPORTED = ("natrec", "idpeel", "unpack")
# What lightblue writes in the place of a term for which its printer has no rule.
UNPRINTED = "Error: The definition of"


def read_lightblue(text: str) -> Term:
    """Read one semantic representation as lightblue prints it."""
    if (start := text.find(UNPRINTED)) >= 0:
        raise NotationError(f"column {start + 1}: lightblue could not print a part of this meaning")
    return _LightblueReader(text).whole()


class _LightblueReader(Reader):
    # A name may hold a full stop, as in 3.5, unless it is the variable of a λ.
    name_pattern: ClassVar = re.compile(rf"{_NAME}(?:\.{_NAME})*")
    token_pattern: ClassVar = re.compile(rf"(?<=λ){_NAME}|{name_pattern.pattern}|\S")
    primitives: ClassVar[dict[str, Term]] = {
        "entity": ENTITY,
        "type": TYPE,
        "kind": KIND,
        "T": TOP,
        "⊥": BOTTOM,
    }
    eliminators: ClassVar[dict[str, type]] = {}
    has_numerals: ClassVar = False

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.grouped: set[int] = set()  # the terms that stood in square brackets

    def operand(self) -> Term:
        if not self.accept("¬"):
            return super().operand()
        with self.nested():
            negated = self.equality()
        if self.peek() == "+":
            raise self.error("¬A + B has two readings; write [¬A] + B or ¬[A + B]")
        return negation(negated)

    def quantified(self) -> Term:
        start = self.position
        term = super().quantified()
        assert isinstance(term, Pi | Sigma)
        last = term.body
        while isinstance(last, Sum) and id(last) not in self.grouped:
            last = last.right
        if last is not term.body and 0 not in free_indices(last):
            self.position = start
            raise self.error("(x:A)✕B + C has two readings; write [(x:A)✕B] + C or (x:A)✕[B + C]")
        return term

    def atom(self) -> Term:
        if self.accept("["):
            term = self.term()
            self.expect("]")
            self.grouped.add(id(term))
            return term
        if self.peek() in _UNSUPPORTED:
            raise self.error(f"{self.peek()} belongs to proofs, and only meanings are read")
        return super().atom()

    def group(self, term: Term) -> Term:
        return Sigma(term, TOP)
