"""Checkpoint files: Lightning's own, written whole, and read without running any code."""

import pickle
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch

from ndts.errors import InputError
from ndts.files import check_format, replacing, writing
from ndts.migration import upgrade_checkpoint

FORMAT = 2


class DamagedFile(InputError):
    """A stored file is missing, or does not hold what it should."""


def read_checkpoint(path: Path) -> dict[str, Any]:
    """A checkpoint of any released format, as one of today's, with its tensors on the CPU."""
    content = read_tensors(path)
    with reading(path):
        check_format(path, content["format"], FORMAT)
        return upgrade_checkpoint(content) if content["format"] == 1 else content


def write_tensors(path: Path, content: Mapping[str, Any]) -> None:
    with writing(path), replacing(path) as partial, partial.open("wb") as file:
        try:
            torch.save(content, file)
        except RuntimeError as error:
            # After a failed write, torch fails again in closing its archive.
            if isinstance(error.__context__, OSError):
                raise error.__context__ from None
            raise


def read_tensors(path: Path) -> dict[str, Any]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise DamagedFile(f"{path}: {error.strerror}") from error
    with file, reading(path):
        # torch stores checksums, but would load weights that no longer match them.
        if zipfile.ZipFile(file).testzip():
            raise ValueError("a checksum is wrong")
        file.seek(0)
        content: dict[str, Any] = torch.load(file, map_location="cpu", weights_only=True)
    return content


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Take any failure to make sense of the file for damage."""
    try:
        yield
    except InputError:
        raise
    except (
        pickle.UnpicklingError,
        zipfile.BadZipFile,
        zlib.error,
        AttributeError,
        EOFError,
        LookupError,
        OSError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        raise DamagedFile(f"{path} is damaged, or is not an ndts checkpoint") from error
