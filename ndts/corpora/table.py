"""The one reader of tables, as people, spreadsheets and data sets save them.

The header is the first line that names every required column, and it settles the separator. What
stands above it is a title. Letter case, spaces, hyphens and underscores in a column's name, empty
rows, repeated headers and spaces around a cell make no difference. In JSON, the keys are the
header.
"""

import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ndts.corpora import delimited
from ndts.corpora.binary_tables import parquet_as_json, workbook_as_json
from ndts.corpora.text import UTF_8, decode, read_bytes
from ndts.errors import InputError

MAX_TITLE_LINES = 50
_TABLE_SUFFIXES = {".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".md", ".parquet", ".xlsx"}
_FENCE = "```"  # ends a table that was copied from Markdown
_RULE = re.compile(r":?-{3,}:?|={3,}")
_JSON = re.compile(r'\{\s*["}]|\[\s*(\{|\]\s*$)')
# Between JSON values there may be comment lines and Markdown's fences.
_SPACE = re.compile(r"(?:[\s\ufeff]+|(?:#|//|```).*)*")
_SURROGATE = re.compile("[\ud800-\udfff]")

# For each column, the other names that a header may give it.
Columns = Mapping[str, Sequence[str]]
# Whether names, as `column_key` spells them, are those of the wanted header.
HeaderTest = Callable[[list[str]], bool]


class Row(NamedTuple):
    place: str  # for messages: `line 3`, or `row 3` of a workbook, Parquet file or JSON array
    cells: dict[str, str]


class NoHeaderError(InputError):
    """No line names the required columns."""


class Table(NamedTuple):
    """A table's records, whose values are strings unless it is JSON."""

    source: str
    header_place: str
    names: list[str]  # as `column_key` spells them
    records: list[tuple[str, list[Any]]]

    def find(self, column: str, others: Sequence[str] = ()) -> int | None:
        """The index of the one column that has any of these names."""
        keys = set(map(column_key, (column, *others)))
        found = [index for index, name in enumerate(self.names) if name in keys]
        if len(found) > 1:
            raise InputError(f"{self.source}, {self.header_place}: two columns stand for {column}")
        return found[0] if found else None

    def rows(self, columns: Columns) -> list[Row]:
        """Each record, with a cell for each of these columns that the table has."""
        found = {name: self.find(name, others) for name, others in columns.items()}
        indices = {name: index for name, index in found.items() if index is not None}
        return [
            Row(place, {name: self.text(values[i], place, name) for name, i in indices.items()})
            for place, values in self.records
        ]

    def text(self, value: Any, place: str, column: str) -> str:
        if isinstance(value, str):
            if value.isascii():
                return value.strip()
            if _SURROGATE.search(value):
                raise InputError(f"{self.source}, {place}: {column} has half of a surrogate pair")
            return unicodedata.normalize("NFC", value).strip()
        if isinstance(value, list | dict):
            raise InputError(f"{self.source}, {place}: {column} is a list or an object, not a text")
        # pandas writes a missing value as NaN, which differs from itself.
        return "" if value is None or value != value else json.dumps(value)


def read_table_text(path: str | Path, encoding: str = UTF_8) -> str:
    """Like `read_text`, and a Parquet file or an Excel workbook comes as JSON."""
    content = read_bytes(path)
    if content.startswith(b"PAR1\x15"):
        return parquet_as_json(content, str(path))
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return workbook_as_json(content, str(path))
    return decode(content, str(path), encoding)


def is_table_name(path: str | Path) -> bool:
    """Whether the name is a table's, for commands that also take an item a line."""
    return Path(str(path).lower().removesuffix(".gz")).suffix in _TABLE_SUFFIXES


def parse_table(
    text: str,
    source: str,
    required: Columns,
    optional: Columns | None = None,
    quoted: bool = True,
) -> list[Row]:
    """The rows under the header, with a cell for each wanted column that the header has.

    `source` names the file in errors. Unless `quoted`, a quotation mark is an ordinary character.

    >>> parse_table("Pets\\nName;Legs\\n\\ncat;4\\n", "pets.csv", {"legs": ["feet"]})
    [Row(place='line 4', cells={'legs': '4'})]
    """
    table = find_table(text, source, has_columns(required), ", ".join(required), quoted)
    return table.rows({**required, **(optional or {})})


def has_columns(columns: Columns) -> HeaderTest:
    keys = [set(map(column_key, (column, *others))) for column, others in columns.items()]
    return lambda names: all(each.intersection(names) for each in keys)


def column_key(name: str) -> str:
    return re.sub(r'[\s_"*`\u200b\ufeff-]', "", unicodedata.normalize("NFKC", name)).casefold()


def find_table(
    text: str,
    source: str,
    is_header: HeaderTest,
    wanted: str,
    quoted: bool = True,
) -> Table:
    """The table under the first header that passes the test. `wanted` describes it in errors."""
    if is_json(text):
        return _json_table(_json_values(text, source), source, is_header, wanted)
    lines = io.StringIO(text, newline=None).readlines()
    for number, line in enumerate(lines[:MAX_TITLE_LINES], 1):
        for separator in sorted(delimited.SEPARATORS, key=line.count, reverse=True):
            names = list(map(column_key, delimited.header_cells(line, separator)))
            if is_header(names):
                found = delimited.records(lines, number, separator, quoted, source)
                records = ((f"line {start}", cells) for start, cells in found)
                return Table(source, f"line {number}", names, list(_body(records, names, source)))
    raise NoHeaderError(f"{source}: no header line names the columns {wanted}")


def is_json(text: str) -> bool:
    return _JSON.match(text, _after_space(text, 0)) is not None


def _body(
    records: Iterable[tuple[str, list[Any]]], names: list[str], source: str
) -> Iterator[tuple[str, list[Any]]]:
    """The records that hold data, each as wide as the header."""
    width = max(index for index, name in enumerate(names, 1) if name)
    first = next(index for index, name in enumerate(names) if name)
    for place, cells in records:
        filled = [str(cell) for cell in cells if cell != ""]
        if filled == [_FENCE] or all(map(_RULE.fullmatch, filled)):
            continue
        cells += [""] * (len(names) - len(cells))
        if column_key(filled[0]) == names[first] and list(map(_cell_key, cells)) == names:
            continue
        if any(cell != "" for cell in cells[width:]):
            raise InputError(
                f"{source}, {place}: more cells than the header's {width - first}; "
                "name their column, or quote a cell that holds the separator"
            )
        yield place, cells


def _cell_key(cell: Any) -> str:
    return column_key(str(cell))


def _json_values(text: str, source: str) -> list[tuple[str, Any]]:
    """Each value at the top level, with its line."""
    decoder, records = json.JSONDecoder(), list[tuple[str, Any]]()
    start, end, line = 0, 0, 1
    while (following := _after_space(text, end)) < len(text):
        line += text.count("\n", start, following)
        start = following
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            is_array = text[start] == "["
            place = getattr(error, "lineno", line) if is_array else line
            cause = getattr(error, "msg", "it is too deep or a number is too long")
            raise InputError(f"{source}, line {place}: not JSON: {cause}") from error
        records.append((f"line {line}", value))
    return records


def _after_space(text: str, start: int) -> int:
    space = _SPACE.match(text, start)
    return space.end() if space else start


def _is_array_of(kind: type, value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, kind) for item in value)


def _numbered(rows: list[Any]) -> list[tuple[str, Any]]:
    return [(f"row {number}", row) for number, row in enumerate(rows, 1)]


def _sheet_table(
    sheets: Mapping[str, list[list[Any]]], source: str, is_header: HeaderTest, wanted: str
) -> Table:
    """That of the one sheet of a workbook that has the header."""
    tables = {}
    for sheet, rows in sheets.items():
        for number, cells in enumerate(rows[:MAX_TITLE_LINES], 1):
            if is_header(names := list(map(_cell_key, cells))):
                body = _body(_numbered(rows)[number:], names, source)
                tables[sheet] = Table(source, f"row {number}", names, list(body))
                break
    if not tables:
        raise NoHeaderError(f"{source}: no header row names the columns {wanted}")
    if len(tables) > 1:
        raise InputError(
            f"{source}: the sheets {', '.join(tables)} each hold such a table; "
            "hide the others, or save the one to read as a file of its own"
        )
    return tables.popitem()[1]


def _json_table(
    records: list[tuple[str, Any]], source: str, is_header: HeaderTest, wanted: str
) -> Table:
    """That of JSON Lines, of an array, or of an object that holds one array of objects."""
    whole = records[0][1] if len(records) == 1 else None
    if isinstance(whole, list):
        records = _numbered(whole)
    elif whole and not is_header(list(map(column_key, whole))):
        if all(_is_array_of(list, value) for value in whole.values()):
            return _sheet_table(whole, source, is_header, wanted)
        arrays = [value for value in whole.values() if value and _is_array_of(dict, value)]
        records = _numbered(arrays[0]) if len(arrays) == 1 else records
    for place, record in records:
        if not isinstance(record, dict):
            raise InputError(f"{source}, {place}: not a JSON object")
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    if not is_header(names := list(map(column_key, keys))):
        has = ", ".join(keys[:20]) or "none"
        raise NoHeaderError(f"{source}: the columns {wanted} are needed, and it has {has}")
    filled = [(place, list(map(record.get, keys))) for place, record in records if record]
    return Table(source, records[0][0], names, filled)
