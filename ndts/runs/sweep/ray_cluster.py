"""Ray for a sweep: a private instance or the user's cluster, and what each job takes of it."""

import logging
import os
import socket
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from types import ModuleType
from typing import Any
from unittest import mock
from urllib.parse import urlsplit

from omegaconf import DictConfig

from ndts.errors import InputError
from ndts.runs.sweep.task import resolved

# Read on import. Ray would fold the jobs' lines of results into one, as only their numbers differ.
os.environ.setdefault("RAY_DEDUP_LOGS", "0")

import ray

# Ray's least. Jobs exchange only files.
_OBJECT_STORE_BYTES = 75 * 2**20


@contextmanager
def connected(init: DictConfig) -> Iterator[ModuleType]:
    """`init` holds arguments of `ray.init`. A connection that is open already is left open."""
    if ray.is_initialized():
        yield ray
        return
    os.environ.setdefault("RAY_COLOR_PREFIX", str(int(sys.stdout.isatty())))
    options: dict[str, Any] = {"logging_level": logging.WARNING} | resolved(init)
    # With no address at all, Ray would join the last cluster that anyone started here.
    address = str(options.get("address") or os.getenv("RAY_ADDRESS") or "local")
    options["address"] = address
    if local := address == "local":
        options.setdefault("object_store_memory", _OBJECT_STORE_BYTES)
    try:
        if address not in ("local", "auto"):
            _check_address(address)
        with private() if local else nullcontext():
            ray.init(**options)
    except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
        ray.shutdown()
        raise InputError(
            f"Ray ({address}): {str(error).strip()} (hydra/launcher=basic needs no Ray)"
        ) from error
    try:
        yield ray
        # Ray polls the jobs' output, and would drop the last job's closing lines.
        time.sleep(0.5)
    finally:
        ray.shutdown()


def _check_address(address: str) -> None:
    """Ray itself tries a wrong address for minutes."""
    parts = urlsplit(address if "//" in address else f"//{address}")
    if not (parts.hostname and parts.port):
        raise ValueError("an address is HOST:PORT, auto or local")
    socket.create_connection((parts.hostname, parts.port), timeout=10).close()


@contextmanager
def private() -> Iterator[None]:
    """Nodes that are started in this context listen on loopback, and contact nothing else."""
    variables = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    with (
        mock.patch.dict(os.environ, variables),
        mock.patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        # With the dashboard and usage statistics off, this still asks for cloud metadata.
        mock.patch("ray._private.node.Node.start_api_server"),
    ):
        yield


def resources(trainers: Sequence[Mapping[str, Any]], given: DictConfig) -> dict[str, Any]:
    """A GPU and its share of the cores for each of a job's devices; with no GPU, a core."""
    options = resolved(given)
    if "num_gpus" in options:
        return options
    nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
    devices = max(_device_count(trainer.get("devices")) for trainer in trainers)
    on_cpu = all(trainer.get("accelerator") == "cpu" for trainer in trainers)
    if on_cpu or not (with_gpus := [node for node in nodes if node.get("GPU")]):
        cores = max(1, *(int(node.get("CPU", 0)) for node in nodes))
        return {"num_cpus": min(devices, cores)} | options
    if devices > (most := max(node["GPU"] for node in with_gpus)):
        raise InputError(f"trainer.devices={devices}, but no node of Ray has over {most:g} GPUs")
    share = min(node.get("CPU", 0) / node["GPU"] for node in with_gpus)
    return {"num_gpus": devices, "num_cpus": int(share * devices)} | options


def _device_count(devices: object) -> int:
    """With `auto` or -1 a job takes all the devices that it sees, which is one."""
    if isinstance(devices, list):
        return len(devices)
    return max(1, devices) if isinstance(devices, int) else 1
