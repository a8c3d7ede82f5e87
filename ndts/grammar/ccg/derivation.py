r"""CCG derivations and the combinatory rules that build them.

>   X/Y  Y ⇒ X             <   Y  X\Y ⇒ X
>B  X/Y  Y|Z… ⇒ X|Z…       <B  Y|Z…  X\Y ⇒ X|Z…      (crossed where the slashes differ)
>T  QP[c] ⇒ T/(T\NP[c])    <T  QP[c] ⇒ T\(T/NP[c])
>S  (X/Y)|Z  Y|Z|W… ⇒ X|Z|W…
Φ   X  CONJ ⇒ X/X
"""

import json
from collections.abc import Iterator
from typing import NamedTuple

from ndts.display import draw
from ndts.grammar.ccg.category import BACKWARD, FORWARD, Category, Functor, fits
from ndts.grammar.ccg.entry import Entry
from ndts.grammar.errors import GrammarError


class Derivation(NamedTuple):
    """A leaf has an `entry` and the `text` that it covers, which is empty for a silent one."""

    category: Category
    rule: str = ""
    children: tuple["Derivation", ...] = ()
    degree: int = 0  # how many arguments a composition passes on
    entry: Entry | None = None
    text: str = ""

    def leaves(self) -> Iterator["Derivation"]:
        return (node for node in self.nodes() if node.entry)

    def nodes(self) -> Iterator["Derivation"]:
        pending = [self]
        while pending:
            yield (node := pending.pop())
            pending += reversed(node.children)

    def __str__(self) -> str:
        if self.entry:
            is_plain = set(self.text).isdisjoint('{}"')
            text = self.text if is_plain else json.dumps(self.text, ensure_ascii=False)
            return f"{{{self.category} {text or '∅'}}}"
        degree = str(self.degree) if self.degree > 1 else ""
        return f"{{{self.rule}{degree} {self.category} {' '.join(map(str, self.children))}}}"

    def _repr_html_(self) -> str:
        return draw("derivations:derivation_fragment", self)


def leaf(entry: Entry, text: str = "") -> Derivation:
    return Derivation(entry.category, entry=entry, text=text)


def forward(left: Derivation, right: Derivation) -> Derivation:
    return _combine(">", FORWARD, left.category, right.category, (left, right))


def backward(left: Derivation, right: Derivation) -> Derivation:
    return _combine("<", BACKWARD, right.category, left.category, (left, right))


def _combine(
    sign: str, slash: str, functor: Category, other: Category, children: tuple[Derivation, ...]
) -> Derivation:
    """Application, or else composition of the lowest degree that fits."""
    if isinstance(functor, Functor) and functor.slash == slash:
        passed = _arguments_outside(functor.argument, other)
        if passed is not None:
            crossed = any(layer.slash != slash for layer in passed)
            rule = sign + ("Bx" if crossed else "B" if passed else "")
            # A modifier gives back the features that it got.
            is_modifier = functor.result == functor.argument
            category = other if is_modifier else _taking(functor.result, passed)
            return Derivation(category, rule, children, len(passed))
    raise _misfit(*children)


def raise_type(phrase: Derivation, predicate: Category, slash: str) -> Derivation:
    """Raise a noun phrase to fill its slot in `predicate`, which seeks it in direction `slash`."""
    slot = str(phrase.category).replace("QP", "NP", 1)
    while isinstance(predicate, Functor):
        if predicate.slash == slash and predicate.argument == slot != phrase.category:
            sign, opposite = (">", FORWARD) if slash == BACKWARD else ("<", BACKWARD)
            return Derivation(Functor(predicate.result, opposite, predicate), f"{sign}T", (phrase,))
        predicate = predicate.result
    raise GrammarError(f"no derivation: no slot for {phrase.category}")


def coordinate(conjunct: Derivation, conjunction: Derivation) -> Derivation:
    if conjunction.category != "CONJ" or conjunct.category in ("NP", "CONJ"):
        raise _misfit(conjunct, conjunction)
    category = Functor(conjunct.category, FORWARD, conjunct.category)
    return Derivation(category, "Φ", (conjunct, conjunction))


def _arguments_outside(core: Category, category: Category) -> list[Functor] | None:
    """The layers, outermost first, to peel off `category` to reach `core`."""
    layers = []
    while not fits(core, category):
        if isinstance(category, str):
            return None
        layers.append(category)
        category = category.result
    return layers


def _taking(result: Category, layers: list[Functor]) -> Category:
    for layer in reversed(layers):
        result = Functor(result, layer.slash, layer.argument)
    return result


def _misfit(left: Derivation, right: Derivation) -> GrammarError:
    return GrammarError(f"no derivation: {left.category} does not combine with {right.category}")
