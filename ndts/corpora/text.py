"""Users' files as text and as lines."""

import sys
import unicodedata
from pathlib import Path

from ndts.errors import InputError


def read_text(path: str | Path) -> str:
    """The UTF-8 text of a file, or of standard input for `-`, with `\\n` ending its lines."""
    try:
        content = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
        text = content.decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from error
    if "\0" in text:
        raise InputError(f"{path}: holds NUL bytes, so it is not UTF-8 text; save it as UTF-8")
    # macOS may save が as か and a combining mark, which would make it another name.
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: str | Path) -> list[str]:
    return split_lines(read_text(path))


def split_lines(text: str) -> list[str]:
    """The items of a text, one a line. An empty line is one, unless no content follows it."""
    return all_lines(text.rstrip())


def all_lines(text: str) -> list[str]:
    """The stripped lines, for a file whose last items may be empty because another's are not."""
    return [line.strip() for line in text.removesuffix("\n").split("\n")] if text else []
