"""A model's parts as plain configs, so that they can wait for the data and go into a checkpoint."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib.resources import files
from typing import Any

from torch import nn

from ndts.errors import InputError
from ndts.migration import current_name
from ndts.models.building import class_name
from ndts.options import defaults, plain

# A name of `conf/model/` or `conf/embeddings/`; a class, or a `functools.partial` of one; options
# of the default part; or a whole config, which has a `_target_`.
Part = str | Callable[..., nn.Module] | Mapping[str, Any]


def network_preset(network: Part, default: str) -> dict[str, Any]:
    """The options of the file in `conf/model/` that goes with this network."""
    usual = defaults(f"model/{default}")["model"]
    models = {name: it["model"] for name, it in _files("model").items()}
    models = {name: it for name, it in models.items() if it["_target_"] == usual["_target_"]}
    name, config = _resolve(network, {name: it["network"] for name, it in models.items()}, default)
    return dict(models[name], network=config)


def embeddings_config(embeddings: Part, default: str) -> dict[str, Any]:
    return _resolve(embeddings, _files("embeddings"), default)[1]


def _resolve(
    part: Any, presets: Mapping[str, dict[str, Any]], default: str
) -> tuple[str, dict[str, Any]]:
    """The name of the nearest preset, and the part's whole config."""
    part = plain(part)
    if isinstance(part, str):
        if part not in presets:
            raise InputError(f"there is no part called {part}; choose from {', '.join(presets)}")
        return part, dict(presets[part])
    # Of two files for one class, the later is the more general: t5 and not byt5.
    names = {config["_target_"]: name for name, config in presets.items()}
    if isinstance(part, Mapping):
        options = {key: plain(value) for key, value in part.items()}
        if "_target_" not in part:
            return default, presets[default] | options
        return names.get(current_name(str(part["_target_"])), default), options
    made, options = (part.func, part.keywords) if isinstance(part, partial) else (part, {})
    if not isinstance(made, type):
        raise InputError(
            f"a model builds its parts from the data, so give it the class {type(made).__name__} "
            "or a functools.partial of it, and not an instance"
        )
    name = names.get(class_name(made))
    usual = presets[name] if name else {"_target_": class_name(made)}
    return name or default, usual | {key: plain(value) for key, value in options.items()}


def _files(group: str) -> dict[str, dict[str, Any]]:
    names = sorted(it.name for it in files("ndts.conf").joinpath(group).iterdir())
    stems = [name.removesuffix(".yaml") for name in names if name.endswith(".yaml")]
    return {stem: defaults(f"{group}/{stem}") for stem in stems}
