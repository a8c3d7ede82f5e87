"""Lightning's Trainer, from the config's `trainer`."""

import logging
import signal
import sys
import warnings
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, redirect_stdout
from threading import current_thread, main_thread
from typing import Any

import torch
import torch.utils.deterministic
from hydra.errors import InstantiationException
from hydra.utils import instantiate
from lightning_fabric.plugins.environments import ClusterEnvironment, LightningEnvironment
from lightning_fabric.utilities.exceptions import MisconfigurationException
from pytorch_lightning import Callback, Trainer
from pytorch_lightning.callbacks import Checkpoint, ProgressBar
from pytorch_lightning.strategies import DDPStrategy

from ndts.errors import InputError
from ndts.models.building import import_from_current_folder
from ndts.runs.callbacks import AtomicCheckpointIO

_DEFAULTS: dict[str, Any] = {
    "deterministic": "warn",
    "enable_model_summary": False,
    "enable_autolog_hparams": False,
    "num_sanity_val_steps": 0,
}
_STRATEGIES = ("auto", "ddp", "ddp_spawn", "ddp_find_unused_parameters_true")
_SET_ELSEWHERE = {
    "callbacks": "+callbacks.NAME._target_=CLASS",
    "logger": "logger=tensorboard or logger=wandb",
    "default_root_dir": "hydra.run.dir",
}
_IGNORED_WARNINGS = (
    "smaller than the logging interval",
    "does not have many workers",
    "exists and is not empty",
    "LeafSpec",
    " in eval mode at the start of training",
    "sync_dist=True",
    "find_unused_parameters=True was specified",
)
_BF16_FEATURES = ("avx512_bf16", "amx_bf16", "bf16")


def make_trainer(
    settings: dict[str, Any], cluster: ClusterEnvironment | None = None, **parts: Any
) -> Trainer:
    """With a `cluster`, it trains with DDP. `parts` are arguments that `trainer` can't hold."""
    for key in settings.keys() & _SET_ELSEWHERE.keys():
        raise InputError(f"in place of trainer.{key}, write {_SET_ELSEWHERE[key]}")
    if settings.get("precision") == "auto":
        native = _computes_in_bf16(settings.get("accelerator", "auto"))
        settings = settings | {"precision": "bf16-mixed" if native else "32-true"}
    if settings.get("strategy", "auto") not in _STRATEGIES:
        raise InputError("trainer: a job trains with DDP; set only trainer.devices and num_nodes")
    # Searching for unused weights also fixes the order in which gradients are summed, which
    # would otherwise change on resuming.
    ddp = cluster and DDPStrategy(find_unused_parameters=True)
    placing: dict[str, Any] = {
        "strategy": ddp or "auto",
        "plugins": [AtomicCheckpointIO(), cluster or LightningEnvironment()],
    }
    callbacks = parts.get("callbacks", ())
    implied: dict[str, Any] = {
        "enable_checkpointing": any(isinstance(it, Checkpoint) for it in callbacks),
        # In a log, a bar would be thousands of lines.
        "enable_progress_bar": sys.stderr.isatty()
        or any(isinstance(it, ProgressBar) for it in callbacks),
    }
    try:
        trainer = Trainer(**parts, **_DEFAULTS | implied | settings | placing)
    except (MisconfigurationException, RuntimeError, TypeError, ValueError) as error:
        raise InputError(f"trainer: {error}") from error
    # Deterministic mode would also fill each new tensor, which is written before it is read.
    torch.utils.deterministic.fill_uninitialized_memory = False  # type: ignore[attr-defined]
    return trainer


def make_callback(name: str, config: Mapping[str, Any]) -> Callback:
    if "_target_" not in config:
        raise InputError(f"callbacks.{name} needs a _target_")
    import_from_current_folder()
    try:
        callback = instantiate(config, _convert_="all")
    except InstantiationException as error:
        cause = str(error.__cause__ or error).splitlines()[0]
        raise InputError(f"callbacks.{name}: {cause}") from error
    if not isinstance(callback, Callback):
        raise InputError(f"callbacks.{name}: {config['_target_']} is not a Lightning Callback")
    return callback


def _computes_in_bf16(accelerator: str) -> bool:
    """Whether the device has bf16 natively, as emulating it is slower than 32 bits."""
    if accelerator != "cpu" and torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    if accelerator != "cpu" and torch.backends.mps.is_available():
        return False
    return any(map(torch.cpu.get_capabilities().get, _BF16_FEATURES))


@contextmanager
def running(trainer: Trainer) -> Iterator[None]:
    """The context of `fit` and `test`."""
    with ExitStack() as stack:
        # Where oneDNN has no bf16, torch still hands it an LSTM under autocast, and fails.
        if "16" in trainer.precision and not _onednn_has_bf16():
            stack.enter_context(torch.backends.mkldnn.flags(False, None, None, None))
        stack.enter_context(_interruptible(trainer))
        # Standard output is for results, and Lightning draws its bars and summaries there.
        stack.enter_context(redirect_stdout(sys.stderr))
        yield


def _onednn_has_bf16() -> bool:
    available = torch.backends.mkldnn.is_available()
    return bool(available and torch.ops.mkldnn._is_mkldnn_bf16_supported())


@contextmanager
def _interruptible(trainer: Trainer) -> Iterator[None]:
    """Let signals do what they do elsewhere, since a run can be resumed after any of them.

    Lightning heeds SIGTERM only between batches, and exits with 0; Ctrl-C it turns into status 1.
    """
    if current_thread() is not main_thread():
        yield
        return
    handlers = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGINT)}

    def restore_handlers() -> None:
        for number, handler in handlers.items():
            # None is a handler that was not set from Python.
            signal.signal(number, signal.SIG_DFL if handler is None else handler)

    class Restore(Callback):
        def on_train_start(self, *args: Any, **options: Any) -> None:
            restore_handlers()
            if trainer.received_sigterm:
                signal.raise_signal(signal.SIGTERM)

        on_test_start = on_train_start

    trainer.callbacks.append(Restore())  # type: ignore[attr-defined]
    try:
        yield
    except SystemExit as error:
        if isinstance(error.__context__, KeyboardInterrupt):
            raise error.__context__ from None
        raise
    finally:
        restore_handlers()


@contextmanager
def quiet_lightning() -> Iterator[None]:
    """Hide Lightning's banners, and its advice on loaders and logging that does not fit ours."""
    for name in ("pytorch_lightning", "lightning_fabric"):
        logging.getLogger(name).setLevel(logging.WARNING)
    with warnings.catch_warnings():
        for advice in _IGNORED_WARNINGS:
            warnings.filterwarnings("ignore", f"(?s).*{advice}")
        yield
