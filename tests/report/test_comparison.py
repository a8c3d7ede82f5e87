import json
import re
import subprocess
import sys
from random import Random
from statistics import NormalDist

import pytest
import yaml
from markdown_it import MarkdownIt
from report.markup import parsed

from ndts.cli.main import main
from ndts.errors import InputError
from ndts.report import compare_runs
from ndts.report.intervals import critical_t, estimate

HALF = {"test/accuracy": 0.5}


def groups(comparison):
    tables = comparison.json()["tables"]
    return {group["name"]: group["seeds"] for table in tables for group in table["groups"]}


def cells(comparison):
    return [table.cells(row) for table in comparison.tables for row in table.rows]


@pytest.mark.parametrize(
    ("freedom", "printed"),
    [(1, 12.706), (2, 4.303), (3, 3.182), (4, 2.776), (9, 2.262), (30, 2.042)],
)
def test_critical_values_are_those_of_students_table(freedom, printed):
    assert critical_t(freedom) == pytest.approx(printed, abs=5e-4)


def test_the_interval_covers_the_true_mean_95_times_in_100():
    random = Random(0)
    found = [estimate([random.gauss(0, 1) for _ in range(3)]) for _ in range(3000)]
    assert sum(abs(mean) <= margin for mean, margin, _ in found) / 3000 == pytest.approx(
        0.95, 0.015
    )
    assert critical_t(5000) == pytest.approx(NormalDist().inv_cdf(0.975), abs=1e-3)


def test_seeds_are_averaged_beside_their_baseline(make_run, tmp_path):
    for seed, accuracy in enumerate([0.7, 0.8, 0.9]):
        metrics = {"test/accuracy": accuracy, "std/test/accuracy": 9, "baseline/frequency": 0.5}
        make_run(f"s/{seed}", seed, metrics, logger__name=f"logger {seed}")
    assert cells(compare_runs(tmp_path)) == [
        ["MLP", "3", "0.800 ± 0.248"],
        ["baseline: frequency", "3", "0.500 ± 0.000"],
    ]
    [group] = compare_runs(tmp_path).json()["tables"][0]["groups"]
    assert group["metrics"] == {
        "test/accuracy": {
            "mean": pytest.approx(0.8),
            "interval": pytest.approx([0.55159, 1.04841], abs=1e-5),
            "n": 3,
        }
    }


def test_one_seed_has_no_interval_however_often_it_was_run(make_run, tmp_path):
    first, second = make_run("a", 0, HALF), make_run("b", 0, {"test/accuracy": 0.6})
    comparison = compare_runs([first, tmp_path, second])
    assert cells(comparison) == [["MLP", "1", "0.500"]]
    assert [item["status"] for item in comparison.json()["items"]] == ["finished", "repeated"]


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"model__lr": 0.1}, "MLP model.lr=0.1"),
        ({"model__new": [1, 2]}, "MLP model.new=[1,2]"),
        ({"record": {"data": {"sha256": "cd" * 32}}}, "MLP recorded.data.sha256=cdcdcdcd"),
        ({"record": {"source": "ef" * 32}}, "MLP recorded.source=efefefef"),
        ({"record": {"versions": {"ndts": "0.2"}}}, "MLP recorded.versions.ndts=0.2"),
        ({"model__network": {"_target_": "ndts.models.classification.ntn.DingNTN"}}, "DingNTN"),
    ],
)
def test_runs_that_differ_in_more_than_the_seed_stay_apart(make_run, change, name):
    found = groups(compare_runs([make_run("a", 0, HALF), make_run("b", 1, HALF, **change)]))
    assert len(found) == 2 and found[name] == [1]


def test_a_setting_that_one_model_varies_is_named_for_the_others(make_run, tmp_path):
    make_run("a", 0, HALF)
    make_run("b", 0, HALF, model__lr=1)
    make_run(
        "c",
        0,
        HALF,
        model__lr=1,
        model__network={"_target_": "ndts.models.classification.ntn.DingNTN"},
    )
    names = ["MLP model.lr=0.01", "MLP model.lr=1", "DingNTN model.lr=1"]
    assert list(groups(compare_runs(tmp_path))) == names


def test_names_differ_however_many_settings_do(make_run, tmp_path):
    random = Random(0)
    choices = {tuple(random.choices("ab", k=8)) for _ in range(30)}
    for number, values in enumerate(choices):
        make_run(str(number), 0, HALF, **{f"model__k{n}": each for n, each in enumerate(values)})
    assert len(groups(compare_runs(tmp_path))) == len(choices)


def test_a_fixed_sample_seed_is_a_setting(make_run, tmp_path):
    for seed in range(3):
        for fixed in range(2):
            make_run(f"{seed}-{fixed}", seed, HALF, data__sample_seed=fixed)
    assert groups(compare_runs(tmp_path)) == {
        "MLP data.sample_seed=0": [0, 1, 2],
        "MLP data.sample_seed=1": [0, 1, 2],
    }


def test_each_baseline_stands_under_its_metric_and_its_own_runs(make_run, tmp_path):
    for name, lookup in ("raw", 0.3), ("prenex", 0.4):
        metrics = {"test/equivalent": 0.9, "test/equivalent_unseen": 0.8, "test/f1": 0.95}
        metrics |= {"baseline/lookup": lookup, "baseline/lookup_unseen": 0}
        make_run(f"a/{name}", 0, metrics, task="parsing", data__target=name)
    metrics = {"test/bleu": 41.256, "test/round_trip": 0.5, "baseline/nearest": 9}
    make_run("b", 0, metrics | {"baseline/nearest_round_trip": 0.1}, task="generation")
    assert cells(compare_runs(tmp_path)) == [
        ["MLP data.target=prenex", "1", "0.900", "0.800", "0.950"],
        ["baseline: lookup", "1", "0.400", "0.000", "–"],
        ["MLP data.target=raw", "1", "0.900", "0.800", "0.950"],
        ["baseline: lookup", "1", "0.300", "0.000", "–"],
        ["MLP", "1", "41.26", "0.500"],
        ["baseline: nearest", "1", "9.00", "0.100"],
    ]


def test_a_metric_that_some_seeds_lack_says_so(make_run, tmp_path):
    make_run("a", 0, HALF | {"test/f1": 0.25, "val/loss": 1})
    make_run("b", 1, HALF | {"test/f1": float("nan"), "val/loss": 1})
    comparison = compare_runs(tmp_path, ["f1", "val/loss"])
    assert cells(comparison) == [["MLP", "2", "0.250 (n=1)", "1.000 ± 0.000"]]
    with pytest.raises(InputError, match="no run has the metric bleu; choose from accuracy, f1"):
        compare_runs(tmp_path, ["bleu"])


def test_every_planned_job_is_shown_in_every_form(make_run, tmp_path):
    make_run("0", 0, HALF)
    make_run("1", 1, None)
    (make_run("2", 2, HALF) / "metrics.json").write_text('{"test/acc')
    jobs = {str(seed): {"overrides": [f"seed={seed}"], "error": None} for seed in range(5)}
    jobs["3"]["error"] = "out of memory"
    (tmp_path / "sweep.json").write_text(json.dumps({"format": 1, "jobs": jobs}))
    comparison = compare_runs(tmp_path)
    assert cells(comparison) == [["MLP", "1 of 5", "0.500"]]
    statuses = [item["status"] for item in comparison.json()["items"]]
    assert statuses == ["finished", "unfinished", "unreadable", "failed", "unfinished"]
    for form in comparison.text, comparison.markdown, comparison.latex, comparison.html:
        for cause in "or stopped", "is damaged", "out of memory (seed=3)", "has not started":
            assert cause in form()


def test_a_sweep_of_the_first_release_shows_the_jobs_that_it_never_reached(make_run, tmp_path):
    make_run("0", 0, HALF)
    sweeper = {
        "_target_": "hydra._internal.core_plugins.basic_sweeper.BasicSweeper",
        "params": None,
    }
    hydra = {"sweep": {"subdir": "${hydra.job.num}"}, "sweeper": sweeper}
    hydra["overrides"] = {"task": ["model=mlp,ntn_ding", "seed=range(2)", "draws=1"]}
    (tmp_path / "multirun.yaml").write_text(yaml.safe_dump({"hydra": hydra}))
    comparison = compare_runs(tmp_path)
    assert cells(comparison) == [["MLP", "1 of 2", "0.500"]]
    assert comparison.left_out[-1].cause == "has not started (model=ntn_ding seed=1)"


def test_a_users_text_stays_text(make_run, tmp_path):
    text = r"<b>a|b</b> *c* _d_ [e](f) `g` \input{h} 50% & $i^2$ #1 ~ -- 麺"
    make_run("a", 0, HALF, model__note=f"{text}\n\x1b[2J")
    make_run("b", 0, HALF, model__note="plain")
    comparison = compare_runs(tmp_path)
    for html in (
        MarkdownIt("js-default", {"html": True}).render(comparison.markdown()),
        comparison.html(),
    ):
        assert text in parsed(html).text_of("td")[0] and not parsed(html).text_of("b")
    assert "\x1b" not in comparison.text()
    row = next(line for line in comparison.latex().splitlines() if "input" in line)
    assert row.count(" & ") == 2
    rest = re.sub(r"\\text[a-z]+\{\}|\\[#$%&_{}]|\{[][*]?\}", "", row.split(" & ")[0])
    assert not set(rest) & set(r"\#$%&_{}~^<>|")


@pytest.mark.parametrize(
    ("place", "message"),
    [("absent", "No such file"), ("empty", "no run in it"), ("new", "upgrade ndts")],
)
def test_an_unusable_folder_is_refused(make_run, tmp_path, capsys, place, message):
    (tmp_path / "empty").mkdir()
    make_run("new", 0, HALF, record={"format": 99})
    assert main(["report", str(tmp_path / place)]) == 2
    assert message in capsys.readouterr().err


def test_the_command_needs_no_torch(make_run, tmp_path):
    program = (
        "import sys; from ndts.cli.main import main; main(sys.argv[1:]);"
        "assert not {'torch', 'spacy'} & set(sys.modules)"
    )
    words = ["report", make_run("a", 0, HALF), "--json", "--html", tmp_path / "page.html"]
    printed = subprocess.check_output([sys.executable, "-c", program, *words])
    assert json.loads(printed)["finished"] == 1 and (tmp_path / "page.html").exists()
