"""The data of the parsing task: sentences with their formulas."""

import hashlib
import sys
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from ndts.corpora import starter
from ndts.corpora.formula_pairs import FormulaPair, Target, parse_pairs, sick_files, sick_pairs
from ndts.corpora.table import read_table_text
from ndts.datamodules.base import DEFAULT_SEED
from ndts.datamodules.grammar_pairs import jsick_pairs
from ndts.datamodules.parsing.pretraining import pretraining_pairs
from ndts.datamodules.text_data import TextData
from ndts.encoding.parsing.examples import ParsingExample
from ndts.errors import InputError
from ndts.logic.equivalence import Verdict, compare
from ndts.logic.formula import Formula
from ndts.logic.normal_forms import bare_names, canonical_variables, prenex
from ndts.logic.printer import show_formula
from ndts.options import defaults

Share = Annotated[float, Field(gt=0, lt=1)]
_DEFAULTS = defaults("task/parsing")["data"]


class FormulaDataModule(TextData[ParsingExample]):
    """The options are those of `conf/task/parsing.yaml`."""

    task = "parsing"

    def __init__(
        self,
        corpus: Literal["starter", "sick_formulas", "jsick_formulas", "table"] = "starter",
        path: str | Path | None = None,
        target: Target = _DEFAULTS["target"],
        split: Literal["published", "random"] | None = _DEFAULTS["split"],
        test_share: Share = _DEFAULTS["test_share"],
        val_share: Share = _DEFAULTS["val_share"],
        test_sample: PositiveInt | None = _DEFAULTS["test_sample"],
        canonical: bool = _DEFAULTS["canonical"],
        distinct: bool = _DEFAULTS["distinct"],
        buckets: bool = _DEFAULTS["buckets"],
        batch_size: PositiveInt = _DEFAULTS["batch_size"],
        encoding: str = _DEFAULTS["encoding"],
        seed: NonNegativeInt = DEFAULT_SEED,
        draw: NonNegativeInt = 0,
        pretraining_path: str | Path | None = _DEFAULTS["pretraining_path"],
        pretraining_size: PositiveInt = _DEFAULTS["pretraining_size"],
        pretraining_epochs: NonNegativeInt = _DEFAULTS["pretraining_epochs"],
    ) -> None:
        super().__init__(seed, draw)
        if corpus == "table" and not path:
            raise InputError("data=formulas needs a file: add data.path=FILE")
        if corpus != "table" and path:
            raise InputError("with data.path, add data=formulas")
        self.corpus = corpus
        self.path = str(Path(path).expanduser()) if path else None
        self.file_encoding = encoding
        self.target = target
        self.split = split
        self.test_share, self.val_share, self.test_sample = test_share, val_share, test_sample
        self.canonical, self.distinct = canonical, distinct
        self.buckets, self.batch_size = buckets, batch_size
        if pretraining_path and not pretraining_epochs:
            raise InputError("with data.pretraining_path, add data.pretraining_epochs=N")
        self.pretraining_path = (
            str(Path(pretraining_path).expanduser()) if pretraining_path else None
        )
        self.pretraining_size, self.pretraining_epochs = pretraining_size, pretraining_epochs
        self.extra: list[ParsingExample] = []

    def load(self) -> dict[str, Any]:
        self.pairs, record = self._read()
        has_splits = any(pair.split for pair in self.pairs)
        if self.split == "published" and not has_splits:
            raise InputError(f"data.split=published: {self._source} has no column called split")
        self.split = self.split or ("published" if has_splits else "random")
        if self.pretraining_epochs:
            own = [pair.sentence for pair in self.pairs]
            pairs, record["pretraining"] = pretraining_pairs(
                self.pretraining_path, self.pretraining_size, own, self.file_encoding
            )
            examples = [self._example(pair, False) for pair in self._as_targets(pairs)]
            self.extra = [example._replace(is_pretraining=True) for example in examples]
        return {
            "corpus": self.corpus,
            "path": self.path,
            **record,
            "rows": len(self.pairs),
            "split": self.split,
        }

    def _read(self) -> tuple[list[FormulaPair], dict[str, Any]]:
        if self.corpus == "sick_formulas":
            return sick_pairs(self.target), {
                "sha256": [it.sha256 for it in sick_files(self.target)]
            }
        if self.corpus == "jsick_formulas":
            pairs, record = jsick_pairs()
            return self._as_targets(pairs), record
        if not self.path:
            print("Using the starter pairs; choose others with data=…", file=sys.stderr)
        text = (
            read_table_text(self.path, self.file_encoding) if self.path else starter.formula_table()
        )
        pairs = self._as_targets(list(parse_pairs(text, self._source)))
        return pairs, {"sha256": [hashlib.sha256(text.encode()).hexdigest()]}

    def _as_targets(self, pairs: list[FormulaPair]) -> list[FormulaPair]:
        if self.target != "prenex":
            return pairs
        return [pair._replace(formula=bare_names(prenex(pair.formula))) for pair in pairs]

    @property
    def _source(self) -> str:
        return self.path or self.corpus

    def draw(self, seed: int) -> dict[str, float]:
        self.seed = seed
        train, val, test = self._split(Random(seed))
        # Of two formulas for one sentence, the table keeps the first.
        table = {_sentence_key(pair.sentence): pair.formula for pair in reversed(train)}
        self.train, self.val, self.test = (
            [self._example(pair, _sentence_key(pair.sentence) in table) for pair in pairs]
            for pairs in (train, val, test)
        )
        if self.distinct:
            self.train = list({(it.sentence, it.formula): it for it in self.train}.values())
        return _lookup_baseline(table, test) | {
            "data/train_rows": len(self.train),
            "data/val_rows": len(val),
            "data/test_rows": len(test),
            "data/test_seen": sum(example.seen for example in self.test),
        }

    def _split(self, random: Random) -> list[list[FormulaPair]]:
        if self.split == "published":
            train, val, test = (
                [pair for pair in self.pairs if pair.split == name]
                for name in ("train", "val", "test")
            )
        else:
            (train, test), val = _hold_out(self.pairs, self.test_share, random), []
        if not val:
            train, val = _hold_out(train, self.val_share, random)
        for name, pairs in (("training", train), ("testing", test)):
            if not pairs:
                raise InputError(
                    f"{self._source}: the {self.split} split of its {len(self.pairs)} rows "
                    f"leaves none for {name}"
                )
        if self.test_sample and self.test_sample < len(test):
            test = [test[i] for i in sorted(random.sample(range(len(test)), self.test_sample))]
        return [train, val, test]

    def _example(self, pair: FormulaPair, seen: bool) -> ParsingExample:
        formula = canonical_variables(pair.formula) if self.canonical else pair.formula
        return ParsingExample(pair.sentence, show_formula(formula), pair.place, seen)

    def encoding(self) -> dict[str, Any]:
        """The network learns its own encoding from this, and only that is stored."""
        return {
            "train": self.train,
            "pretraining": self.extra,
            "held_out": self.val + self.test,
            "prenex": self.target == "prenex",
        }

    def test_items(self) -> list[dict[str, Any]]:
        return [{"input": it.sentence, "gold": it.formula, "seen": it.seen} for it in self.test]

    def examples(self, epoch: int, random: Random) -> list[ParsingExample]:
        """Pretraining pairs, taken in turn, stand in for a share of the pairs that falls to 0."""
        own = super().examples(epoch, random)
        if epoch >= self.pretraining_epochs:
            return own
        *earlier, count = (
            round(len(own) * (1 - each / self.pretraining_epochs)) for each in range(epoch + 1)
        )
        taken = islice(cycle(self.extra), sum(earlier), sum(earlier) + count)
        return random.sample([*taken, *own[count:]], len(own))

    def length(self, example: ParsingExample) -> float:
        return len(example.formula)


def _sentence_key(sentence: str) -> str:
    return sentence.casefold().rstrip(".。 ")


def _hold_out(
    pairs: list[FormulaPair], share: float, random: Random
) -> tuple[list[FormulaPair], list[FormulaPair]]:
    shuffled, held = random.sample(pairs, len(pairs)), max(1, round(share * len(pairs)))
    return shuffled[held:], shuffled[:held]


def _lookup_baseline(table: dict[str, Formula], test: Sequence[FormulaPair]) -> dict[str, float]:
    """Answer with the training formula of the same sentence, and otherwise not at all."""
    right = [
        compare(pair.formula, table[key]) is Verdict.EQUIVALENT
        for pair in test
        if (key := _sentence_key(pair.sentence)) in table
    ]
    seen = {"baseline/lookup_seen": fmean(right)} if right else {}
    unseen = {"baseline/lookup_unseen": 0.0} if len(right) < len(test) else {}
    return {"baseline/lookup": sum(right) / len(test), **seen, **unseen}
