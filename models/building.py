"""Objects from a plain config, which can name only networks, models and data modules.

Checkpoints hold such configs and come from anywhere, so this stands in for Hydra's `instantiate`,
which calls whatever it is told to.
"""

import inspect
import os
import re
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, cast, get_type_hints

import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from ndts.errors import InputError
from ndts.migration import current_name
from ndts.options import checked

PACKAGES = {"model": "ndts.models", "data": "ndts.datamodules"}


def target(config: Mapping[str, Any], place: str, base: type = nn.Module) -> Any:
    """The class that `_target_` names: one of ours, or the user's subclass of `base`.

    `place` is the config's key, under `model` or `data`.
    """
    package = PACKAGES[place.partition(".")[0]]
    name = current_name(str(config.get("_target_")))
    module_name, _, attribute = name.rpartition(".")
    ours = name.startswith(f"{package}.")
    if re.fullmatch(r"\w+(\.\w+)+", name):
        if not ours:
            import_from_current_folder()
        try:
            found = getattr(import_module(module_name), attribute, None)
        except ModuleNotFoundError as error:
            # Another package of the same name may hide the user's.
            parent = sys.modules.get((error.name or "").rpartition(".")[0])
            where = "".join(f" in {it}" for it in list(getattr(parent, "__path__", []))[:1])
            raise InputError(f"{place}._target_={name}: {error}{where}") from error
        # A module also holds the classes that it has imported from elsewhere.
        defined = inspect.isclass(found) and found.__module__ == module_name
        if defined and (ours or issubclass(cast(type, found), base)):
            return found
    raise InputError(
        f"{place}._target_={name}: not a class defined in {package}, "
        "nor an nn.Module or a TaskData of your own"
    )


def import_from_current_folder() -> None:
    """Python looks for modules there under a script, but not under an installed command."""
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))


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
        if is_part(value):
            check_trusted(value, f"{place}.{key}")


def build(
    config: Mapping[str, Any],
    place: str,
    supplied: Mapping[str, Any] | None = None,
    base: type = nn.Module,
) -> Any:
    """Call the target with the other keys, checked against its annotations.

    Of the `supplied` arguments, such as `encoding`, it gets those that it names.
    """
    made = target(config, place, base)
    parameters = inspect.signature(made).parameters
    hints = get_type_hints(made.__init__, include_extras=True)
    arguments = {key: value for key, value in (supplied or {}).items() if key in parameters}
    for key, value in config.items():
        if key == "_target_":
            continue
        if key not in parameters or (key == "encoding" and key in arguments):
            raise InputError(f"there is no option {place}.{key}")
        wanted = hints.get(key, Any)
        is_module = inspect.isclass(wanted) and issubclass(wanted, nn.Module)
        if is_part(value) and (is_module or wanted is Any):
            arguments[key] = build(value, f"{place}.{key}", supplied)
        elif is_module:
            raise InputError(f"{place}.{key} needs a _target_")
        else:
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
    made = target(config, place) if is_part(config) else None
    if learn := getattr(made, "learn_encoding", None):
        hints = get_type_hints(learn, include_extras=True)
        options = {
            key: checked(hints[key], config.get(key), place, key)
            for key, parameter in inspect.signature(learn).parameters.items()
            if key != "encoding" and (key in config or parameter.default is parameter.empty)
        }
        encoding = learn(encoding, **options)
    for key, value in config.items():
        if is_part(value):
            encoding = learn_encoding(value, encoding, f"{place}.{key}")
    return encoding


def check_size(make: Callable[[], nn.Module], weights: Mapping[str, Tensor]) -> None:
    """Refuse stored options that describe more weights than were stored, before allocating any."""
    with torch.device("meta"), _Uninitialised():
        described = sum(weight.numel() for weight in make().parameters())
    if described > sum(weight.numel() for weight in weights.values()):
        raise ValueError("the options describe more weights than the checkpoint holds")


class _Uninitialised(TorchFunctionMode):
    """Skips `nn.init`, which on the meta device takes a second to import torch's compiler."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if getattr(func, "__module__", None) == nn.init.__name__:
            return args[0] if args else kwargs["tensor"]
        return func(*args, **kwargs)


def is_part(value: object) -> bool:
    return isinstance(value, Mapping) and "_target_" in value


def class_name(made: type) -> str:
    return f"{made.__module__}.{made.__qualname__}"
