"""Public corpus files: found in `NDTS_DATA`, else in the cache, else downloaded. Always checked."""

import gzip
import hashlib
import io
import os
import sys
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ndts.cache import cache_dir, locked, report_damage, write_whole
from ndts.errors import InputError

GITHUB = "https://raw.githubusercontent.com"


@dataclass(frozen=True)
class CorpusFile:
    """A file that is kept as `name` or as `name.gz`; `sha256` is that of its plain content.

    `member` is its path inside the zip archive at `url`, if it comes in one.
    """

    name: str
    sha256: str
    url: str
    member: str | None = None

    def text(self, fetch: bool = True) -> str:
        """The file's checked content. Unless it may `fetch` it, a missing file is an error."""
        if (folder := data_folder()) and (path := self._find(folder)):
            return self._stored(path).decode()
        with suppress(InputError):
            if path := self._find(cache_dir() / "corpora"):
                return self._stored(path).decode()
        if not fetch:
            raise InputError(f"{self.name} is missing or damaged")
        return self._fetch(cache_dir() / "corpora").decode()

    def _find(self, folder: Path) -> Path | None:
        return next(filter(Path.is_file, (folder / self.name, folder / f"{self.name}.gz")), None)

    def _stored(self, path: Path) -> bytes:
        try:
            content = path.read_bytes()
            return self._checked(gzip.decompress(content) if path.suffix == ".gz" else content)
        except (OSError, EOFError, ValueError, zlib.error) as error:
            raise InputError(f"{path}: {error}; delete it or replace it with {self}") from error

    def _checked(self, content: bytes) -> bytes:
        if hashlib.sha256(content).hexdigest() != self.sha256:
            raise ValueError("the checksum is not that of the published file")
        return content

    def _fetch(self, folder: Path) -> bytes:
        """Download it, unless another process has by the time that this one has the lock."""
        target = folder / self.name
        with locked(target):
            if path := self._find(folder):
                with suppress(InputError):
                    return self._stored(path)
                report_damage(path)
            content = self._download(target)
            write_whole(target, content)
        return content

    def _download(self, target: Path) -> bytes:
        def unpack(content: bytes) -> bytes:
            if not self.member:
                return self._checked(content)
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                return self._checked(archive.read(self.member))

        advice = f"Save {self} as {target}, or as {self.name} in the folder that NDTS_DATA names"
        return download(self.url, unpack, advice)

    def __str__(self) -> str:
        return f"{self.member} from {self.url}" if self.member else self.url


def download(url: str, checked: Callable[[bytes], bytes], advice: str) -> bytes:
    """What `checked` makes of the file at `url`. `advice` says what to do if either fails."""
    import pooch

    print(f"Downloading {url}", file=sys.stderr)
    received = io.BytesIO()
    try:
        pooch.HTTPDownloader(timeout=60)(url, received, None)
        return checked(received.getvalue())
    except (OSError, KeyError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        is_page = received.getvalue()[:100].lstrip().lower().startswith((b"<!doctype h", b"<html"))
        cause = "the server sent a web page" if is_page else _first_cause(error)
        raise InputError(f"the download failed ({cause}). {advice}") from error


def _first_cause(error: BaseException) -> BaseException:
    """requests and urllib3 each wrap a socket's error in a longer message."""
    while earlier := error.__cause__ or error.__context__:
        error = earlier
    return error


def data_folder() -> Path | None:
    if not (named := os.environ.get("NDTS_DATA")):
        return None
    if not (folder := Path(named).expanduser()).is_dir():
        raise InputError(f"NDTS_DATA is {named}, which is not a folder")
    return folder
