"""A generator that attends to the formula's words, copies them and inflects them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import numpy as np
import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn

from ndts.encoding.generation.copy_steps import STOP
from ndts.encoding.generation.copying import CopyEncoder, Indices, Source, learn_copying
from ndts.encoding.generation.wording import GenerationPair, Wording
from ndts.errors import InputError
from ndts.logic.formula import Formula
from ndts.models.beam_search import Candidates, Found, beam_search, top
from ndts.models.generation.consensus import consensus
from ndts.models.generation.copy_network import VECTOR_WIDTH, CopyNetwork, Graphs, Past
from ndts.models.generation.network import GeneratorNetwork

Share = Annotated[float, Field(ge=0, le=1)]
_NODES_TRIED = 3  # at each step of a beam's row
# A row this far below its beam's best log probability is dropped; chosen on validation data.
_MARGIN = 2.0
_SPARE_STEPS = 20
_TRAINING_BUDGET = 60_000


class CopyGenerator(GeneratorNetwork[Source]):
    budget = 36_000
    counts: Tensor
    is_copy: Tensor
    is_stray: Tensor
    barred: Tensor

    @classmethod
    def learn_encoding(cls, encoding: Mapping[str, Any]) -> dict[str, Any]:
        if encoding["linearisation"]:
            raise InputError("data.linearisation is for model=lstm_seq2seq; this one reads a graph")
        return learn_copying(encoding["train"])

    def __init__(
        self,
        encoding: Mapping[str, Any],
        pretrained: str | None,
        hidden_dim: PositiveInt,
        layers: PositiveInt,
        dropout: Annotated[float, Field(ge=0, lt=1)],
        word_dropout: Share,
        shuffle: Share,
        consensus: bool,
    ) -> None:
        super().__init__()
        self.encoder = CopyEncoder(encoding)
        self.word_dropout, self.shuffle = word_dropout, shuffle
        # In Japanese the n-grams that a beam shares are often no whole phrase.
        self.consensus = consensus and self.encoder.language == "en"
        self.network = CopyNetwork(self.encoder, hidden_dim, layers, dropout, bool(pretrained))
        forms = [action.form for action in self.encoder.actions]
        is_copy = [form not in ("", STOP) for form in forms]
        # The actions that a node can't take, and those that the end can't.
        barred = torch.tensor([[form == STOP for form in forms], is_copy])
        self.register_buffer("is_copy", torch.tensor(is_copy), persistent=False)
        self.register_buffer("is_stray", torch.tensor(self.encoder.is_stray), persistent=False)
        self.register_buffer("barred", barred, persistent=False)
        self.register_buffer("counts", torch.tensor(self.encoder.counts), persistent=False)
        self.pretrained = pretrained
        width = VECTOR_WIDTH if pretrained else 0
        # Not a buffer, which DDP would send to every process at every step.
        self.vectors = nn.Parameter(torch.zeros(len(self.counts), width), requires_grad=False)
        self._examples: dict[GenerationPair, tuple[Source, Indices]] = {}

    def start(self) -> None:
        if not self.pretrained:
            return
        from ndts.models.word_vectors import OPTION, word_vectors

        try:
            found = word_vectors([self.pretrained], list(self.encoder.lemmas))
        except InputError as error:
            raise InputError(str(error).replace(OPTION, "model.network.pretrained")) from error
        self.vectors[2:] = _principal_components(found.float(), VECTOR_WIDTH)

    def source(self, formula: Formula) -> Source:
        return self.encoder.source(formula)

    def cost(self, source: Source) -> int:
        return len(source.labels) ** 2

    def can_write(self, pair: GenerationPair) -> bool:
        return pair in self._examples or self.encoder.can_write(pair)

    def loss(self, pairs: Sequence[GenerationPair]) -> Tensor:
        for pair in pairs:
            if pair not in self._examples:
                self._examples[pair] = self.encoder.example(pair)
        examples = {pair: self._examples[pair] for pair in pairs}
        sources = {pair: source for pair, (source, _) in examples.items()}
        # One huge formula would have a whole batch padded to its size.
        parts = [
            [examples[pair] for pair in part] for part in self.batches(sources, _TRAINING_BUDGET)
        ]
        total = torch.stack([self._summed_loss(part) for part in parts]).sum()
        return total / sum(len(steps) for _, steps in examples.values())

    def _summed_loss(self, examples: Sequence[tuple[Source, Indices]]) -> Tensor:
        graphs = self._graphs([source for source, _ in examples])
        nodes, actions = self._padded([steps for _, steps in examples], -1).unbind(-1)
        real, nodes, actions = nodes >= 0, nodes.clamp(min=0), actions.clamp(min=0)
        past = self._past(graphs, nodes, actions)
        barred = self.barred_nodes(graphs.lemmas, past) & real[..., None]
        at = *real.nonzero().unbind(-1), nodes[real]
        network = self.network
        read = network.read(self._disturbed(graphs) if self.training else graphs)
        tables = network.tables()
        states, _ = network.decoder(network.inputs(read, graphs, past, tables.written))
        pending = (~past.copied).to(read.messages.dtype) @ read.messages
        pointed = network.point(read, past, states, pending, barred)
        scores = self.action_scores(network.act(read, past, pointed, tables, at), at[2])
        return -pointed.scores[at].sum() - scores.gather(1, actions[real][:, None]).sum()

    def _past(self, graphs: Graphs, nodes: Tensor, actions: Tensor) -> Past:
        """What has been written before each step of the gold sentences."""
        pad = nn.functional.pad
        copies = self.is_copy[actions]
        last, just_copied = pad(nodes, (1, -1)), pad(copies, (1, -1))
        places = torch.arange(graphs.present.shape[1], device=nodes.device)
        steps = torch.arange(nodes.shape[1], device=nodes.device)
        before = last.gather(1, pad((steps * just_copied).cummax(1).values, (1, -1)))
        action = pad(actions, (1, -1), value=len(self.is_copy))
        copying = (last[..., None] == places) & just_copied[..., None]
        copied = copying.cumsum(1) > 0
        how = (copying * action[..., None]).cumsum(1).masked_fill(~copied, len(self.is_copy))
        return Past(action, last, before, how, copied, _said(graphs.lemmas, copied))

    def _disturbed(self, graphs: Graphs) -> Graphs:
        """Hide some lemmas, the rare ones most often, and put some formulas in a random order."""
        labels, device = graphs.labels.clone(), graphs.labels.device
        chance = self.word_dropout + 0.5 / (1 + self.counts[labels[..., 0]])
        # At half that rate a lemma loses its vector too, as one that is new in prediction has none.
        draws = torch.rand_like(chance).masked_fill(graphs.places == 0, torch.inf)
        labels[..., 0] *= draws > chance
        vectors = graphs.vectors * (2 * draws > chance)[..., None]
        keys = torch.rand(graphs.present.shape, device=device) + ~graphs.present
        keys[:, 0] = -1
        shuffled = torch.rand(len(keys), 1, device=device) < self.shuffle
        places = torch.where(shuffled, keys.argsort().argsort(), graphs.places)
        return graphs._replace(labels=labels, places=places, vectors=vectors)

    def barred_nodes(self, lemmas: Tensor, past: Past) -> Tensor:
        """The nodes that a step can't point at: copied ones, or any but the one being led up to."""
        places = torch.arange(lemmas.shape[1], device=lemmas.device)
        leading = nn.functional.pad(~self.is_copy, (0, 1))[past.action][..., None]
        mute = (lemmas == 0) & (places > 0)
        return mute[:, None] | past.copied | leading & (places != past.last[..., None])

    def action_scores(self, logits: Tensor, nodes: Tensor) -> Tensor:
        return logits.masked_fill(self.barred[(nodes == 0).long()], -torch.inf).log_softmax(-1)

    def decode(self, sources: Sequence[Source], beam: int) -> list[Wording]:
        graphs = self._graphs(sources)
        limits = 3 * graphs.present.sum(1) + _SPARE_STEPS
        beams = beam_search(_Decoder(self, graphs, beam, _MARGIN), limits, beam, _MARGIN)
        return list(map(self._wording, sources, beams))

    def _wording(self, source: Source, beam: list[Found]) -> Wording:
        beam, actions = beam if self.consensus else beam[:1], len(self.encoder.actions)
        sentences = [
            self.encoder.sentence(source, [divmod(choice, actions) for choice in found.choices])
            for found in beam
        ]
        unknown = sorted({it.lemma for it in source.nodes if it.lemma not in self.encoder.lemmas})
        text = consensus(sentences, [found.score for found in beam])
        return Wording(text, beam[0].cut, None, tuple(unknown))

    def _graphs(self, sources: Sequence[Source]) -> Graphs:
        labels = self._padded([source.labels for source in sources], -1)
        pairs = self._padded([source.pairs for source in sources], 0)
        lemmas = self._padded([source.lemmas for source in sources], 0)
        places = torch.arange(labels.shape[1], device=labels.device).expand(len(labels), -1)
        present, labels = labels[..., 0] >= 0, labels.clamp(min=0)
        return Graphs(labels, pairs, lemmas, present, places, self.vectors[labels[..., 0]])

    def _padded(self, arrays: Sequence[Indices], filler: int) -> Tensor:
        padded = np.full((len(arrays), *max(array.shape for array in arrays)), filler)
        for row, array in zip(padded, arrays, strict=True):
            row[tuple(map(slice, array.shape))] = array
        return torch.from_numpy(padded).to(self.counts.device)


def _said(lemmas: Tensor, copied: Tensor) -> Tensor:
    alike = lemmas[:, None] == lemmas[..., None]
    return copied.float() @ alike.float() > 0


def _principal_components(vectors: Tensor, width: int) -> Tensor:
    """The first ones, with a mean square of 1. A row of zeros, for an unknown word, stays so."""
    known = vectors.any(1, keepdim=True)
    centred = (vectors - vectors.sum(0) / known.sum().clamp(min=1)) * known
    reduced = centred @ torch.linalg.svd(centred, full_matrices=False).Vh[:width].T
    reduced = nn.functional.pad(reduced, (0, width - reduced.shape[1]))
    scaled: Tensor = nn.functional.normalize(reduced) * width**0.5
    return scaled


class _Decoder:
    """A choice is a node and an action in one number. Each tensor of `past` has one step."""

    def __init__(
        self, generator: CopyGenerator, graphs: Graphs, width: int, margin: float = torch.inf
    ) -> None:
        self.generator, self.network = generator, generator.network
        self.graphs, self.width, self.margin = graphs, width, margin
        self.read, self.tables = self.network.read(graphs), self.network.tables()
        self.actions = len(generator.is_copy)
        start = graphs.lemmas.new_zeros(len(graphs.lemmas), 1)
        nothing = torch.zeros_like(graphs.present)[:, None]
        how = torch.full_like(nothing, self.actions, dtype=torch.long)
        self.past = Past(start + self.actions, start, start, how, nothing, nothing)
        blank = torch.zeros(len(start), self.network.decoder.hidden_size, device=start.device)
        self.memory, self.lemmas = (blank, blank), graphs.lemmas
        self.pending = self.read.messages.sum(1, keepdim=True)

    def candidates(self) -> Candidates:
        generator, network, past = self.generator, self.network, self.past
        inputs = network.inputs(self.read, self.graphs, past, self.tables.written)
        # For one step, the cell alone is far quicker than the layer.
        self.memory = torch.lstm_cell(inputs[:, 0], self.memory, *network.decoder.parameters())
        barred = generator.barred_nodes(self.lemmas, past)
        pointed = network.point(self.read, past, self.memory[0][:, None], self.pending, barred)
        scores = pointed.scores[:, 0].clone()
        # The sentence can't end while a word that is always said has not been.
        scores[:, 0].masked_fill_(((self.lemmas > 0) & ~past.said[:, 0]).any(1), -torch.inf)
        scores, nodes = top(scores, min(self.width, _NODES_TRIED))
        rows, ranks = (scores > scores[:, :1] - self.margin).nonzero().unbind(1)
        at = rows, torch.zeros_like(rows), nodes[rows, ranks]
        logits = network.act(self.read, past, pointed, self.tables, at)
        # No stray word is written, and no small word twice in a row.
        last = past.action[rows]
        again = (torch.arange(self.actions, device=last.device) == last) & ~generator.is_copy
        logs = generator.action_scores(logits, at[2]).masked_fill_(
            again | generator.is_stray, -torch.inf
        )
        best, actions = top(logs, self.width)
        totals = scores.new_full((*nodes.shape, self.width), -torch.inf)
        totals[rows, ranks] = scores[rows, ranks, None] + best
        tried = nodes.new_zeros(totals.shape).index_put_((rows, ranks), actions)
        scores, best = top(totals.flatten(1), self.width)
        node, action = nodes.gather(1, best // self.width), tried.flatten(1).gather(1, best)
        return Candidates(scores, node * self.actions + action, generator.barred[0][action])

    def advance(self, rows: Tensor, choices: Tensor) -> None:
        self.memory = self.memory[0].index_select(0, rows), self.memory[1].index_select(0, rows)
        if not self.read.items[rows].equal(self.read.items):
            self.read, self.lemmas = self.read.select(rows), self.lemmas[rows]
        past = Past(*[part.index_select(0, rows) for part in self.past])
        node, action = choices[:, None] // self.actions, choices[:, None] % self.actions
        is_copy = nn.functional.pad(self.generator.is_copy, (0, 1))
        places = torch.arange(past.copied.shape[-1], device=node.device)
        copying = (places == node[..., None]) & is_copy[action][..., None]
        sent = self.read.messages[self.read.items[:, None], node]
        self.pending = self.pending.index_select(0, rows).addcmul_(
            sent, is_copy[action, None].to(sent.dtype), value=-1
        )
        how, copied = torch.where(copying, action[..., None], past.how), past.copied | copying
        before = torch.where(is_copy[past.action], past.last, past.before)
        self.past = Past(action, node, before, how, copied, _said(self.lemmas, copied))
