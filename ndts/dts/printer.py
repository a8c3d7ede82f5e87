"""Terms as text that `ndts.dts.reader` reads back."""

import json
import re
from collections.abc import Sequence

from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    NUMBER,
    Absurd,
    App,
    AtMost,
    Case,
    Const,
    Eq,
    Inj,
    Lam,
    Less,
    Linear,
    Numeral,
    Pair,
    Pi,
    Plus,
    Primitive,
    Proj,
    Rational,
    Refl,
    Sigma,
    Sum,
    Term,
    Times,
    Transport,
    Underspecified,
    Var,
    application,
    definitions,
    parts,
)

ELIMINATORS: dict[str, type] = {
    "case": Case,
    "refl": Refl,
    "transport": Transport,
    "absurd": Absurd,
    "#linear": Linear,  # marked as numerals are, since `linear` is a word
}
NUMERAL = r"#-?[0-9]+(?:[./][0-9]+)?"
NAME = r'[^\s()\[\],:.=+@"¬×✕→λ⊤⊥]+'
_KEYWORD_OF = {former: keyword for keyword, former in ELIMINATORS.items()}
_KEYWORDS = {*ELIMINATORS, *(primitive.value for primitive in Primitive)}
_PLAIN_NAME = re.compile(rf"(?![a-zπι][0-9]+\Z|{NUMERAL}){NAME}")

# From loosest to tightest. A binder reaches as far right as it can.
_BINDER, _PRODUCT, _SUM, _EQUALITY, _PLUS, _TIMES, _PREFIX, _ATOM = range(8)
# Each sign, how tightly it binds, and how tightly its left and right sides must.
_INFIXES: dict[type, tuple[str, int, int, int]] = {
    Less: ("<", _EQUALITY, _PLUS, _PLUS),
    AtMost: ("≤", _EQUALITY, _PLUS, _PLUS),
    Plus: ("⊕", _PLUS, _TIMES, _PLUS),
    Times: ("⊗", _TIMES, _PREFIX, _TIMES),
}


def show(term: Term, free_names: Sequence[str] = ()) -> str:
    """Print a term whose free variables, innermost first, are called `free_names`.

    Variables are named for their type: x for entities, e for events, n for numbers, u for proofs.
    """
    return _Printer(free_names).text(term, _BINDER)


def show_name(name: str) -> str:
    """A constant, quoted if it could be taken for a variable, a keyword or an operator."""
    if name not in _KEYWORDS and _PLAIN_NAME.fullmatch(name):
        return name
    return json.dumps(name, ensure_ascii=False)


def show_number(value: Rational) -> str:
    """In decimals if six places will do, and else as a fraction."""
    millionths = max(value, -value) * 10**6
    if value.denominator == 1 or millionths.denominator != 1:
        return str(value)
    whole, rest = divmod(int(millionths), 10**6)
    return f"{'-' * (value < 0)}{whole}.{rest:06}".rstrip("0")


class _Printer:
    def __init__(self, free_names: Sequence[str]) -> None:
        self.scope = list(reversed(free_names))
        self.taken = set(free_names)
        self.used: set[str] = set()
        self.counts = dict.fromkeys("xenu", 0)

    def text(self, term: Term, needed: int) -> str:
        text, tightness = self._layout(term)
        return text if tightness >= needed else f"({text})"

    def _layout(self, term: Term) -> tuple[str, int]:
        if type(term) is Var:
            self.used.add(name := self.scope[-1 - term.index])
            return name, _ATOM
        if type(term) is Const:
            return show_name(term.name), _ATOM
        if type(term) is App:
            if type(term.function) is Lam:
                return self._definitions(term), _BINDER
            head, arguments = application(term)
            return f"{self.text(head, _ATOM)}({self._list(arguments)})", _ATOM
        if type(term) is Pi and term.body is BOTTOM:
            return f"¬{self.text(term.domain, _PREFIX)}", _PREFIX
        if type(term) is Sigma or type(term) is Pi:
            return self._quantified(term)
        match term:
            case Primitive():
                return term.value, _ATOM
            case Proj(side, part) | Inj(side, part):
                letter = "π" if isinstance(term, Proj) else "ι"
                return f"{letter}{side}({self.text(part, _BINDER)})", _ATOM
            case Underspecified(type_):
                return f"@{self.text(type_, _PREFIX)}", _PREFIX
            case Lam(body):
                self.scope.append(self._new_name("x"))
                body_text = self.text(body, _BINDER)
                return f"λ{self.scope.pop()}.{body_text}", _BINDER
            case Pair():
                return f"({self._list(parts(term))})", _ATOM
            case Sum(left, right):
                return f"{self.text(left, _EQUALITY)} + {self.text(right, _SUM)}", _SUM
            case Eq(type_, left, right):
                sign = "=" if type_ is ENTITY else f"=[{self.text(type_, _BINDER)}]"
                return f"{self.text(left, _PREFIX)} {sign} {self.text(right, _PREFIX)}", _EQUALITY
            case Numeral(value):
                return f"#{show_number(value)}", _ATOM
            case Less() | AtMost() | Plus() | Times():
                sign, tightness, before, after = _INFIXES[type(term)]
                sides = self.text(term.left, before), self.text(term.right, after)
                return f" {sign} ".join(sides), tightness
            case _:
                return f"{_KEYWORD_OF[type(term)]}({self._list(parts(term))})", _ATOM

    def _definitions(self, term: Term) -> str:
        """`(λu.N)(M)` as `let u = M in N`. A long row of them does not nest."""
        outer, pieces = len(self.scope), []
        values, term = definitions(term)
        for _, value in values:
            text = self.text(value, _SUM)
            self.scope.append(name := self._new_name("u"))
            pieces.append(f"let {name} = {text} in ")
        pieces.append(self.text(term, _BINDER))
        del self.scope[outer:]
        return "".join(pieces)

    def _quantified(self, term: Pi | Sigma) -> tuple[str, int]:
        letter = "x" if term.domain is ENTITY else "e" if term.domain is EVENT else "u"
        letter = "n" if term.domain is NUMBER else letter
        domain, domain_tightness = self._layout(term.domain)
        self.scope.append(name := self._new_name(letter))
        body, body_tightness = self._layout(term.body)
        self.scope.pop()
        is_product = isinstance(term, Sigma)
        sign = "×" if is_product else "→"
        if is_product and isinstance(term.body, Pi) and body_tightness == _BINDER:
            body, body_tightness = f"({body})", _ATOM
        if name in self.used:
            return f"({name}:{domain}) {sign} {body}", _BINDER
        if domain_tightness < (_SUM if is_product else _PRODUCT):
            domain = f"({domain})"
        return f"{domain} {sign} {body}", min(body_tightness, _PRODUCT if is_product else _BINDER)

    def _new_name(self, letter: str) -> str:
        while True:
            name = f"{letter}{self.counts[letter]}"
            self.counts[letter] += 1
            if name not in self.taken:
                return name

    def _list(self, terms: Sequence[Term]) -> str:
        return ",".join([self.text(term, _BINDER) for term in terms])
