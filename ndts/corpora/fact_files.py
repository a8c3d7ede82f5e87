"""Users' facts: a table, or meanings in lightblue's notation or ours, one a line."""

import re
import sys
from typing import NamedTuple

from ndts.corpora.table import (
    Columns,
    NoHeaderError,
    Row,
    find_table,
    has_columns,
    is_json,
    parse_table,
)
from ndts.dts import NotationError, TypeCheckError, check, extract_facts, read, read_lightblue
from ndts.dts.facts import CORE_ROLES, Entity, Fact
from ndts.dts.lightblue import UNPRINTED
from ndts.errors import InputError
from ndts.width import fold_width

HEADERS = "predicate,role,argument or head,relation,tail or predicate,arg1,arg2,…"
MAX_ARITY = 99

_ARGUMENTS = {f"arg{place}": [f"argument{place}"] for place in range(MAX_ARITY + 1)}
_ARGUMENT = re.compile(r"arg(?:ument)?\d+")
_OTHERS: Columns = {"sentence": ["sentence_id"], "label": []}
# Where a meaning has ordinary brackets, the full-width ones are parts of its names.
_NARROW = str.maketrans("（），、：", "(),,:")
_TRUE = ("", "1", "1.0", "true", "yes")
# Each lists its columns in the order of a fact: the predicate, then the arguments.
_TRIPLE_LAYOUTS: list[Columns] = [
    {"role": ["case"], "predicate": ["verb"], "argument": ["noun", "entity"]},
    {"relation": ["predicate"], "head": ["subject", "entity1"], "tail": ["object", "entity2"]},
]


class Statements(NamedTuple):
    """The facts of each sentence.

    With `roles`, a two-place predicate is a role or a relation, as in を(飲む,水). Without, it is a
    word that takes its arguments by position, as in 飲む(太郎,水).
    """

    sentences: list[list[Fact]]
    roles: bool


def parse_facts(text: str, source: str) -> Statements:
    """The facts that a file states. Rows of a table share a sentence if that column says so."""
    try:
        rows, columns = fact_table(text, source)
    except NoHeaderError:
        if is_json(text):
            raise InputError(f"{source}: facts need the columns {HEADERS}") from None
        return _meanings(text, source)
    sentences: dict[str | int, list[Fact]] = {}
    for number, row in enumerate(rows):
        fact = true_fact(row, columns, source)
        sentences.setdefault(row.cells.get("sentence") or number, []).append(fact)
    return _statements(list(sentences.values()), roles="arg1" not in columns)


def true_fact(row: Row, columns: list[str], source: str) -> Fact:
    try:
        if (label := fold_width(row.cells.get("label", ""))).lower() not in _TRUE:
            raise ValueError(f"label {label}: list only true facts")
        return row_fact(row, columns)
    except ValueError as error:
        raise InputError(f"{source}, {row.place}: {error}") from error


def fact_table(text: str, source: str) -> tuple[list[Row], list[str]]:
    """The rows of a table of facts, and its columns of predicate and arguments, in that order."""
    for layout in _TRIPLE_LAYOUTS:
        try:
            return parse_table(text, source, layout, _OTHERS), list(layout)
        except NoHeaderError:
            continue
    required = {"predicate": ["relation"], "arg1": _ARGUMENTS["arg1"]}
    table = find_table(text, source, has_columns(required), HEADERS)
    known = {name for column, others in _ARGUMENTS.items() for name in (column, *others)}
    if unknown := set(filter(_ARGUMENT.fullmatch, table.names)) - known:
        raise InputError(
            f"{source}, {table.header_place}: {min(unknown)} is not among arg0 to arg{MAX_ARITY}"
        )
    rows = table.rows({**required, **_ARGUMENTS, **_OTHERS})
    places = [int(name[3:]) for name in rows[0].cells if name in _ARGUMENTS] if rows else [1]
    return rows, ["predicate", *list(_ARGUMENTS)[min(places) : max(places) + 1]]


def row_fact(row: Row, columns: list[str]) -> Fact:
    """Raises `ValueError` for an empty cell, unless it only ends a row of fewer arguments."""
    words = [fold_width(row.cells.get(column, "")) for column in columns]
    while "arg1" in columns and len(words) > 2 and not words[-1]:
        words.pop()
    if "" in words:
        raise ValueError(f"{columns[words.index('')]} is empty")
    return Fact(words[0], tuple(Entity(None, name) for name in words[1:]))


def _meanings(text: str, source: str) -> Statements:
    read_meaning = read if "×" in text and "✕" not in text else read_lightblue
    sentences: list[list[Fact]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("#") or UNPRINTED in line:
            continue
        try:
            meaning = read_meaning(fold_width(line if "(" in line else line.translate(_NARROW)))
            check(meaning)
        except (NotationError, TypeCheckError) as error:
            hint = "" if any(sentences) else f". A table needs a header: {HEADERS}"
            raise InputError(f"{source}, line {number}: {error}{hint}") from error
        sentences.append(extract_facts(meaning))
    if skipped := unprinted_lines(text):
        print(
            f"{source}: lines that lightblue could not print, skipped: {skipped:,}", file=sys.stderr
        )
    return _statements(sentences, roles=False)


def unprinted_lines(text: str) -> int:
    """How many lines hold an error message of lightblue's in the place of a term."""
    return sum(UNPRINTED in line for line in text.split("\n"))


def _statements(sentences: list[list[Fact]], roles: bool) -> Statements:
    """Whatever the layout, facts have roles if any of them is a core role, or about an event."""
    return Statements(
        sentences,
        roles
        or any(
            fact.predicate in CORE_ROLES or any(entity.is_event for entity in fact.arguments)
            for facts in sentences
            for fact in facts
        ),
    )
