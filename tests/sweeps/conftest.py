from itertools import product

import pytest


@pytest.fixture
def quick(tmp_path, monkeypatch):
    """The words of a very short run, on a table in the working folder."""
    monkeypatch.chdir(tmp_path)
    cells = product(range(4), range(5), range(6))
    rows = "".join(f"v{kind}_{verb},o,n{kind}_{noun}\n" for kind, verb, noun in cells)
    (tmp_path / "facts.csv").write_text("predicate,role,argument\n" + rows)
    return ["data=facts", "data.path=facts.csv", "draws=1", "trainer.max_epochs=1"]
