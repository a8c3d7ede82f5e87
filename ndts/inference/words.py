"""Constants that carry their types, so that the sentences of a problem share one signature.

Each sentence is typed alone, and `slide` may be a verb in one and a noun in the next. Inside the
prover these are two words; they get their plain names back, with primes, when a proof is written.
"""

from functools import cache

from ndts.dts import Term, TypeCheckError, read, show
from ndts.dts.terms import BOTTOM, App, AtMost, Const, Less, Pi, Sigma, Underspecified, Var, parts
from ndts.dts.typecheck import infer_signature
from ndts.inference.names import rename

_MARK = "\1"
OF_ENTITIES = "entity → type"
OF_EVENTS = "event → type"


def word(spelling: str, kind: str) -> str:
    """`kind` is the constant's type, as it is printed."""
    return f"{spelling}{_MARK}{kind}"


def spelling(name: str) -> str:
    return name.rpartition(_MARK)[0]


def lemma(name: str) -> str:
    """What a dictionary calls the word: formulas put `_` before it."""
    return spelling(name).lstrip("_")


def kind(name: str) -> str:
    return name.rpartition(_MARK)[2]


def is_word(name: str) -> bool:
    return _MARK in name


@cache
def _read_kind(text: str) -> Term:
    return read(text)


_show_kind = cache(show)


def type_of(name: str) -> Term:
    return _read_kind(kind(name))


def argument_sorts(name: str) -> list[Term]:
    """In written order, which is the reverse of the type's."""
    type_, sorts = type_of(name), []
    while isinstance(type_, Pi):
        sorts.append(type_.domain)
        type_ = type_.body
    return sorts[::-1]


def in_words(meaning: Term, primes_mark_types: bool = False, functions_first: bool = False) -> Term:
    """A type with words for its constants. Raises `TypeCheckError` if it is no type.

    The grammars prime a name to give it a second type in one sentence, which a word makes needless.
    With `functions_first`, `f(x)` in `P(f(x))` is an entity, as in a formula, if it can be.
    """
    try:
        signature = infer_signature(meaning, functions=functions_first)
    except TypeCheckError:
        signature = infer_signature(meaning)
    words = {
        name: Const(word(name.rstrip("'") if primes_mark_types else name, _show_kind(type_)))
        for name, type_ in signature.items()
    }
    return rename(meaning, lambda constant: words[constant.name])


class Survey:
    """What one walk over some terms finds."""

    def __init__(self, *terms: Term) -> None:
        self.words: dict[str, None] = {}  # in the order of their first use
        self.is_underspecified = self.has_negation = False
        for term in terms:
            self.add(term)

    def add(self, term: Term) -> None:
        if type(term) is App:
            self.add(term.function)
            self.add(term.argument)
        elif type(term) is Sigma or type(term) is Pi:
            self.add(term.domain)
            self.add(term.body)
        elif type(term) is Const:
            if _MARK in term.name:
                self.words[term.name] = None
        elif type(term) is not Var:
            self.is_underspecified |= type(term) is Underspecified
            self.has_negation |= term is BOTTOM or type(term) in (Less, AtMost)
            for part in parts(term):
                self.add(part)


class PlainNames:
    """Gives each word a name that no other has."""

    def __init__(self) -> None:
        self.signature: dict[str, Term] = {}
        self._names: dict[str, Const] = {}

    def declare(self, key: str, name: str, type_: Term) -> Const:
        while name in self.signature:
            name += "'"
        self.signature[name] = type_
        self._names[key] = Const(name)
        return self._names[key]

    def plain(self, term: Term) -> Term:
        return rename(term, self.name)

    def name_of(self, word: str) -> str:
        return self.name(Const(word)).name

    def name(self, constant: Const) -> Const:
        key = constant.name
        return self._names.get(key) or self.declare(key, spelling(key), type_of(key))
