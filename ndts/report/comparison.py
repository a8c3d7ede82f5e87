"""Runs and sweeps side by side, in every form that `ndts report` writes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any

from ndts.display import draw
from ndts.report import formats
from ndts.report.groups import group_jobs
from ndts.report.intervals import Estimate
from ndts.report.jobs import Job, find_jobs
from ndts.report.tables import Row, Table, make_tables

Place = str | PathLike[str]


@dataclass(frozen=True, repr=False)
class Comparison:
    tables: list[Table]
    jobs: list[Job]

    @property
    def left_out(self) -> list[Job]:
        return [job for job in self.jobs if job.status != "finished"]

    def text(self) -> str:
        return formats.as_text(self.tables, self._notes())

    def markdown(self) -> str:
        return formats.as_markdown(self.tables, self._notes())

    def latex(self) -> str:
        return formats.as_latex(self.tables, self._notes())

    def html(self) -> str:
        """One self-contained page, with learning curves and the wrong test items."""
        return draw("comparison_page:comparison_page", self)

    def json(self) -> dict[str, Any]:
        names = {
            job: group.name for table in self.tables for group in table.groups for job in group.jobs
        }
        return {
            "total": len(self.jobs),
            "finished": len(self.jobs) - len(self.left_out),
            "tables": list(map(_table_json, self.tables)),
            "items": [_job_json(job, names.get(job)) for job in self.jobs],
        }

    def __repr__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        return draw("comparison_page:comparison_fragment", self)

    def _notes(self) -> list[str]:
        return [f"{job.status}: {job.path}: {job.cause}" for job in self.left_out]


def compare_runs(runs: Place | Iterable[Place], metrics: Sequence[str] = ()) -> Comparison:
    """`runs` are folders of runs or sweeps, or above them. `metrics` chooses the columns."""
    jobs = find_jobs([runs] if isinstance(runs, str | PathLike) else runs)
    names = [metrics] if isinstance(metrics, str) else metrics
    return Comparison(make_tables(group_jobs(jobs), names), jobs)


def _table_json(table: Table) -> dict[str, Any]:
    task, data = table.groups[0].subject
    groups = [
        {
            **_row_json(row),
            "seeds": [job.seed for job in row.group.finished],
            "settings": row.group.settings,
            "baselines": [_row_json(other) for other in block if not other.group],
        }
        for block in table.blocks
        for row in block
        if row.group
    ]
    return {"task": task, "data": data, "groups": groups}


def _row_json(row: Row) -> dict[str, Any]:
    metrics = {key: _estimate_json(each) for key, each in row.estimates.items()}
    return {"name": row.name.removeprefix("baseline: "), "metrics": metrics}


def _estimate_json(estimate: Estimate) -> dict[str, Any]:
    mean, margin, seeds = estimate
    interval = None if margin is None else [mean - margin, mean + margin]
    return {"mean": mean, "interval": interval, "n": seeds}


def _job_json(job: Job, group: str | None) -> dict[str, Any]:
    item = {"run": str(job.path), "status": job.status, "group": group, "seed": job.seed}
    return item | ({"error": job.cause} if job.cause else {})
