import json

import pytest
import yaml


@pytest.fixture
def make_run(tmp_path):
    """Write a run's folder of format 1. With `metrics=None` it is unfinished."""

    def make_run(name, seed, metrics, *, task="classification", rows=(), record=None, **changes):
        config = {
            "seed": seed,
            "draws": 1,
            "logger": {"name": "csv"},
            "data": {"corpus": "starter", "path": None, "sample_seed": seed},
            "model": {"lr": 0.01, "network": {"_target_": "ndts.models.classification.mlp.MLP"}},
        }
        for key, value in changes.items():
            section, option = key.split("__")
            config[section][option] = value
        folder = tmp_path / name
        folder.mkdir(parents=True)
        record = {
            "format": 1,
            "task": task,
            "seed": seed,
            "versions": {"ndts": "0.1.0"},
            "data": {"sha256": "ab" * 32, "facts": 100 + seed},
            **(record or {}),
        }
        (folder / "run.json").write_text(json.dumps(record))
        (folder / "config.yaml").write_text(yaml.safe_dump(config))
        if metrics is not None:
            (folder / "metrics.json").write_text(json.dumps(metrics))
            lines = "".join(json.dumps(row) + "\n" for row in rows)
            (folder / "predictions.jsonl").write_text(lines)
        return folder

    return make_run
