"""What the generation task asks of a network."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf, isqrt
from statistics import fmean
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field
from torch import Tensor, nn

from ndts.encoding.generation.wording import GenerationPair, Wording
from ndts.logic.formula import Formula, FormulaError, LimitError
from ndts.logic.reader import read_formula
from ndts.models.forking import is_on_cpu, map_batches
from ndts.models.schedule import decay_groups

MAX_BEAM = 100
Beam = Annotated[int, Field(ge=1, le=MAX_BEAM)]
Source = TypeVar("Source")
Key = TypeVar("Key")
# So many formulas are encoded at a time, which bounds the memory for a file of any length.
_CHUNK = 256
_LOSS_BATCH = 64


class GeneratorNetwork(nn.Module, Generic[Source]):
    """A network that turns formulas into sentences. It also needs `learn_encoding`; see
    `ndts.models.building`.
    """

    # What one batch may cost in greedy decoding, in the unit of `cost`.
    budget: int

    def start(self) -> None:
        """Fetch what a new run starts from. A checkpoint is loaded without this."""

    def parameter_groups(self) -> list[dict[str, Any]]:
        return decay_groups(self)

    def loss(self, pairs: Sequence[GenerationPair]) -> Tensor:
        raise NotImplementedError

    def can_write(self, pair: GenerationPair) -> bool:
        """Whether `loss` takes a pair that training has not seen."""
        return True

    def held_out_loss(self, pairs: Sequence[GenerationPair]) -> float:
        """The mean of the batches' losses, weighted by the length of their sentences."""
        ordered = sorted(filter(self.can_write, pairs), key=lambda pair: len(pair.formula))
        batches = [ordered[at : at + _LOSS_BATCH] for at in range(0, len(ordered), _LOSS_BATCH)]
        weights = [sum(len(pair.sentence) for pair in batch) for batch in batches]
        return fmean([float(self.loss(batch)) for batch in batches], weights) if batches else inf

    def source(self, formula: Formula) -> Source:
        """The formula as the network reads it. `LimitError` says why it can't."""
        raise NotImplementedError

    def cost(self, source: Source) -> int:
        raise NotImplementedError

    def decode(self, sources: Sequence[Source], beam: int) -> list[Wording]:
        raise NotImplementedError

    def generate(self, formulas: Sequence[str], beam: int) -> list[Wording]:
        """A wording for each text, in order. Formulas of like size are decoded together."""
        distinct = sorted(dict.fromkeys(formulas), key=len, reverse=True)
        chunks = [distinct[start : start + _CHUNK] for start in range(0, len(distinct), _CHUNK)]
        wordings = {}
        for found in map_batches(partial(self._generate, beam=beam), chunks, is_on_cpu(self)):
            wordings.update(found)
        return [wordings[text] for text in formulas]

    def _generate(self, formulas: Sequence[str], beam: int) -> dict[str, Wording]:
        sources, wordings = {}, {}
        for text in formulas:
            try:
                sources[text] = self.source(read_formula(text))
            except LimitError as error:
                wordings[text] = Wording(error=str(error))
            except FormulaError as error:
                wordings[text] = Wording(error=f"ill-formed: {error}" if text else "empty line")
        for batch in self.batches(sources, self.budget // isqrt(beam)):
            found = self.decode([sources[text] for text in batch], beam)
            wordings.update(zip(batch, found, strict=True))
        return wordings

    def batches(self, sources: dict[Key, Source], budget: int) -> Iterator[list[Key]]:
        """Group sources of like size, so that a padded batch of several fits the budget."""
        batch: list[Key] = []
        for key in sorted(sources, key=lambda key: self.cost(sources[key])):
            if batch and (len(batch) + 1) * self.cost(sources[key]) > budget:
                yield batch
                batch = []
            batch.append(key)
        if batch:
            yield batch
