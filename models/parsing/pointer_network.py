"""One network of the pointer parser: a BiLSTM reads, and an LSTM scores each next step.

A step is a pair of a place `j` in the sentence and a kind `k`. With `h` the decoder's state and
`e_j` the word's, its score is

    w_k · relu(A h + B e_j + (C h) ⊙ (D e_j) + f_j)

where `f_j` embeds how often the word has been copied, and how far it lies from the last word that
was pointed at, from the innermost variable's word, and from the rightmost copied word. As in
stack-pointer parsing (Ma et al. 2018), the decoder reads the words that it is attaching to.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from ndts.encoding.parsing.pointer import PointerEncoder

_WORD, _ENDING, _FEATURES, _STEP = 96, 32, 192, 128
_FAR = 8
_DISTANCES = 2 * _FAR + 2  # the last is for a place or a reference that is no word
_TIMES = 3  # copied never, once, or more often
_REFERENCES = 3

Memory = tuple[Tensor, Tensor]


class Read(NamedTuple):
    roles: Tensor  # (sentences, places, 3, step): a word as each of the context's three places
    keys: Tensor  # (sentences, places, 2 * step)


def place_features(context: Tensor, copied: Tensor) -> Tensor:
    """Multi-hot, (sentences, steps, places, features). `copied` counts each place's copies."""
    places = torch.arange(copied.shape[-1], device=copied.device)
    front = ((copied > 0) * places).amax(-1)
    references = torch.stack([context[..., 1], context[..., 2], front], -1)[:, :, None]
    which = torch.arange(_REFERENCES, device=copied.device)
    no_word = (places[:, None] == 0) | ((references == 0) & (which < 2))
    distances = (places[:, None] - references).clamp(-_FAR, _FAR) + _FAR
    distances = distances.masked_fill(no_word, _DISTANCES - 1) + which * _DISTANCES
    times = copied.clamp(max=_TIMES - 1)[..., None] + _REFERENCES * _DISTANCES
    features = torch.zeros(*copied.shape, _REFERENCES * _DISTANCES + _TIMES, device=copied.device)
    return features.scatter_(-1, torch.cat([distances, times], -1), 1.0)


class PointerNetwork(nn.Module):
    counts: Tensor
    by_pointing: Tensor

    def __init__(
        self,
        encoder: PointerEncoder,
        feature_width: int,
        hidden_dim: int,
        layers: int,
        dropout: float,
        word_dropout: float,
    ) -> None:
        super().__init__()
        self.dropout, self.word_dropout = dropout, word_dropout
        self.register_buffer("counts", torch.tensor(encoder.counts), persistent=False)
        self.register_buffer("by_pointing", torch.tensor(encoder.by_pointing), persistent=False)
        self.plain_kinds = encoder.plain_kinds
        self.words = _embedding(len(encoder.words), _WORD, 0.5)
        self.endings = _embedding(len(encoder.endings), _ENDING, 0.3)
        self.features = nn.Linear(feature_width, _FEATURES) if feature_width else None
        both = 2 * hidden_dim
        widths = [_WORD + _ENDING + _FEATURES * bool(feature_width), *[both] * (layers - 1)]
        self.rightward, self.leftward = (
            nn.ModuleList(nn.LSTM(width, hidden_dim, batch_first=True) for width in widths)
            for _ in range(2)
        )
        self.roles = nn.Linear(both, 3 * _STEP)
        self.keys = nn.Linear(both, 2 * _STEP)
        self.kinds = _embedding(len(encoder.kinds) + 1, _STEP, 0.5)
        self.decoder = nn.LSTM(_STEP, hidden_dim, batch_first=True)
        self.query = nn.Linear(hidden_dim + _STEP, 2 * _STEP)
        self.places = _embedding(_REFERENCES * _DISTANCES + _TIMES, _STEP, 0.3)
        self.output = nn.Linear(_STEP, len(encoder.kinds))

    def read(self, sentences: Tensor, features: Tensor | None) -> Read:
        present, sentences = sentences[..., 0] >= 0, sentences.clamp(min=0)
        words = sentences[..., 0]
        if self.training:
            # Rare words are hidden most often, which teaches the network to read new ones.
            chance = self.word_dropout + 1 / (1 + self.counts[words])
            words = words * (torch.rand_like(chance) > chance)
        states = torch.cat([self.words(words), self.endings(sentences[..., 1:]).sum(2)], -1)
        if self.features and features is not None:
            states = torch.cat([states, self.features(self._drop(features))], -1)
        # Each sentence is mirrored inside its padding, as packed sequences are slow on a CPU.
        places = torch.arange(words.shape[1], device=words.device)
        rows = torch.arange(len(words), device=words.device)[:, None]
        mirror = rows, torch.where(present, present.sum(1, keepdim=True) - 1 - places, places)
        for rightward, leftward in zip(self.rightward, self.leftward, strict=True):
            states = self._drop(states)
            states = torch.cat([rightward(states)[0], leftward(states[mirror])[0][mirror]], -1)
        states = self._drop(states)
        return Read(self.roles(states).unflatten(-1, (3, _STEP)), self.keys(states))

    def forward(
        self, read: Read, context: Tensor, places: Tensor, memory: Memory | None = None
    ) -> tuple[Tensor, Memory]:
        """Scores of shape (sentences, steps, choices), and memory for a next single step."""
        rows = torch.arange(len(context), device=context.device)[:, None, None]
        words = read.roles[rows, context[..., 1:], torch.arange(3, device=context.device)]
        inputs = self.kinds(context[..., 0]) + words.sum(2)
        if memory is None:
            states, after = self.decoder(inputs)
        else:
            # For one step, the cell alone is far quicker than the layer.
            before = [part[0] for part in memory]
            state, cell = torch.lstm_cell(inputs[:, 0], before, *self.decoder.parameters())
            states, after = state[:, None], (state[None], cell[None])
        query = self.query(self._drop(torch.cat([states, inputs], -1)))
        (added, factor), (key, key_factor) = (
            query[:, :, None].chunk(2, -1),
            read.keys[:, None].chunk(2, -1),
        )
        hidden = (added + key + places @ self.places.weight).addcmul(factor, key_factor)
        # A kind goes either with no word or with some word, so the other scores are not computed.
        sizes = [self.plain_kinds, len(self.by_pointing) - self.plain_kinds]
        weights, biases = (it[self.by_pointing].split(sizes) for it in self.output.parameters())
        hiddens = hidden.relu_().split([1, hidden.shape[2] - 1], 2)
        scores = map(nn.functional.linear, hiddens, weights, biases)
        return torch.cat([each.flatten(2) for each in scores], 2), after

    def _drop(self, states: Tensor) -> Tensor:
        """Dropout that hides the same units at every step of a sentence."""
        if not self.training:
            return states
        return states * nn.functional.dropout(torch.ones_like(states[:, :1]), self.dropout)


def _embedding(count: int, width: int, spread: float) -> nn.Embedding:
    embedding = nn.Embedding(count, width)
    nn.init.normal_(embedding.weight, std=spread)
    return embedding
