"""The copying generator's network: self-attention reads, and an LSTM points and inflects.

Each pair of nodes has an embedding `p_ij` of the way between them. It biases the encoder's
attention and is part of what is attended to (Shaw et al. 2018). With `h` the decoder's state and
`e_j` a node's, the attention that chooses the next node to copy is

    w · relu(A h + B e_j + (C h) ⊙ (D e_j) + P p_lj + Q p_mj + Σ_k (R p_kj) ⊙ (V e_k) + c_j)

where `l` and `m` are the last two nodes, `k` ranges over those not yet copied, and `c_j` tells
whether `j` or its lemma has been. The action is then chosen for that node, so the network knows a
noun before it picks the article, and a verb before it picks the auxiliary.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from ndts.encoding.generation.copying import RELATIONS, CopyEncoder
from ndts.encoding.generation.wording import words
from ndts.models.quick_dropout import QuickDropout

_HEADS, _PAIR, _POINTER = 4, 32, 64
VECTOR_WIDTH = 96
_FAR = 4  # places in the written order


class Graphs(NamedTuple):
    """A padded batch of `Source`s."""

    labels: Tensor
    pairs: Tensor
    lemmas: Tensor
    present: Tensor
    places: Tensor  # (items, nodes): where each node stands in the formula
    vectors: Tensor  # each lemma's pretrained one, which may have no width


class Read(NamedTuple):
    """What the decoder knows of each formula. A row is a sentence that is being written."""

    items: Tensor  # (rows,): its formula
    states: Tensor  # (rows, nodes, width)
    keys: Tensor  # (rows, nodes, 2 * pointer)
    messages: Tensor  # (items, nodes, nodes * pointer): from each node that is still to be copied
    inputs: Tensor  # (items, nodes, width): what a node gives the decoder once it is pointed at
    ways: Tensor  # (items, nodes, nodes, 2 * pointer): from the last node, and from the one before
    pairs: Tensor  # (items, nodes, nodes, pair)

    def select(self, rows: Tensor) -> "Read":
        items, states, keys = (part.index_select(0, rows) for part in self[:3])
        return self._replace(items=items, states=states, keys=keys)


class Tables(NamedTuple):
    """A vector for each action."""

    written: Tensor  # as the decoder's input
    agreed: Tensor  # as what later words agree with
    outputs: Tensor


class Past(NamedTuple):
    """What has been written. The first two dimensions are rows and steps."""

    action: Tensor  # the last one; at the start, the number of actions
    last: Tensor  # the node that was pointed at
    before: Tensor  # the node that was copied before that
    how: Tensor  # (rows, steps, nodes): the action that copied each node, or as at the start
    copied: Tensor  # the same shape
    said: Tensor  # the same, and also true of other nodes with a copied lemma


class Pointed(NamedTuple):
    scores: Tensor  # (rows, steps, nodes): log probabilities
    features: Tensor  # (rows, steps, nodes, pointer)
    query: Tensor  # for the action


class _Layer(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.project = nn.Linear(width, 3 * width)
        self.bias = nn.Linear(_PAIR, _HEADS, bias=False)
        self.merge = nn.Linear(width + _HEADS * _PAIR, width)
        self.feed = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.dropout = QuickDropout(dropout)

    def forward(self, states: Tensor, pairs: Tensor, mask: Tensor) -> Tensor:
        projected = self.project(self.norm(states)).unflatten(-1, (3, _HEADS, -1))
        query, key, value = projected.permute(2, 0, 3, 1, 4)
        scores = query @ key.mT * query.shape[-1] ** -0.5 + self.bias(pairs).permute(0, 3, 1, 2)
        weights = (scores + mask).softmax(-1)
        gathered = (weights @ value).transpose(1, 2), weights.transpose(1, 2) @ pairs
        states = states + self.dropout(self.merge(torch.cat(gathered, -1).flatten(2)))
        result: Tensor = states + self.dropout(self.feed(states))
        return result


class CopyNetwork(nn.Module):
    parts: Tensor

    def __init__(
        self, encoder: CopyEncoder, hidden_dim: int, layers: int, dropout: float, pretrained: bool
    ) -> None:
        super().__init__()
        width = _HEADS * max(1, hidden_dim // _HEADS // 2)
        self.lemmas = _embedding(len(encoder.lemmas) + 2, width, 0.1 if pretrained else 0.3)
        self.vectors = nn.Linear(VECTOR_WIDTH, width, bias=False) if pretrained else None
        self.labels = _embedding(len(encoder.labels) + 2, width)
        self.ways = _embedding(len(encoder.ways) + 2, _PAIR, 1)
        self.relations = _embedding(RELATIONS, _PAIR, 1)
        self.order = _embedding(2 * _FAR + 1, _PAIR)
        self.layers = nn.ModuleList(_Layer(width, dropout) for _ in range(layers))
        self.norm = nn.LayerNorm(width)
        self.of_node = nn.Linear(width, width + 3 * _POINTER)
        self.of_pair = nn.Linear(_PAIR, 3 * _POINTER)
        # An action is the sum of its parts, so a rare one learns from the others.
        parts = _action_parts(encoder)
        self.register_buffer("parts", torch.tensor(parts), persistent=False)
        count = max(map(max, parts)) + 1
        self.written, self.actions = _embedding(count, width), _embedding(count, width, 0.05)
        self.state = nn.Linear(width + _POINTER, width)
        self.decoder = nn.LSTM(width, hidden_dim, batch_first=True)
        self.query = nn.Linear(hidden_dim, 2 * _POINTER + hidden_dim)
        self.coverage = _embedding(3, _POINTER)
        self.pointer = nn.Linear(_POINTER, 1, bias=False)
        self.chosen = nn.Linear(2 * width + 2 * _POINTER, hidden_dim)
        self.agreeing, self.agreed = nn.Linear(_PAIR, _POINTER), nn.Linear(width, _POINTER)
        self.narrow = nn.Linear(hidden_dim, width)
        self.dropout = QuickDropout(dropout)

    def read(self, graphs: Graphs) -> Read:
        order = (graphs.places[:, None] - graphs.places[..., None]).clamp(-_FAR, _FAR) + _FAR
        pairs = self.ways(graphs.pairs[..., 0]) + self.relations(graphs.pairs[..., 1])
        pairs = pairs + self.order(order)
        states = self.lemmas(graphs.labels[..., 0]) + self.labels(graphs.labels[..., 1:]).sum(2)
        if self.vectors:
            states = states + self.vectors(graphs.vectors)
        states = self.dropout(states)
        mask = torch.where(graphs.present, 0.0, -torch.inf)[:, None, None]
        for layer in self.layers:
            states = layer(states, pairs, mask)
        states = self.norm(states)
        widths = [states.shape[-1], 2 * _POINTER, _POINTER]
        inputs, keys, values = self.of_node(self.dropout(states)).split(widths, -1)
        ways, gates = self.of_pair(pairs).split(widths[1:], -1)
        values = values * graphs.present[..., None] / _HEADS
        messages = (gates * values[:, :, None]).flatten(2)
        items = torch.arange(len(states), device=states.device)
        return Read(items, states, keys, messages, inputs, ways, pairs)

    def tables(self) -> Tables:
        written, outputs = (
            nn.functional.embedding_bag(self.parts, table.weight, mode="sum")
            for table in (self.written, self.actions)
        )
        agreed = nn.functional.pad(self.agreed(written[:-1]), (0, 0, 0, 1))
        return Tables(written, agreed, outputs[:-1])

    def inputs(self, read: Read, graphs: Graphs, past: Past, written: Tensor) -> Tensor:
        items = read.items[:, None]
        left = (graphs.present[items] & ~past.said).to(read.states.dtype)
        remaining = left @ read.states / left.sum(-1, keepdim=True).clamp(min=1).sqrt()
        way = read.ways[items, past.before, past.last, :_POINTER]
        inputs = self.state(torch.cat([remaining, way], -1)) + read.inputs[items, past.last]
        dropped: Tensor = self.dropout(inputs + nn.functional.embedding(past.action, written))
        return dropped

    def point(
        self, read: Read, past: Past, states: Tensor, pending: Tensor, barred: Tensor
    ) -> Pointed:
        """`pending` is the sum of the messages of the nodes that are not yet copied."""
        items = read.items[:, None]
        query = self.query(self.dropout(states))
        added, factor = query[:, :, None, : 2 * _POINTER].chunk(2, -1)
        key, key_factor = read.keys[:, None].chunk(2, -1)
        from_last, from_before = read.ways.chunk(2, -1)
        features = pending.unflatten(-1, (-1, _POINTER)) + from_last[items, past.last]
        features += from_before[items, past.before]
        features += self.coverage(past.copied.long() + past.said)
        features = features.add_(key).add_(added).addcmul_(factor, key_factor).relu_()
        scores = self.pointer(features)[..., 0].float().masked_fill(barred, -torch.inf)
        return Pointed(scores.log_softmax(-1), features, query[..., 2 * _POINTER :])

    def act(
        self, read: Read, past: Past, pointed: Pointed, tables: Tables, at: tuple[Tensor, ...]
    ) -> Tensor:
        """Each action's logit, for the rows, steps and nodes that `at` lists."""
        row, step, node = at
        attended = (pointed.scores.exp().to(read.states.dtype) @ read.states)[row, step]
        # A verb agrees with how its subject was written, and a noun with its numeral.
        others = nn.functional.embedding(past.how[row, step], tables.agreed)
        agreement = (self.agreeing(read.pairs[read.items[row], node]).relu() * others).sum(-2)
        inputs = read.states[row, node], attended, pointed.features[at], agreement
        hidden = (self.chosen(torch.cat(inputs, -1)) + pointed.query[row, step]).relu()
        logits: Tensor = self.narrow(self.dropout(hidden)) @ tables.outputs.T
        return logits.float()


def _action_parts(encoder: CopyEncoder) -> list[list[int]]:
    """The features of an action: itself, its text, its first and last word, its form and case."""
    index: dict[object, int] = {}
    rows = []
    for action in encoder.actions:
        first, last = (words(action.before.strip()) or [""])[0], action.before.split()[-1:]
        parts = action, action.before, first, "".join(last), action.form, action.case
        rows.append([index.setdefault(part, len(index)) for part in enumerate(parts)])
    return [*rows, [len(index)] * len(rows[0])]


def _embedding(count: int, width: int, spread: float = 0.3) -> nn.Embedding:
    embedding = nn.Embedding(count, width)
    nn.init.normal_(embedding.weight, std=spread)
    return embedding
