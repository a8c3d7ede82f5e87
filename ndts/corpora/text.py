"""Users' files as text and as lines."""

import codecs
import gzip
import io
import sys
import unicodedata
import zlib
from pathlib import Path

from ndts.errors import InputError

UTF_8 = "utf-8"
MAX_UNPACKED_BYTES = 2**31
_NAME_THE_ENCODING = (
    ", or name its encoding with --encoding (in training, data.encoding=): "
    "cp932 for the CSV of Japanese Excel, utf-16 for Excel's Unicode Text"
)


def read_text(path: str | Path, encoding: str | None = None) -> str:
    """The text of a file, or of standard input for `-`, with `\\n` ending its lines.

    Without an `encoding` it is UTF-8, and an error does not offer the option that names another.
    """
    return decode(read_bytes(path), str(path), encoding)


def read_bytes(path: str | Path) -> bytes:
    """The content of a file, unpacked if its name ends in `.gz`."""
    if path == "-" and sys.stdin is None:
        raise InputError("standard input is closed")
    try:
        content = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if Path(path).suffix.lower() != ".gz":
        return content
    try:
        with gzip.open(io.BytesIO(content)) as packed:
            content = packed.read(MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: cannot be unpacked: {error}") from error
    if len(content) > MAX_UNPACKED_BYTES:
        raise InputError(f"{path}: unpacks to more than 2 GiB")
    return content


def decode(content: bytes, source: str, encoding: str | None = None) -> str:
    name = (encoding or UTF_8).upper()
    advice = f"not {name} text; save the file as UTF-8{_NAME_THE_ENCODING if encoding else ''}"
    try:
        text = content.decode(name)
    except LookupError as error:
        raise InputError(f"there is no text encoding {encoding}; try cp932 or utf-16") from error
    except UnicodeDecodeError as error:
        line = codecs.decode(content[: error.start], name, "replace").count("\n") + 1
        raise InputError(f"{source}, line {line}: {advice}") from error
    if "\0" in text:
        raise InputError(f"{source}: holds NUL bytes, so it is {advice}")
    # macOS may save が as か and a combining mark, which would make it another name.
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: str | Path, encoding: str | None = None) -> list[str]:
    return split_lines(read_text(path, encoding))


def split_lines(text: str) -> list[str]:
    """The items of a text, one a line. An empty line is one, unless no content follows it."""
    return all_lines(text.rstrip())


def all_lines(text: str) -> list[str]:
    """The stripped lines, for a file whose last items may be empty because another's are not."""
    return [line.strip() for line in text.removesuffix("\n").split("\n")] if text else []
