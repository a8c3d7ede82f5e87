"""`ndts predict` loads a parser or a generator without the libraries that are slow to import."""

import subprocess
import sys
from pathlib import Path

import pytest
import torch

from ndts.errors import InputError
from ndts.models.checkpoint import read_checkpoint
from ndts.runs.loading import load_predictor

PARSER = Path(__file__).with_name("pointer_format_1.ckpt")
GENERATOR = Path(__file__).parents[1] / "generation" / "copy_generator_format_1.ckpt"
PROGRAM = """
import sys
from ndts.runs.loading import load_predictor
assert "result" in load_predictor(sys.argv[1]).predict(["a cat runs"])[0]
assert "result" in load_predictor(sys.argv[2]).predict(["exists x.fox(x)"])[0]
print(*{"pytorch_lightning", "transformers", "torch._dynamo", "spacy"} & sys.modules.keys())
"""


def test_slow_imports_are_left_out():
    command = [sys.executable, "-c", PROGRAM, PARSER, GENERATOR]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "\n"


@pytest.mark.parametrize(
    ("change", "message"),
    [({"hidden_dim": 10**6}, "damaged"), ({"_target_": "torch.nn.Linear"}, "NDTS_TRUST")],
)
def test_a_checkpoints_options_are_still_checked(change, message, tmp_path):
    checkpoint = read_checkpoint(PARSER)
    checkpoint["hyper_parameters"]["network"].update(change)
    torch.save(checkpoint, tmp_path / "changed.ckpt")
    with pytest.raises(InputError, match=message):
        load_predictor(tmp_path / "changed.ckpt")
