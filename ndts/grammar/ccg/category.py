"""CCG categories, and the semantic type that each one stands for."""

import re
from typing import NamedTuple, TypeAlias

from ndts.dts import Term, read
from ndts.dts.terms import Pi

FORWARD, BACKWARD = "/", "\\"

_ATOM_TYPES = {
    # A sentence still takes a condition on its event, so that modifiers can reach it.
    "S": read("(event → type) → type"),
    "N": read("entity → type"),
    "NP": read("entity"),
    # A noun phrase, as a quantifier. Type raising lets it fill an NP slot.
    "QP": read("(entity → type) → type"),
    "CONJ": read("type → type → type"),
}


class Functor(NamedTuple):
    result: "Category"
    slash: str
    argument: "Category"

    def __str__(self) -> str:
        result, argument = (
            part if isinstance(part, str) else f"({part})" for part in (self.result, self.argument)
        )
        return f"{result}{self.slash}{argument}"


# An atom is its name, with any feature in square brackets: "S", "NP[が]".
Category: TypeAlias = str | Functor


def read_category(text: str) -> Category:
    """Slashes group to the left.

    >>> print(read_category("S/S/NP[x]"))
    (S/S)/NP[x]
    """
    tokens = ["", *reversed(re.findall(r"\w+(?:\[[^\]]+\])?|\S", text))]

    def category() -> Category:
        result = operand()
        while tokens[-1] in (FORWARD, BACKWARD):
            result = Functor(result, tokens.pop(), operand())
        return result

    def operand() -> Category:
        token: str = tokens.pop()
        if token.partition("[")[0] in _ATOM_TYPES:
            return token
        if token == "(":
            inner = category()
            if tokens.pop() == ")":
                return inner
        raise ValueError(f"{text} is not a category over {', '.join(_ATOM_TYPES)}")

    whole = category()
    if tokens[-1]:
        raise ValueError(f"{text} is not a category: it goes on with {tokens[-1]}")
    return whole


def semantic_type(category: Category) -> Term:
    if isinstance(category, str):
        return _ATOM_TYPES[category.partition("[")[0]]
    return Pi(semantic_type(category.argument), semantic_type(category.result))


def arity(category: Category) -> int:
    """How many arguments a meaning of this category takes before it is a proposition."""
    count, type_ = 0, semantic_type(category)
    while isinstance(type_, Pi):
        count, type_ = count + 1, type_.body
    return count


def fits(pattern: Category, category: Category) -> bool:
    """Equality, except that a plain S in the pattern stands for an S with any feature."""
    if isinstance(pattern, str) or isinstance(category, str):
        return pattern == category or (pattern == "S" and category[:2] == "S[")
    return (
        pattern.slash == category.slash
        and fits(pattern.result, category.result)
        and fits(pattern.argument, category.argument)
    )


def replace_in_features(category: Category, old: str, new: str) -> Category:
    if isinstance(category, str):
        return category.replace(f"[{old}]", f"[{new}]")
    result, slash, argument = category
    return Functor(
        replace_in_features(result, old, new), slash, replace_in_features(argument, old, new)
    )


def result_of(category: Category) -> str:
    """What is left when every argument has been taken."""
    while isinstance(category, Functor):
        category = category.result
    return category


def with_result(category: Category, result: str) -> Category:
    if isinstance(category, str):
        return result
    return category._replace(result=with_result(category.result, result))
