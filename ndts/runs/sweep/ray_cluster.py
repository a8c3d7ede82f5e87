"""A sweep's jobs on Ray: a private instance or the user's cluster, and what each job takes."""

import logging
import os
import socket
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any
from urllib.parse import urlsplit

from ndts.errors import InputError
from ndts.runs.environment import environment
from ndts.runs.sweep.task import Outcome, RemoteJob, device_count, resolved

# Ray's least. Jobs exchange only files.
_OBJECT_STORE_BYTES = 75 * 2**20
# With 0, Ray takes loopback for this machine's address. It is read when Ray is imported.
_CLUSTERS = "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"
_imported_for_loopback = False


def run_on_ray(jobs: Sequence[RemoteJob], held: ExitStack) -> list[Outcome]:
    """Ray stays connected until `held` is closed."""
    ray = held.enter_context(_connected(resolved(jobs[0].config.hydra.launcher.ray.init)))
    nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
    shares = [
        resources(resolved(it.config.trainer), resolved(it.config.hydra.launcher.ray.remote), nodes)
        for it in jobs
    ]
    remote = ray.remote(_call)
    started = [remote.options(**it).remote(job) for job, it in zip(jobs, shares, strict=True)]
    outcomes = []
    for job in started:
        try:
            outcomes.append(ray.get(job))
        except ray.exceptions.RayError as error:
            outcomes.append(Outcome.of_death(str(error).strip().splitlines()[0]))
    return outcomes


def _call(job: RemoteJob) -> Outcome:
    return job()


def resources(
    trainer: Mapping[str, Any], given: dict[str, Any], nodes: Sequence[Mapping[str, float]]
) -> dict[str, Any]:
    """A GPU and its share of the cores for each of a job's devices; with no GPU, a core."""
    if "num_gpus" in given:
        return given
    devices = device_count(trainer.get("devices"))
    # Ray counts Apple Silicon as one GPU, but jobs can share it and nothing hides it from them.
    with_gpus = [node for node in nodes if node.get("GPU") and sys.platform != "darwin"]
    if trainer.get("accelerator") == "cpu" or not with_gpus:
        cores = max(1, *(int(node.get("CPU", 0)) for node in nodes))
        return {"num_cpus": min(devices, cores)} | given
    if devices > (most := max(node["GPU"] for node in with_gpus)):
        raise InputError(f"trainer.devices={devices}, but no node of Ray has over {most:g} GPUs")
    share = min(node.get("CPU", 0) / node["GPU"] for node in with_gpus)
    return {"num_gpus": devices, "num_cpus": int(share * devices)} | given


@contextmanager
def _connected(init: dict[str, Any]) -> Iterator[Any]:
    """`init` holds arguments of `ray.init`. A connection that is open already is left open."""
    if (imported := sys.modules.get("ray")) and imported.is_initialized():
        yield imported
        return
    # Ray would fold the jobs' lines of results into one, as only their numbers differ.
    os.environ.setdefault("RAY_DEDUP_LOGS", "0")
    os.environ.setdefault("RAY_COLOR_PREFIX", str(int(sys.stdout.isatty())))
    # With no address at all, Ray would join the last cluster that anyone started here.
    address = str(init.get("address") or os.getenv("RAY_ADDRESS") or "local")
    with ExitStack() as starting:
        own = starting.enter_context(private()) if address == "local" else {}
        import ray

        try:
            if address not in ("local", "auto"):
                _check_address(address)
            ray.init(**{"logging_level": logging.WARNING, **own, **init, "address": address})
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
def private() -> Iterator[dict[str, Any]]:
    """Options for a head node that, started in here, listens on loopback and contacts nothing."""
    global _imported_for_loopback
    if "ray" in sys.modules and not _imported_for_loopback and os.getenv(_CLUSTERS) != "0":
        raise InputError(
            f"Ray is imported already, and would listen on the network. Set {_CLUSTERS}=0 before "
            "importing it, or call ray.init yourself"
        )
    _imported_for_loopback = True
    # Even with the dashboard and usage statistics off, their server would start and ask for cloud
    # metadata. It does not start if its port is taken, and Ray logs that as an error.
    with (
        environment({"RAY_USAGE_STATS_ENABLED": "0", _CLUSTERS: "0"}),
        socket.create_server(("127.0.0.1", 0)) as taken,
    ):
        disabled = logging.root.manager.disable
        logging.disable(logging.ERROR)
        try:
            yield {
                "include_dashboard": False,
                "dashboard_host": "127.0.0.1",
                "dashboard_port": taken.getsockname()[1],
                "object_store_memory": _OBJECT_STORE_BYTES,
            }
        finally:
            logging.disable(disabled)
