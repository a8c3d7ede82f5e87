"""The tense and aspect that each verb and auxiliary of a derivation gives its clause."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ndts.grammar.ccg.category import Category, Functor
from ndts.grammar.ccg.derivation import Derivation
from ndts.grammar.ccg.lattice import Reading
from ndts.grammar.english.sentence import Sentence

_TENSES = {"VBD": "Past", "VBZ": "Present", "VBP": "Present"}
_PARTICIPLE = Functor("S[pt]", "\\", "NP")
_GERUND = Functor("S[ng]", "\\", "NP")
_NOUN_PHRASES = ("N", "N[adj]", "QP", "S[em]")

Marks = tuple[str, ...]


def leaf_tenses(s: Sentence, derivation: Derivation, readings: Sequence[Reading]) -> list[Marks]:
    scan = _Scan(s, iter(readings))
    scan.visit(derivation)
    return scan.marks


class _Scan:
    """An auxiliary hands its marks to the event of what follows it. `Ill` and `a nurse` have no
    event, so they are given those of the last auxiliary of their clause."""

    def __init__(self, s: Sentence, readings: Iterator[Reading]) -> None:
        self.s, self.readings = s, readings
        self.marks: list[Marks] = []
        self.pending: Marks = ()

    def visit(self, node: Derivation) -> None:
        if node.entry:
            self.marks.append(self._of_leaf(next(self.readings)))
            return
        outer, is_closed = self.pending, _shape(node.category)[0] in _NOUN_PHRASES
        self.pending = () if is_closed else outer
        for child in node.children:
            self.visit(child)
        self.pending = outer if is_closed else self.pending

    def _of_leaf(self, reading: Reading) -> Marks:
        classes, template = self.s.word_class, reading.template
        result, is_perfect = _shape(reading.category)
        if template in classes("progressive templates"):
            return ("Progressive",)
        if template in classes("eventless predicates"):
            return _of_state(self.pending)
        if reading.expression in classes("habitual negation") and str(result).startswith("S"):
            return ("Habitual",)
        if result == "S[to]" or _takes(reading.category, _GERUND):
            self.pending = ()
        if not reading.end or not (result == "S[dcl]" or is_perfect):
            return ()
        marks = self._tense(reading, is_perfect) if result == "S[dcl]" else ()
        if template in classes("eventless clauses"):
            keys = self.s.keys[reading.start : reading.end]
            marks += ("Perfect",) * ("been" in keys)
            return _of_state(marks) + marks
        marks += ("Perfect",) * is_perfect
        self.pending = marks if result == "S[dcl]" else (*self.pending, *marks)
        return marks

    def _tense(self, reading: Reading, is_perfect: bool) -> Marks:
        s = self.s
        keys = s.keys[reading.start : reading.end]
        if reading.template in s.word_class("tenseless templates"):
            return ()
        if not reading.expression and not reading.template.startswith("elided"):
            tags = [(cost, tag) for tag, _, cost in s.words[reading.start].readings]
            finite = [each for each in tags if each[1] in _TENSES]
            return (_TENSES[min(finite)[1]],) if finite else ()
        if any(key in s.word_class("modals") for key in keys):
            return ("Past",) if is_perfect and "'d" in keys else ()
        table = s.lexicon.vocabulary.table("auxiliary tense")
        return next(((table[key],) for key in keys if key in table), ())


def _takes(category: Category, argument: Category) -> bool:
    return isinstance(category, Functor) and category.argument == argument


def _of_state(marks: Marks) -> Marks:
    """The present is left unsaid."""
    return tuple(f"{mark}State" for mark in ("Perfect", "Past") if mark in marks)


@lru_cache(maxsize=1024)
def _shape(category: Category) -> tuple[Category, bool]:
    """What it ends in, and whether it takes a past participle."""
    is_perfect = False
    while isinstance(category, Functor):
        is_perfect |= category.argument == _PARTICIPLE
        category = category.result
    return category, is_perfect
