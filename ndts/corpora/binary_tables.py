"""Parquet files and Excel workbooks, rewritten as the JSON that `table` reads."""

import io
import json
from typing import Any

from ndts.errors import InputError


def parquet_as_json(content: bytes, source: str) -> str:
    """A JSON array. Where Hugging Face's metadata names a column's classes, it has the names."""
    import pyarrow
    from pyarrow import parquet

    try:
        table = parquet.ParquetFile(io.BytesIO(content)).read(use_threads=False)
        records = table.to_pylist()
        described = json.loads((table.schema.metadata or {}).get(b"huggingface", "{}"))
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise InputError(f"{source}: cannot be read as Parquet: {error}") from error
    for column, feature in described.get("info", {}).get("features", {}).items():
        if column in table.column_names and isinstance(feature, dict) and "names" in feature:
            names = dict(enumerate(feature["names"]))
            for record in records:
                record[column] = names.get(record[column], record[column])
    return json.dumps(records, ensure_ascii=False, default=str)


def workbook_as_json(content: bytes, source: str) -> str:
    """An object with the rows of each visible sheet."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = {
            sheet.name: _rows(book.get_sheet_by_name(sheet.name, load_merged_cells=True))
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except CalamineError as error:
        raise InputError(f"{source}: cannot be read as a workbook: {error}") from error
    return json.dumps(sheets, ensure_ascii=False, default=str)


def _rows(sheet: Any) -> list[list[Any]]:
    """A cell that is merged over several rows, such as a shared premise, stands in each."""
    rows = [list(map(_as_typed, row)) for row in sheet.to_python(skip_empty_area=False)]
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return rows


def _as_typed(cell: Any) -> Any:
    """A workbook keeps a typed 3 as 3.0."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell
