"""Configs, checkpoints and unfinished draws of format 1, as those of today."""

from collections.abc import Mapping
from typing import Any

_MOVED_MODULES = {
    "ndts.models.classification": ("classifier", "composed_embeddings", "mlp", "ntn"),
    "ndts.models.parsing": ("icl_parser", "parser", "pointer_parser", "seq2seq_parser"),
    "ndts.models.generation": ("copy_generator", "generator", "lstm_seq2seq"),
    "ndts.datamodules.classification": ("classes", "facts", "triples"),
    "ndts.datamodules.parsing": ("formulas",),
    "ndts.datamodules.generation": ("sentences",),
}
_MOVED = {
    f"{package.rpartition('.')[0]}.{module}": f"{package}.{module}"
    for package, modules in _MOVED_MODULES.items()
    for module in modules
}
# By class, the options that format 1 may lack, with the values that it implied.
_IMPLIED: dict[str, dict[str, Any]] = {
    "ndts.models.classifier.FactClassifier": {
        "row_lr": None,
        "decay": False,
        "calibrated": False,
        "by_predicate": False,
        "min_precision": None,
    },
    "ndts.models.generator.SentenceGenerator": {"formulas": "fol"},
    "ndts.datamodules.classes.ClassDataModule": {"outsiders": False},
    "ndts.datamodules.facts.FactDataModule": {"encoding": "utf-8", "refit": False},
    "ndts.datamodules.formulas.FormulaDataModule": {"encoding": "utf-8"},
    "ndts.datamodules.sentences.SentenceDataModule": {"encoding": "utf-8"},
}
# By today's class, the options that a config of any format may lack.
_ADDED: dict[str, dict[str, Any]] = {
    "ndts.datamodules.parsing.formulas.FormulaDataModule": {
        "pretraining_path": None,
        "pretraining_size": 14000,
        "pretraining_epochs": 0,
    },
    "ndts.models.parsing.pointer_parser.PointerParser": {"dictionary": True},
}
# The oldest Lightning that wrote format 1. Lightning migrates its own entries from there.
_LIGHTNING = "2.6.0"
# Where Lightning's state of its fit loop has each counter of an unfinished draw.
_COUNTERS = {
    "epochs": "epoch_progress",
    "batches": "epoch_loop.batch_progress",
    "steps": "epoch_loop.automatic_optimization.optim_progress",
    "manual_steps": "epoch_loop.manual_optimization.optim_step_progress",
}


def current_name(target: str) -> str:
    """Where the class that a `_target_` names is defined today."""
    module, dot, name = target.rpartition(".")
    return _MOVED.get(module, module) + dot + name


def upgrade_config(config: Mapping[str, Any]) -> dict[str, Any]:
    """A run's config of any format, with today's names. A current one comes back unchanged."""
    in_context = {"max_tokens_name": None, "run_seed": config.get("seed", 0)}
    implied = _IMPLIED | {"ndts.models.icl_parser.InContextParser": in_context}

    def upgrade(part: Mapping[str, Any]) -> dict[str, Any]:
        upgraded = {key: upgrade(it) if isinstance(it, Mapping) else it for key, it in part.items()}
        if isinstance(target := part.get("_target_"), str):
            name = current_name(target)
            return _ADDED.get(name, {}) | implied.get(target, {}) | upgraded | {"_target_": name}
        return upgraded

    return upgrade(config)


def upgrade_checkpoint(old: Mapping[str, Any]) -> dict[str, Any]:
    """Format 1 held the run's config, the encoding and the weights."""
    options = upgrade_config(old["config"])["model"]
    return {
        "format": 2,
        "model_class": options.pop("_target_"),
        "hyper_parameters": options,
        "encoding": old["encoding"],
        "state_dict": old["state_dict"],
        "pytorch-lightning_version": _LIGHTNING,
    }


def upgrade_training(
    draw: Mapping[str, Any], untrained: Mapping[str, Any]
) -> tuple[dict[str, Any], dict[str, Any] | None]:
    """The latest and the best checkpoint of a draw that was saved in the middle of training.

    `untrained` is today's checkpoint of the same model and Trainer, before the first step.
    """
    old = draw["training"]
    parts = old["parts"]
    selected = parts["SelectEpoch"]
    callbacks = {"ExactResume": {"random": old["random"], "curves": draw["curves"]}}
    for key, state in untrained["callbacks"].items() if selected["weights"] else ():
        if key.startswith(("BestCheckpoint", "EarlyStopping")):
            [score] = [v for name, v in selected["metrics"].items() if f"'{name}'" in key]
            waited = old["epoch"] - selected["epoch"]
            best_score = state["best_score"].new_tensor(score)
            callbacks[key] = state | {"best_score": best_score, "wait_count": waited}
    loop = untrained["loops"]["fit_loop"] | {"epoch_loop.state_dict": old["epoch_loop"]}
    latest = {
        **untrained,
        **{name: state for name, state in parts.items() if "Precision" in name and state},
        "callbacks": callbacks,
        "epoch": old["epoch"],
        "global_step": parts["steps"]["optimizer"]["step"]["total"]["completed"],
        "state_dict": parts["model"],
        "optimizer_states": [parts[name] for name in parts if name.startswith("optimizer_")],
        "lr_schedulers": [parts[name] for name in parts if name.startswith("scheduler_")],
        "loops": untrained["loops"]
        | {"fit_loop": loop | {key: parts[name] for name, key in _COUNTERS.items()}},
    }
    if not selected["weights"]:
        return latest, None
    best = {
        "epoch": selected["epoch"] - 1,
        "metrics": selected["metrics"],
        "state_dict": selected["weights"],
    }
    return latest, {**untrained, **best}
