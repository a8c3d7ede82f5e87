"""What a run has left in its folder."""

import json


class Run:
    def __init__(self, folder):
        self.folder = folder
        self.metrics = json.loads((folder / "metrics.json").read_text())
        lines = (folder / "predictions.jsonl").read_text().splitlines()
        self.predictions = list(map(json.loads, lines))
