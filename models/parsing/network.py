"""What the parsing task asks of a network."""

import sys
import time
from collections.abc import Sequence
from typing import Any

from torch import Tensor, nn

from ndts.encoding.parsing.examples import Parse, ParsingExample
from ndts.models.forking import is_on_cpu, map_batches
from ndts.models.schedule import decay_groups

_SECONDS_BETWEEN_REPORTS = 5


class ParserNetwork(nn.Module):
    """A network that turns sentences into formulas. It also needs `learn_encoding`; see
    `ndts.models.building`.
    """

    # How many sentences `parse_batch` takes at once.
    batch_size = 64
    is_well_formed = False  # whether every output is a formula, and so needs no check
    may_fork = False  # whether batches may be parsed in other processes; see `ndts.models.forking`

    def start(self) -> None:
        """Fetch what a new run starts from. A checkpoint is loaded without this."""

    def parameter_groups(self) -> list[dict[str, Any]]:
        return decay_groups(self)

    def prepare(self, batches: Sequence[Sequence[ParsingExample]]) -> None:
        """Compute what all epochs share, from the first epoch's batches.

        A batch's size changes the last digits, so a resumed run must not use its own first epoch.
        """

    def loss(self, examples: Sequence[ParsingExample]) -> Tensor:
        raise NotImplementedError

    def refusal(self, sentence: str) -> str | None:
        """Why the sentence can't be parsed whole, if it can't."""
        return None

    def parse_batch(self, sentences: Sequence[str]) -> list[Parse]:
        raise NotImplementedError

    def _parse_each(self, batch: Sequence[str]) -> dict[str, Parse]:
        return dict(zip(batch, self.parse_batch(batch), strict=True))

    def parse(self, sentences: Sequence[str]) -> list[Parse]:
        """A parse for each sentence, in order. Sentences of like length are decoded together."""
        sentences = [" ".join(sentence.split()) for sentence in sentences]
        refusals = {each: self.refusal(each) if each else "empty line" for each in set(sentences)}
        parses = {each: Parse(error=refusal) for each, refusal in refusals.items() if refusal}
        waiting = sorted(
            refusals.keys() - parses.keys(), key=lambda each: (each.count(" "), len(each), each)
        )
        size, reported = self.batch_size, time.monotonic()
        batches = [waiting[start : start + size] for start in range(0, len(waiting), size)]
        for found in map_batches(
            self._parse_each, batches[::-1], self.may_fork and is_on_cpu(self)
        ):
            parses.update(found)
            if time.monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
                reported = time.monotonic()
                print(f"parsed {len(parses):,} of {len(refusals):,} sentences", file=sys.stderr)
        return [parses[sentence] for sentence in sentences]
