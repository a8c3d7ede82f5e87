"""The pointer parser's next steps, as beam search asks for them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import inf

import torch
from torch import Tensor

from ndts.encoding.parsing.piece_table import FINISHED, FORBIDDEN
from ndts.encoding.parsing.pointer import CONTEXT, PointerEncoder
from ndts.encoding.parsing.words import Words
from ndts.models.beam_search import Candidates
from ndts.models.parsing.pointer_network import Memory, PointerNetwork, Read, place_features

# All three were chosen on validation data. The last two are log probabilities.
BEAM = 4
MARGIN = 3.0
_OMISSION_COST = 2.0


class PointerDecoder:
    """A choice is an index into `kinds` and `places`. The members vote with their mean score."""

    def __init__(
        self,
        encoder: PointerEncoder,
        members: Sequence[PointerNetwork],
        words: Sequence[Words],
        vectors: Tensor | None,
    ) -> None:
        self.table, self.encoder, self.members = encoder.table, encoder, members
        device = members[0].counts.device
        sentences = encoder.sentences(words).to(device)
        self.kinds, self.places = (each.to(device) for each in encoder.choices(sentences.shape[1]))
        self.steps = list(zip(self.kinds.tolist(), self.places.tolist(), strict=True))
        self.copies = torch.tensor(encoder.copies, device=device)[self.kinds]
        # By sentence.
        self.absent = sentences[:, self.places, 0] < 0
        self.expected = encoder.expected(words).to(device)
        self.all_reads = [member.read(sentences, vectors) for member in members]
        # By row.
        self.items, self.reads = torch.arange(len(words), device=device), self.all_reads
        self.drafts = [encoder.start] * len(words)
        self.memories: list[Memory | None] = [None] * len(members)
        self.copied = torch.zeros(sentences.shape[:2], dtype=torch.long, device=device)

    def candidates(self) -> Candidates:
        scores = self._scores()
        best, tried = (each.tolist() for each in scores.topk(min(2 * BEAM, scores.shape[1])))
        found = []
        for row, draft in enumerate(self.drafts):
            near = self._near(draft.state, zip(best[row], tried[row], strict=True))
            if not near:
                every = (each.tolist() for each in scores[row].sort(descending=True, stable=True))
                near = self._near(draft.state, zip(*every, strict=True))
            found += [*near, *[(-inf, 0, False)] * (BEAM - len(near))]
        kept, choices, is_last = (
            torch.tensor(column, device=scores.device).view(-1, BEAM)
            for column in zip(*found, strict=True)
        )
        # Training never lowers the score of a forbidden piece, so those take no share.
        chances = kept.log_softmax(1).masked_fill(kept == -inf, -inf)
        omitted = (self.expected[self.items] & (self.copied == 0)).sum(1, keepdim=True)
        return Candidates(chances - _OMISSION_COST * omitted * is_last, choices, is_last)

    def _scores(self) -> Tensor:
        known = torch.tensor([[draft.known] for draft in self.drafts], device=self.items.device)
        features = place_features(known[..., CONTEXT], self.copied[:, None])
        votes = []
        for index, member in enumerate(self.members):
            scores, self.memories[index] = member(
                self.reads[index], known[..., CONTEXT], features, self.memories[index]
            )
            votes.append(scores[:, 0].float())
        return torch.stack(votes).mean(0).masked_fill_(self.absent[self.items], -inf)

    def _near(
        self, state: int, ranked: Iterable[tuple[float, int]]
    ) -> list[tuple[float, int, bool]]:
        """The best choices that keep the formula well-formed, and whether each ends it."""

        # Checking every piece in every state would take longer than the network does.
        def allowed() -> Iterator[tuple[float, int, bool]]:
            floor = -inf
            for score, choice in ranked:
                if score <= floor:
                    return
                if (after := self.table.move(state, self.steps[choice][0])[1]) != FORBIDDEN:
                    floor = max(floor, score - MARGIN)
                    yield score, choice, after == FINISHED

        return list(islice(allowed(), BEAM))

    def advance(self, rows: Tensor, choices: Tensor) -> None:
        self.drafts = [
            self.encoder.after(self.drafts[row], *self.steps[choice])
            for row, choice in zip(rows.tolist(), choices.tolist(), strict=True)
        ]
        self.memories = [it and (it[0][:, rows], it[1][:, rows]) for it in self.memories]
        self.copied = self.copied[rows]
        self.copied[range(len(rows)), self.places[choices]] += self.copies[choices]
        if not (items := self.items[rows]).equal(self.items):
            self.items = items
            self.reads = [Read(*(it.index_select(0, items) for it in r)) for r in self.all_reads]
