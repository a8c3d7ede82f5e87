import pytest
from finished_run import Run

from ndts.cli.main import main
from ndts.runs.entry import train

NOUNS = ["cat", "dog", "fox", "hen", "owl", "pig"]
VERBS = ["run", "sit", "nap", "dig"]


@pytest.fixture(scope="package")
def run(tmp_path_factory):
    def run(*words):
        return Run(train([f"hydra.run.dir={tmp_path_factory.mktemp('run')}", *words])[0])

    return run


@pytest.fixture(scope="package")
def table(tmp_path_factory):
    """Write rows of a sentence, a formula and perhaps a split; return the overrides for them."""

    def table(rows):
        path = tmp_path_factory.mktemp("data") / "pairs.tsv"
        header = ["sentence", "formula", "split"][: len(rows[0])]
        path.write_text("".join("\t".join(row) + "\n" for row in [header, *rows]), "utf-8")
        return "data=formulas", f"data.path={path}"

    return table


@pytest.fixture(scope="package")
def animals():
    """48 rows. The test rows are new combinations of known words."""
    return [
        (
            f"{'no' if sign else 'a'} {noun} {verb}s",
            f"{sign}exists x1.({noun}(x1) & {verb}(x1))",
            "test" if (i + j) % 6 == k else "val" if (i + j) % 6 == 3 and k else "train",
        )
        for i, noun in enumerate(NOUNS)
        for j, verb in enumerate(VERBS)
        for k, sign in enumerate(["", "-"])
    ]


@pytest.fixture
def refusal(tmp_path, capsys):
    """The message of a run that is refused before it has written anything."""

    def refusal(*words):
        assert main(["train", f"hydra.run.dir={tmp_path / 'refused'}", *words]) == 2
        assert not (tmp_path / "refused").exists()
        return capsys.readouterr().err.splitlines()[-1]

    return refusal
