"""Read the notation that `ndts.dts.printer` writes."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from itertools import islice
from typing import ClassVar

from ndts.dts.printer import ELIMINATORS, NAME, NUMERAL
from ndts.dts.terms import (
    ENTITY,
    UNIT,
    App,
    AtMost,
    Const,
    Eq,
    Inj,
    Lam,
    Less,
    Numeral,
    Pair,
    Pi,
    Plus,
    Primitive,
    Proj,
    Sigma,
    Sum,
    Term,
    Times,
    Underspecified,
    Var,
    negation,
    predicate,
)

MAX_LENGTH = 100_000
# A proof grows in a row of definitions, each of which is allowed this many more characters.
MAX_DEFINITIONS, _LENGTH_OF_DEFINITION = 20_000, 500
MAX_DEPTH = 400

_INDEXED: dict[str, Callable[[Term], Term]] = {
    "π1": lambda pair: Proj(1, pair),
    "π2": lambda pair: Proj(2, pair),
    "ι1": lambda value: Inj(1, value),
    "ι2": lambda value: Inj(2, value),
}
_VARIABLE = re.compile(r"[a-z][0-9]+")
_NUMERAL = re.compile(NUMERAL)
END = ""


class NotationError(ValueError):
    """Text is not a term. The message starts with the column."""


def read(text: str, free_names: Sequence[str] = ()) -> Term:
    """Read a term that may use the variables `free_names`, innermost first.

    >>> read("(x:entity) → x = x") == Pi(ENTITY, Eq(ENTITY, Var(0), Var(0)))
    True
    """
    return Reader(text, free_names).whole()


class Reader:
    """Recursive descent. From loosest to tightest: binders and →, ×, +, = ≤ and <, ⊕, ⊗, ¬ and @.

    The signs of arithmetic are also parts of names, so they need spaces around them.
    """

    name_pattern: ClassVar = re.compile(NAME)
    token_pattern: ClassVar = re.compile(rf'"(?:[^"\\]|\\.)*"|{NUMERAL}|{NAME}|\S')
    primitives: ClassVar[dict[str, Term]] = {primitive.value: primitive for primitive in Primitive}
    eliminators: ClassVar = ELIMINATORS
    has_numerals: ClassVar = True
    formers: ClassVar[dict[str, type[Pi] | type[Sigma]]] = {"→": Pi, "×": Sigma, "✕": Sigma}

    def __init__(self, text: str, free_names: Sequence[str] = ()) -> None:
        limit = MAX_LENGTH + _LENGTH_OF_DEFINITION * min(text.count("let "), MAX_DEFINITIONS)
        if len(text) > limit:
            raise NotationError(f"column {limit}: longer than {limit:,} characters")
        self.text = text
        self.tokens: list[str] = self.token_pattern.findall(text) + [END] * 3
        self.position = 0
        self.depth = 0
        self.scope = list(free_names)
        # Only these can be variables, which spares the constants a look through a long scope.
        before = zip(["", *self.tokens], self.tokens, self.tokens[1:], strict=False)
        self.bound = {
            *free_names,
            *[n for one, n, next_ in before if next_ in ":." or one == "let"],
        }

    def whole(self) -> Term:
        term = self.term()
        self.expect(END)
        return term

    def term(self) -> Term:
        self.deepen(1)
        # Most terms are one name, as an argument or a sort.
        is_name = self.tokens[self.position + 1] in (",", ")") and self.peek().isalnum()
        left = self.atom() if is_name else self.product()
        if self.tokens[self.position] == "→":
            self.position += 1
            left = Pi(left, self.under("", self.term))
        self.depth -= 1
        return left

    def product(self) -> Term:
        left = self.sum()
        if self.tokens[self.position] not in ("×", "✕"):
            return left
        self.position += 1
        self.deepen(1)
        right = self.under("", self.product)
        self.depth -= 1
        return Sigma(left, right)

    def sum(self) -> Term:
        left = self.equality()
        if self.tokens[self.position] != "+":
            return left
        self.position += 1
        with self.nested():
            return Sum(left, self.sum())

    def equality(self) -> Term:
        left = self.operand()
        if self.tokens[self.position] not in ("=", "⊕", "⊗", "≤", "<"):
            return left
        if self.peek() != "=":
            left = self.arithmetic(left)
            if self.peek() in ("≤", "<"):
                return (AtMost if self.take() == "≤" else Less)(
                    left, self.arithmetic(self.operand())
                )
        if not self.accept("="):
            return left
        type_: Term = ENTITY
        if self.accept("["):
            type_ = self.term()
            self.expect("]")
        return Eq(type_, left, self.operand())

    def arithmetic(self, first: Term) -> Term:
        left = self.multiple(first)
        if not self.accept("⊕"):
            return left
        with self.nested():
            return Plus(left, self.arithmetic(self.operand()))

    def multiple(self, first: Term) -> Term:
        if not self.accept("⊗"):
            return first
        with self.nested():
            return Times(first, self.multiple(self.operand()))

    def operand(self) -> Term:
        if (token := self.tokens[self.position]) in ("¬", "@"):
            former = negation if self.take() == "¬" else Underspecified
            with self.nested():
                return former(self.operand())
        if token == "λ":
            self.position += 1
            name = self.name()
            self.expect(".")
            return Lam(self.under(name, self.term), name)
        if token == "let" and self.at_definition():
            return self.definitions()
        if token == "(" and self.peek(2) == ":":
            return self.quantified()
        term = self.atom()
        outer_depth = self.depth
        while self.tokens[self.position] == "(":
            arguments = self.arguments()
            self.deepen(len(arguments))
            term = predicate(term, *arguments)
        self.depth = outer_depth
        return term

    def at_definition(self) -> bool:
        """`let` and `in` are no keywords, as a name never follows a term elsewhere."""
        is_named = self.peek() == "let" and self.name_pattern.fullmatch(self.peek(1))
        return bool(is_named) and self.peek(2) == "="

    def definitions(self) -> Term:
        values = []
        while self.at_definition():
            name, self.position = self.peek(1), self.position + 3
            values.append((name, self.term()))
            self.expect("in")
            self.scope.insert(0, name)
        term = self.term()
        del self.scope[: len(values)]
        for name, value in reversed(values):
            term = App(Lam(term, name), value)
        return term

    def quantified(self) -> Term:
        self.expect("(")
        name = self.name()
        self.expect(":")
        domain = self.term()
        self.expect(")")
        if self.peek() not in self.formers:
            raise self.unexpected("→ or ×")
        return self.formers[self.take()](domain, self.under(name, self.term), name)

    def atom(self) -> Term:
        token = self.tokens[self.position]
        if token == "(":
            if self.peek(1) == ")":
                self.position += 2
                return UNIT
            return self.bracketed()
        if token in self.bound and token in self.scope and token != END:
            return Var(self.scope.index(self.take()))
        if token in self.primitives:
            return self.primitives[self.take()]
        if token in _INDEXED:
            return _INDEXED[self.take()](*self.arguments(1))
        if token in self.eliminators:
            former = self.eliminators[self.take()]
            term: Term = former(*self.arguments(len(former.__match_args__)))  # type: ignore[attr-defined]
            return term
        return self.constant()

    def constant(self) -> Term:
        token = self.peek()
        if _VARIABLE.fullmatch(token):
            raise self.error(f"the variable {token} is not bound")
        if self.has_numerals and _NUMERAL.fullmatch(token):
            try:
                value = Fraction(token[1:])
            except (ValueError, ZeroDivisionError) as error:
                raise self.error("a numeral divides by zero, or has too many digits") from error
            self.take()
            return Numeral(value.numerator if value.denominator == 1 else value)
        if token.startswith('"') and not self.name_pattern.fullmatch(token):
            try:
                name = json.loads(token)
            except json.JSONDecodeError as error:
                raise self.error("a quoted name is not closed, or has a bad escape") from error
            self.take()
            return Const(name)
        return Const(self.name("a term"))

    def bracketed(self) -> Term:
        self.expect("(")
        first = self.term()
        term = Pair(first, self.term()) if self.accept(",") else self.group(first)
        self.expect(")")
        return term

    def group(self, term: Term) -> Term:
        return term

    def arguments(self, count: int | None = None) -> list[Term]:
        self.expect("(")
        terms = [self.term()]
        while len(terms) != count and self.accept(","):
            terms.append(self.term())
        if count and len(terms) < count:
            raise self.unexpected(f"{count} arguments")
        self.expect(")")
        return terms

    def under(self, name: str, read_body: Callable[[], Term]) -> Term:
        self.scope.insert(0, name)
        body = read_body()
        del self.scope[0]
        return body

    @contextmanager
    def nested(self) -> Iterator[None]:
        self.deepen(1)
        yield
        self.depth -= 1

    def deepen(self, levels: int) -> None:
        self.depth += levels
        if self.depth > MAX_DEPTH:
            raise self.error(f"nested more than {MAX_DEPTH} deep")

    def name(self, wanted: str = "a name") -> str:
        if not self.name_pattern.fullmatch(self.peek()):
            raise self.unexpected(wanted)
        return self.take()

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.position + ahead]

    def take(self) -> str:
        self.position += 1
        return self.tokens[self.position - 1]

    def accept(self, token: str) -> bool:
        found = self.tokens[self.position] == token
        self.position += found
        return found

    def expect(self, token: str) -> None:
        if self.tokens[self.position] != token:
            raise self.unexpected(token or "the end")
        self.position += 1

    def unexpected(self, wanted: str) -> NotationError:
        return self.error(f"expected {wanted}, found {self.peek()[:40] or 'the end'}")

    def error(self, cause: str) -> NotationError:
        token = next(islice(self.token_pattern.finditer(self.text), self.position, None), None)
        return NotationError(f"column {(token.start() if token else len(self.text)) + 1}: {cause}")
