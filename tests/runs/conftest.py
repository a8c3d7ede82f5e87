import json
import os
from itertools import product
from pathlib import Path
from random import Random

import pytest

from ndts.runs.entry import train


@pytest.fixture(scope="package")
def table(tmp_path_factory):
    """Facts in six classes of verbs and nouns, under a name that Hydra's grammar would refuse."""
    random = Random(0)
    rows = [
        f"動{kind}_{verb},を,名{kind}_{noun}\n"
        for kind, verb, noun in product(range(6), range(8), range(10))
        if random.random() < 0.8
    ]
    path = tmp_path_factory.mktemp("data") / "事実 (1).csv"
    path.write_text("predicate,role,argument\n" + "".join(rows), encoding="utf-8")
    return path


@pytest.fixture(scope="package")
def run(table, tmp_path_factory):
    """Train briefly on the table; return the run's folder and its metrics."""

    def run(*words):
        folder = tmp_path_factory.mktemp("run")
        quick = ["data=facts", f"data.path={table}", "draws=1", "trainer.max_epochs=2"]
        assert train([*quick, f"hydra.run.dir={folder}", *words]) == [folder]
        return folder, json.loads((folder / "metrics.json").read_text())

    return run


@pytest.fixture(scope="package")
def starter_run(tmp_path_factory):
    """The run of `make train`. CI has just made one, and names it in STARTER_RUN."""
    if made := os.environ.get("STARTER_RUN"):
        return Path(made)
    return train(["model=ntn_socher", f"hydra.run.dir={tmp_path_factory.mktemp('starter')}"])[0]


@pytest.fixture(scope="package")
def tasks(table, tmp_path_factory):
    """A very small job of each task. All have dropout, and all but the first a scheduler."""
    rows = [
        f"{word} {noun} {verb}s\t{sign}exists x1.({noun}(x1) & {verb}(x1))\n"
        for noun, verb, (word, sign) in product(
            ("cat", "dog", "fox", "hen", "owl"), ("run", "sit", "nap"), (("a", ""), ("no", "-"))
        )
    ]
    pairs = tmp_path_factory.mktemp("data") / "pairs.tsv"
    pairs.write_text("sentence\tformula\n" + "".join(rows))
    return {
        "classification": [
            *("model=mlp", "embeddings=learned", "data=facts", f"data.path={table}"),
            "data.batch_size=128",
        ],
        "generation": [
            *("model=copy_generator", "data=pairs", f"data.path={pairs}", "data.batch_size=8"),
            *("model.network.hidden_dim=16", "data.round_trip=false", "model.beam=2"),
        ],
        "parsing": [
            *("model=pointer_parser", "data=formulas", f"data.path={pairs}"),
            *("data.batch_size=8", "model.network.hidden_dim=16"),
        ],
    }
