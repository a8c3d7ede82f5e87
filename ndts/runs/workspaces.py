"""A W&B workspace for each task, which shows the runs that `logger=wandb` logs."""

from typing import Any, NamedTuple

from ndts.errors import InputError


class _Metrics(NamedTuple):
    main: str
    baselines: tuple[str, ...]
    others: tuple[str, ...]
    validation: tuple[str, ...]


_TASKS = {
    "classification": _Metrics(
        "accuracy",
        ("frequency", "same_sentence", "identical_name"),
        ("precision", "recall", "f1"),
        ("loss", "accuracy", "auroc"),
    ),
    "generation": _Metrics(
        "bleu", ("nearest", "lemmas"), ("bleu_shuffled", "round_trip", "exact"), ("bleu",)
    ),
    "parsing": _Metrics(
        "equivalent",
        ("lookup",),
        ("equivalent_unseen", "f1", "ill_formed"),
        ("equivalent", "f1", "ill_formed"),
    ),
}


def workspace(task: str, entity: str, project: str = "ndts", draws: int = 1) -> Any:
    """A `Workspace` of `wandb-workspaces`. Nothing is sent until its `save` is called."""
    if task not in _TASKS:
        raise InputError(f"there is no workspace for {task}; choose from {', '.join(_TASKS)}")
    try:
        import wandb_workspaces.reports.v2.interface as panels
        import wandb_workspaces.workspaces as views
    except ModuleNotFoundError as error:
        raise InputError("workspaces need the extra: pip install 'ndts[workspaces]'") from error

    metrics = _TASKS[task]
    beside = [f"test/{metrics.main}", *(f"baseline/{name}" for name in metrics.baselines)]
    sections: dict[str, list[Any]] = {
        "Test": [
            panels.BarPlot(title=f"{metrics.main}, beside its baselines", metrics=list(beside)),
            *(panels.BarPlot(title=name, metrics=[f"test/{name}"]) for name in metrics.others),
        ],
        "Items": [panels.WeavePanelSummaryTable(table_name=it) for it in ("errors", "predictions")],
    }
    for draw in range(draws):
        sections[f"Curves of draw {draw}"] = [
            panels.LinePlot(title=key, x=f"draw_{draw}/epoch", y=[f"draw_{draw}/{key}"])
            for key in ("train/loss", *(f"val/{name}" for name in metrics.validation))
        ]
    return views.Workspace(
        entity=entity,
        project=project,
        name=f"ndts {task}",
        sections=[views.Section(name=n, panels=it, is_open=True) for n, it in sections.items()],
        runset_settings=views.RunsetSettings(
            filters=f"Metric('JobType') = '{task}'",
            order=[views.Ordering(views.Summary(beside[0]), ascending=False)],
        ),
    )
