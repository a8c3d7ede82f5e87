"""The Hydra entry. It imports torch only once a job's config has been composed."""

import os
import re
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException
from omegaconf import DictConfig
from omegaconf.errors import OmegaConfBaseException

from ndts.errors import InputError
from ndts.runs.environment import environment
from ndts.runs.sweep.plugins import sweeping
from ndts.runs.sweep.task import run_here

_PATH_OVERRIDE = re.compile(r"(\+*[\w.]*[._](?:path|dir|lexicon))=([^'\"].*)")
# What Hydra's message names when an extra is missing.
_EXTRAS = {
    "ray": ("hydra_ray_launcher", r"hydra[./]launcher[./]ray"),
    "slurm": ("hydra_submitit_launcher", "hydra/launcher/submitit"),
    "optuna": ("hydra_optuna_sweeper", "hydra/sweeper/optuna"),
}


def train(words: Sequence[str] = ()) -> list[Path]:
    """Do what `ndts train` does with these words, and return the folders of the finished runs."""
    finished: list[Path] = []
    failures: list[Exception] = []

    @hydra.main(config_path="pkg://ndts.conf", config_name="config", version_base="1.3")
    def single_run(config: DictConfig) -> None:
        try:
            run_here(config)
            finished.append(Path(HydraConfig.get().runtime.output_dir))
        except Exception as error:
            # Hydra would print all the overrides, and one may be a key that was typed by mistake.
            failures.append(error)

    launcher = os.environ.get("NDTS_LAUNCHER") or ("ray" if _installed("ray") else "basic")
    # Hydra reads sys.argv, and unless told otherwise prints errors itself and exits with 1.
    arguments, sys.argv = sys.argv, ["ndts train", *map(_quote_paths, words)]
    with environment({"HYDRA_FULL_ERROR": "1", "NDTS_LAUNCHER": launcher}), sweeping(finished):
        try:
            single_run()
            if failures:
                raise failures[0]
        except (HydraException, OmegaConfBaseException) as error:
            raise InputError(_without_values(_explain(error), words)) from error
        except ValueError as error:
            if not str(error).startswith("Config group override"):
                raise
            raise InputError("a group such as model or logger needs an option's name") from error
        except OSError as error:
            if error.filename is None:
                raise
            raise InputError(f"{error.filename}: {error.strerror}") from error
        finally:
            sys.argv = arguments
    return finished


def _installed(extra: str) -> bool:
    return bool(find_spec("hydra_plugins") and find_spec(f"hydra_plugins.{_EXTRAS[extra][0]}"))


def _quote_paths(word: str) -> str:
    """Hydra's grammar takes neither Japanese nor brackets in a bare value; file names have both."""
    if not (match := _PATH_OVERRIDE.fullmatch(word)) or match[2] == "null":
        return word
    paths = (path.replace("'", r"\'") for path in match[2].split(","))
    return f"{match[1]}=" + ",".join(f"'{path}'" for path in paths)


def _explain(error: Exception) -> str:
    message = str(error).split("Config search path:")[0].split("\n    full_key:")[0]
    for extra, (_, names) in _EXTRAS.items():
        if re.search(names, message) and not _installed(extra):
            return f"this needs the extra `{extra}`: pip install '.[{extra}]'"
    if unknown := re.match(r"Could not override '(.*)'\.", message):
        return f"there is no option {unknown[1]}; with --help in its place, all are listed"
    if several := re.match(r"Ambiguous value for argument '([^=]*)=", message):
        return f"{several[1]} has several values; add --multirun, or write \"key='a,b'\" for text"
    if isinstance(error.__cause__, OmegaConfBaseException):
        message += f": {str(error.__cause__).splitlines()[0]}"
    if override := getattr(error, "override", None):
        return f"can't read {override}; write key=value, or \"key='value'\" for unusual characters"
    return " ".join(message.split())


def _without_values(message: str, words: Sequence[str]) -> str:
    for word in words:
        key, _, value = word.lstrip("+").partition("=")
        if value:
            message = message.replace(f"{key}={value}", f"{key}=…")
    return message
