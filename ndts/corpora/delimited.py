"""The records of CSV, TSV and Markdown tables."""

import csv
import re
from collections.abc import Iterator, Sequence

from ndts.errors import InputError

SEPARATORS = "\t,;|"
_RULE = re.compile(r"[ \t|:+=-]*")
_UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
_CODE = re.compile(r"`([^`]+)`")
_QUOTING = "a cell that starts with a quotation mark must end with one, and double those inside it"

Records = Iterator[tuple[int, list[str]]]


def header_cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []


def records(lines: Sequence[str], start: int, separator: str, quoted: bool, source: str) -> Records:
    """The number and the cells of each record under the header, which is line `start`."""
    header = lines[start - 1]
    if separator == "|" and (header.lstrip()[0] == "|" or any(map(_is_rule, lines[start:][:1]))):
        return _markdown(lines, start)
    return _separated(lines, start, separator, quoted, source)


def _is_rule(line: str) -> bool:
    return "-" in line and _RULE.fullmatch(line.strip()) is not None


def _markdown(lines: Sequence[str], start: int) -> Records:
    """Markdown quotes nothing, and prose may follow an empty line."""
    has_border = lines[start - 1].lstrip().startswith("|")
    has_ended = False
    for number, line in enumerate(lines[start:], start + 1):
        has_ended = has_ended or not line.strip()
        if _is_rule(line) or (has_ended and "|" not in line):
            continue
        # The outer bars are optional in each row.
        cells = _UNESCAPED_BAR.split("|" * has_border + line.strip().removeprefix("|"))
        cells = [cell.strip().replace("\\|", "|") for cell in cells]
        yield number, [code[1] if (code := _CODE.fullmatch(cell)) else cell for cell in cells]


def _separated(
    lines: Sequence[str], start: int, separator: str, quoted: bool, source: str
) -> Records:
    width = len(header_cells(lines[start - 1], separator))
    position = start
    while position < len(lines):
        cells, length = lines[position].split(separator), 1
        if quoted and '"' in lines[position]:
            try:
                cells, length = _quoted_record(lines, position, separator, width)
            except csv.Error as error:
                raise InputError(f"{source}, line {position + 1}: {error}; {_QUOTING}") from error
        yield position + 1, [cell.strip() for cell in cells]
        position += length


def _quoted_record(
    lines: Sequence[str], position: int, separator: str, width: int
) -> tuple[list[str], int]:
    """The cells of a record, and how many lines it takes.

    Many TSV files quote nothing. So there a quotation mark is an ordinary character wherever it
    breaks CSV's rules, or would join cells or rows that are whole as they stand.
    """
    plain = lines[position].split(separator)
    rest = (lines[index] for index in range(position, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        if separator == "\t":
            return plain, 1
        raise
    joined = [cell for cell in cells if "\t" in cell] if separator == "\t" else []
    if joined and (len(plain) == width or any("\n" in cell for cell in joined)):
        return plain, 1
    taken = [line for line in lines[position : position + reader.line_num] if line.strip()]
    if len(taken) > 1 and all(line.count(separator) == width - 1 for line in taken):
        if separator == "\t" and width > 1:
            return plain, 1
        raise csv.Error(
            f"a quotation runs on to line {position + reader.line_num}, "
            "over lines that look like rows (if it is one cell, put it on one line)"
        )
    return cells, reader.line_num
