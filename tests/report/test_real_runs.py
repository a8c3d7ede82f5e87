import json
from itertools import product
from statistics import fmean

from report.markup import parsed

from ndts.cli.main import main
from ndts.report import compare_runs


def test_a_real_sweep_with_a_failed_job(tmp_path, capsys):
    facts = [f"v{k}_{v},を,n{k}_{n}" for k, v, n in product(range(6), repeat=3)]
    (table := tmp_path / "facts.csv").write_text("\n".join(["predicate,role,argument", *facts]))
    quick = ["model=mlp", "data=facts", f"data.path={table}", "draws=2", "trainer.max_epochs=2"]
    sweep = tmp_path / "sweep"
    main(["train", "-m", *quick, "model.lr=0.01,-1", "seed=0,1", f"hydra.sweep.dir={sweep}"])
    comparison = compare_runs(sweep)
    assert [job.status for job in comparison.left_out] == ["failed"] * 2
    assert "model.lr=-1" in comparison.text()

    [group] = comparison.json()["tables"][0]["groups"]
    runs = [job.path for job in comparison.jobs if job.status == "finished"]
    accuracy = fmean(
        json.loads((run / "metrics.json").read_text())["test/accuracy"] for run in runs
    )
    assert (group["name"], group["seeds"]) == ("mlp", [0, 1])
    assert group["metrics"]["test/accuracy"]["mean"] == accuracy

    page = parsed(comparison.html())
    tested = sum(len((run / "predictions.jsonl").read_text().splitlines()) for run in runs)
    assert abs(len(page.text_of("article")) / tested - (1 - accuracy)) < 0.05
    curves = [title for title in page.text_of("polyline") if title]  # the key's lines have none
    assert len(curves) == 4 * len(page.text_of("figure")) > 0

    assert main(["predict", str(runs[0]), str(table), "--beam", "2"]) == 2
    assert "--beam is for generators" in capsys.readouterr().err
