"""Manome's model: one LSTM reads the linearised formula, and its last state starts another.

There is no attention and no copying. The paper gives no sizes and no training settings, and names
Sutskever et al. (2014), from whom we take reading the source backwards.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ndts.encoding.generation.wording import GenerationPair, Wording, symbols
from ndts.encoding.vocabulary import Vocabulary
from ndts.errors import InputError
from ndts.logic.formula import Formula, free_names, free_variables
from ndts.logic.linearise import linearise
from ndts.logic.reader import read_formula
from ndts.models.beam_search import Candidates, beam_search, top
from ndts.models.generation.network import GeneratorNetwork
from ndts.models.quick_dropout import QuickDropout

# The end's index also starts a sentence. Index 0 is the unseen.
_END, _END_INDEX = "", 1
_IGNORED = -100
_PADDING = 32

Memory = list[tuple[Tensor, Tensor]]  # each layer's state and cell


class Symbols(NamedTuple):
    indices: Tensor
    unknown: tuple[str, ...]


class LstmSeq2Seq(GeneratorNetwork[Symbols]):
    budget = 10_000

    @classmethod
    def learn_encoding(cls, encoding: Mapping[str, Any], min_count: PositiveInt) -> dict[str, Any]:
        if not (way := encoding["linearisation"]):
            raise InputError("model=lstm_seq2seq needs data.linearisation=char|token|tree|graph")
        sources, targets = zip(*[symbols(pair, way) for pair in encoding["train"]], strict=True)

        def frequent(sequences: Sequence[list[str]]) -> list[str]:
            counts = Counter(symbol for sequence in sequences for symbol in sequence)
            return [symbol for symbol, count in counts.most_common() if count >= min_count]

        names = set().union(*[free_names(read_formula(it.formula)) for it in encoding["train"]])
        return {
            "linearisation": way,
            "source": frequent(sources),
            "target": [_END, *frequent(targets)],
            "names": sorted(names),
            "longest": max(map(len, targets)),
        }

    def __init__(
        self,
        encoding: Mapping[str, Any],
        embedding_dim: PositiveInt,
        hidden_dim: PositiveInt,
        layers: PositiveInt,
        dropout: Annotated[float, Field(ge=0, lt=1)],
        reverse: bool,
        min_count: PositiveInt,
    ) -> None:
        super().__init__()
        self.way, self.reverse = encoding["linearisation"], reverse
        self.names, self.longest = frozenset(encoding["names"]), encoding["longest"]
        self.spelling: list[str] = ["", *encoding["target"]]
        self.sources, self.targets = Vocabulary(encoding["source"]), Vocabulary(encoding["target"])
        self.read_embedding = nn.Embedding(len(self.sources), embedding_dim)
        self.write_embedding = nn.Embedding(len(self.targets), embedding_dim)
        # The encoder's bias is one more input, which is 0 in padding. Its state then stays 0
        # until a source starts, with no need for packed sequences, which are slow on a CPU.
        self.encoder = nn.LSTM(embedding_dim + 1, hidden_dim, layers, bias=False, batch_first=True)
        self.decoder = nn.LSTM(embedding_dim, hidden_dim, layers, batch_first=True)
        self.dropout = QuickDropout(dropout)
        # The output shares the embeddings' weights, which the rarer words need.
        self.narrow = nn.Linear(hidden_dim, embedding_dim)
        self.bias = nn.Parameter(torch.zeros(len(self.targets)))
        nn.init.normal_(self.write_embedding.weight, std=embedding_dim**-0.5)
        self.scale = embedding_dim**0.5
        with torch.no_grad():
            forgetting = slice(hidden_dim, 2 * hidden_dim)  # These gates start open.
            self.encoder.get_parameter("weight_ih_l0")[forgetting, -1] = 3
            self.decoder.get_parameter("bias_ih_l0")[forgetting] = 1
        self._examples: dict[GenerationPair, tuple[Tensor, Tensor]] = {}

    def source(self, formula: Formula) -> Symbols:
        unknown = tuple(sorted(free_names(formula) - free_variables(formula) - self.names))
        return Symbols(self.sources.indices(linearise(formula, self.way)), unknown)

    def cost(self, source: Symbols) -> int:
        return len(source.indices)

    def loss(self, pairs: Sequence[GenerationPair]) -> Tensor:
        for pair in pairs:
            if pair not in self._examples:
                source, target = symbols(pair, self.way)
                written = self.targets.indices([_END, *target, _END])
                self._examples[pair] = self.sources.indices(source), written
        sources, targets = zip(*[self._examples[pair] for pair in pairs], strict=True)
        padded = pad_sequence(list(targets), True, _IGNORED).to(self.bias.device)
        states, _ = self.decoder(self.embed(padded[:, :-1].clamp(min=0)), self._read(sources))
        wanted = padded[:, 1:] != _IGNORED
        return nn.functional.cross_entropy(self.logits(states[wanted]), padded[:, 1:][wanted])

    def decode(self, sources: Sequence[Symbols], beam: int) -> list[Wording]:
        states, cells = self._read([it.indices for it in sources])
        decoder = _Decoder(self, list(zip(states, cells, strict=True)), beam)
        limits = torch.full((len(sources),), 2 * self.longest, device=self.bias.device)
        return [
            Wording(
                "".join(self.spelling[i] for i in best.choices).strip(), best.cut, None, unknown
            )
            for (best, *_), (_, unknown) in zip(
                beam_search(decoder, limits, beam), sources, strict=True
            )
        ]

    def _read(self, sources: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """The states and cells after each source's last symbol."""
        ordered = [source.flip(0) if self.reverse else source for source in sources]
        padded = pad_sequence(ordered, True, -1, "left").to(self.bias.device)
        embedded = self.dropout(self.read_embedding(padded.clamp(min=0)))
        inputs = nn.functional.pad(embedded, (0, 1), value=1) * (padded >= 0)[..., None]
        # A gradient can overflow on its way back through long padding, so that is cut into parts.
        cuts = range(_PADDING, padded.shape[1] - min(map(len, sources)), _PADDING)
        first, *later = inputs.tensor_split(list(cuts), 1)
        state, cell = self.encoder(first)[1]
        for cut, part in zip(cuts, later, strict=True):
            begun = padded[:, cut - 1, None] >= 0
            state, cell = self.encoder(part, (state.where(begun, 0), cell.where(begun, 0)))[1]
        return state, cell

    def embed(self, indices: Tensor) -> Tensor:
        embedded: Tensor = self.dropout(self.write_embedding(indices) * self.scale)
        return embedded

    def logits(self, states: Tensor) -> Tensor:
        narrowed = self.narrow(self.dropout(states))
        return nn.functional.linear(narrowed, self.write_embedding.weight, self.bias).float()


class _Decoder:
    def __init__(self, network: LstmSeq2Seq, memory: Memory, width: int) -> None:
        self.network, self.memory, self.width = network, memory, width
        self.last = torch.full((len(memory[0][0]),), _END_INDEX, device=network.bias.device)

    def candidates(self) -> Candidates:
        state = self.network.embed(self.last)
        # For one step, the cell alone is far quicker than the layer.
        for layer, weights in enumerate(self.network.decoder.all_weights):
            self.memory[layer] = torch.lstm_cell(state, self.memory[layer], *weights)
            state = self.memory[layer][0]
        scores = self.network.logits(state).log_softmax(-1)
        scores[:, 0] = -torch.inf
        scores, choices = top(scores, self.width)
        return Candidates(scores, choices, choices == _END_INDEX)

    def advance(self, rows: Tensor, choices: Tensor) -> None:
        self.memory, self.last = [(state[rows], cell[rows]) for state, cell in self.memory], choices
