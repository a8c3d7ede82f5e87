"""A sweep's folder: which subfolder is each job's, and the list of its jobs."""

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from ndts.cache import report_damage
from ndts.files import check_format, owning, write_text
from ndts.runs.folder import json_line
from ndts.runs.identity import identity

FORMAT = 1
RECORD = "sweep.json"


class SweepFolder:
    """One process has it at a time, until `held` is closed."""

    def __init__(self, path: Path, fingerprint: str, held: ExitStack) -> None:
        self.path = path.absolute()
        self.record = self.path / RECORD
        self.fingerprint = fingerprint
        refusal = f"another process is running the sweep in {path}"
        held.enter_context(owning(self.path, ".sweep.lock", refusal))
        used = {folder.name for folder in self.path.iterdir() if _in_use(folder)}
        self._jobs = {name: job for name, job in self._listed().items() if name in used}
        self._names = dict(self._runs(used))
        self._free = (name for name in map(str, count()) if name not in used)

    def name_for(self, config: Mapping[str, Any]) -> str:
        """The subfolder that holds this config's run, else the first free number.

        Files play no part: a run on an edited file is refused, and not set beside the old one.
        """
        if (key := identity(config, {})) not in self._names:
            self._names[key] = next(self._free)
        return self._names[key]

    def note(self, jobs: Mapping[str, Mapping[str, Any]]) -> None:
        self._jobs.update(jobs)
        record = {"format": FORMAT, "fingerprint": self.fingerprint, "jobs": self._jobs}
        write_text(self.record, json_line(record, indent=2))

    def _listed(self) -> dict[str, Any]:
        try:
            record = json.loads(self.record.read_bytes())
            found, jobs = record["format"], dict(record["jobs"])
        except FileNotFoundError:
            return {}
        except (ValueError, LookupError, TypeError):
            report_damage(self.record)
            return {}
        check_format(self.record, found, FORMAT)
        return jobs

    def _runs(self, names: set[str]) -> Iterator[tuple[str, str]]:
        for name in sorted(names, reverse=True):
            with suppress(OSError, yaml.YAMLError, AttributeError, TypeError):
                config = yaml.safe_load((self.path / name / "config.yaml").read_bytes())
                yield identity(config, {}), name


def _in_use(folder: Path) -> bool:
    """A job that is killed as it starts leaves no more than its lock and a partial file."""
    return not folder.is_dir() or any(
        path.name != ".lock" and path.suffix != ".partial" for path in folder.iterdir()
    )
