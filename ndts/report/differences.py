"""Gold beside predicted text, with what differs marked.

Formulas are marked by the judge's clause match, so that neither the names of variables nor the
order of conjuncts is a difference. Other text is marked word by word.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from html import escape

from markupsafe import Markup

from ndts.logic.clauses import ClausalForm, Clause
from ndts.logic.formula import (
    VARIABLE,
    Apply,
    Binder,
    Equal,
    Formula,
    FormulaError,
    Not,
    map_parts,
    parts,
    unbind,
)
from ndts.logic.matching import match_clauses, standardise
from ndts.logic.normal_forms import beta_reduce
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula

Span = tuple[int, int]

# Japanese has no spaces, so each of its characters is a word.
_WORD = re.compile(r"[^\W\u3040-\u9fff]+|\S")
_SIGN = re.compile(r"<->|->|[-&|]|[a-z\\][^.]*\.")
# Comparing words takes quadratic time.
_MAX_WORDS = 2_000


def mark_formulas(gold: str, predicted: str) -> tuple[Markup, Markup]:
    """By words, if either can't be read or they differ only in what clauses don't show."""
    try:
        left, right = _TracedForm(gold), _TracedForm(predicted)
    except FormulaError:
        return mark_words(gold, predicted, _any_variable)
    match = match_clauses(left.clauses, right.clauses)
    if not match.missing and not match.extra:
        return mark_words(gold, predicted, _any_variable)
    return left.marked(match.missing), right.marked(match.extra)


def _any_variable(word: str) -> str:
    return "x" if VARIABLE.fullmatch(word) else word


def mark_words(gold: str, predicted: str, key: Callable[[str], str] = str) -> tuple[Markup, Markup]:
    """Words with the same `key` are no difference."""
    texts = gold, predicted
    words = [list(_WORD.finditer(text)) for text in texts]
    spans: list[list[Span]] = [[], []]
    if max(map(len, words)) <= _MAX_WORDS:
        left, right = ([key(word[0]) for word in side] for side in words)
        for change, *bounds in SequenceMatcher(None, left, right, autojunk=False).get_opcodes():
            for side, (start, end) in enumerate((bounds[:2], bounds[2:])):
                if change != "equal" and start < end:
                    spans[side].append((words[side][start].start(), words[side][end - 1].end()))
    return _marked(gold, spans[0]), _marked(predicted, spans[1])


def _marked(text: str, spans: Sequence[Span]) -> Markup:
    pieces: list[str] = []
    position = 0
    for start, end in spans:
        pieces += escape(text[position:start]), f"<mark>{escape(text[start:end])}</mark>"
        position = end
    return Markup("".join(pieces) + escape(text[position:]))


class _Occurrence(str):
    """A name that is an object of its own, as equal strings may be one."""

    __slots__ = ()


def _unshared(formula: Formula) -> Formula:
    return _Occurrence(formula) if isinstance(formula, str) else map_parts(_unshared, formula)


def _is_atom(formula: Formula) -> bool:
    return isinstance(formula, str | Apply | Equal)


class _TracedForm(ClausalForm):
    """A clausal form that knows which part of the formula gave each clause."""

    def __init__(self, text: str) -> None:
        self.formula = _unshared(beta_reduce(read_formula(text)))
        self._sources: dict[int, Formula] = {}
        super().__init__(self.formula)

    def _add(self, formula: Formula, box: str, scope: Mapping[str, str]) -> None:
        start = len(self.clauses)
        super()._add(formula, box, scope)
        for index in range(start, len(self.clauses)):
            # An atom is marked whole, even if it has a formula for an argument.
            if _is_atom(formula) or index not in self._sources:
                self._sources[index] = formula

    def marked(self, unmatched: Sequence[Clause]) -> Markup:
        wanted = set(unmatched)
        sources = {
            id(source)
            for index, source in self._sources.items()
            if standardise([self.clauses[index]])[0] in wanted
        }
        text = show_formula(self.formula)
        spans, position = [], 0
        for part, is_atom in _written(self.formula):
            if is_atom:
                start = text.index(shown := show_formula(part), position)
                position = start + len(shown)
            else:
                start, position = next(_SIGN.finditer(text, position)).span()
            if id(part) in sources:
                spans.append((start, position))
        return _marked(text, spans)


def _written(formula: Formula) -> Iterator[tuple[Formula, bool]]:
    """In written order, each atom, and each other part once for each of its signs."""
    if _is_atom(formula):
        yield formula, True
    elif isinstance(formula, Binder):
        yield formula, False
        yield from _written(unbind(type(formula), formula)[1])
    else:
        for index, part in enumerate(parts(formula)):
            if index or isinstance(formula, Not):
                yield formula, False
            yield from _written(part)
