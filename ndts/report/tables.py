"""One table for each task and data: groups of runs, each above the baselines of its own splits."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ndts.errors import InputError
from ndts.report.groups import Group, partition
from ndts.report.intervals import Estimate

# The first is the one that a baseline measures, unless its key names another.
HEADLINES = {
    "classification": ("accuracy", "precision", "recall", "f1"),
    "generation": ("bleu", "bleu_shuffled", "exact", "round_trip"),
    "parsing": ("equivalent", "equivalent_unseen", "f1", "ill_formed"),
}
_TEST, _BASELINE = "test/", "baseline/"


class Row(NamedTuple):
    name: str
    seeds: int  # that finished
    planned: int
    estimates: dict[str, Estimate]
    group: Group | None = None  # a baseline has none


class Table(NamedTuple):
    title: str
    columns: list[str]
    blocks: list[list[Row]]  # the groups of a block have the same baselines, which end it

    @property
    def rows(self) -> list[Row]:
        return [row for block in self.blocks for row in block]

    @property
    def groups(self) -> list[Group]:
        return [row.group for row in self.rows if row.group]

    @property
    def header(self) -> list[str]:
        return ["model", "seeds", *(key.removeprefix(_TEST) for key in self.columns)]

    def cells(self, row: Row) -> list[str]:
        seeds = f"{row.seeds} of {row.planned}" if row.seeds < row.planned else str(row.seeds)
        return [row.name, seeds, *(self.cell(row, key) for key in self.columns)]

    def cell(self, row: Row, key: str) -> str:
        if key not in row.estimates:
            return "–"
        mean, margin, seeds = row.estimates[key]
        is_large = any(
            abs(each.estimates[key].mean) > 10 for each in self.rows if key in each.estimates
        )
        digits = 2 if is_large or "bleu" in key else 3
        interval = "" if margin is None else f" ± {margin:.{digits}f}"
        return f"{mean:.{digits}f}{interval}" + (f" (n={seeds})" if seeds < row.seeds else "")


def make_tables(groups: Sequence[Group], metrics: Sequence[str] = ()) -> list[Table]:
    """`metrics` are keys, with or without `test/`, or `all`."""
    tables = [_table(part, metrics) for part in partition(groups, lambda group: group.subject)]
    known = dict.fromkeys(key for table in tables for row in table.rows for key in row.estimates)
    for name in metrics:
        if known and name != "all" and _key(name) not in known:
            choices = ", ".join(key.removeprefix(_TEST) for key in known)
            raise InputError(f"no run has the metric {name}; choose from {choices}, or all")
    return tables


def _key(name: str) -> str:
    return name if "/" in name else _TEST + name


def _table(groups: Sequence[Group], metrics: Sequence[str]) -> Table:
    task, data = groups[0].subject
    rows = [_row(group) for group in groups]
    present = list(dict.fromkeys(key for row in rows for key in row.estimates))
    tested = [key for key in present if key.startswith(_TEST)]
    headlines = [key for key in map(_key, HEADLINES.get(task, ())) if key in tested] or tested
    wanted = [key for name in metrics for key in (tested if name == "all" else [_key(name)])]
    columns = [key for key in dict.fromkeys(wanted) if key in present] or headlines
    blocks = []
    for block in partition(rows, lambda row: frozenset(_split(row.estimates)[1].items())):
        baselines = _baselines(block[0], headlines[0] if headlines else "", tested)
        own = [row._replace(estimates=_split(row.estimates)[0]) for row in block]
        blocks.append([*own, *baselines])
    return Table(f"{task} on {data}", columns, blocks)


def _row(group: Group) -> Row:
    planned = len({job.seed for job in group.jobs})
    return Row(group.name, len(group.finished), planned, group.estimates(), group)


def _split(estimates: Mapping[str, Estimate]) -> tuple[dict[str, Estimate], dict[str, Estimate]]:
    """The model's own, and those of the baselines."""
    baselines = {key: each for key, each in estimates.items() if key.startswith(_BASELINE)}
    return {key: each for key, each in estimates.items() if key not in baselines}, baselines


def _baselines(row: Row, main: str, tested: Sequence[str]) -> Iterator[Row]:
    """`baseline/lookup_unseen` stands under `test/unseen`, or else `test/equivalent_unseen`."""
    endings = {key.removeprefix(f"{main}_"): key for key in tested if key.startswith(f"{main}_")}
    endings |= {key.removeprefix(_TEST): key for key in tested}
    found: dict[str, dict[str, Estimate]] = {}
    for key, estimate in _split(row.estimates)[1].items():
        name = key.removeprefix(_BASELINE)
        ending = max((each for each in endings if name.endswith(f"_{each}")), key=len, default="")
        found.setdefault(name.removesuffix(f"_{ending}"), {})[endings.get(ending, main)] = estimate
    for name, estimates in found.items():
        yield Row(f"baseline: {name}", row.seeds, row.seeds, estimates)
