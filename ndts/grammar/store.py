"""The parse cache: for each sentence, its latest analysis and its latest meaning."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from ndts.cache import cache_dir, locked, report_damage, unwritable, writing
from ndts.errors import InputError

FORMAT = 1


class Row(NamedTuple):
    """Tokens and meaning are JSON. They have a version each, so a lexicon edit keeps the tokens."""

    text: str
    analysis_version: str = ""
    tokens: str = ""
    meaning_version: str = ""
    meaning: str = ""


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        columns = ", ".join(Row._fields)
        connection.execute(f"CREATE TABLE IF NOT EXISTS parses ({columns}, PRIMARY KEY (text))")

    def get(self, text: str) -> Row:
        found = self.connection.execute("SELECT * FROM parses WHERE text = ?", (text,)).fetchall()
        return Row(*found[0]) if found else Row(text)

    def put(self, rows: Iterable[Row]) -> None:
        """One transaction, so an interrupted run keeps every batch that it finished."""
        with self.connection:
            self.connection.executemany("INSERT OR REPLACE INTO parses VALUES (?,?,?,?,?)", rows)


@contextmanager
def open_store(lang: str) -> Iterator[Store]:
    path = cache_dir() / f"parses-{lang}-v{FORMAT}.sqlite"
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        if _damaged(path):
            with locked(path):
                if _damaged(path):
                    report_damage(path)
                    path.unlink()
        with _connect(path) as connection:
            yield Store(connection)
    except sqlite3.OperationalError as error:
        raise unwritable(path, error) from error
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path}: the parse cache is unusable ({error}); delete it") from error


def _connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=120))


def _damaged(path: Path) -> bool:
    """SQLite notices missing pages, but reads what is cut from the last one as zeros."""
    try:
        with _connect(path) as connection:
            connection.execute("BEGIN")
            size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return bool(path.stat().st_size < connection.execute(size).fetchone()[0])
    except sqlite3.OperationalError:
        raise
    except (sqlite3.DatabaseError, FileNotFoundError):
        return True
