"""The labelled pairs in which the prover finds a gap that an encoder may fill."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path
from random import Random
from typing import Annotated, Any

from pydantic import Field, NonNegativeInt, PositiveInt
from torch.utils.data import DataLoader

from ndts.datamodules.base import DEFAULT_SEED, TaskData
from ndts.datamodules.loaders import evaluation_loader
from ndts.errors import InputError
from ndts.inference import Reasoner
from ndts.inference.knowledge.encoder import LABELS, LabelledQuery
from ndts.inference.knowledge.rule_store import training_pairs
from ndts.options import defaults

Share = Annotated[float, Field(gt=0, le=0.4)]
Batch = list[LabelledQuery]
_DEFAULTS = defaults("data/gaps")


class GapDataModule(TaskData):
    """A gap has its pair's label. The gaps of one premise stay in one split."""

    task = "inference"

    def __init__(
        self,
        pairs: str | Path = _DEFAULTS["pairs"],
        conventions: str | list[str] | None = _DEFAULTS["conventions"],
        sample: PositiveInt | None = _DEFAULTS["sample"],
        encoding: str = _DEFAULTS["encoding"],
        labels: str | None = _DEFAULTS["labels"],
        test_share: Share = _DEFAULTS["test_share"],
        val_share: Share = _DEFAULTS["val_share"],
        batch_size: PositiveInt = _DEFAULTS["batch_size"],
        seed: NonNegativeInt = DEFAULT_SEED,
        draw: NonNegativeInt = 0,
    ) -> None:
        super().__init__(seed, draw)
        self.pairs, self.batch_size = pairs, batch_size

    def load(self) -> dict[str, Any]:
        options = self.hparams
        problems, self.lang = training_pairs(self.pairs, options["encoding"], options["labels"])
        if options["sample"] and options["sample"] < len(problems):
            problems = Random(0).sample(problems, options["sample"])
        found = Reasoner(self.lang, conventions=options["conventions"]).gaps(problems)
        labelled = [
            (query, problem.label)
            for problem, query in zip(problems, found, strict=True)
            if query and problem.label in LABELS
        ]
        self.gaps: Batch = list(dict.fromkeys(labelled))
        checksum = hashlib.sha256(json.dumps(self.gaps).encode()).hexdigest()
        counts = {"problems": len(problems), "gaps": len(self.gaps)}
        return {"corpus": str(self.pairs), "sha256": checksum, **counts}

    def draw(self, seed: int) -> dict[str, float]:
        self.seed = seed
        premises = list(dict.fromkeys(premise for (premise, _), _ in self.gaps))
        Random(seed).shuffle(premises)
        tested, validated = (
            ceil(len(premises) * self.hparams[f"{it}_share"]) for it in ("test", "val")
        )
        parts = (
            premises[:tested],
            premises[tested : tested + validated],
            premises[tested + validated :],
        )
        self.test, self.val, self.train = (
            [gap for gap in self.gaps if gap[0][0] in part] for part in map(set, parts)
        )
        # Corpora often have a pair in both directions, and one gives the other away.
        held_out = {query[::-1] for query, _ in (*self.test, *self.val)}
        self.train = [gap for gap in self.train if gap[0] not in held_out]
        if not self.train:
            raise InputError(
                f"{self.pairs}: the prover finds {len(self.gaps)} gaps to learn from, which is too "
                "few. It needs pairs of sentences whose hypothesis has a few words that are new"
            )
        [(commonest, _)] = Counter(label for _, label in self.train).most_common(1)
        return {
            "baseline/majority": sum(label == commonest for _, label in self.test) / len(self.test),
            **{f"data/{it}_gaps": len(getattr(self, it)) for it in ("train", "val", "test")},
        }

    def encoding(self) -> dict[str, Any]:
        return {"lang": self.lang}

    def test_items(self) -> list[dict[str, Any]]:
        return [{"input": "\t".join(query), "gold": label} for query, label in self.test]

    def train_dataloader(self) -> DataLoader[Batch]:
        def make(epoch: int) -> Iterator[Batch]:
            return self._batches(Random(f"{self.seed}/{epoch}").sample(self.train, len(self.train)))

        return self.epoch_loader(make, ceil(len(self.train) / self.batch_size))

    def val_dataloader(self) -> DataLoader[Batch]:
        return evaluation_loader(list(self._batches(self.val)))

    def test_dataloader(self) -> DataLoader[Batch]:
        return evaluation_loader(list(self._batches(self.test)))

    def _batches(self, gaps: Sequence[LabelledQuery]) -> Iterator[Batch]:
        size = self.batch_size
        return (list(gaps[start : start + size]) for start in range(0, len(gaps), size))
