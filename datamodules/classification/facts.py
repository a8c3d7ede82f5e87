"""The facts of sentences or of a user's table, split by a protocol."""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Annotated, Any, Literal

import torch
from pydantic import Field, NonNegativeInt, PositiveInt

from ndts.corpora import wnja
from ndts.corpora.text import read_text
from ndts.corpora.thesaurus import Thesaurus
from ndts.datamodules.base import DEFAULT_SEED
from ndts.datamodules.classification.base import Batches, FactData, Share, sliced
from ndts.datamodules.classification.baselines import baselines
from ndts.datamodules.classification.paper_protocol import PaperProtocol
from ndts.datamodules.classification.rivals import Rivals
from ndts.datamodules.classification.sound_protocol import SoundProtocol
from ndts.datamodules.classification.sources import CorpusName, load_statements
from ndts.encoding.classification.facts import FactBatch, FactEncoder
from ndts.errors import InputError
from ndts.options import defaults
from ndts.script import has_japanese

_DEFAULTS = defaults("data/common/facts")


class FactDataModule(FactData):
    """The options are those of `data=starter`, `wnja`, `text` and `facts`, which `corpus` names."""

    def __init__(
        self,
        corpus: CorpusName = "starter",
        protocol: Literal["sound", "paper"] = _DEFAULTS["protocol"],
        sample: PositiveInt | None = _DEFAULTS["sample"],
        sample_seed: NonNegativeInt | None = None,
        synonyms: NonNegativeInt = _DEFAULTS["synonyms"],
        wordnet: bool = _DEFAULTS["wordnet"],
        test_share: Share = _DEFAULTS["test_share"],
        val_share: Share = _DEFAULTS["val_share"],
        batch_size: PositiveInt | None = _DEFAULTS["batch_size"],
        path: str | Path | None = None,
        rivals: Annotated[int, Field(ge=2)] | None = _DEFAULTS["rivals"],
        lang: Literal["ja", "en"] | None = _DEFAULTS["lang"],
        lexicon: str | Path | None = None,
        encoding: str = _DEFAULTS["encoding"],
        seed: NonNegativeInt = DEFAULT_SEED,
        draw: NonNegativeInt = 0,
        refit: bool = _DEFAULTS["refit"],
    ) -> None:
        super().__init__(batch_size, seed, draw)
        if rivals and protocol == "paper":
            raise InputError(
                "data.rivals is for the sound protocol; the paper's has its own negatives"
            )
        if refit and protocol == "paper":
            raise InputError("data.refit is for the sound protocol")
        if corpus != "facts" and lang == "en":
            raise InputError("data.lang=en is for data=facts; sentences are read as Japanese")
        if corpus == "facts" and lexicon:
            raise InputError("data.lexicon is for sentences, and data=facts parses none")
        if corpus in ("text", "facts") and not path:
            raise InputError(f"data={corpus} needs a file: add data.path=FILE")
        if corpus not in ("text", "facts") and path:
            raise InputError("with data.path, add data=text for sentences or data=facts for facts")
        self.corpus = corpus
        self.path = str(Path(path).expanduser()) if path else None
        self.protocol_name = protocol
        self.sample, self.sample_seed = sample, seed if sample_seed is None else sample_seed
        self.file_encoding = encoding
        self.synonyms = synonyms
        self.wordnet = wordnet or synonyms > 0
        self.test_share, self.val_share = test_share, val_share
        self.rivals, self.refit = rivals, refit
        self.lang: str | None = lang
        self.lexicon = str(Path(lexicon).expanduser()) if lexicon else None

    def load(self) -> dict[str, Any]:
        thesaurus = wnja.thesaurus() if self.wordnet else Thesaurus()
        statements, record = load_statements(
            self.corpus, self.path, self.sample, self.sample_seed, self.lexicon, self.file_encoding
        )
        shared = statements, thesaurus, self.synonyms, self.val_share
        self.protocol = (
            SoundProtocol(*shared, self.test_share)
            if self.protocol_name == "sound"
            else PaperProtocol(*shared)
        )
        self.roles = statements.roles
        facts = len(self.protocol.atoms)
        if not facts:
            raise InputError(
                f"{self.path or self.corpus} states no fact that the {self.protocol_name} protocol "
                "uses. For sentences, choose data=text; for a table or meanings, data=facts"
            )
        names = {atom[-1] for atom in self.protocol.atoms}
        if self.corpus != "facts" or (
            not self.lang and 2 * sum(map(has_japanese, names)) > len(names)
        ):
            self.lang = "ja"
        print(f"{facts:,} facts from {len(statements.sentences):,} sentences", file=sys.stderr)
        return record | {"facts": facts, "wordnet": wnja.FILE.sha256 if self.wordnet else None}

    def draw(self, seed: int) -> dict[str, float]:
        self.seed = seed
        protocol, random = self.protocol, Random(seed)
        self.split = split = (
            protocol.split(random, self.refit)
            if isinstance(protocol, SoundProtocol)
            else protocol.split(random)
        )
        self.val, self.test = split.val, split.test
        self._first_negatives = [] if self.rivals else split.train_negatives(Random(f"{seed}/0"))
        self.set_encoding(
            FactEncoder.dictionaries(split.train + self._first_negatives),
            arity=max(map(len, self.protocol.atoms)) - 1,
            least_arity=min(map(len, self.protocol.atoms)) - 1,
            protocol=self.protocol_name,
            roles=self.roles,
            lang=self.lang,
            lexicon=self.lexicon and read_text(self.lexicon),
            **({"refit": True} if self.refit else {}),
        )
        self._positives = self.encoder.encode(split.train)
        self._negatives = self._first_negatives, self.encoder.encode(self._first_negatives)
        if self.rivals and split.reserved:
            self._rivals = Rivals(split.train, self.encoder, split.slot, split.reserved)
        return {
            **({} if self.refit else baselines(split)),
            "data/train_facts": len(split.train) - split.added,
            "data/synonym_facts": split.added,
            **self.counts(),
        }

    def train_dataloader(self) -> Batches:
        if self.rivals:
            return self._rivals.loader(self, self.rivals)
        return self.batches(self._epoch, 2 * len(self.split.train))

    def _epoch(self, epoch: int, batch_size: int) -> Iterator[FactBatch]:
        random = Random(f"{self.seed}/{epoch}")
        atoms = self.split.train_negatives(random) if epoch else self._first_negatives
        if atoms is not self._negatives[0]:
            self._negatives = atoms, self.encoder.encode(atoms)
        columns = zip(self._positives[:2], self._negatives[1][:2], strict=True)
        predicates, arguments = map(torch.cat, columns)
        order_seed = Random(f"{self.seed}/{epoch}/order").getrandbits(63)
        order = torch.randperm(2 * len(atoms), generator=torch.Generator().manual_seed(order_seed))
        return sliced(predicates[order], arguments[order], order < len(atoms), batch_size)
