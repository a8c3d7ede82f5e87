"""Lightning's Trainer, from the config's `trainer`."""

import logging
import signal
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import current_thread, main_thread
from typing import Any

import torch
import torch.utils.deterministic
from lightning_fabric.utilities.exceptions import MisconfigurationException
from pytorch_lightning import Callback, Trainer

from ndts.errors import InputError
from ndts.runs.distributed import DealtDDP, OneMachine

_DEFAULTS: dict[str, Any] = {
    "deterministic": "warn",
    "enable_checkpointing": False,
    "enable_model_summary": False,
    "enable_progress_bar": False,
    "enable_autolog_hparams": False,
    "num_sanity_val_steps": 0,
    "use_distributed_sampler": False,
}
_STRATEGIES = ("auto", "ddp", "ddp_find_unused_parameters_true")
_BF16_FEATURES = ("avx512_bf16", "amx_bf16", "bf16")


def make_trainer(
    settings: dict[str, Any], strategy: DealtDDP | None = None, **parts: Any
) -> Trainer:
    """`parts` are the arguments that no config holds, such as callbacks."""
    if settings.get("precision") == "auto":
        native = _computes_in_bf16(settings.get("accelerator", "auto"))
        settings = settings | {"precision": "bf16-mixed" if native else "32-true"}
    if settings.get("strategy", "auto") not in _STRATEGIES or settings.get("num_nodes", 1) != 1:
        raise InputError("trainer: a job runs on one machine, with DDP; set only trainer.devices")
    placing = {"strategy": strategy} if strategy else {"strategy": "auto", "plugins": OneMachine()}
    try:
        trainer = Trainer(**parts, **_DEFAULTS | settings | placing)
    except (MisconfigurationException, TypeError, ValueError) as error:
        raise InputError(f"trainer: {error}") from error
    # Deterministic mode would also fill each new tensor, which is written before it is read.
    torch.utils.deterministic.fill_uninitialized_memory = False  # type: ignore[attr-defined]
    return trainer


def _computes_in_bf16(accelerator: str) -> bool:
    """Natively, as emulating it is slower than 32 bits."""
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

    class Restore(Callback):
        def on_train_start(self, *args: Any, **options: Any) -> None:
            for number, handler in handlers.items():
                # None is a handler that was not set from Python.
                signal.signal(number, signal.SIG_DFL if handler is None else handler)
            if args and trainer.received_sigterm:
                signal.raise_signal(signal.SIGTERM)

        on_test_start = on_train_start

    trainer.callbacks.append(restore := Restore())  # type: ignore[attr-defined]
    try:
        yield
    except SystemExit as error:
        if isinstance(error.__context__, KeyboardInterrupt):
            raise error.__context__ from None
        raise
    finally:
        restore.on_train_start()


@contextmanager
def quiet_lightning() -> Iterator[None]:
    """Hide Lightning's banners, and its advice on loaders and logging that does not fit ours."""
    for name in ("pytorch_lightning", "lightning_fabric"):
        logging.getLogger(name).setLevel(logging.WARNING)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*smaller than the logging interval")
        warnings.filterwarnings("ignore", ".*LeafSpec")
        warnings.filterwarnings("ignore", ".* in eval mode at the start of training")
        warnings.filterwarnings("ignore", ".*sync_dist=True")
        warnings.filterwarnings("ignore", ".*find_unused_parameters=True was specified")
        yield
