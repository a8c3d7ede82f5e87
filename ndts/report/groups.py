"""Runs that differ in nothing but the seed, and names that tell such groups apart."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Any, TypeVar

from ndts.report.intervals import Estimate, estimate
from ndts.report.jobs import Job
from ndts.runs.identity import FREE, leaves

Member = TypeVar("Member")

_FOLLOWS_SEED = "the seed"
# Scores on other data are not comparable, so a name always shows such a difference.
_ABOUT_DATA = ("data.", "recorded.data.")
_MAX_NAMED_KEYS = 4


@dataclass(eq=False)
class Group:
    settings: dict[str, str]
    jobs: list[Job]
    name: str = ""

    @property
    def finished(self) -> list[Job]:
        return [job for job in self.jobs if job.status == "finished"]

    @property
    def subject(self) -> tuple[str, str]:
        """The task and the data. Only groups that agree in them share a table."""
        job = self.jobs[0]
        data = job.config["data"]
        corpus = data.get("corpus") or _class_name(data)
        return str(job.record.get("task")), f"{corpus} {data.get('path') or ''}".strip()

    def estimates(self) -> dict[str, Estimate]:
        values = defaultdict(list)
        for job in self.finished:
            for key, value in job.metrics.items():
                if not key.startswith("std/") and isfinite(value):
                    values[key].append(value)
        return {key: estimate(each) for key, each in values.items()}


def group_jobs(jobs: Sequence[Job]) -> list[Group]:
    """Named groups. A run whose seed its group has already is marked `repeated`."""
    settings = {job: _settings(job) for job in jobs if job.config}
    for alike in partition(settings, lambda job: _without_seeds(settings[job])):
        _mark_derived_seeds({job: settings[job] for job in alike})
    parts = partition(settings, lambda job: frozenset(settings[job].items()))
    groups = [Group(settings[part[0]], part) for part in parts]
    for job in jobs:
        if not job.config and job.plan:
            kin = [group for group in groups if any(job.plan == each.plan for each in group.jobs)]
            if len(kin) == 1:
                kin[0].jobs.append(job)
    for group in groups:
        for first, *others in partition(group.finished, lambda job: job.seed):
            for job in others:
                job.status, job.cause = "repeated", f"the same settings and seed as {first.path}"
    for table in partition(groups, lambda group: group.subject):
        _name(table)
    return groups


def partition(members: Iterable[Member], key: Callable[[Member], Hashable]) -> list[list[Member]]:
    parts = defaultdict(list)
    for member in members:
        parts[key(member)].append(member)
    return list(parts.values())


def differing_keys(groups: Sequence[Group]) -> list[str]:
    keys = dict.fromkeys(key for group in groups for key in group.settings)
    return [key for key in keys if _distinct(groups, [key]) > 1]


def _settings(job: Job) -> dict[str, str]:
    """The config, with the recorded versions and checksums. Counts may vary with the seed."""
    config = {key: value for key, value in job.config.items() if key not in ("seed", *FREE)}
    recorded = {key: job.record.get(key) for key in ("task", "data", "files", "versions", "source")}
    values = [
        *leaves(config),
        *(leaf for leaf in leaves(recorded, "recorded.") if isinstance(leaf[1], str | list)),
    ]
    return {key: _text(value) for key, value in values}


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


def _is_seed(key: str) -> bool:
    return key.endswith(("_seed", ".seed"))


def _without_seeds(settings: Mapping[str, str]) -> Hashable:
    return frozenset((key, None if _is_seed(key) else value) for key, value in settings.items())


def _mark_derived_seeds(alike: Mapping[Job, dict[str, str]]) -> None:
    """A stored config has lost `${seed}`. A value is fixed if some other seed has it too."""
    for key in filter(_is_seed, next(iter(alike.values()))):
        fixed = {each[key] for job, each in alike.items() if each[key] != str(job.seed)}
        for each in alike.values():
            if each[key] not in fixed:
                each[key] = _FOLLOWS_SEED


def _name(groups: Sequence[Group]) -> None:
    everywhere = [key for key in differing_keys(groups) if key.startswith(_ABOUT_DATA)]
    models = partition(groups, _model_name)
    varied = [key for namesakes in models for key in differing_keys(namesakes)]
    for namesakes in models:
        # What one model's rows vary is named for all, lest the others seem to have the default.
        shared = [key for key in varied if key in namesakes[0].settings]
        keys = list(dict.fromkeys(differing_keys(namesakes) + everywhere + shared))
        keys = [key for key in keys if key == (bare := _bare(key)) or bare not in keys]
        # Whatever is left out, the names must differ.
        shown = keys if len(keys) <= _MAX_NAMED_KEYS else []
        for among, candidates in (groups, everywhere), (namesakes, differing_keys(namesakes)):
            for key in candidates:
                if _distinct(among, [*shown, key]) > _distinct(among, shown):
                    shown = [*shown, key]
        for group in namesakes:
            words = [f"{key}={_short(group.settings.get(key, 'none'))}" for key in shown]
            group.name = " ".join([_model_name(group), *words, *["…"] * (len(shown) < len(keys))])


def _bare(key: str) -> str:
    return key.removeprefix("recorded.")


def _distinct(groups: Sequence[Group], keys: Sequence[str]) -> int:
    return len({tuple(map(group.settings.get, keys)) for group in groups})


def _short(value: str) -> str:
    """Without the tail of a checksum, or the package of a class."""
    return re.sub(r"(?<=\b[0-9a-f]{8})[0-9a-f]{24,}|^ndts\.[\w.]+\.", "", value)


def _model_name(group: Group) -> str:
    job = group.jobs[0]
    choices, model = job.record.get("choices") or {}, job.config["model"]
    name = choices.get("model") or _class_name(model.get("network") or model)
    return f"{name} ({choices['experiment']})" if choices.get("experiment") else str(name)


def _class_name(config: Mapping[str, Any]) -> str:
    return str(config.get("_target_")).rpartition(".")[2]
