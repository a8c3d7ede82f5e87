"""A formula as the steps of the pointer parser: each writes a piece of text and points at a word.

A piece is a format string. `{word}` is the name that the word stands for, `{new}` the number of a
new variable, and `{0}`, `{1}`, … are the variables in scope from the innermost. `&` is left out.

>>> from ndts.logic.reader import read_formula
>>> formula = read_formula("exists e x.(dog(x) & run(e) & (subj(e) = x))")
>>> for step in to_steps(["dogs", "run"], formula, {"dogs": ["dog"], "run": ["run"]}):
...     print(*step)
exists x{new}.({word}({0}) 0 1
exists e{new}.({word}({0}) 1 2
(subj({0}) = {1}) None 2
) None 1
) None 0
) None 0
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from ndts.encoding.parsing.anchoring import anchor, anchor_position
from ndts.encoding.parsing.coordination import MARK, restore_copies, share_copies
from ndts.encoding.parsing.nesting import nest
from ndts.encoding.parsing.spelling import Spellings
from ndts.logic.formula import (
    VARIABLE,
    All,
    And,
    Apply,
    Binder,
    Equal,
    Exists,
    Formula,
    Iff,
    Implies,
    Iota,
    Lambda,
    Not,
    Or,
    free_names,
    is_first_order,
    parts,
    subformulas,
)
from ndts.logic.normal_forms import canonical_variables
from ndts.logic.prefix import START, Prefix, extend
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula

# Of the steps. Version 1 writes out copies, and leaves a higher-order formula in its order.
VERSION = 2
WORD = "{word}"
# The whole formula stands in brackets, so that the step which closes them ends it.
OPENING = "("
OPENED = extend(START, OPENING) or START
_BINDERS = {Exists: "exists ", All: "all ", Iota: "iota ", Lambda: "\\"}
_SIGNS = {Or: "|", Implies: "->", Iff: "<->"}
_STAND_IN = "_§"
_NEW = re.compile(r"([A-Za-z])\{new\}")


class Step(NamedTuple):
    piece: str
    word: int | None
    depth: int  # how many variables are in scope after it


_CUT = Step("", None, 0)


def to_steps(
    words: list[str], formula: Formula, spellings: Spellings, version: int = VERSION
) -> list[Step]:
    anchored = anchor(words, canonical_variables(formula), spellings)
    if version > 1:
        anchored = share_copies(nest(anchored, anchor_position))
    elif is_first_order(anchored):
        anchored = nest(anchored, anchor_position)
    steps = [_CUT]
    for bit in (*_bits(anchored, []), _CUT, Step(")", None, 0)):
        last = steps[-1]
        second_word = bit.piece == WORD and (
            WORD in last.piece or last.word not in (None, bit.word)
        )
        if bit is _CUT or second_word:
            steps.append(bit)
        else:
            word = bit.word if last.word is None else last.word
            steps[-1] = Step(last.piece + bit.piece, word, bit.depth)
    return [step for step in steps if step.piece]


def _bits(formula: Formula, scope: list[str]) -> Iterator[Step]:
    """Text in the order of writing, with `_CUT` where a step must end."""

    def text(piece: str) -> Step:
        return Step(piece, None, len(scope))

    if isinstance(formula, str):
        yield _name(formula, scope, applied=False)
    elif isinstance(formula, Apply):
        if isinstance(formula.function, str):
            yield _name(formula.function, scope, applied=True)
        else:
            yield from _operand(formula.function, scope)
        for index, argument in enumerate(formula.arguments):
            yield text("," if index else "(")
            yield from _operand(argument, scope)
        yield text(")")
    elif isinstance(formula, Equal):
        yield text("(")
        yield from _operand(formula.left, scope)
        yield text(" = ")
        yield from _operand(formula.right, scope)
        yield text(")")
    elif isinstance(formula, And):
        for part in formula.parts:
            yield from (*_bits(part, scope), _CUT)
    elif isinstance(formula, Binder):
        inner = [formula.variable, *scope]
        opening = f"{_BINDERS[type(formula)]}{formula.variable[0]}{{new}}.("
        first = formula.body.parts[0] if isinstance(formula.body, And) else formula.body
        yield Step(opening, _word_of(formula), len(inner))
        if not isinstance(first, Apply):
            yield _CUT
        yield from (*_bits(formula.body, inner), _CUT, text(")"))
    else:
        for index, part in enumerate(parts(formula)):
            opening = "-(" if isinstance(formula, Not) else "("
            yield from (text(_SIGNS[type(formula)] if index else opening), _CUT)
            yield from (*_bits(part, scope), _CUT)
        yield text(")")


def _operand(formula: Formula, scope: list[str]) -> Iterator[Step]:
    if isinstance(formula, And | Binder):
        yield from (Step("(", None, len(scope)), _CUT, *_bits(formula, scope))
        yield from (_CUT, Step(")", None, len(scope)))
    else:
        yield from _bits(formula, scope)


def _name(name: str, scope: list[str], applied: bool) -> Step:
    if name in scope:
        return Step(f"{{{scope.index(name)}}}", None, len(scope))
    if (position := anchor_position(name)) is not None:
        return Step(WORD, position, len(scope))
    return Step(_shown(name, applied).replace("{", "{{").replace("}", "}}"), None, len(scope))


def _word_of(binder: Binder) -> int | None:
    """The word of the first atom about the variable."""
    for part in subformulas(binder):
        if isinstance(part, Apply | Equal) and binder.variable in (names := free_names(part)):
            places = [place for place in map(anchor_position, names) if place is not None]
            if places:
                return min(places)
    return None


def write_piece(prefix: Prefix, piece: str) -> str | None:
    """The piece as text that may follow the prefix, with a stand-in for its word."""
    number = len(prefix.scope) + 1
    scope = [*prefix.scope, *(f"{letter}{number}" for letter in _NEW.findall(piece))]
    try:
        text = piece.format(*reversed(scope), word=_STAND_IN, new=number) + " "
    except IndexError:
        return None
    return next((each for each in (text, f"& {text}") if extend(prefix, each)), None)


def fill_names(text: str, names: Sequence[str]) -> str:
    """Print written pieces as a formula, with the copied names in the places of the stand-ins."""
    first, *rest = _skeleton(text)
    filled = (
        _copied(names[int(number)], after.startswith("(")) + after
        for number, after in zip(rest[::2], rest[1::2], strict=True)
    )
    return first + "".join(filled)


@lru_cache(maxsize=2**12)
def _skeleton(text: str) -> list[str]:
    """The printed formula in parts, and between them the numbers of the stand-ins.

    It is cached, as many sentences share one.
    """
    numbers = count()
    formula = read_formula(re.sub(_STAND_IN, lambda _: f"{_STAND_IN}{next(numbers)}", text))
    if MARK in text:
        formula = restore_copies(canonical_variables(formula))
    return re.split(rf"{_STAND_IN}(\d+)", show_formula(canonical_variables(formula)))


@lru_cache(maxsize=2**14)
def _copied(name: str, applied: bool) -> str:
    looks_free = VARIABLE.fullmatch(name) and (len(name) > 1 or not applied)
    return _shown(f"_{name}" if looks_free else name, applied)


def _shown(name: str, applied: bool) -> str:
    return show_formula(Apply(name, ("x",)))[: -len("(x)")] if applied else show_formula(name)
