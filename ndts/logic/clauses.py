"""The clausal form of discourse representation structures: from formulas, and to and from text.

A clause is a box, a symbol and arguments. An argument in double quotes is a constant, and any
other is a variable.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from ndts.logic.formula import (
    TRUTH_VALUES,
    All,
    And,
    Apply,
    Binder,
    Equal,
    Exists,
    Formula,
    FormulaError,
    Implies,
    Iota,
    Junction,
    Lambda,
    Not,
    parts,
    unbind,
)

Clause: TypeAlias = tuple[str, ...]

# The operators that we write, each with its number of arguments. `APP` takes any number.
OPERATORS = {"REF": 1, "NOT": 1, "LAM": 1, "IOTA": 1, "TRUE": 0, "APP": None} | dict.fromkeys(
    ["IMP", "DIS", "IFF", "EQU", "PRP"], 2
)
_BINDING: dict[type, str] = {Exists: "REF", Lambda: "LAM", Iota: "IOTA"}
_UNSAFE = re.compile(r'[\s"%\\]')
_FIELD = re.compile(r'".*?"(?!\S)|%.*|\S+')
_BOX = re.compile(r"[A-Za-z]*[0-9]+|[A-Za-z]")
_SBN_START = re.compile(r"[A-Z]+\s+[<>+-]\d+(\s|$)|([^\t]*\t)?\S+\.[nvar]\.\d\d(\s|$)")
_FAILED_ITEM = "# error"
MAX_LINE = 5_000


class ClausalForm:
    """The clauses of a β-normal formula, with the `roles` that it writes as functions.

    A variable keeps its name unless another has it already. A free one is a constant.
    """

    def __init__(self, formula: Formula) -> None:
        self.clauses: list[Clause] = []
        self.roles: set[str] = set()
        self._names: set[str] = set()
        self._counts: Counter[str] = Counter()
        box = self._new("b")
        self._add(formula, box, {})
        self.clauses = self.clauses or [(box, "TRUE")]

    def _new(self, letter: str) -> str:
        while True:
            self._counts[letter] += 1
            if (name := f"{letter}{self._counts[letter]}") not in self._names:
                self._names.add(name)
                return name

    def _declare(
        self, operator: str, variables: list[str], box: str, scope: Mapping[str, str]
    ) -> Mapping[str, str]:
        inner = dict(scope)
        for variable in variables:
            name = self._new(variable[0]) if variable in self._names else variable
            self._names.add(name)
            inner[variable] = name
            self.clauses.append((box, operator, name))
        return inner

    def _add(self, formula: Formula, box: str, scope: Mapping[str, str]) -> None:
        if isinstance(formula, Apply):
            self.clauses.append(self._predication(formula, box, scope))
        elif isinstance(formula, And):
            for part in formula.parts:
                self._add(part, box, scope)
        elif isinstance(formula, Equal):
            self._equate(formula.left, formula.right, box, scope)
        elif isinstance(formula, Binder) and not isinstance(formula, All):
            variables, body = unbind(type(formula), formula)
            self._add(body, box, self._declare(_BINDING[type(formula)], variables, box, scope))
        elif isinstance(formula, str):
            if formula in scope:
                self.clauses.append((box, "APP", scope[formula]))
            elif formula not in TRUTH_VALUES:
                self.clauses.append((box, _symbol(formula)))
            elif not TRUTH_VALUES[formula]:
                self.clauses.append((box, "NOT", self._new("b")))
        elif isinstance(formula, All | Implies):
            variables, body = unbind(All, formula)
            left, right = parts(body) if isinstance(body, Implies) else ("True", body)
            antecedent, consequent = self._open("IMP", 2, box)
            scope = self._declare("REF", variables, antecedent, scope)
            self._add(left, antecedent, scope)
            self._add(right, consequent, scope)
        else:
            operator = "NOT" if isinstance(formula, Not) else "IFF"
            if isinstance(formula, Junction):
                operator = "DIS"
            *leading, last = parts(formula)
            # Operators take two boxes at most, so a long disjunction nests to the right.
            for part in leading:
                first, box = self._open(operator, 2, box)
                self._add(part, first, scope)
            self._add(last, box if leading else self._open(operator, 1, box)[0], scope)

    def _open(self, operator: str, count: int, box: str) -> list[str]:
        boxes = [self._new("b") for _ in range(count)]
        self.clauses.append((box, operator, *boxes))
        return boxes

    def _predication(self, formula: Apply, box: str, scope: Mapping[str, str]) -> Clause:
        function = formula.function
        arguments = [self._argument(part, box, scope) for part in formula.arguments]
        if isinstance(function, str) and function not in scope:
            return box, _symbol(function), *arguments
        return box, "APP", self._argument(function, box, scope), *arguments

    def _equate(self, left: Formula, right: Formula, box: str, scope: Mapping[str, str]) -> None:
        if not isinstance(left, Apply):
            left, right = (right, left) if isinstance(right, Apply) else (left, right)
        value = self._argument(right, box, scope)
        if isinstance(left, Apply):
            self._define(left, value, box, scope)
        else:
            self.clauses.append((box, "EQU", self._argument(left, box, scope), value))

    def _define(self, term: Apply, value: str, box: str, scope: Mapping[str, str]) -> None:
        clause = self._predication(term, box, scope)
        self.roles.add(clause[1])
        self.clauses.append((*clause, value))

    def _argument(self, term: Formula, box: str, scope: Mapping[str, str]) -> str:
        if isinstance(term, str):
            return scope.get(term) or f'"{_symbol(term)}"'
        name = self._new("t" if isinstance(term, Apply) else "p")
        self.clauses.append((box, "REF", name))
        if isinstance(term, Apply):
            self._define(term, name, box, scope)
        else:
            self.clauses.append((box, "PRP", name, inner := self._new("b")))
            self._add(term, inner, scope)
        return name


@lru_cache(maxsize=1 << 14)
def _symbol(name: str) -> str:
    bare = name.removeprefix("_")
    if not bare or bare in OPERATORS:
        return f"_{bare}"
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", bare)


def show_clauses(clauses: Iterable[Clause]) -> str:
    """One clause a line. The last line ends too, so that `print` leaves a gap after a structure."""
    return "".join(f"{' '.join(clause)}\n" for clause in clauses)


def read_clauses(lines: Iterable[str]) -> list[list[Clause] | FormulaError]:
    """The structures of a file, which empty lines separate. `%` starts a comment.

    A structure with a faulty line is the error that names that line, so that none shifts. A file
    in the PMB's other format raises `FormulaError`.
    """
    structures: list[list[Clause] | FormulaError] = []
    sequences: list[int] = []
    is_open = False
    for number, line in enumerate(lines, 1):
        line = line.strip()
        if line.startswith("%"):
            continue
        if not line or line.startswith(_FAILED_ITEM):
            is_open = False
            if line:
                structures.append(FormulaError(f"line {number}: {line[:200]}"))
            continue
        if not is_open:
            if _SBN_START.match(line[:MAX_LINE]):
                sequences.append(number)
            structures.append([])
            is_open = True
        if isinstance(current := structures[-1], list):
            try:
                current.append(_clause(line))
            except FormulaError as error:
                structures[-1] = FormulaError(f"line {number}: {error}")
    if 2 * len(sequences) > len(structures):
        raise FormulaError(
            f"line {sequences[0]}: this is SBN, the PMB's sequence notation, which is not read; "
            "give the clausal form (.clf) of the same structures"
        )
    return structures


def _clause(line: str) -> Clause:
    if len(line) > MAX_LINE:
        raise FormulaError(f"longer than {MAX_LINE:,} characters")
    fields: list[str] = _FIELD.findall(line)
    if fields[-1][0] == "%":
        fields.pop()
    if len(fields) < 2 or not _BOX.fullmatch(fields[0]):
        raise FormulaError(f"expected a clause such as `b1 REF x1`, found {line[:40]}")
    if (wanted := OPERATORS.get(fields[1])) not in (None, len(fields) - 2):
        raise FormulaError(f"{fields[1]} takes {wanted} argument(s), not {len(fields) - 2}")
    if any(field[0] == '"' and (len(field) < 2 or field[-1] != '"') for field in fields):
        raise FormulaError("a quotation mark is not closed")
    return tuple(fields)
