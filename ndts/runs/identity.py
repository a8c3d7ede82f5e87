"""When two runs are the same run: their configs agree, and so do the files that these name."""

import hashlib
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ndts.cache import source_checksum
from ndts.migration import upgrade_config

# These decide no number, so a resumed run may change them.
FREE = ("logger", "max_memory_gb")
_FILE_KEYS = ("path", "lexicon")
# Their versions are recorded, so their files need no checksum.
LIBRARIES = ("ndts", "pytorch_lightning")


def identity(config: Mapping[str, Any], files: Mapping[str, str | None]) -> str:
    """Equal for the same run. `files` is what `file_checksums` gives."""
    return json.dumps([_deciding_options(config), files], sort_keys=True)


def config_difference(stored: Mapping[str, Any], asked: Mapping[str, Any]) -> str | None:
    """The first setting of `stored` that is not as asked."""
    before, now = _deciding_options(stored), _deciding_options(asked)
    for key in now | before:
        if key not in before:
            return f"no {key}"
        if key not in now or before[key] != now[key]:
            return f"{key}={before[key]}"
    return None


def file_checksums(config: Mapping[str, Any]) -> dict[str, str | None]:
    """By option, the user's data and modules. What can't be read again, as a pipe, has None."""
    checksums = {}
    for key, value in leaves(config):
        if (
            value
            and isinstance(value, str)
            and key.endswith(_FILE_KEYS)
            and not key.startswith("callbacks.")
        ):
            checksums[key] = _checksum(Path(value).expanduser())
        elif key.endswith("._target_") and (module := _own_module(str(value))):
            checksums[key] = _checksum(module)
    return checksums


def own_source() -> str:
    return source_checksum("ndts", "ndts.datamodules", "ndts.models")


def _own_module(target: str) -> Path | None:
    """The file of a user's class. Importing it would import torch."""
    if target.partition(".")[0] in LIBRARIES:
        return None
    stem = target.rpartition(".")[0].replace(".", "/")
    names = f"{stem}/__init__.py", f"{stem}.py"
    paths = (Path(root, name) for root in (*sys.path, ".") for name in names)
    return next(filter(Path.is_file, paths), None)


def _checksum(path: Path) -> str | None:
    try:
        if path.is_dir():
            parts = [_checksum(each) for each in sorted(path.rglob("*")) if each.is_file()]
            return hashlib.sha256(str(parts).encode()).hexdigest()
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        pass
    return None


def _deciding_options(config: Mapping[str, Any]) -> dict[str, Any]:
    return dict(leaves(upgrade_config({k: v for k, v in config.items() if k not in FREE})))


def leaves(config: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value of a nested mapping, by its dotted key."""
    for key, value in config.items():
        if isinstance(value, Mapping):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
