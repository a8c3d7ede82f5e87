import json

import pytest

from ndts.runs.entry import train


class Run:
    def __init__(self, folder):
        self.folder = folder
        self.metrics = json.loads((folder / "metrics.json").read_text())
        lines = (folder / "predictions.jsonl").read_text().splitlines()
        self.predictions = list(map(json.loads, lines))


@pytest.fixture(scope="package")
def runs(tmp_path_factory):
    def runs(*words):
        place = f"hydra.{'sweep' if '-m' in words else 'run'}.dir={tmp_path_factory.mktemp('run')}"
        return list(map(Run, train([*words, place])))

    return runs
