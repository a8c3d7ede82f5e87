"""Stored files: writing one whole or not at all, locking a folder, and checking a format."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ndts.errors import InputError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write to, which becomes `path` once all of it is on the disk."""
    partial = path.with_name(f"{path.name}.partial")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield partial
        # A network file system may report a full disk only now.
        with partial.open("ab") as file:
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Explain a full or read-only disk."""
    try:
        yield
    except OSError as error:
        raise InputError(
            f"can't write {path}: {error.strerror}. All that was saved before is kept"
        ) from error


def write_text(path: Path, text: str) -> None:
    with writing(path), replacing(path) as partial:
        partial.write_text(text, encoding="utf-8", errors="backslashreplace", newline="")


@contextmanager
def owning(folder: Path, lock_name: str, refusal: str) -> Iterator[None]:
    """Be the only process that writes in a folder, or raise `InputError(refusal)`.

    The lock ends with the process, even if that is killed.
    """
    from filelock import FileLock, Timeout

    lock = FileLock(folder / lock_name, timeout=0)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout as error:
            raise InputError(refusal) from error
    try:
        yield
    finally:
        lock.release()


def check_format(path: Path, found: object, known: int) -> None:
    """Formats up to the `known` one can be read."""
    if found not in range(1, known + 1):
        raise InputError(f"{path} has format {found} and this ndts reads {known}; upgrade ndts")
