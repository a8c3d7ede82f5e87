"""The LightningModule that the models of all tasks extend."""

import inspect
import multiprocessing
from collections.abc import Callable, Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import IO, Any, ClassVar, Literal, Self

import torch
from pytorch_lightning import LightningModule

from ndts.errors import InputError
from ndts.migration import upgrade_checkpoint
from ndts.models.building import (
    build,
    check_size,
    check_trusted,
    class_name,
    learn_encoding,
    target,
)
from ndts.models.checkpoint import FORMAT, read_checkpoint, reading
from ndts.models.devices import encoding_words_on
from ndts.models.muon import AdamWithMuon, muon_groups
from ndts.models.predictor import Item, Predictor

OptimizerName = Literal["adam", "muon", "sgd"]
_OPTIMIZERS: dict[OptimizerName, Callable[..., torch.optim.Optimizer]] = {
    "adam": torch.optim.AdamW,
    "muon": AdamWithMuon,
    "sgd": torch.optim.SGD,
}


class TaskModel(LightningModule):
    """Logs `val/…` and `test/…` metrics, and leaves a result for each test item in `test_results`.

    The size of a network depends on the vocabularies of its data, which we call the `encoding`. So
    `__init__` only keeps the options, and `build` makes the network: from the data module when a
    Trainer first sees the model, or from a checkpoint. After that the encoding never changes.
    """

    task: ClassVar[str]
    # The metrics that `selection.monitor` may name, and which way is better.
    monitors: ClassVar[dict[str, Literal["min", "max"]]]

    def __init__(self, optimizer: OptimizerName, lr: float, weight_decay: float) -> None:
        super().__init__()
        self.save_hyperparameters(ignore="encoding")
        self.optimizer_name = optimizer
        self.lr = lr
        self.weight_decay = weight_decay
        self.encoding: Mapping[str, Any] | None = None
        self.test_results: list[dict[str, Any]] = []
        # Calling self.log for every batch would cost as much as a small batch itself.
        self.losses: list[torch.Tensor] = []
        self._built_in_worker = False

    def keep_options(self, options: Mapping[str, Any]) -> None:
        """Store completed options in place of those given, for checkpoints and loggers alike."""
        self.hparams.update(options)
        self.save_hyperparameters(dict(self.hparams))

    def build(self, encoding: Mapping[str, Any]) -> None:
        """Make the layers, with random weights."""

    def start(self) -> None:
        """Fetch what a new run starts from, such as pretrained weights. A checkpoint needs none."""

    def predictor(self) -> Predictor:
        """What applies this model to raw text."""
        raise NotImplementedError(f"{type(self).__name__} has no predictor")

    def use_encoding(self, encoding: Mapping[str, Any]) -> None:
        self.build(encoding)
        self.encoding = encoding

    def setup(self, stage: str) -> None:
        if self.encoding is not None:
            return
        if (data := getattr(self.trainer, "datamodule", None)) is None:
            raise InputError(
                "a new model takes its vocabulary from a data module: pass one to the Trainer, "
                "or make the model with load_from_checkpoint"
            )
        with encoding_words_on(self.trainer.strategy.root_device):
            self.use_encoding(learn_encoding(self.hparams, data.encoding()))
            self.start()
        self._built_in_worker = multiprocessing.parent_process() is not None

    def predict_step(self, batch: Sequence[str]) -> list[Item]:
        """For each text, the item that `ndts predict --json` gives."""
        return self.predictor().predict(batch)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint["state_dict"].pop("encoding", None)
        logged = self.trainer.callback_metrics
        checkpoint.update(
            format=FORMAT,
            model_class=class_name(type(self)),
            encoding=self.encoding,
            metrics={key: float(logged[key]) for key in logged if key.startswith("val/")},
        )

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        if checkpoint["format"] == 1:
            checkpoint.update(upgrade_checkpoint(checkpoint))
        encoding = checkpoint["encoding"]
        if self.encoding is None:
            # The options are the file's, and the file may come from anyone.
            check_trusted({**self.hparams, "_target_": class_name(TaskModel)})

            def built() -> TaskModel:
                self.build(encoding)
                return self

            check_size(built, checkpoint["state_dict"])
        if not _same(self.encoding, encoding):
            self.use_encoding(encoding)

    @classmethod
    def load_from_checkpoint(
        cls,
        checkpoint_path: str | Path | IO[bytes],
        map_location: Any = None,
        hparams_file: str | Path | None = None,
        strict: bool | None = None,
        weights_only: bool | None = True,
        **kwargs: Any,
    ) -> Self:
        """As in Lightning, and a local file is also checked for damage and may be of format 1."""
        is_local = isinstance(checkpoint_path, str | Path) and "://" not in str(checkpoint_path)
        if weights_only and is_local:
            content = read_checkpoint(Path(str(checkpoint_path)).expanduser())
            stored = str(content.get("model_class"))
            if stored.startswith("ndts.") and stored not in map(class_name, cls.__mro__):
                raise InputError(f"{checkpoint_path} holds a {stored}, and not a {cls.__name__}")
            torch.save(content, checkpoint_path := BytesIO())
            checkpoint_path.seek(0)
        return super().load_from_checkpoint(
            checkpoint_path, map_location, hparams_file, strict, weights_only, **kwargs
        )

    def state_dict(self, *args: Any, **options: Any) -> Any:
        """Under `ddp_spawn`, the main process has an unbuilt model and gets only this from us."""
        state = super().state_dict(*args, **options)
        if self._built_in_worker:
            state["encoding"] = self.encoding
        return state

    def load_state_dict(self, state_dict: Mapping[str, Any], *args: Any, **options: Any) -> Any:
        weights = dict(state_dict)
        if (encoding := weights.pop("encoding", None)) is not None and self.encoding is None:
            self.use_encoding(encoding)
        return super().load_state_dict(weights, *args, **options)

    def on_train_epoch_end(self) -> None:
        """Log the mean of what `training_step` put into `losses`."""
        if self.losses:
            self.log("train/loss", torch.stack(self.losses).float().mean(), sync_dist=True)
            self.losses.clear()

    def require_finite(self, values: torch.Tensor) -> None:
        if not values.isfinite().all():
            raise InputError(f"training has diverged: try less than model.lr={self.lr}")

    def parameter_groups(self) -> list[dict[str, Any]]:
        return [{"params": list(self.parameters())}]

    def configure_optimizers(self) -> torch.optim.Optimizer:
        groups = self.parameter_groups()
        if self.optimizer_name == "muon":
            groups = list(muon_groups(self, groups))
        optimizer = _OPTIMIZERS[self.optimizer_name]
        # Under 16-mixed, a fused optimiser's gradients would be clipped while still scaled up.
        fused = not (self._trainer and getattr(self._trainer.precision_plugin, "scaler", None))
        return optimizer(groups, lr=self.lr, weight_decay=self.weight_decay, fused=fused)

    def configure_gradient_clipping(
        self,
        optimizer: torch.optim.Optimizer,
        gradient_clip_val: float | None = None,
        gradient_clip_algorithm: str | None = None,
    ) -> None:
        """Lightning declines to clip for a fused optimiser under mixed precision."""
        if gradient_clip_val and gradient_clip_algorithm == "value":
            torch.nn.utils.clip_grad_value_(self.parameters(), gradient_clip_val)
        elif gradient_clip_val:
            torch.nn.utils.clip_grad_norm_(self.parameters(), gradient_clip_val)


def create_model(config: Mapping[str, Any], encoding: Mapping[str, Any]) -> TaskModel:
    """The built but untrained model of a config, which has a `_target_`."""
    model = _construct(config, encoding)
    model.use_encoding(encoding)
    return model


def count_weights(config: Mapping[str, Any], encoding: Mapping[str, Any]) -> int:
    """The size of a model, without allocating it."""
    with torch.device("meta"):
        return sum(weight.numel() for weight in create_model(config, encoding).parameters())


def load_model(path: Path, checkpoint: dict[str, Any] | None = None) -> TaskModel:
    """The model in a checkpoint, whatever its class, on the CPU and ready to predict."""
    checkpoint = checkpoint or read_checkpoint(path)
    with reading(path):
        options = checkpoint.get("hyper_parameters", {}) | {"_target_": checkpoint["model_class"]}
        check_trusted(options)
        # Lightning also stores what a subclass has passed to its parent.
        named = {"_target_", *inspect.signature(target(options, "model")).parameters}
        config = {key: value for key, value in options.items() if key in named}
        model = _construct(config, checkpoint["encoding"])
        model.on_load_checkpoint(checkpoint)
        model.load_state_dict(checkpoint["state_dict"])
    return model.eval().requires_grad_(False)


def _construct(config: Mapping[str, Any], encoding: Mapping[str, Any]) -> TaskModel:
    model = build(config, "model", {"encoding": encoding})
    if not isinstance(model, TaskModel):
        raise TypeError("the config describes only a part of a model")
    # A part that was built for `__init__` is stored as its config.
    built = [key for key, value in model.hparams.items() if isinstance(value, torch.nn.Module)]
    model.hparams.update({key: config[key] for key in built})
    return model


def _same(one: Any, other: Any) -> bool:
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, torch.Tensor) and isinstance(other, torch.Tensor):
        return torch.equal(one.cpu(), other.cpu())
    return type(one) is type(other) and bool(one == other)
