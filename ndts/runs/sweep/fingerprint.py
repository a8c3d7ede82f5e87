"""When a sweep with no folder named is the same as an earlier one, and goes on in its folder."""

import hashlib
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from ndts.runs.identity import LIBRARIES, file_checksums, own_source
from ndts.runs.sweep.folder import RECORD

DEFAULT_FOLDERS = "outputs/*/*-sweep"


def fingerprint(configs: Sequence[Mapping[str, Any]]) -> str:
    """Equal for the same jobs, on the same files, with the same source: ours and the user's."""
    jobs = {json.dumps([config, file_checksums(config)], sort_keys=True) for config in configs}
    digest = hashlib.sha256(str([sorted(jobs), own_source()]).encode())
    own = {name for config in configs for name in _target_packages(config)} - {*LIBRARIES}
    for name in sorted(own):
        for path in filter(Path.is_file, _source(name)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def earlier_folder(wanted: str) -> Path | None:
    """The latest of the default folders that has this fingerprint."""
    for path in sorted(Path().glob(f"{DEFAULT_FOLDERS}/{RECORD}"), reverse=True):
        with suppress(OSError, ValueError, LookupError, TypeError):
            if json.loads(path.read_bytes())["fingerprint"] == wanted:
                return path.parent
    return None


def _target_packages(config: Mapping[str, Any]) -> Iterator[str]:
    for key, value in config.items():
        if isinstance(value, Mapping):
            yield from _target_packages(value)
        elif key == "_target_":
            yield str(value).partition(".")[0]


def _source(package: str) -> list[Path]:
    """Of a module that is no package, also the modules beside it, which it may import."""
    if not (spec := PathFinder.find_spec(package, [*sys.path, str(Path.cwd())])):
        return []
    if folders := spec.submodule_search_locations:
        return sorted(path for folder in folders for path in Path(folder).rglob("*.py"))
    return sorted(Path(spec.origin or "").parent.glob("*.py"))
