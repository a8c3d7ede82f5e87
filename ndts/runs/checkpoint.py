"""A trained model in one file: its config, its encoding and its weights, all plain data."""

import inspect
import pickle
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch

from ndts.errors import InputError
from ndts.runs.building import build, check_trusted, count_weights, target
from ndts.runs.folder import check_format, replacing
from ndts.runs.migration import current_name

FORMAT = 1
# For our tasks' models, a module that predicts as it does, with the options that it names.
_PLAIN = {
    "ndts.models.classification.classifier.FactClassifier": "ndts.models.plain.FactScorer",
    "ndts.models.generation.generator.SentenceGenerator": "ndts.models.plain.PlainGenerator",
    "ndts.models.parsing.parser.SemanticParser": "ndts.models.plain.PlainParser",
}


def save_checkpoint(
    path: Path, model: torch.nn.Module, config: Mapping[str, Any], encoding: Mapping[str, Any]
) -> None:
    content = {"config": config, "encoding": encoding, "state_dict": model.state_dict()}
    write_tensors(path, {"format": FORMAT, **content})


def load_checkpoint(path: Path, plain: bool = False) -> tuple[Any, dict[str, Any]]:
    """The model, on the CPU and ready to predict, and its encoding. No code in the file is run.

    It is a `TaskModel` or, if `plain`, may be its stand-in from `ndts.models.plain`.
    """
    content = read_tensors(path, FORMAT)
    with _reading(path):
        config, encoding = content["config"]["model"], content["encoding"]
        weights = content["state_dict"]
        check_trusted(config)
        if plain and (name := _PLAIN.get(current_name(config["_target_"]))):
            options = inspect.signature(target({"_target_": name}, "model")).parameters
            config = {"_target_": name} | {key: config[key] for key in config if key in options}
        if count_weights(config, encoding) > sum(weight.numel() for weight in weights.values()):
            raise ValueError("the config describes more weights than the file holds")
        model = build(config, "model", encoding)
        model.load_state_dict(weights)
        if not hasattr(model, "task"):
            raise TypeError("the config describes only a part of a model")
    return model.eval().requires_grad_(False), encoding


def write_tensors(path: Path, content: Mapping[str, Any]) -> None:
    with replacing(path) as partial, partial.open("wb") as file:
        try:
            torch.save(content, file)
        except RuntimeError as error:
            # After a failed write, torch fails again in closing its archive.
            if isinstance(error.__context__, OSError):
                raise error.__context__ from None
            raise


def read_tensors(path: Path, known_format: int) -> dict[str, Any]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    with file, _reading(path):
        # torch stores checksums, but would load weights that no longer match them.
        if zipfile.ZipFile(file).testzip():
            raise ValueError("a checksum is wrong")
        file.seek(0)
        content: dict[str, Any] = torch.load(file, map_location="cpu", weights_only=True)
        check_format(path, content["format"], known_format)
    return content


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (
        pickle.UnpicklingError,
        zipfile.BadZipFile,
        zlib.error,
        AttributeError,
        EOFError,
        LookupError,
        OSError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        raise InputError(f"{path} is damaged, or is not an ndts checkpoint") from error
