"""The terms of dependent type semantics.

Variables are de Bruijn indices and a binder's name is only a hint for printing, so `==` is
α-equivalence. Terms are shared and hashed, so none may be changed.

Hot walks over terms test `type(term) is …` first, which is several times quicker than `match`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from typing import Any, Literal, TypeAlias, TypeVar, dataclass_transform

Side: TypeAlias = Literal[1, 2]
Rational: TypeAlias = int | Fraction
_T = TypeVar("_T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def _term(cls: type[_T]) -> type[_T]:
    """Frozen for mypy alone, since a frozen dataclass takes three times as long to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)


class Primitive(Enum):
    """The sorts, and the types and terms that have no parts."""

    KIND = "kind"
    TYPE = "type"
    ENTITY = "entity"
    EVENT = "event"
    NUMBER = "ℚ"
    TOP = "⊤"
    BOTTOM = "⊥"
    UNIT = "()"


KIND, TYPE, ENTITY, EVENT = Primitive.KIND, Primitive.TYPE, Primitive.ENTITY, Primitive.EVENT
TOP, BOTTOM, UNIT = Primitive.TOP, Primitive.BOTTOM, Primitive.UNIT
NUMBER = Primitive.NUMBER


@_term
class Var:
    """The variable of the binder that lies `index` binders further out."""

    index: int


@_term
class Const:
    name: str


@_term
class Pi:
    """`(x:domain) → body`. Negation is the case whose body is ⊥."""

    domain: "Term"
    body: "Term"
    hint: str = field(default="", compare=False)


@_term
class Sigma:
    """`(x:domain) × body`."""

    domain: "Term"
    body: "Term"
    hint: str = field(default="", compare=False)


@_term
class Lam:
    body: "Term"
    hint: str = field(default="", compare=False)


@_term
class App:
    function: "Term"
    argument: "Term"


@_term
class Pair:
    first: "Term"
    second: "Term"


@_term
class Proj:
    side: Side
    pair: "Term"


@_term
class Sum:
    left: "Term"
    right: "Term"


@_term
class Inj:
    side: Side
    value: "Term"


@_term
class Case:
    """From `subject : A + B` and a function for each side, a proof of `motive(subject)`."""

    motive: "Term"
    subject: "Term"
    left: "Term"
    right: "Term"


@_term
class Eq:
    """`left =[type] right`."""

    type: "Term"
    left: "Term"
    right: "Term"


@_term
class Refl:
    type: "Term"
    value: "Term"


@_term
class Transport:
    """From `path : a = b` and `proof : motive(a)`, a proof of `motive(b)`."""

    motive: "Term"
    path: "Term"
    proof: "Term"


@_term
class Absurd:
    """From `proof : ⊥`, a proof of `type`."""

    type: "Term"
    proof: "Term"


@_term
class Underspecified:
    """`@type`: a proof that the context has to supply, for anaphora and presupposition."""

    type: "Term"


@_term
class Numeral:
    value: Rational


@_term
class Plus:
    left: "Term"
    right: "Term"


@_term
class Times:
    left: "Term"
    right: "Term"


@_term
class Less:
    left: "Term"
    right: "Term"


@_term
class AtMost:
    left: "Term"
    right: "Term"


@_term
class Linear:
    """A proof of a `law` of linear arithmetic, by a list of `weights` for its inequalities."""

    law: "Term"
    weights: "Term"


Term: TypeAlias = (
    Primitive | Var | Const | Pi | Sigma | Lam | App | Pair | Proj | Sum | Inj | Case | Eq | Refl
    | Transport | Absurd | Underspecified | Numeral | Plus | Times | Less | AtMost | Linear
)  # fmt: skip


def negation(proposition: Term) -> Term:
    return Pi(proposition, BOTTOM)


def opposite(inequality: Less | AtMost) -> Less | AtMost:
    """The inequality that holds just where this one does not."""
    return (AtMost if isinstance(inequality, Less) else Less)(inequality.right, inequality.left)


def predicate(function: Term, *arguments: Term) -> Term:
    """`f(x,y)`, which by the convention of formal semantics is `f(y)(x)`."""
    for argument in reversed(arguments):
        function = App(function, argument)
    return function


def predication(term: Term) -> tuple[Term, list[Term]]:
    """The inverse of `predicate`: the head and its arguments in written order."""
    arguments = []
    while isinstance(term, App):
        arguments.append(term.argument)
        term = term.function
    return term, arguments


def definitions(term: Term) -> tuple[list[tuple[str, Term]], Term]:
    """A row of `let`s, each of which is `(λname.body)(value)`: the names and values, and the body.

    A long proof has too many to recurse on.
    """
    found = []
    while type(term) is App and type(term.function) is Lam:
        found.append((term.function.hint, term.argument))
        term = term.function.body
    return found, term


def application(term: App) -> tuple[Term, list[Term]]:
    """As `predication`, but a `let` is a head and is not taken apart."""
    head: Term = term
    arguments: list[Term] = []
    while isinstance(head, App) and not isinstance(head.function, Lam):
        arguments.append(head.argument)
        head = head.function
    return head, arguments


def parts(term: Term) -> tuple[Term, ...]:
    """The direct subterms. Of a binder's, the last lies under it."""
    if type(term) is App:
        return term.function, term.argument
    if type(term) is Var or type(term) is Const or type(term) is Primitive:
        return ()
    if type(term) is Sigma or type(term) is Pi:
        return term.domain, term.body
    match term:
        case Proj(_, part) | Underspecified(part) | Lam(part) | Inj(_, part):
            return (part,)
        case Numeral():
            return ()
    fields: tuple[str, ...] = getattr(term, "__match_args__", ())
    return tuple([getattr(term, name) for name in fields])


def with_parts(term: Term, new: Sequence[Term]) -> Term:
    """The term with other direct subterms."""
    if type(term) is Sigma or type(term) is Pi:
        return type(term)(new[0], new[1], term.hint)
    if type(term) is Lam:
        return Lam(new[0], term.hint)
    if type(term) is Proj or type(term) is Inj:
        return type(term)(term.side, new[0])
    former: Any = type(term)
    return former(*new) if new else term


def subterms(term: Term) -> Iterator[tuple[Term, int]]:
    """Every subterm, with the number of binders between `term` and it."""
    pending = [(term, 0)]
    while pending:
        yield (current := pending.pop())
        term, depth = current
        if inner := parts(term):
            pending.append((inner[-1], depth + isinstance(term, Sigma | Pi | Lam)))
            pending += [(part, depth) for part in inner[:-1]]


def free_indices(term: Term) -> set[int]:
    return {
        part.index - depth
        for part, depth in subterms(term)
        if isinstance(part, Var) and part.index >= depth
    }


def constants(term: Term) -> set[str]:
    names, pending = set[str](), [term]
    for part in pending:
        if type(part) is Const:
            names.add(part.name)
        else:
            pending += parts(part)
    return names
