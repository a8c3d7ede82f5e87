"""LemmInflect's tables of English words. Importing the package would also import spaCy."""

import gzip
from bisect import bisect
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

Table = Literal["lemma_lu.csv.gz", "infl_lu.csv.gz", "infl_overrides.csv"]


def rows(table: Table, word: str) -> list[list[str]]:
    """The cells after the first in each of a word's rows. `/` separates a cell's variants."""
    lines = _lines(table)
    found = lines[bisect(lines, f"{word},") : bisect(lines, f"{word}-")]  # `-` sorts after `,`
    return [line.split(",")[1:] for line in found]


@cache
def _lines(table: Table) -> list[str]:
    spec = find_spec("lemminflect")
    assert spec and spec.origin
    content = (Path(spec.origin).with_name("resources") / table).read_bytes()
    text = (gzip.decompress(content) if table.endswith(".gz") else content).decode()
    return sorted(text.splitlines())
