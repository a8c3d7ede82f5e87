"""Read NLTK's syntax, as ccg2lambda prints it, and formulas as logicians write them.

Precedence is NLTK's: `exists x.P(x) & Q(x)` binds only in `P`, and `->` groups to the left. `→`,
which NLTK lacks, groups to the right, as it does everywhere else.
"""

import json
from functools import cached_property, lru_cache
from itertools import pairwise

from ndts.logic.formula import (
    FALSE,
    MAX_DEPTH,
    MAX_LENGTH,
    TRUE,
    VARIABLE,
    All,
    And,
    Apply,
    Binary,
    Binder,
    Equal,
    Exists,
    Formula,
    FormulaError,
    Iff,
    Implies,
    Iota,
    Junction,
    Lambda,
    LimitError,
    Not,
    Or,
    apply,
    bind,
    join,
)
from ndts.logic.tokens import is_one_name, spans, tokenise

# From tightest to loosest. An operator continues a formula that is read at a looser level.
_LAMBDA, _NOT, _ARGUMENT, _EQUAL, _QUANTIFIER, _AND, _OR, _XOR, _IMPLIES, _IFF, _WHOLE = range(11)

_NEGATED = ("!=", "≠", "⊕")
_INFIXES: dict[str, tuple[int, type[Junction] | type[Binary]]] = {
    **dict.fromkeys(["=", "==", "!=", "≠"], (_EQUAL, Equal)),
    **dict.fromkeys(["&", "^", "and", "∧"], (_AND, And)),
    **dict.fromkeys(["|", "or", "∨"], (_OR, Or)),
    "⊕": (_XOR, Iff),
    **dict.fromkeys(["->", "=>", "implies", "→"], (_IMPLIES, Implies)),
    **dict.fromkeys(["<->", "<=>", "iff", "↔"], (_IFF, Iff)),
}
_BINDERS: dict[str, type[Binder]] = {
    **dict.fromkeys(["exists", "exist", "some", "∃"], Exists),
    **dict.fromkeys(["all", "forall", "∀"], All),
    **dict.fromkeys(["\\", "λ"], Lambda),
    "iota": Iota,
}
_NEGATIONS = {"-", "!", "not", "¬"}
_BRACKETS = {"(": ")", "[": "]"}
_TRUTH_SIGNS = {"⊤": TRUE, "⊥": FALSE}
_END = ""
_RESERVED = {*_INFIXES, *_BINDERS, *_NEGATIONS, *_TRUTH_SIGNS, *'()[],."', _END}
_PREFIXES = {*_BINDERS, *_NEGATIONS, *_TRUTH_SIGNS}


def read_formula(text: str) -> Formula:
    """Read one formula and repair nothing. A `FormulaError` starts with the column.

    >>> read_formula("∃x[dog(x)]") == read_formula("exists x.dog(x)")
    True
    """
    if len(text) > MAX_LENGTH:
        raise LimitError(f"column {MAX_LENGTH}: longer than {MAX_LENGTH:,} characters")
    reader = _Reader(text)
    formula = reader.formula(_WHOLE, 1)
    if reader.tokens[reader.position] != _END:
        raise reader.unexpected("the end")
    return formula


@lru_cache(2**14)
def is_plain_name(name: str, applied: bool = False) -> bool:
    """Whether the name can be written without quotes."""
    if name in _RESERVED or not is_one_name(name) or not name.isprintable():
        return False
    return not (applied and len(name) > 1 and _is_individual_variable(name))


def _is_individual_variable(name: str) -> bool:
    return name[0].islower() and VARIABLE.fullmatch(name) is not None


class _Reader:
    """Precedence climbing over a list of tokens. Columns are found only for an error."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = [*tokenise(text), _END, _END]
        self.position = 0
        self.scope: list[str] = []
        self.deepest = 0

    def formula(self, level: int, depth: int) -> Formula:
        tokens = self.tokens
        token = tokens[self.position]
        outer_deepest, self.deepest = self.deepest, depth
        if depth > MAX_DEPTH:
            raise self.too_deep()
        left: Formula
        if token not in _RESERVED:
            left = self.named(token, depth)
        elif token in _BRACKETS:
            self.position += 1
            left = self.formula(_WHOLE, depth + 1)
            self.close(_BRACKETS[token])
        else:
            left = self.prefixed(token, depth)
        while True:
            token = tokens[self.position]
            if token in _INFIXES and _INFIXES[token][0] < level:
                left = self.infixed(left, token, depth)
            elif token == "(" and level >= _ARGUMENT:
                if not isinstance(left, Apply | Lambda | str) or self.is_individual(left):
                    raise self.error("what stands before this bracket takes no arguments")
                left = apply(left, *self.arguments(depth))
            else:
                break
            # What was read so far has moved one level down, with no recursion to count it.
            self.deepest += 1
            if self.deepest > MAX_DEPTH:
                raise self.too_deep()
        if outer_deepest > self.deepest:
            self.deepest = outer_deepest
        return left

    def named(self, token: str, depth: int) -> Formula:
        following = self.tokens[self.position + 1]
        if following == "." and token[-1].isdigit() and self.is_decimal_point(self.position + 1):
            self.position += 2
            token += f".{self.tokens[self.position]}"
            following = self.tokens[self.position + 1]
        applied = following == "("
        if token[0] == '"':
            try:
                token = json.loads(token)
                token.encode()
            except ValueError as error:
                raise self.error("a quoted name is not closed, or has a bad escape") from error
        elif not token.isascii() and len(token) == 1 and not is_one_name(token):
            raise self.error(f"{token} is no sign of first-order logic")
        elif applied and token[0] != "_" and self.is_individual(token):
            raise self.error(f"the variable {token} stands for an individual, not a predicate")
        self.position += 1
        return Apply(token, self.arguments(depth)) if applied else token

    def is_decimal_point(self, position: int) -> bool:
        if not self.tokens[position + 1][:1].isdigit():
            return False
        return self.spans[position - 1][1] + 1 == self.spans[position + 1][0]

    def is_individual(self, name: Formula) -> bool:
        if not isinstance(name, str) or not name or not _is_individual_variable(name):
            return False
        return len(name) > 1 or name in self.scope

    def arguments(self, depth: int) -> tuple[Formula, ...]:
        tokens, found = self.tokens, []
        while True:
            self.position += 1
            token = tokens[self.position]
            argument: Formula = token
            if token in _RESERVED or token[0] == '"' or tokens[self.position + 1] in ("(", "."):
                argument = self.formula(_ARGUMENT, depth + 1)
            else:
                self.position += 1
            found.append(argument)
            if tokens[self.position] != ",":
                self.close(")")
                return tuple(found)

    def prefixed(self, token: str, depth: int) -> Formula:
        if token not in _PREFIXES:
            raise self.unexpected("a formula")
        self.position += 1
        if token in _TRUTH_SIGNS:
            return _TRUTH_SIGNS[token]
        if token in _NEGATIONS:
            return Not(self.formula(_NOT, depth + 1))
        kind, variables = _BINDERS[token], self.variables()
        level = _LAMBDA if kind is Lambda else _QUANTIFIER
        if self.tokens[self.position] in (".", ","):
            # `∀x, P(x) → Q(x)` is the style of Coq and Lean, where a binder reaches to the end.
            level = _WHOLE if self.tokens[self.position] == "," else level
            self.position += 1
        self.scope += variables
        body = self.formula(level, depth + len(variables))
        del self.scope[-len(variables) :]
        return bind(kind, variables, body)

    def variables(self) -> list[str]:
        """Those of one binder, with spaces or commas between them."""
        tokens, found = self.tokens, list[str]()
        while True:
            if not VARIABLE.fullmatch(tokens[self.position]):
                raise self.unexpected("a variable such as x or e1")
            found.append(tokens[self.position])
            self.position += 1
            following = self.position + (tokens[self.position] == ",")
            if tokens[following] in _RESERVED or self.starts_body(following):
                return found
            self.position = following

    def starts_body(self, position: int) -> bool:
        """Whether a name is the `P` of `∀x P(x)`, and not the `y` of `∀x y (P(x,y))`."""
        name, following = self.tokens[position : position + 2]
        if following != "(":
            return following in _INFIXES or following in (")", "]", _END)
        if not VARIABLE.fullmatch(name):
            return True
        inside = self.bracketed(position + 1)
        if any(token == name and after != "(" for token, after in pairwise([*inside, _END])):
            return False
        is_spaced = self.spans[position][1] < self.spans[position + 1][0]
        if not is_spaced or not _RESERVED.intersection(inside) - {","}:
            return True
        if _RESERVED.intersection(inside) - set("(),"):
            return False
        self.position = position
        raise self.error(f"write a dot after the variables: is {name} one of them?")

    def bracketed(self, opening: int) -> list[str]:
        """The tokens between a round bracket and its partner."""
        unclosed = 0
        for position in range(opening, len(self.tokens)):
            unclosed += (self.tokens[position] == "(") - (self.tokens[position] == ")")
            if not unclosed:
                break
        return self.tokens[opening + 1 : position]

    def infixed(self, left: Formula, token: str, depth: int) -> Formula:
        level, kind = infix = _INFIXES[token]
        self.position += 1
        right = self.formula(level, depth)
        if token == "→":
            return self.arrows([left, right], depth)
        if issubclass(kind, Binary):
            return Not(kind(left, right)) if token in _NEGATED else kind(left, right)
        operands = [left, right]
        while _INFIXES.get(self.tokens[self.position]) is infix:
            self.position += 1
            operands.append(self.formula(level, depth))
        return join(kind, operands)

    def arrows(self, operands: list[Formula], depth: int) -> Formula:
        """The rest of a chain of `→`, grouped to the right."""
        while self.tokens[self.position] == "→":
            self.position += 1
            operands.append(self.formula(_IMPLIES, depth))
        self.deepest += len(operands) - 2
        chain = operands.pop()
        for antecedent in reversed(operands):
            chain = Implies(antecedent, chain)
        return chain

    def close(self, bracket: str) -> None:
        if self.tokens[self.position] != bracket:
            raise self.unexpected(bracket)
        self.position += 1

    def too_deep(self) -> FormulaError:
        if self.tokens.count("(") != self.tokens.count(")"):
            return self.error(f"unbalanced brackets, nested more than {MAX_DEPTH} deep")
        return self.error(f"nested more than {MAX_DEPTH} deep", LimitError)

    def unexpected(self, wanted: str) -> FormulaError:
        found = self.tokens[self.position][:40] or "the end"
        return self.error(f"expected {wanted}, found {found}")

    def error(self, cause: str, kind: type[FormulaError] = FormulaError) -> FormulaError:
        is_past_end = self.position >= len(self.spans)
        column = len(self.text) if is_past_end else self.spans[self.position][0]
        return kind(f"column {column + 1}: {cause}")

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        return spans(self.text)
