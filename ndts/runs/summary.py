"""The metrics of several draws as one flat dictionary, and as a table."""

from collections.abc import Mapping, Sequence
from math import isfinite, nan
from statistics import fmean, stdev

from rich import box
from rich.console import Console
from rich.table import Table


def summarise(draws: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """Each metric's mean under its own key, and its sample standard deviation under `std/…`.

    A draw has no score for a group of which it has no test item.
    """
    keys = dict.fromkeys(key for draw in draws for key in draw)
    values = {key: [draw[key] for draw in draws if key in draw] for key in keys}
    metrics = {key: fmean(each) for key, each in values.items()}
    return metrics | {
        f"std/{key}": stdev(each) if all(map(isfinite, each)) else nan
        for key, each in values.items()
        if len(each) > 1
    }


def print_summary(metrics: Mapping[str, float], draws: int) -> None:
    table = Table("metric", f"mean of {draws} draws" if draws > 1 else "value", box=box.SIMPLE)
    for prefix in ("test/", "fit/", "baseline/"):
        for key, value in metrics.items():
            if key.startswith(prefix):
                spread = f" ± {metrics[f'std/{key}']:.3f}" if f"std/{key}" in metrics else ""
                table.add_row(key, f"{value:.3f}{spread}")
    Console().print(table)
