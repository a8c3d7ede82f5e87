"""Objects from a plain config, which can name only networks, models and data modules.

Checkpoints hold such configs and come from anywhere, so this stands in for Hydra's `instantiate`,
which calls whatever it is told to.
"""

import inspect
import os
import re
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, cast, get_type_hints

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from ndts.errors import InputError
from ndts.runs.migration import current_name
from ndts.runs.settings import checked

PACKAGES = {"model": "ndts.models", "data": "ndts.datamodules"}
# The weights, their gradients, Adam's two moments, and the best epoch's copy.
_BYTES_A_WEIGHT = 5 * 4
_ARITHMETIC = ("add", "sub", "mul", "div")
_IN_PLACE = re.compile(r"(\w*(normal|uniform)|mul|div|add|zero|fill|copy)_")


def target(config: Mapping[str, Any], place: str) -> Any:
    """The class that `_target_` names. `place` is the config's key, under `model` or `data`."""
    package = PACKAGES[place.partition(".")[0]]
    name = current_name(str(config.get("_target_")))
    module_name, _, class_name = name.rpartition(".")
    ours = name.startswith(f"{package}.")
    if re.fullmatch(r"\w+(\.\w+)+", name):
        # Python looks in the current folder for a script, but not for an installed command.
        if not ours and str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            found = getattr(import_module(module_name), class_name, None)
        except ModuleNotFoundError as error:
            # Another package of the same name may hide the user's.
            parent = sys.modules.get((error.name or "").rpartition(".")[0])
            where = "".join(f" in {it}" for it in list(getattr(parent, "__path__", []))[:1])
            raise InputError(f"{place}._target_={name}: {error}{where}") from error
        # A module also holds the classes that it has imported from elsewhere.
        defined = inspect.isclass(found) and found.__module__ == module_name
        if defined and (ours or issubclass(cast(type, found), _base(package))):
            return found
    raise InputError(
        f"{place}._target_={name}: not a class defined in {package}, "
        "nor an nn.Module or a TaskData of your own"
    )


def _base(package: str) -> type:
    if package == PACKAGES["model"]:
        return torch.nn.Module
    # Imported here, as predicting needs no Lightning.
    from ndts.datamodules.base import TaskData

    return TaskData


def check_trusted(config: Mapping[str, Any], place: str = "model") -> None:
    """A stored config may name our models, and the modules that the user lists in NDTS_TRUST."""
    name = str(config.get("_target_"))
    module_name = name.rpartition(".")[0]
    trusted = os.environ.get("NDTS_TRUST", "").replace(",", " ").split()
    if not name.startswith(f"{PACKAGES['model']}.") and module_name not in trusted:
        raise InputError(
            f"the checkpoint has {place}._target_={name}, which is not part of ndts. "
            f"If you trust that code, set NDTS_TRUST={module_name}"
        )
    for key, value in config.items():
        if isinstance(value, Mapping) and "_target_" in value:
            check_trusted(value, f"{place}.{key}")


def build(config: Mapping[str, Any], place: str, encoding: Mapping[str, Any] | None = None) -> Any:
    """Call the target with the other keys, checked against its annotations; parts come first."""
    made = target(config, place)
    parameters = inspect.signature(made).parameters
    hints = get_type_hints(made.__init__, include_extras=True)
    arguments: dict[str, Any] = {"encoding": encoding} if "encoding" in parameters else {}
    for key, value in config.items():
        if key == "_target_":
            continue
        if key not in parameters or key == "encoding":
            raise InputError(f"there is no option {place}.{key}")
        if isinstance(value, Mapping) and "_target_" in value:
            arguments[key] = build(value, f"{place}.{key}", encoding)
        else:
            wanted = hints.get(key, Any)
            if inspect.isclass(wanted) and issubclass(wanted, torch.nn.Module):
                raise InputError(f"{place}.{key} needs a _target_")
            arguments[key] = checked(wanted, value, place, key)
    for key, parameter in parameters.items():
        starred = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        if key not in arguments and parameter.default is parameter.empty and not starred:
            raise InputError(f"{place}.{key} needs a value")
    return made(**arguments)


def learn_encoding(
    config: Mapping[str, Any], encoding: Mapping[str, Any], place: str = "model"
) -> Mapping[str, Any]:
    """The encoding that a model is built from, and that its checkpoint holds.

    It is the data's, unless a part has the class method `learn_encoding`. That is given the data's
    encoding and those of the part's options that it names, and returns the one to use instead.
    """
    if learn := getattr(target(config, place), "learn_encoding", None):
        hints = get_type_hints(learn, include_extras=True)
        keys = [key for key in inspect.signature(learn).parameters if key != "encoding"]
        options = {key: checked(hints[key], config.get(key), place, key) for key in keys}
        encoding = learn(encoding, **options)
    for key, value in config.items():
        if isinstance(value, Mapping) and "_target_" in value:
            encoding = learn_encoding(value, encoding, f"{place}.{key}")
    return encoding


class _ShapesOnly(TorchFunctionMode):
    """On the meta device, torch would import its compiler to fill or add tensors, for over 1 s."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name, kwargs = func.__name__, kwargs or {}
        first = args[0] if args else kwargs.get("tensor")
        if getattr(first, "is_meta", False):
            if _IN_PLACE.fullmatch(name):
                return first
            if name in _ARITHMETIC and first.is_floating_point():
                shapes = (getattr(operand, "shape", ()) for operand in args)
                return first.new_empty(np.broadcast_shapes(*shapes))
        if name in ("rand", "randn") and "generator" not in kwargs:
            return torch.empty(*args, **kwargs)
        if name == "stack" and len(args) == 1 and not kwargs and first[0].is_meta:
            return first[0].new_empty(len(first), *first[0].shape)
        if name == "eye" and args:
            return torch.empty(args[0], args[-1], **kwargs)
        return func(*args, **kwargs)


def count_weights(config: Mapping[str, Any], encoding: Mapping[str, Any]) -> int:
    """The size of a model, without allocating it."""
    with torch.device("meta"), _ShapesOnly():
        return sum(weight.numel() for weight in build(config, "model", encoding).parameters())


def check_memory(config: Mapping[str, Any], encoding: Mapping[str, Any], limit_gb: float) -> None:
    weights = count_weights(config, encoding)
    if (needed := weights * _BYTES_A_WEIGHT / 1e9) > limit_gb:
        raise InputError(
            f"on this data the model has {weights:,} weights and needs {needed:.3g} GB to train; "
            f"make it smaller, or raise max_memory_gb={limit_gb:g}"
        )
