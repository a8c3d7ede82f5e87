"""Time the training of Socher's NTN on WN11, by `python train.py` and by PyKEEN 1.11.

Both have 100 dimensions, 4 slices, batches of 256 positives with one negative each, no pretrained
vectors and the same threads. PyKEEN is timed in its training loop alone. We are timed from the
start of the process to its end, with a validation after each epoch and the test.

    pip install pykeen==1.11.1
    python benchmarks/ntn_speed.py
"""

import argparse
import json
import re
import sys
import tempfile
import time
from pathlib import Path

from processes import measure

from ndts.corpora.triples import triples

TRAIN = Path(__file__).parents[1] / "train.py"
SAME_WORK = [
    "model=ntn_socher",
    "data=wn11",
    "embeddings=learned",
    "model.embeddings.entity_dim=100",
    "model.embeddings.predicate_dim=12",
    "model.embeddings.dropout=0",
    "model.network.slices=4",
    "data.batch_size=256",
    "data.rivals=1",
    "selection.patience=null",
    "trainer.accelerator=cpu",
]


def ours(epochs: int) -> tuple[float, float]:
    """Positives a second, of the whole process and of training with its validations."""
    with tempfile.TemporaryDirectory() as folder:
        words = [*SAME_WORK, f"trainer.max_epochs={epochs}", f"hydra.run.dir={folder}"]
        usage = measure([sys.executable, TRAIN, *words])
        facts = json.loads(Path(folder, "metrics.json").read_text())["data/train_facts"]
    training = float(re.findall(r"kept .*, ([\d.]+) s", usage.log)[0])
    return epochs * facts / usage.seconds, epochs * facts / training


def pykeen(batches: int | None) -> float:
    import numpy as np
    import torch
    from pykeen.models import NTN
    from pykeen.training import SLCWATrainingLoop
    from pykeen.triples import TriplesFactory

    rows = np.array(
        [(head, relation, tail) for relation, head, tail in triples("wn11", "train")[0]]
    )
    factory = TriplesFactory.from_labeled_triples(rows)
    model = NTN(triples_factory=factory, embedding_dim=100, num_slices=4, random_seed=0)
    if batches:
        chosen = torch.randperm(factory.num_triples)[: 256 * batches]
        factory = factory.clone_and_exchange_triples(factory.mapped_triples[chosen])
    optimizer = torch.optim.Adam(model.get_grad_params())
    loop = SLCWATrainingLoop(model=model, triples_factory=factory, optimizer=optimizer)
    started = time.perf_counter()
    loop.train(triples_factory=factory, num_epochs=1, batch_size=256, use_tqdm=False)
    return factory.num_triples / (time.perf_counter() - started)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--epochs", type=int, default=20, help="ours")
    parser.add_argument("--batches", type=int, help="PyKEEN's; by default a whole epoch")
    args = parser.parse_args()
    whole, training = ours(args.epochs)
    peer = pykeen(args.batches)
    print(f"{'':32}{'positives/s':>12}{'ratio':>7}")
    for name, rate in {
        "PyKEEN, training loop": peer,
        f"train.py, {args.epochs} epochs, all of it": whole,
        "train.py, without start and test": training,
    }.items():
        print(f"{name:32}{rate:12,.0f}{rate / peer:7.1f}")
