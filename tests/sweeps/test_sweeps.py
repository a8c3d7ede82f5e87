import json
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml

import ndts.models
from ndts.cache import source_checksum
from ndts.cli.main import main
from ndts.errors import InputError
from ndts.runs import entry, job
from ndts.runs.entry import train
from ndts.runs.sweep.fingerprint import fingerprint
from ndts.runs.sweep.folder import SweepFolder
from ndts.runs.sweep.sweeper import JobsCrashed

KEY = "sk-0123456789abcdef"


def read(path):
    return yaml.safe_load(Path(path).read_bytes())


@pytest.fixture
def ran(monkeypatch):
    """The configs of the jobs that were launched. A seed in `ran.faults` raises that error."""

    class Ran(list):
        def seeds(self):
            seeds = [config["seed"] for config in self]
            self.clear()
            return seeds

    def spy(config, folder, devices):
        ran.append(config)
        if fault := ran.faults.get(config["seed"]):
            raise fault
        return run_job(config, folder, devices)

    ran, run_job = Ran(), job.run_job
    ran.faults = {}
    monkeypatch.setattr(job, "run_job", spy)
    return ran


def test_failures_lose_no_other_job_and_only_they_run_again(quick, ran):
    ran.faults = {0: ZeroDivisionError("a bug"), 2: InputError("a mistake")}
    with pytest.raises(JobsCrashed, match=r"(?s)2 of 3 .*0: ZeroDivisionError: a bug.*2: a mis"):
        train(["-m", "seed=0,1,2", *quick])
    (sweep,) = Path.cwd().glob("outputs/*/*")
    jobs = read(sweep / "sweep.json")["jobs"]
    assert jobs["1"] == {"overrides": ["seed=1"], "error": None}
    assert jobs["2"] == {"overrides": ["seed=2"], "error": "a mistake"}
    assert ran.seeds() == [0, 1, 2]
    ran.faults = {}
    assert train(["-m", *quick, "seed=range(3)"]) == [sweep / name for name in "012"]
    assert ran.seeds() == [0, 2]
    assert list(Path.cwd().glob("outputs/*/*")) == [sweep]
    assert not any(job["error"] for job in read(sweep / "sweep.json")["jobs"].values())


def test_an_interrupted_sweep_goes_on(quick, ran):
    words = ["train", "-m", "seed='${hydra:job.num}'", "model=mlp,ntn_ding", *quick]
    ran.faults = {1: KeyboardInterrupt()}
    assert main(words) == 130 and ran.seeds() == [0, 1]
    ran.faults = {}
    assert main(words) == 0 and ran.seeds() == [1]


def test_other_data_is_another_sweep(quick, ran):
    first = train(["-m", *quick])
    with Path("facts.csv").open("a") as file:
        file.write("v0_0,o,n1_1\n")
    assert train(["-m", *quick]) != first and ran.seeds() == [0, 0]
    with pytest.raises(InputError, match=r"other content from data\.path"):
        train(["-m", *quick, f"hydra.sweep.dir={first[0].parent}"])


@pytest.mark.parametrize(
    ("target", "edited"),
    [
        ("my_models.net.Net", "my_models/layers.py"),
        ("my_net.Net", "my_layers.py"),
        ("ndts.models.classification.mlp.MLP", "ours/lexicon.yaml"),
    ],
)
def test_other_source_is_another_sweep(quick, monkeypatch, target, edited):
    for name in ("my_models/net.py", "my_net.py", "ours/__init__.py"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch()
    monkeypatch.setattr(ndts.models, "__path__", [str(Path.cwd() / "ours")])
    # As in a new process for each call.
    monkeypatch.setattr("ndts.runs.identity.source_checksum", source_checksum.__wrapped__)
    configs = [{"model": {"network": {"_target_": target}}}]
    before = fingerprint(configs)
    Path("notes.txt").write_text("no source")
    assert fingerprint(configs) == before
    Path(edited).write_text("edited")
    assert fingerprint(configs) != before


def test_a_named_sweep_grows_and_keeps_what_it_has(quick, ran):
    sweep = Path.cwd() / "掃引 (1)"
    words = ["-m", *quick, f"hydra.sweep.dir={sweep.name}"]
    train([*words, "seed=5,6"])
    kept = {path: path.read_bytes() for path in sweep.rglob("*") if path.is_file()}
    (sweep / "sweep.json").write_text("{")
    assert train([*words, "seed=4,6,5,4"]) == [sweep / name for name in "210"]
    assert ran.seeds() == [5, 6, 4]
    assert [path.name for path in kept if path.read_bytes() != kept[path]] == ["sweep.json"]
    assert sweep / "multirun.yaml" in kept


def test_own_names_for_the_jobs_folders(quick):
    words = ["-m", *quick, "hydra.sweep.dir=sweep", "hydra.sweep.subdir=${seed}"]
    assert train([*words, "seed=3,1"]) == [Path.cwd() / "sweep" / name for name in "31"]
    with pytest.raises(InputError, match="gives two jobs the folder 0"):
        train([*words, "model=mlp,ntn_ding"])


def test_one_process_runs_a_sweep_at_a_time(quick):
    with ExitStack() as held, pytest.raises(InputError, match="another process is running the"):
        SweepFolder(Path("sweep"), "", held)
        train(["-m", *quick, "hydra.sweep.dir=sweep"])


@pytest.mark.parametrize(
    "words",
    [
        f"+model.network.api_key={KEY}",
        f"-m seed=0,1 +model.network.api_key={KEY}",
        f"-m +model.network.url='http://me:{KEY}@a','http://b?key={KEY}'",
        f"+model.network.url=http://b?key={KEY}",
        f"+model.lr={KEY}",
        f"+model.network.api_key={KEY},b",
    ],
)
def test_a_typed_key_is_neither_shown_nor_stored(quick, capfd, words):
    assert main(["train", *words.split(), *quick]) == 2
    printed = "".join(capfd.readouterr())
    assert KEY not in printed and "Error executing job" not in printed
    assert not [path for path in Path().rglob("*.*") if KEY.encode() in path.read_bytes()]


def test_an_experiment_can_choose_the_launcher(quick, capsys):
    Path("own/experiment").mkdir(parents=True)
    Path("own/experiment/lab.yaml").write_text(
        "# @package _global_\ndefaults:\n  - override /hydra/launcher: slurm\n"
    )
    train(["--config-dir", "own", "--cfg", "hydra", "experiment=lab"])
    assert "SlurmLauncher" in capsys.readouterr().out


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(entry, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"pip install '\.\[ray\]'"):
        train(["-m", "hydra.launcher.ray.init.address=auto"])


@pytest.mark.parametrize(("monitor", "best"), [("val/auroc", max), ("val/loss", min)])
def test_a_search_seeks_the_best_and_goes_on(quick, ran, monitor, best):
    words = ["search=classification", *quick, f"selection.monitor={monitor}"]
    words += ["hydra.sweeper.n_jobs=2", "hydra.sweeper.sampler.n_startup_trials=2"]
    folders = train([*words, "hydra.sweeper.n_trials=3"])
    assert len({config["model"]["lr"] for config in ran}) == len(ran.seeds()) == 3
    more = train([*words, "hydra.sweeper.n_trials=4"])
    assert more[:3] == folders and len(ran) == 1
    scores = [json.loads((each / "metrics.json").read_text())[monitor] for each in more]
    assert len(set(scores)) > 1
    assert read(more[0].parent / "optimization_results.yaml")["best_value"] == best(scores)


@pytest.mark.parametrize(
    ("task", "models"),
    [
        ("classification", ["mlp", "ntn_socher", "ntn_ding"]),
        ("generation", ["copy_generator", "lstm_seq2seq"]),
        ("parsing", ["pointer_parser"]),
    ],
)
def test_each_search_space_fits_its_models(quick, monkeypatch, task, models):
    monkeypatch.setattr(job, "run_job", lambda config, *_: config["model"]["lr"])
    for model in models:
        assert len(train([f"search={task}", f"model={model}", "hydra.sweeper.n_trials=1"])) == 1


def test_a_search_outlives_failed_trials(quick):
    words = ["search=optuna", *quick, "hydra.sweep.dir=sweep", "hydra.sweeper.n_trials=4"]
    with pytest.raises(InputError, match="1 of 2 jobs failed"):
        train([*words, "model.lr=-1,0.01", "hydra.sweeper.n_jobs=1"])
    assert read("sweep/optimization_results.yaml")["best_params"] == {"model.lr": 0.01}
    with pytest.raises(InputError, match="2 of 2 jobs failed"):
        train([*words, "model.lr=-1,-2"])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("search=optuna", "nothing to search"),
        ("search=classification selection.monitor=null", "needs selection.monitor"),
        ("search=parsing", "no option model.network.dropout"),
    ],
)
def test_a_search_that_cannot_work_is_refused(quick, ran, words, message):
    with pytest.raises(InputError, match=message):
        train([*words.split(), *quick])
    assert not ran and not list(Path().glob("outputs/*/*"))
