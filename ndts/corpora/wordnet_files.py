"""Where English WordNet 3.0 is: in one of NLTK's folders, else in the cache, else downloaded."""

import hashlib
import io
import os
import zipfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from ndts.cache import cache_dir, locked, report_damage, write_whole
from ndts.corpora.files import GITHUB, data_folder, download
from ndts.errors import InputError

URL = f"{GITHUB}/nltk/nltk_data/gh-pages/packages/corpora/wordnet.zip"
# Of the members that we read, one after another, so that it holds however they are zipped.
SHA256 = "622939688dbceb1e675fa35937d796a57bcfdf87d0c3fbd7350128ab06681e4b"
_MEMBERS = [
    *[f"{kind}.{name}" for kind in ("data", "index") for name in ("noun", "verb", "adj", "adv")],
    "index.sense",
]


def locate(fetch: bool = True) -> Path:
    """The folder or the zip archive of NLTK's package `wordnet`."""
    named = [Path(each) for each in os.environ.get("NLTK_DATA", "").split(os.pathsep) if each]
    if folder := data_folder():
        named.append(folder / "nltk_data")
    cached = cache_dir() / "corpora" / "wordnet.zip"
    if path := _find(named):
        return path
    # NLTK is slow to import, so it is asked last.
    if not cached.exists() and (path := _find(_nltk_folders())):
        return path
    if not fetch and not _is_intact(cached):
        raise InputError("WordNet is missing or damaged")
    return _fetched(cached)


def checked_path(fetch: bool) -> Path:
    """As `locate`, and a copy of the user's own is checked too."""
    if not _is_intact(path := locate(fetch)):
        raise InputError(f"{path} is not NLTK's WordNet 3.0, or is damaged; delete it")
    return path


def _find(folders: Iterable[Path]) -> Path | None:
    names = ("corpora/wordnet", "corpora/wordnet.zip")
    paths = (folder.expanduser() / name for folder in folders for name in names)
    return next(filter(Path.exists, paths), None)


def _nltk_folders() -> Iterable[Path]:
    import nltk

    return map(Path, nltk.data.path)


@cache
def _fetched(target: Path) -> Path:
    if _is_intact(target):
        return target
    with locked(target):
        if not _is_intact(target):
            if target.exists():
                report_damage(target)
            advice = (
                f"WordNet is needed: save {URL} as {target}, "
                "or as corpora/wordnet.zip in the folder that NLTK_DATA names"
            )
            write_whole(target, download(URL, _checked, advice))
    return target


def _is_intact(path: Path) -> bool:
    with suppress(OSError, KeyError, ValueError, zipfile.BadZipFile, zlib.error):
        if path.is_dir():
            _check((path / name).read_bytes() for name in _MEMBERS)
        else:
            _checked(path.read_bytes())
        return True
    return False


def _checked(content: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        _check(archive.read(f"wordnet/{name}") for name in _MEMBERS)
    return content


def _check(members: Iterable[bytes]) -> None:
    if hashlib.sha256(b"".join(members)).hexdigest() != SHA256:
        raise ValueError("the checksum is not that of the published files")
