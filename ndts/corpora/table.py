"""The one reader of tables, as people and spreadsheets save them.

The header is the first line that names every required column, and it settles the separator. What
stands above it is a title. Letter case, spaces, hyphens and underscores in a column's name, empty
rows, repeated headers and spaces around a cell make no difference.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ndts.errors import InputError

SEPARATORS = "\t,;|"
MAX_TITLE_LINES = 50
_FENCE = "```"  # ends a table that was copied from Markdown

# For each column, the other names that a header may give it.
Columns = Mapping[str, Sequence[str]]


class Row(NamedTuple):
    line: int
    cells: dict[str, str]


class NoHeaderError(InputError):
    """No line names the required columns."""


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
    [Row(line=4, cells={'legs': '4'})]
    """
    wanted = {**required, **(optional or {})}
    column_of = {_key(name): column for column in wanted for name in (column, *wanted[column])}
    lines = io.StringIO(text, newline=None).readlines()
    for number, line in enumerate(lines[:MAX_TITLE_LINES], 1):
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):
            names = [_key(name) for name in line.split(separator)]
            header = [column_of.get(name) for name in names]
            if not all(column in header for column in required):
                continue
            for column in wanted:
                if header.count(column) > 1:
                    raise InputError(f"{source}, line {number}: two columns stand for {column}")
            records = _records(lines, number, separator, quoted, source)
            return list(_rows(records, names, header, source))
    raise NoHeaderError(f"{source}: no header line names the columns {', '.join(required)}")


def _key(name: str) -> str:
    return re.sub(r'[\s_"\u200b\ufeff-]', "", unicodedata.normalize("NFKC", name)).casefold()


def _records(
    lines: list[str], start: int, separator: str, quoted: bool, source: str
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        lines[start:],
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    number = start + 1
    try:
        for cells in reader:
            yield number, [cell.strip() for cell in cells]
            number = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{source}, line {number}: {error}; a cell that starts with a quotation mark "
            "must end with one, and double those inside it"
        ) from error


def _rows(
    records: Iterator[tuple[int, list[str]]],
    names: list[str],
    header: list[str | None],
    source: str,
) -> Iterator[Row]:
    width = max(index for index, name in enumerate(names, 1) if name)
    for number, cells in records:
        if not any(cells) or cells == [_FENCE]:
            continue
        if _key(cells[0]) == names[0] and list(map(_key, cells)) == names:
            continue
        if any(cells[width:]):
            raise InputError(
                f"{source}, line {number}: more cells than the header's {width}; "
                "quote a cell that holds the separator"
            )
        cells += [""] * (len(header) - len(cells))
        yield Row(number, {name: cell for name, cell in zip(header, cells, strict=False) if name})
