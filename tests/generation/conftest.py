import pytest
from finished_run import Run

from ndts.runs.entry import train


@pytest.fixture(scope="package")
def runs(tmp_path_factory):
    def runs(*words):
        place = f"hydra.{'sweep' if '-m' in words else 'run'}.dir={tmp_path_factory.mktemp('run')}"
        return list(map(Run, train([*words, place])))

    return runs
