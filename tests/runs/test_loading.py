import subprocess
import sys

from ndts.runs.building import count_weights
from ndts.runs.checkpoint import FORMAT, load_checkpoint, read_tensors
from ndts.runs.entry import train

LOAD = """
import sys
from ndts.runs.loading import load_predictor

for folder in sys.argv[1:]:
    load_predictor(folder)
print(sorted({"pytorch_lightning", "torch._dynamo", "transformers"} & sys.modules.keys()))
"""


def test_loading_imports_nothing_that_only_training_needs(tasks, tmp_path):
    jobs = [*tasks.values(), [*tasks["classification"], "model=ntn_socher"]]
    folders = [
        train([*words, "draws=1", "trainer.max_epochs=1", f"hydra.run.dir={tmp_path}/{number}"])[0]
        for number, words in enumerate(jobs)
    ]
    done = subprocess.run([sys.executable, "-c", LOAD, *folders], capture_output=True, check=True)
    assert done.stdout.strip() == b"[]"
    for path in tmp_path.glob("*/checkpoints/*"):
        model, encoding = load_checkpoint(path)
        counted = count_weights(read_tensors(path, FORMAT)["config"]["model"], encoding)
        assert counted == sum(weight.numel() for weight in model.parameters())
