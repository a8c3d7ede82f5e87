"""The options of models and data modules: their defaults, from `conf/`, and their checks."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from os import PathLike, fspath
from pathlib import PurePosixPath
from typing import Any, get_type_hints

from omegaconf import OmegaConf
from pydantic import TypeAdapter, ValidationError

from ndts.errors import InputError


@cache
def defaults(name: str) -> dict[str, Any]:
    """A file of `conf/`, such as `model/mlp`, merged over the files that it extends.

    `${seed}` is the default seed. Any other value that refers to another option is left out.
    """
    text = files("ndts.conf").joinpath(f"{name}.yaml").read_text(encoding="utf-8")
    own: Any = OmegaConf.to_container(OmegaConf.create(text))
    entries = [it for it in own.pop("defaults", ()) if isinstance(it, str) and it != "_self_"]
    bases = [defaults(str(PurePosixPath("/", name).parent / it)[1:]) for it in entries]
    merged: Any = OmegaConf.to_container(OmegaConf.merge(*bases, _independent(own)))
    return dict(merged)


def _independent(config: Mapping[str, Any]) -> dict[str, Any]:
    kept: dict[str, Any] = {}
    for key, value in config.items():
        if isinstance(value, Mapping):
            kept[key] = _independent(value)
        elif value == "${seed}":
            kept[key] = defaults("config")["seed"]
        elif "${" not in str(value):
            kept[key] = value
    return kept


def checked(annotation: Any, value: object, *place: str) -> Any:
    """The value as its annotation wants it. `place` is its key in the config, for the message."""
    try:
        return TypeAdapter(annotation).validate_python(value)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, (*place, *first["loc"])))
        if first["type"] == "extra_forbidden":
            raise InputError(f"there is no option {key}") from error
        cause = first["msg"].removeprefix("Input ")
        raise InputError(f"{key}={first['input']}: {cause}") from error


def checked_options(owner: type[Any], options: Mapping[str, Any], place: str) -> dict[str, Any]:
    """Arguments of `owner`, checked against its annotations and made fit for a checkpoint."""
    hints = get_type_hints(owner.__init__, include_extras=True)
    return {
        key: checked(hints[key], plain(value), place, key)
        for key, value in options.items()
        if key in hints
    }


def plain(value: Any) -> Any:
    """Paths and Hydra's containers as built-in types, which a checkpoint can hold safely."""
    if OmegaConf.is_config(value):
        return OmegaConf.to_container(value, resolve=True)
    return fspath(value) if isinstance(value, PathLike) else value
