"""Which device a loaded model, or an encoder of word vectors, computes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import torch

from ndts.errors import InputError

# Encoders are shared by all models of a process, so they follow whichever is asking.
word_encoder_device: ContextVar[torch.device | str] = ContextVar("device", default="cpu")


def choose_device(name: str | torch.device | None = None) -> torch.device:
    """The named device. With None or `auto`, a GPU if there is one, and else the CPU."""
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    text = str(name or "auto").strip().lower()
    if text == "auto":
        return accelerator or torch.device("cpu")
    try:
        device = torch.device(accelerator or "cuda") if text == "gpu" else torch.device(text)
    except RuntimeError as error:
        raise InputError(f"device {name}: write auto, cpu, cuda, cuda:1 or mps") from error
    count = torch.accelerator.device_count() if accelerator else 0
    is_there = accelerator and device.type == accelerator.type and (device.index or 0) < count
    if device.type != "cpu" and not is_there:
        found = f"{count} of type {accelerator.type}" if accelerator else "no GPU"
        raise InputError(f"device {name} is not available: torch finds {found}")
    return device


@contextmanager
def encoding_words_on(device: torch.device) -> Iterator[None]:
    token = word_encoder_device.set(device)
    try:
        yield
    finally:
        word_encoder_device.reset(token)
