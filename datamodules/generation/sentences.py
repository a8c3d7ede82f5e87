"""The data of the generation task: formulas with their sentences."""

import sys
from pathlib import Path
from typing import Any, Literal

from pydantic import NonNegativeInt, PositiveInt

from ndts.datamodules.base import DEFAULT_SEED
from ndts.datamodules.generation import baselines
from ndts.datamodules.generation.sources import file_corpus, jsick_corpus, snli_corpus
from ndts.datamodules.text_data import TextData
from ndts.encoding.generation.wording import GenerationPair, symbols
from ndts.errors import InputError
from ndts.inference.wording_scores import (
    Formulas,
    bleu,
    missing_grammar,
    paper_bleu,
    round_trips,
    share,
)
from ndts.logic.linearise import Linearisation
from ndts.options import defaults
from ndts.script import main_language

_PURPOSES = {"train": "training", "val": "validation", "test": "testing"}
_DEFAULTS = defaults("task/generation")["data"]


class SentenceDataModule(TextData[GenerationPair]):
    """The splits follow from the sentences alone, so every seed and model is tested alike."""

    task = "generation"

    def __init__(
        self,
        corpus: Literal["starter", "snli", "jsick_formulas", "pairs"] = "starter",
        path: str | Path | None = None,
        formulas: Formulas = _DEFAULTS["formulas"],
        linearisation: Linearisation | None = _DEFAULTS["linearisation"],
        max_words: PositiveInt = _DEFAULTS["max_words"],
        train_size: PositiveInt | None = _DEFAULTS["train_size"],
        val_size: PositiveInt = _DEFAULTS["val_size"],
        test_size: PositiveInt = _DEFAULTS["test_size"],
        round_trip: bool = _DEFAULTS["round_trip"],
        batch_size: PositiveInt = _DEFAULTS["batch_size"],
        encoding: str = _DEFAULTS["encoding"],
        seed: NonNegativeInt = DEFAULT_SEED,
        draw: NonNegativeInt = 0,
    ) -> None:
        super().__init__(seed, draw)
        if corpus == "pairs" and not path:
            raise InputError("data=pairs needs a file: add data.path=FILE")
        if corpus in ("starter", "jsick_formulas") and path:
            raise InputError("with data.path, add data=pairs, or data=snli for SNLI's own files")
        if corpus == "starter" and formulas != "fol":
            raise InputError(f"data.formulas={formulas} needs data=snli, jsick_formulas or pairs")
        self.corpus, self.formulas = corpus, formulas
        self.path = str(Path(path).expanduser()) if path else None
        self.file_encoding = encoding
        self.linearisation = linearisation
        self.max_words = max_words
        self.sizes = {"test": test_size, "val": val_size, "train": train_size}
        self.round_trip = round_trip
        self.batch_size = batch_size

    def load(self) -> dict[str, Any]:
        if self.corpus == "starter":
            print("Using the starter pairs; choose others with data=…", file=sys.stderr)
        if self.corpus == "snli":
            splits, record = snli_corpus(self.path, self.sizes, self.max_words, self.formulas)
        elif self.corpus == "jsick_formulas":
            splits, record = jsick_corpus(self.sizes, self.max_words, self.formulas)
        else:
            splits, record = file_corpus(self.path, self.sizes, self.max_words, self.file_encoding)
        for name, purpose in _PURPOSES.items():
            if not splits[name]:
                raise InputError(
                    f"{self.path or self.corpus}: its {sum(map(len, splits.values()))} usable, "
                    f"different pairs leave none for {purpose}"
                )
        self.train, self.val, self.test = (splits[name] for name in _PURPOSES)
        self.language = main_language([pair.sentence for pair in self.test])
        if self.round_trip and (cause := missing_grammar(self.language)):
            print(f"The round trip is not measured: {cause}", file=sys.stderr)
            self.round_trip = False
        return {"corpus": self.corpus, "path": self.path, **record}

    def draw(self, seed: int) -> dict[str, float]:
        self.seed = seed
        sizes = {f"data/{name}_rows": len(getattr(self, name)) for name in _PURPOSES}
        return self._baselines() | sizes | self._sequences()

    def _baselines(self) -> dict[str, float]:
        formulas, references = [it.formula for it in self.test], [it.sentence for it in self.test]
        outputs = {
            "nearest": baselines.nearest(self.train, formulas),
            "lemmas": list(map(baselines.lemmas, formulas)),
        }
        metrics = {f"baseline/{name}": bleu(each, references) for name, each in outputs.items()}
        for name, each in outputs.items():
            metrics[f"baseline/{name}_bleu_paper"] = paper_bleu(each, references)
        if self.round_trip:
            for name, each in (outputs | {"reference": references}).items():
                verdicts = round_trips(each, formulas, self.formulas, self.language)
                metrics[f"baseline/{name}_round_trip"] = share(verdicts)
        return metrics

    def _sequences(self) -> dict[str, float]:
        """A column of the paper's Table 1, over all three splits."""
        if not self.linearisation:
            return {}
        rows = [symbols(pair, self.linearisation) for pair in self.train + self.val + self.test]
        metrics: dict[str, float] = {}
        for side, sequences in zip(("source", "target"), zip(*rows, strict=True), strict=True):
            metrics[f"data/{side}_vocabulary"] = len(set().union(*sequences))
            metrics[f"data/longest_{side}"] = max(map(len, sequences))
        return metrics

    def encoding(self) -> dict[str, Any]:
        """The network learns its own encoding from this, and only that is stored."""
        return {"train": self.train, "linearisation": self.linearisation}

    def test_items(self) -> list[dict[str, Any]]:
        return [{"input": pair.formula, "gold": pair.sentence} for pair in self.test]

    def length(self, example: GenerationPair) -> float:
        """Padding on either side costs, and a formula has about three characters for each one."""
        return len(example.formula) + 3 * len(example.sentence)
