"""Types as they are shown to a reader: with a name such as `dog₁` for each individual.

A shown type is equivalent to the kernel's. Its nested Σ types are flat, and a variable that is said
to equal something is replaced by that: `(x:entity) × x = dog₁ × bark(x)` is `bark(dog₁)`.
"""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from ndts.dts import Term, show
from ndts.dts.normalise import (
    Environment,
    Formed,
    Function,
    Quantified,
    Value,
    evaluate,
    quote,
    read_back,
    refuted,
)
from ndts.dts.printer import show_name
from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    NUMBER,
    TOP,
    App,
    AtMost,
    Const,
    Eq,
    Lam,
    Pair,
    Pi,
    Proj,
    Sigma,
    constants,
    free_indices,
    negation,
    parts,
    with_parts,
)
from ndts.inference.blocks import is_sort
from ndts.inference.names import close, placeholder, substitute
from ndts.semantics.number import PLURAL
from ndts.semantics.temporal.features import MARKS

# Predicates of tense, aspect and number, which are no words of a sentence.
FEATURES = (*MARKS, PLURAL)

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SOME_PROOF = Const("…")
_LETTERS: dict[Term, str] = {ENTITY: "a", EVENT: "e", NUMBER: "n"}

# Placeholders with their types, each of which may mention those before it.
_Telescope = dict[str, Term]


class Opened(NamedTuple):
    """A proof of each of some types, the individuals that they introduce, and what they say."""

    values: list[Value]
    sorts: dict[str, Term]
    conditions: list[Term]


class Individuals:
    """Those of the premises, postulates and assumptions that are `given`, and any opened later."""

    def __init__(self, given: Iterable[tuple[str, Term]], taken: Container[str]) -> None:
        self._taken, self._counts = taken, Counter[str]()
        self._types: dict[str, Term] = {}
        self._witnesses: dict[Term, Opened] = {}
        self.given: dict[str, Opened] = {}
        for name, type_ in given:
            if isinstance(type_, Sigma):
                self.given[name] = self._open(self.evaluate(type_))
            self._types[name] = type_

    def evaluate(self, term: Term, environment: Environment = ()) -> Value:
        """With each projection of what is given reduced to its name."""
        return evaluate(self._with_names(term), environment)

    def show(self, term: Term) -> str:
        return show(simplified(self.evaluate(term)))

    def show_given(self, name: str, type_: Term) -> str:
        """A type whose variables have the names that later types call them by."""
        if not (opened := self.given.get(name)) or not opened.conditions:
            return self.show(type_)
        body = conjunction(opened.conditions)
        is_bracketed = opened.sorts and isinstance(body, Pi) and body.body is not BOTTOM
        binders = [f"({show_name(each)}:{show(sort)})" for each, sort in opened.sorts.items()]
        return " × ".join([*binders, f"({show(body)})" if is_bracketed else show(body)])

    def open(self, type_: Value) -> Opened:
        """What a rule gives. The same type gets the same names, wherever it is met."""
        if (key := quote(type_)) not in self._witnesses:
            self._witnesses[key] = self._open(type_)
        return self._witnesses[key]

    def suppose(self, type_: Value, count: int) -> Opened:
        """Open the first `count` domains of a Π type."""
        telescope: _Telescope = {}
        values: list[Value] = []
        while len(values) < count and isinstance(type_, Quantified):
            values.append(_bind(type_.domain, telescope))
            type_ = type_.body(values[-1])
        return self._named(values, telescope)

    def new_name(self, word: str, sort: Term = ENTITY) -> str:
        """A word and a number, or for want of a word the letter of the sort."""
        stem = word.strip("_'") or _LETTERS.get(sort, "u")
        while True:
            self._counts[stem] += 1
            name = stem + str(self._counts[stem]).translate(_SUBSCRIPTS)
            if name not in self._taken:
                return name

    def _with_names(self, term: Term) -> Term:
        match term:
            case Const(name) if name in self.given:
                return quote(self.given[name].values[0])
            case Proj(side, App() as pair) if not free_indices(pair) and (
                type_ := self._type_of(pair)
            ):
                return Proj(side, quote(self.open(type_).values[0]))
        return with_parts(term, list(map(self._with_names, parts(term))))

    def _type_of(self, proof: Term) -> Value | None:
        """For what is given, applied and projected, as when a pronoun is what a rule gives."""
        match proof:
            case Const(name) if name in self._types:
                return self.evaluate(self._types[name])
            case App(function, argument) if isinstance(it := self._type_of(function), Quantified):
                return it.body(self.evaluate(argument))
            case Proj(side, pair) if isinstance(it := self._type_of(pair), Quantified):
                return it.domain if side == 1 else it.body(self.evaluate(Proj(1, pair)))
        return None

    def _open(self, type_: Value) -> Opened:
        telescope: _Telescope = {}
        return self._named([_bind(type_, telescope)], telescope)

    def _named(self, values: Sequence[Value], telescope: _Telescope) -> Opened:
        names = dict.fromkeys(telescope, _SOME_PROOF)
        telescope, equals = _without_equations(telescope)
        words = {}
        for type_ in reversed(telescope.values()):
            match type_:
                case App(Const(word), Const(name)) if word not in (*FEATURES, *telescope):
                    words[name] = word
        mentioned = {name for type_ in telescope.values() for name in constants(type_)}
        names |= {
            name: Const(self.new_name(words.get(name, ""), type_))
            for name, type_ in telescope.items()
            if is_sort(type_) or name in mentioned
        }

        def named(term: Term) -> Term:
            return substitute(substitute(term, equals) if equals else term, names)

        return Opened(
            [evaluate(named(quote(value))) for value in values],
            {names[name].name: type_ for name, type_ in telescope.items() if is_sort(type_)},
            [close(named(type_)) for type_ in telescope.values() if not is_sort(type_)],
        )


def simplified(type_: Value) -> Term:
    return close(_simplified(type_))


def conjunction(types: Sequence[Term]) -> Term:
    """Of types with no free variable."""
    return reduce(lambda rest, each: Sigma(each, rest), reversed(types))


def is_trivial(type_: Term) -> bool:
    return type_ is TOP or (isinstance(type_, Eq | AtMost) and type_.left == type_.right)


def _simplified(value: Value) -> Term:
    """Each variable is a placeholder, so that nothing has to be shifted."""
    if isinstance(value, Function):
        body = _simplified(value.call(variable := placeholder()))
        match body:
            case App(head, last) if last == variable and variable.name not in constants(head):
                return head
        return Lam(body, variable.name)
    if not isinstance(value, Quantified):
        return read_back(value, 0, lambda part, _: _simplified(part))
    if value.body is refuted:
        return value.former(_simplified(value.domain), BOTTOM)
    former, whole = value.former, _Telescope()
    while isinstance(value, Quantified) and value.former is former and value.body is not refuted:
        value = value.body(_bind(value.domain, whole))
    if former is Sigma:
        _bind(value, whole)
    telescope, equals = _without_equations(whole)
    binders = list((telescope if telescope or former is Pi else whole).items())
    if former is Pi:
        body = substitute(_simplified(value), equals) if equals else _simplified(value)
    else:
        body = TOP if is_sort(binders[-1][1]) else binders.pop()[1]
    match body:
        # That there is no such event is not a claim about its tense: `run(e) → ¬Past(e)`.
        case Pi(App(Const(word)) as last, end) if (
            former is Pi and end is BOTTOM and word in FEATURES
        ):
            return negation(_bound(Sigma, binders, last))
    return _bound(former, binders, body)


def _bound(former: type[Pi | Sigma], binders: Sequence[tuple[str, Term]], body: Term) -> Term:
    for name, domain in reversed(binders):
        body = former(domain, body, name)
    return body


def _bind(type_: Value, telescope: _Telescope) -> Value:
    """Add each part of a type to the telescope, and put them together as a proof of it."""
    firsts = []
    while isinstance(type_, Quantified) and type_.former is Sigma:
        firsts.append(_bind(type_.domain, telescope))
        type_ = type_.body(firsts[-1])
    last = placeholder()
    telescope[last.name] = _simplified(type_)
    proof: Value = last
    for first in reversed(firsts):
        proof = Formed(Pair, (first, proof))
    return proof


def _without_equations(telescope: _Telescope) -> tuple[_Telescope, dict[str, Const]]:
    """Replace each variable that equals an earlier one or a constant, and drop what is trivial."""
    places = {name: place for place, name in enumerate(telescope)}
    equals: dict[str, Const] = {}
    for type_ in telescope.values():
        match type_:
            case Eq(_, Const(left), Const(right)):
                sides = [equals.get(each, Const(each)) for each in (left, right)]
                kept, other = sorted(sides, key=lambda each: places.get(each.name, -1))
                if other.name in places and other != kept:
                    equals = {name: kept if to == other else to for name, to in equals.items()}
                    equals[other.name] = kept
    rest = {name: type_ for name, type_ in telescope.items() if name not in equals}
    if equals:
        rest = {name: substitute(type_, equals) for name, type_ in rest.items()}
    return {name: type_ for name, type_ in rest.items() if not is_trivial(type_)}, equals
