import json
import os
import re
import secrets
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import submitit
import sweep_probe
from sweep_probe import probing, read_notes

from ndts.corpora.starter import japanese_sentences
from ndts.errors import InputError
from ndts.runs.entry import train
from ndts.runs.sweep.ray_cluster import private, resources
from ndts.runs.sweep.sweeper import JobsCrashed

LOOPBACK = {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
# Stand-ins for Slurm's commands, which run an array's jobs in the background.
SLURM = {
    "sbatch": r"""
        [[ $SLURM_CONF && ! $SLURM_NTASKS ]] || exit 1
        cp "$1" submitted.sh
        export SLURM_JOB_NUM_NODES=1 SLURM_NTASKS=1 SLURM_PROCID=0 SLURM_LOCALID=0 SLURM_NODEID=0
        for task in $(seq 0 "$(sed -n 's/^#SBATCH --array=0-\([0-9]*\).*/\1/p' "$1")"); do
            export SLURM_JOB_ID=7$task SLURM_ARRAY_JOB_ID=7 SLURM_ARRAY_TASK_ID=$task
            (bash submitted.sh || echo "7_$task|OUT_OF_MEMORY|a" >>failures) >>log 2>&1 &
        done
        echo Submitted batch job 7""",
    "srun": 'shift 5; exec "$@"',
    "sacct": "echo 'JobID|State|NodeList'; touch failures; cat failures",
}


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    path = [str(Path(sweep_probe.__file__).parent), *filter(None, [os.getenv("PYTHONPATH")])]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(path))
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
    for name in ("RAY_ADDRESS", "CUDA_VISIBLE_DEVICES", "OMP_NUM_THREADS", "NDTS_LAUNCHER"):
        monkeypatch.delenv(name, raising=False)
    # The path of a socket must be short.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        monkeypatch.setenv("RAY_TMPDIR", folder)
        yield


def sweep(*words):
    script = "import sys, ndts.cli.main; sys.exit(ndts.cli.main.main())"
    command = [sys.executable, "-c", script, "train", "-m", "hydra.sweep.dir=sweep", *words]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def finished():
    return sorted(path.parent.name for path in Path("sweep").glob("*/metrics.json"))


def test_ray_needs_no_set_up_stays_on_loopback_and_parses_once(quick, tmp_path, monkeypatch):
    monkeypatch.setenv("NDTS_CACHE", str(tmp_path / "cache"))
    Path("text.txt").write_text("\n".join(japanese_sentences()[:260]), encoding="utf-8")
    words = [*quick[2:], "data=text", "data.path=text.txt", "+hydra.launcher.ray.init.num_cpus=2"]
    done = sweep("seed=0,1", *words, *probing(tmp_path / "notes", together=2))
    assert done.returncode == 0, done.stderr
    assert finished() == ["0", "1"]
    assert done.stderr.count("Parsing 260 sentences") == 1
    assert json.loads(Path("sweep/1/run.json").read_text())["threads"] == 1
    first, second = read_notes(tmp_path / "notes")
    assert first["met"] and second["met"]
    assert first["addresses"] and set(first["addresses"]) <= LOOPBACK
    assert "gcs_server" in first["programs"] and "dashboard.py" not in first["programs"]


def test_a_cluster_gives_each_job_a_gpu_and_outlives_a_killed_one(quick, tmp_path, monkeypatch):
    # The driver, too, is to take loopback for its own address.
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    (tmp_path / "elsewhere").mkdir()
    command = [sys.executable, sweep_probe.__file__]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd="elsewhere", text=True, **pipes) as cluster:
        address = cluster.stdout.readline().strip()
        assert address.startswith("127.0.0.1:")
        words = [*quick, f"hydra.launcher.ray.init.address={address}"]
        probe = probing(tmp_path / "notes", together=3, killed=0)
        # A job that names a GPU gets one that it can see.
        done = sweep(
            "seed=0,1,2,3",
            "trainer.devices=[3]",
            *words,
            *probe,
            "+hydra.launcher.ray.remote.max_retries=0",
        )
        too_many = sweep("seed=4", *words, "trainer.devices=3")
    assert done.returncode == 1 and "job 0: its process ended" in done.stderr, done.stderr
    assert finished() == ["1", "2", "3"]
    notes = read_notes(tmp_path / "notes")
    assert all(note["met"] and set(note["addresses"]) <= LOOPBACK for note in notes)
    assert sorted(note["gpus"] for note in notes) == ["0", "0", "1"]
    assert len({(note["node"], note["gpus"]) for note in notes}) == 3
    assert too_many.returncode == 2 and "no node of Ray has over 2 GPUs" in too_many.stderr


@pytest.mark.parametrize(
    ("devices", "count"),
    [(2, 2), ("2", 2), ([2, 3], 2), ("2,3", 2), ([3], 1), ("auto", 1), (-1, 1)],
)
def test_each_job_asks_ray_for_its_own_number_of_gpus(monkeypatch, devices, count):
    nodes = [{"CPU": 16, "GPU": 4}]
    monkeypatch.setattr(sys, "platform", "linux")
    assert resources({"devices": devices}, {}, nodes) == {"num_gpus": count, "num_cpus": 4 * count}
    monkeypatch.setattr(sys, "platform", "darwin")
    assert resources({"devices": devices}, {}, [{"CPU": 8, "GPU": 1}]) == {"num_cpus": count}


def test_a_ray_that_was_imported_for_the_network_is_not_started(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", object())
    monkeypatch.delenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", raising=False)
    with pytest.raises(InputError, match="imported already"), private():
        pytest.fail("it would start")


def test_an_address_with_no_cluster_is_refused_at_once(quick):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        done = sweep(*quick, f"hydra.launcher.ray.init.address={address}")
    assert done.returncode == 2 and f"Ray ({address})" in done.stderr and "refused" in done.stderr


@pytest.fixture
def slurm(tmp_path, monkeypatch):
    (folder := tmp_path / "bin").mkdir()
    for name, script in SLURM.items():
        (folder / name).write_text(f"#!/bin/bash\n{script}\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("SLURM_CONF", "slurm.conf")
    monkeypatch.setenv("SLURM_NTASKS", "8")
    monkeypatch.setattr(submitit.Job, "_results_timeout_s", 0)
    return folder


def test_slurm_gets_one_array_and_a_killed_job_loses_no_other(quick, slurm, tmp_path):
    words = ["-m", "seed=0,1", *quick, "hydra/launcher=slurm", "hydra.sweep.dir=sweep"]
    with pytest.raises(JobsCrashed, match="job 1: its process ended: its state is OUT_OF_MEMORY"):
        train([*words, *probing(tmp_path / "notes", killed=1)])
    assert finished() == ["0"]
    assert "#SBATCH --gpus-per-node=1\n" in Path("submitted.sh").read_text()
    (slurm / "sbatch").write_text("#!/bin/bash\necho invalid partition >&2; exit 1\n")
    with pytest.raises(InputError, match="Slurm refused the jobs: invalid partition"):
        train(words)
    # A finished job is not queued.
    assert train([word.replace("0,1", "0") for word in words]) == [tmp_path / "sweep/0"]


def test_each_job_asks_slurm_for_its_own_devices(quick, slurm):
    (slurm / "sbatch").write_text('#!/bin/bash\ncat "$1" >>asked; echo Submitted batch job $$\n')
    (slurm / "sacct").write_text("""#!/bin/bash
        echo 'JobID|State|NodeList'
        for id in "$@"; do [[ $id == [0-9]* ]] && printf '%s|FAILED|a\\n' $id ${id}_{0,1,2}; done
        true""")
    words = ["-m", *quick, "hydra/launcher=slurm", "+trainer.num_nodes=2"]
    with pytest.raises(JobsCrashed, match="5 of 5"):
        train([*words, "trainer.devices=1,4,[2,3],auto,-1"])
    asked = Path("asked").read_text()
    assert re.findall(r"--gpus-per-node=(\d+)", asked) == ["1", "4", "2"]
    assert re.findall(r"--ntasks-per-node=(\d+)", asked) == ["1", "4", "2"]
    assert re.findall(r"--nodes=(\d+)", asked) == ["2"] * 3 and "--array=0-2" in asked
