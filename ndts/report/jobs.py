"""Every job under the given folders: finished or not, and also those that left no folder."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from os import PathLike
from pathlib import Path
from typing import Any, Literal

import yaml

from ndts.corpora.text import read_text
from ndts.errors import InputError
from ndts.files import check_format
from ndts.migration import upgrade_config
from ndts.runs.folder import RECORD, RunFolder

Status = Literal["finished", "failed", "unfinished", "unreadable", "repeated"]

_PLAN, _HYDRA_PLAN = "sweep.json", "multirun.yaml"
_read_yaml = partial(yaml.load, Loader=yaml.CSafeLoader)


@dataclass(eq=False)
class Job:
    path: Path
    status: Status = "unfinished"
    cause: str = ""
    overrides: list[str] | None = None  # of a sweep's job
    record: dict[str, Any] = field(default_factory=dict)
    config: dict[str, Any] = field(default_factory=dict)
    metrics: dict[str, float] = field(default_factory=dict)

    @property
    def seed(self) -> int | None:
        planned = re.search(r"(?<!\S)\+*seed=(\d+)", " ".join(self.overrides or ()))
        seed: int | None = self.record.get("seed", planned and int(planned[1]))
        return seed

    @property
    def plan(self) -> tuple[Path, frozenset[str]] | None:
        """What a sweep's job shares with its other seeds, which is known before it starts."""
        if self.overrides is None:
            return None
        others = (word for word in self.overrides if not word.lstrip("+").startswith("seed="))
        return self.path.parent, frozenset(others)


def find_jobs(places: Iterable[str | PathLike[str]]) -> list[Job]:
    """In the order given, each once."""
    jobs: dict[Path, Job] = {}
    for place in places:
        folder = Path(place).expanduser()
        try:
            found = list(_jobs_under(folder, set()))
        except OSError as error:
            raise InputError(f"{error.filename}: {error.strerror}; name a run's folder") from error
        if not found:
            raise InputError(f"{place}: there is no run in it; a run's folder holds {RECORD}")
        for job in found:
            jobs.setdefault(job.path.resolve(), job)
    if all(job.status == "unreadable" for job in jobs.values()):
        raise InputError(next((job.cause for job in jobs.values()), "no run was named"))
    return list(jobs.values())


def _jobs_under(folder: Path, seen: set[Path]) -> Iterator[Job]:
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    # A run takes its lock and writes its config before its record.
    if (folder / RECORD).exists() or all((folder / it).exists() for it in (".lock", "config.yaml")):
        yield _read(Job(folder))
        return
    try:
        planned = {job.path: job for job in _planned(folder)}
    except InputError as error:
        planned = {}
        yield Job(folder, "unreadable", str(error))
    inner = (path for path in folder.iterdir() if path.is_dir() and path.name[0] != ".")
    for path in sorted({*inner, *planned}, key=_natural_order):
        yield from [_read(planned[path])] if path in planned else _jobs_under(path, seen)


def _natural_order(path: Path) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.name)]


def _read(job: Job) -> Job:
    started = (job.path / RECORD).exists()
    try:
        if started:
            job.record = RunFolder(job.path).record()
        finished = started and (job.path / "metrics.json").exists()
        if finished or (started and (job.path / "config.yaml").exists()):
            job.config = _load(job.path / "config.yaml", _config)
        if finished:
            job.metrics = _load(job.path / "metrics.json", _metrics)
            job.status, job.cause = "finished", ""
            return job
        if not job.cause and (job.path / "error.txt").exists():
            job.cause = read_text(job.path / "error.txt").strip()
    except InputError as error:
        job.status, job.cause = "unreadable", str(error)
        return job
    job.status = "failed" if job.cause else "unfinished"
    job.cause = job.cause or ("still running, or stopped" if started else "has not started")
    if job.overrides:
        job.cause += f" ({' '.join(job.overrides)})"
    return job


def _planned(sweep: Path) -> list[Job]:
    if (sweep / _PLAN).exists():
        return list(_load(sweep / _PLAN, partial(_listed_jobs, sweep)))
    if (sweep / _HYDRA_PLAN).exists():
        return list(_load(sweep / _HYDRA_PLAN, partial(_expanded_jobs, sweep)))
    return []


def _listed_jobs(sweep: Path, text: str) -> list[Job]:
    plan = json.loads(text)
    check_format(sweep / _PLAN, plan["format"], 1)
    return [
        Job(sweep / name, cause=job.get("error") or "", overrides=list(map(str, job["overrides"])))
        for name, job in plan["jobs"].items()
    ]


def _expanded_jobs(sweep: Path, text: str) -> list[Job]:
    """The sweeps of ndts 0.1.0 left only Hydra's record of their command line."""
    from hydra.core.override_parser.overrides_parser import OverridesParser

    hydra = _read_yaml(text)["hydra"]
    is_grid = (
        hydra["sweeper"]["_target_"].endswith(".BasicSweeper") and not hydra["sweeper"]["params"]
    )
    words = hydra["overrides"]["task"]
    # These sweep functions can't be expanded again, or not in the same order.
    if not is_grid or hydra["sweep"]["subdir"] != "${hydra.job.num}" or _has_function(words):
        return []
    axes = {
        each.get_key_element(): list(each.sweep_string_iterator())
        if each.is_sweep_override()
        else [each.get_value_element_as_str()]
        for each in OverridesParser.create().parse_overrides(words)
    }
    grid = list(product(*([f"{key}={it}" for it in values] for key, values in axes.items())))
    fixed = set(grid[0]).intersection(*grid)
    return [
        Job(sweep / str(number), overrides=[word for word in job if word not in fixed])
        for number, job in enumerate(grid)
    ]


def _has_function(words: Iterable[str]) -> bool:
    return any("glob(" in word or "shuffle(" in word for word in words)


def _config(text: str) -> dict[str, Any]:
    config = upgrade_config(_read_yaml(text))
    return config | {part: dict(config[part]) for part in ("model", "data")}


def _metrics(text: str) -> dict[str, float]:
    return {key: float(value) for key, value in json.loads(text).items()}


def _load(path: Path, read: Callable[[str], Any]) -> Any:
    try:
        return read(read_text(path))
    except InputError:
        raise
    except (ValueError, yaml.YAMLError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path} is damaged: {' '.join(str(error).split())}") from error
