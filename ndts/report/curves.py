"""Learning curves: a chart for each logged metric, with a line for each seed and draw."""

import csv
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil, floor, isfinite, log10
from pathlib import Path
from typing import NamedTuple

from ndts.report.groups import Group
from ndts.runs.folder import RunFolder

WIDTH, HEIGHT = 300, 170
_MAX_POINTS = 300
_STYLES = {"colour": 10, "shade": 10}  # how many of each the style sheet has

Curve = dict[int, float]


class Trace(NamedTuple):
    """What one draw of a job has logged. `styles` has its CSS classes, by what each stands for."""

    title: str
    styles: dict[str, str]
    curves: dict[str, Curve]


class Line(NamedTuple):
    style: str
    title: str
    points: str


class Chart(NamedTuple):
    """Ticks are a label and a place, which like the points lies within WIDTH by HEIGHT."""

    metric: str
    lines: list[Line]
    x_ticks: list[tuple[str, float]]
    y_ticks: list[tuple[str, float]]


class _Axis:
    def __init__(self, low: float, high: float, length: int, least_step: float = 1e-6) -> None:
        rough = max((high - low) / 5 or abs(high) / 10 or 0.1, least_step)
        power = 10.0 ** floor(log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        first = floor(low / step)
        self.values = [step * n for n in range(first, max(ceil(high / step), first + 1) + 1)]
        self.length = length

    def place(self, value: float) -> float:
        first, last = self.values[0], self.values[-1]
        return round((value - first) / (last - first) * self.length, 1)

    def ticks(self) -> list[tuple[str, float]]:
        return [(f"{value:g}", self.place(value)) for value in self.values]


def traces(groups: Sequence[Group]) -> list[Trace]:
    """Jobs that did not finish have theirs too: they may show why.

    Of model, draw and seed, the first that varies gives the colour, and the next a shade and dash.
    """
    logs = [
        ((group.name, log.parent.name.replace("_", " "), f"seed {job.seed}"), log)
        for group in groups
        for job in group.jobs
        for log in sorted(RunFolder(job.path).logs.glob("draw_*/metrics.csv"), key=_in_order)
    ]
    values = [list(dict.fromkeys(names[part] for names, _ in logs)) for part in range(3)]
    values[0] = [group.name for group in groups]  # so that colours are those of the table
    varying = [part for part in range(3) if len(values[part]) > 1] or [0]
    return [
        Trace(
            ", ".join(names),
            {
                names[part]: f"{kind}{values[part].index(names[part]) % count}"
                for part, (kind, count) in zip(varying, _STYLES.items(), strict=False)
            },
            read_curves(log),
        )
        for names, log in logs
    ]


def legend(traces: Sequence[Trace]) -> dict[str, str]:
    """The style of each model, draw or seed that has one, colours first."""
    styles = {name: style for trace in traces for name, style in trace.styles.items()}
    return dict(sorted(styles.items(), key=lambda each: not each[1].startswith("colour")))


def charts(traces: Sequence[Trace]) -> list[Chart]:
    metrics = sorted({metric for trace in traces for metric in trace.curves})
    return [
        _chart(metric, [each for each in traces if metric in each.curves]) for metric in metrics
    ]


def _in_order(log: Path) -> tuple[int, str]:
    return len(log.parent.name), log.parent.name


def read_curves(path: Path) -> dict[str, Curve]:
    """For each training or validation metric, its value after each epoch, counted from 1."""
    curves: dict[str, Curve] = defaultdict(dict)
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        # A running job may have written only a part of its last line.
        for row in csv.DictReader(line for line in file if line.endswith("\n")):
            for metric, epoch, value in _logged(row):
                curves[metric][epoch] = value
    return curves


def _logged(row: dict[str, str]) -> Iterator[tuple[str, int, float]]:
    for metric, text in row.items():
        if text and str(metric).startswith(("train/", "val/")):
            try:
                epoch, value = int(float(row["epoch"])) + 1, float(text)
            except (KeyError, TypeError, ValueError):
                continue
            if isfinite(value):
                yield metric, epoch, value


def _chart(metric: str, traces: Sequence[Trace]) -> Chart:
    curves = [trace.curves[metric] for trace in traces]
    values = [value for curve in curves for value in curve.values()]
    across = _Axis(0, max(max(curve) for curve in curves), WIDTH, least_step=1)
    up = _Axis(min(values), max(values), HEIGHT)
    lines = []
    for trace, curve in zip(traces, curves, strict=True):
        # The last epoch comes twice, so that it is always drawn, and a single one is a dot.
        epochs = [*sorted(curve)[:: ceil(len(curve) / _MAX_POINTS)], max(curve)]
        points = " ".join(f"{across.place(n):g},{-up.place(curve[n]):g}" for n in epochs)
        lines.append(Line(" ".join(trace.styles.values()), trace.title, points))
    return Chart(metric, lines, across.ticks(), up.ticks())
