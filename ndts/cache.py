"""Where ndts keeps what it can download or compute again, and how jobs share the work."""

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path

from platformdirs import user_cache_path

from ndts.errors import InputError
from ndts.files import replacing

_DIGEST_SIZE = hashlib.sha256().digest_size
_SOURCE_SUFFIXES = (".py", ".yaml", ".txt", ".tsv")


def cache_dir() -> Path:
    """The folder named by `NDTS_CACHE`, else the user's cache folder."""
    return Path(os.environ.get("NDTS_CACHE") or user_cache_path("ndts")).expanduser()


def cached(kind: str, key: object, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, made once however many processes ask, and made again if damaged.

    `kind` is a folder's name that ends in its format's version, such as `vectors-v1`. `key` is any
    JSON value, and must hold all that the content depends on.
    """
    name = hashlib.sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()
    path = cache_dir() / kind / name
    if (content := _intact(path)) is not None:
        return content
    with locked(path):
        if (content := _intact(path)) is None:
            if path.exists():
                report_damage(path)
            content = make()
            write_whole(path, hashlib.sha256(content).digest() + content)
    return content


@cache
def source_checksum(*packages: str) -> str:
    """Of the packages' code and data files, which change in a checkout with no new version.

    It is taken once, or a long-lived process would cache its old code's results as the new code's.
    """
    digest = hashlib.sha256()
    for package in packages:
        for path in sorted(Path(import_module(package).__path__[0]).rglob("*")):
            if path.suffix in _SOURCE_SUFFIXES and path.is_file():
                digest.update(path.read_bytes())
    return digest.hexdigest()


def _intact(path: Path) -> bytes | None:
    with suppress(OSError), path.open("rb") as file:
        digest, content = file.read(_DIGEST_SIZE), file.read()
        if hashlib.sha256(content).digest() == digest:
            return content
    return None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Be the only process that prepares `path`. The lock ends with the process, even if killed."""
    from filelock import FileLock, Timeout

    lock = FileLock(path.with_name(f"{path.name}.lock"))
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=1)
        except Timeout:
            print(f"Waiting for another process, which is preparing {path}", file=sys.stderr)
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def write_whole(path: Path, content: bytes) -> None:
    """Write all or nothing, under `locked`, so that a killed writer's remains are written over."""
    with writing(path), replacing(path) as partial:
        partial.write_bytes(content)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Explain a full or read-only cache."""
    try:
        yield
    except OSError as error:
        raise unwritable(path, error.strerror) from error


def report_damage(path: Path) -> None:
    print(f"{path} is damaged, and will be replaced", file=sys.stderr)


def unwritable(path: Path, cause: object) -> InputError:
    return InputError(
        f"can't write {path}: {cause}. What is cached so far is kept; "
        "make room, or name another folder in NDTS_CACHE"
    )
