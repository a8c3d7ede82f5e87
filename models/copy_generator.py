"""A generator that attends to the formula's words, copies them and inflects them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import numpy as np
import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn

from ndts.encoding.copy_steps import STOP
from ndts.encoding.copying import CopyEncoder, Indices, Source, learn_copying
from ndts.encoding.wording import Pair, Wording
from ndts.errors import InputError
from ndts.logic.formula import Formula
from ndts.models.beam_search import Candidates, beam_search, top
from ndts.models.copy_network import CopyNetwork, Graphs, Past
from ndts.models.generator_network import GeneratorNetwork

Share = Annotated[float, Field(ge=0, le=1)]
_NODES_TRIED = 3  # at each step of a beam's row
_SPARE_STEPS = 20


class CopyGenerator(GeneratorNetwork[Source]):
    budget = 60_000
    counts: Tensor
    is_copy: Tensor
    barred: Tensor

    @classmethod
    def learn_encoding(cls, encoding: Mapping[str, Any]) -> dict[str, Any]:
        if encoding["linearisation"]:
            raise InputError("data.linearisation is for model=lstm_seq2seq; this one reads a graph")
        return learn_copying(encoding["train"])

    def __init__(
        self,
        encoding: Mapping[str, Any],
        members: PositiveInt,
        hidden_dim: PositiveInt,
        layers: PositiveInt,
        dropout: Annotated[float, Field(ge=0, lt=1)],
        word_dropout: Share,
        shuffle: Share,
    ) -> None:
        super().__init__()
        self.encoder = CopyEncoder(encoding)
        self.word_dropout, self.shuffle = word_dropout, shuffle
        self.networks = [
            CopyNetwork(self.encoder, hidden_dim, layers, dropout) for _ in range(members)
        ]
        self.members = nn.ModuleList(self.networks)
        forms = [action.form for action in self.encoder.actions]
        is_copy = torch.tensor([form not in ("", STOP) for form in forms])
        # The actions that a node can't take, and those that the end can't.
        barred = torch.stack([torch.tensor([form == STOP for form in forms]), is_copy])
        self.register_buffer("is_copy", is_copy, persistent=False)
        self.register_buffer("barred", barred, persistent=False)
        self.register_buffer("counts", torch.tensor(self.encoder.counts), persistent=False)
        self._examples: dict[Pair, tuple[Source, Indices]] = {}

    def source(self, formula: Formula) -> Source:
        return self.encoder.source(formula)

    def cost(self, source: Source) -> int:
        return len(source.labels) ** 2

    def loss(self, pairs: Sequence[Pair]) -> Tensor:
        for pair in pairs:
            if pair not in self._examples:
                self._examples[pair] = self.encoder.example(pair)
        examples = {pair: self._examples[pair] for pair in pairs}
        sources = {pair: source for pair, (source, _) in examples.items()}
        # One huge formula would have a whole batch padded to its size.
        parts = [[examples[pair] for pair in part] for part in self.batches(sources)]
        total = torch.stack([self._summed_loss(part) for part in parts]).sum()
        return total / sum(len(steps) for _, steps in examples.values()) / len(self.networks)

    def _summed_loss(self, examples: Sequence[tuple[Source, Indices]]) -> Tensor:
        graphs = self._graphs([source for source, _ in examples])
        nodes, actions = self._padded([steps for _, steps in examples], -1).unbind(-1)
        real, nodes, actions = nodes >= 0, nodes.clamp(min=0), actions.clamp(min=0)
        past = self._past(graphs, nodes, actions)
        barred = self.barred_nodes(graphs, past) & real[..., None]
        items, steps = real.nonzero().unbind(-1)
        node, action = nodes[real], actions[real]
        losses = []
        for network in self.networks:
            read = network.read(self._disturbed(graphs))
            written, outputs = network.tables()
            states, _ = network.decoder(network.inputs(read, graphs, past, written))
            scores, features, query = network.point(read, past, states)
            scores = scores.masked_fill(barred, -torch.inf).log_softmax(-1)
            attended = (scores.exp() @ read.states)[real]
            acting = network.act(
                read.states[items, node], attended, features[items, steps, node], query[real]
            )
            chosen = self.action_scores(acting, outputs, node).gather(1, action[:, None])
            losses.append(-scores[items, steps, node].sum() - chosen.sum())
        return torch.stack(losses).sum()

    def _past(self, graphs: Graphs, nodes: Tensor, actions: Tensor) -> Past:
        """Before each step of the right sentences."""
        pad = nn.functional.pad
        copies = self.is_copy[actions]
        last, just_copied = pad(nodes, (1, -1)), pad(copies, (1, -1))
        places = torch.arange(graphs.present.shape[1], device=nodes.device)
        copied = ((last[..., None] == places) & just_copied[..., None]).cumsum(1) > 0
        steps = torch.arange(nodes.shape[1], device=nodes.device)
        before = last.gather(1, pad((steps * just_copied).cummax(1).values, (1, -1)))
        action = pad(actions, (1, -1), value=len(self.is_copy))
        return Past(action, last, before, copied, _said(graphs, copied))

    def _disturbed(self, graphs: Graphs) -> Graphs:
        """Hide some lemmas, the rare ones most often, and put some formulas in a random order."""
        labels, device = graphs.labels.clone(), graphs.labels.device
        chance = self.word_dropout + 0.5 / (1 + self.counts[labels[..., 0]])
        labels[:, 1:, 0] *= (torch.rand_like(chance) > chance)[:, 1:]
        keys = torch.rand(graphs.present.shape, device=device) + ~graphs.present
        keys[:, 0] = -1
        shuffled = torch.rand(len(keys), 1, device=device) < self.shuffle
        places = torch.where(shuffled, keys.argsort().argsort(), graphs.places)
        return graphs._replace(labels=labels, places=places)

    def barred_nodes(self, graphs: Graphs, past: Past) -> Tensor:
        """No node is copied twice, and words that lead up to a node are followed by it."""
        places = torch.arange(graphs.present.shape[1], device=past.last.device)
        leading = nn.functional.pad(~self.is_copy, (0, 1))[past.action][..., None]
        mute = (graphs.lemmas == 0) & (places > 0)
        return mute[:, None] | past.copied | leading & (places != past.last[..., None])

    def action_scores(self, acting: Tensor, outputs: Tensor, nodes: Tensor) -> Tensor:
        barred = self.barred[(nodes == 0).long()]
        return (acting @ outputs.T).float().masked_fill(barred, -torch.inf).log_softmax(-1)

    def decode(self, sources: Sequence[Source], beam: int) -> list[Wording]:
        graphs = self._graphs(sources)
        limits = 3 * graphs.present.sum(1) + _SPARE_STEPS
        beams = beam_search(_Decoder(self, graphs, beam), limits, beam)
        wordings = []
        for source, (best, *_) in zip(sources, beams, strict=True):
            steps = [divmod(choice, len(self.is_copy)) for choice in best.choices]
            unknown = sorted(
                {it.lemma for it in source.nodes if it.lemma not in self.encoder.lemmas}
            )
            text = self.encoder.sentence(source, steps)
            wordings.append(Wording(text, best.cut, None, tuple(unknown)))
        return wordings

    def _graphs(self, sources: Sequence[Source]) -> Graphs:
        labels = self._padded([source.labels for source in sources], -1)
        pairs = self._padded([source.pairs for source in sources], 0)
        lemmas = self._padded([source.lemmas for source in sources], 0)
        places = torch.arange(labels.shape[1], device=labels.device).expand(len(labels), -1)
        return Graphs(labels.clamp(min=0), pairs, lemmas, labels[..., 0] >= 0, places)

    def _padded(self, arrays: Sequence[Indices], filler: int) -> Tensor:
        padded = np.full((len(arrays), *max(array.shape for array in arrays)), filler)
        for row, array in zip(padded, arrays, strict=True):
            row[tuple(map(slice, array.shape))] = array
        return torch.from_numpy(padded).to(self.counts.device)


def _said(graphs: Graphs, copied: Tensor) -> Tensor:
    alike = graphs.lemmas[:, None] == graphs.lemmas[..., None]
    return copied.float() @ alike.float() > 0


class _Decoder:
    """A choice is a node and an action in one number. The members' scores are averaged."""

    def __init__(self, generator: CopyGenerator, graphs: Graphs, width: int) -> None:
        self.generator, self.graphs, self.width = generator, graphs, width
        self.reads = [network.read(graphs) for network in generator.networks]
        self.tables = [network.tables() for network in generator.networks]
        self.actions = len(generator.is_copy)
        start = graphs.lemmas.new_zeros(len(graphs.lemmas), width)
        nothing = torch.zeros_like(graphs.present)[:, None].expand(-1, width, -1)
        self.past = Past(start + self.actions, start, start, nothing, nothing)
        blank = self.tables[0][0].new_zeros(
            start.numel(), generator.networks[0].decoder.hidden_size
        )
        self.memories = [(blank, blank)] * len(self.reads)

    def candidates(self) -> Candidates:
        generator, graphs, past = self.generator, self.graphs, self.past
        barred = generator.barred_nodes(graphs, past)
        pointed = list(map(self._point, range(len(self.reads))))
        each_scores = [it[0].masked_fill(barred, -torch.inf).log_softmax(-1) for it in pointed]
        scores = torch.stack(each_scores).mean(0)
        # The sentence can't end while a word that is always said has not been.
        unsaid = ((graphs.lemmas > 0)[:, None] & ~past.said).any(-1)
        scores[..., 0].masked_fill_(unsaid, -torch.inf)
        scores, nodes = scores.topk(min(self.width, _NODES_TRIED, scores.shape[-1]))
        items = torch.arange(len(nodes), device=nodes.device)[:, None, None]
        rows = torch.arange(self.width, device=nodes.device)[:, None]
        totals = scores[..., None]
        for number, network in enumerate(generator.networks):
            states, (_, features, query) = self.reads[number].states, pointed[number]
            node = states[items, nodes]
            attended = (each_scores[number].exp() @ states)[:, :, None].expand_as(node)
            acting = network.act(node, attended, features[items, rows, nodes], query[:, :, None])
            action_scores = generator.action_scores(acting, self.tables[number][1], nodes)
            totals = totals + action_scores / len(self.reads)
        # A row that has ended may have nothing left to point at.
        totals = totals.flatten(2).flatten(0, 1).nan_to_num(-torch.inf, neginf=-torch.inf)
        scores, best = top(totals, self.width)
        node, action = nodes.flatten(0, 1).gather(1, best // self.actions), best % self.actions
        return Candidates(scores, node * self.actions + action, generator.barred[0][action])

    def _point(self, number: int) -> tuple[Tensor, Tensor, Tensor]:
        network, read = self.generator.networks[number], self.reads[number]
        inputs = network.inputs(read, self.graphs, self.past, self.tables[number][0])
        # For one step, the cell alone is far quicker than the layer.
        weights = network.decoder.parameters()
        self.memories[number] = torch.lstm_cell(
            inputs.flatten(0, 1), self.memories[number], *weights
        )
        states = self.memories[number][0].unflatten(0, inputs.shape[:2])
        return network.point(read, self.past, states)

    def advance(self, rows: Tensor, choices: Tensor) -> None:
        self.memories = [(state[rows], cell[rows]) for state, cell in self.memories]
        past = Past(*[part.flatten(0, 1)[rows].view(part.shape) for part in self.past])
        choices = choices.view(past.last.shape)
        node, action = choices // self.actions, choices % self.actions
        is_copy = nn.functional.pad(self.generator.is_copy, (0, 1))
        places = torch.arange(past.copied.shape[-1], device=node.device)
        copied = past.copied | (places == node[..., None]) & is_copy[action][..., None]
        before = torch.where(is_copy[past.action], past.last, past.before)
        self.past = Past(action, node, before, copied, _said(self.graphs, copied))
