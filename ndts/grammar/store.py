"""The parse cache: for each sentence, its latest analysis and its latest meaning."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ndts.cache import cache_dir, locked, report_damage, unwritable, writing
from ndts.errors import InputError

FORMAT = 1
# The codes of a disk that is full, read-only or busy.
_NO_DAMAGE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}


class Row(NamedTuple):
    """Tokens and meaning are JSON. They have a version each, so a lexicon edit keeps the tokens."""

    text: str
    analysis_version: str = ""
    tokens: str = ""
    meaning_version: str = ""
    meaning: str = ""


_COLUMNS = ", ".join(Row._fields)


class Store:
    """SQLite doesn't notice a changed byte, so each row's meaning starts with a checksum."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        connection.text_factory = lambda stored: stored.decode(errors="replace")
        connection.execute(f"CREATE TABLE IF NOT EXISTS parses ({_COLUMNS}, PRIMARY KEY (text))")

    def get(self, text: str) -> Row:
        query = f"SELECT {_COLUMNS} FROM parses WHERE text = ?"
        for stored in map(Row._make, self.connection.execute(query, (text,)).fetchall()):
            checksum, _, meaning = str(stored.meaning).partition(" ")
            if _checksum(row := stored._replace(text=text, meaning=meaning)) == checksum:
                return row
        return Row(text)

    def put(self, rows: Iterable[Row]) -> None:
        """One transaction, so an interrupted run keeps every batch that it finished."""
        checked = [row._replace(meaning=f"{_checksum(row)} {row.meaning}") for row in rows]
        with self.connection:
            self.connection.executemany("INSERT OR REPLACE INTO parses VALUES (?,?,?,?,?)", checked)


def _checksum(row: Row) -> str:
    return f"{zlib.crc32(repr(row).encode()):x}"


def with_store(lang: str, work: Callable[[Store], None]) -> None:
    """If the cache proves damaged, replace it and do the work again."""
    path = cache_dir() / f"parses-{lang}-v{FORMAT}.sqlite"
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    for _ in range(2):
        opened = _identity(path)
        try:
            with _connect(path) as connection:
                _check_size(connection, path)
                return work(Store(connection))
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", 0) % 256 in _NO_DAMAGE:
                raise unwritable(path, error) from error
            failure = error
        with locked(path), writing(path):
            if _identity(path) == opened:  # else another process has replaced it
                report_damage(path)
                path.unlink(missing_ok=True)
    raise InputError(f"{path}: the parse cache is unusable ({failure}); delete it") from failure


def _identity(path: Path) -> int | None:
    return path.stat().st_ino if path.exists() else None


def _connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=120))


def _check_size(connection: sqlite3.Connection, path: Path) -> None:
    """Raise if the file is cut short, since SQLite reads the rest of its last page as zeros."""
    with connection:
        connection.execute("BEGIN")
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        if connection.execute(size).fetchone()[0] > path.stat().st_size:
            raise sqlite3.DatabaseError("it is cut short")
