"""The compact parser: it writes a formula in pieces and copies predicates from the sentence."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Annotated, Any

import torch
from pydantic import Field, NonNegativeInt, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import one_hot
from torch.nn.utils.rnn import pad_sequence

from ndts.encoding.parsing.examples import Parse, ParsingExample
from ndts.encoding.parsing.piece_table import FINISHED, FORBIDDEN
from ndts.encoding.parsing.pointer import CONTEXT, KIND, PLACE, STATE, PieceDraft, PointerEncoder
from ndts.encoding.parsing.spelling import Speller, split_words
from ndts.errors import InputError
from ndts.logic.normal_forms import prenex
from ndts.logic.prefix import is_closed_formula
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula
from ndts.models.parsing.network import ParserNetwork
from ndts.models.parsing.pointer_network import Memory, PointerNetwork, Read, place_features
from ndts.models.parsing.word_features import WordFeatures, word_encoder

Chance = Annotated[float, Field(ge=0, lt=1)]
MAX_WORDS = 200
_IMPOSSIBLE = -1e4
_SMOOTHING = 0.05
# Not a batch's own count, by which a step would weigh more in a bucket of short formulas.
_USUAL_STEPS = 10
_ADAM_BETAS = 0.9, 0.98


def _too_long(words: list[str]) -> str | None:
    if len(words) > MAX_WORDS:
        return f"the sentence has {len(words):,} words, and this parser takes {MAX_WORDS}"
    return None


class PointerParser(ParserNetwork):
    """`members` networks learn side by side, and vote on each step with their mean log-chance."""

    batch_size = 128
    points: Tensor
    copies: Tensor

    @classmethod
    def learn_encoding(
        cls, encoding: Mapping[str, Any], pretrained: str | None, pretrained_layers: NonNegativeInt
    ) -> dict[str, Any]:
        for example in (*encoding["train"], *encoding["held_out"]):
            if refusal := _too_long(split_words(example.sentence)):
                raise InputError(f"{example.place}: {refusal}")
        for example in encoding["train"]:
            if not is_closed_formula(example.formula):
                raise InputError(
                    f"{example.place}: this parser writes only closed formulas; bind each "
                    "variable, and put `_` before a name that looks like one, such as `a` or `k9`"
                )
        pairs = [(split_words(it.sentence), read_formula(it.formula)) for it in encoding["train"]]
        described = pretrained and word_encoder(pretrained, pretrained_layers).describe()
        return PointerEncoder.learn(pairs) | {"prenex": encoding["prenex"], "encoder": described}

    def __init__(
        self,
        encoding: Mapping[str, Any],
        pretrained: str | None,
        pretrained_layers: NonNegativeInt,
        members: PositiveInt,
        hidden_dim: PositiveInt,
        layers: PositiveInt,
        dropout: Chance,
        word_dropout: Chance,
    ) -> None:
        super().__init__()
        self.encoder = PointerEncoder(encoding)
        self.prenex: bool = encoding["prenex"]
        self.features = None
        if pretrained:
            source = word_encoder(pretrained, pretrained_layers)
            self.features = WordFeatures(source, encoding["encoder"])
        width = self.features.width if self.features else 0
        self.members = nn.ModuleList(
            PointerNetwork(self.encoder, width, hidden_dim, layers, dropout, word_dropout)
            for _ in range(members)
        )
        self.register_buffer("points", torch.tensor(self.encoder.points), persistent=False)
        self.register_buffer("copies", torch.tensor(self.encoder.copies), persistent=False)
        self._prepared: dict[ParsingExample, tuple[list[str], Tensor, Tensor]] = {}

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.encoder.spellings, self.features)

    def start(self) -> None:
        if self.features:
            self.features.source.fill(self.features.model)

    def parameter_groups(self) -> list[dict[str, Any]]:
        return [group | {"betas": _ADAM_BETAS} for group in super().parameter_groups()]

    def refusal(self, sentence: str) -> str | None:
        words = split_words(sentence)
        if self.features and not self.features.fits(words):
            return "the sentence has more tokens than the pretrained encoder takes"
        return _too_long(words)

    def prepare(self, batches: Sequence[Sequence[ParsingExample]]) -> None:
        for examples in batches:
            self._prepare(examples)

    def loss(self, examples: Sequence[ParsingExample]) -> Tensor:
        self._prepare(examples)
        words, steps, features = zip(*map(self._prepared.__getitem__, examples), strict=True)
        sentences = self.encoder.sentences(words).to(self.points.device)
        gold = pad_sequence(list(steps), True, FINISHED).to(sentences.device)
        vectors = pad_sequence(list(features), True) if self.features else None
        copy = one_hot(gold[..., PLACE], sentences.shape[1]) * self.copies[gold[..., KIND], None]
        places = place_features(gold[..., CONTEXT], copy.cumsum(1) - copy)
        live = gold[..., STATE] != FINISHED
        allowed = self._allowed(gold[..., STATE], sentences)[live]
        right = one_hot(
            (gold[..., PLACE] * len(self.points) + gold[..., KIND])[live], allowed.shape[1]
        )
        wanted = (1 - _SMOOTHING) * right + _SMOOTHING * allowed / allowed.sum(1, keepdim=True)
        losses = []
        for member in self._members:
            scores, _ = member(member.read(sentences, vectors), gold[..., CONTEXT], places)
            losses.append(-(wanted * _log_chances(scores[live], allowed)).sum())
        return torch.stack(losses).mean() / (_USUAL_STEPS * len(examples))

    def _prepare(self, examples: Sequence[ParsingExample]) -> None:
        """Compute and keep the examples' steps and frozen features, which no epoch changes."""
        examples = [example for example in examples if example not in self._prepared]
        sentences = [split_words(example.sentence) for example in examples]
        for example in examples:
            if refusal := self.refusal(example.sentence):
                raise InputError(f"{example.place}: {refusal}")
        vectors = self.features(sentences) if self.features and examples else None
        for row, (example, words) in enumerate(zip(examples, sentences, strict=True)):
            steps = self.encoder.steps(words, read_formula(example.formula))
            own = torch.empty(0) if vectors is None else vectors[row, : 1 + len(words)]
            self._prepared[example] = words, steps, own

    @property
    def _members(self) -> list[PointerNetwork]:
        return [member for member in self.members if isinstance(member, PointerNetwork)]

    def _allowed(self, states: Tensor, sentences: Tensor) -> Tensor:
        """Shape (sentences, steps, places × kinds)."""
        moves = self.encoder.table.moves(states)
        is_word = torch.arange(sentences.shape[1], device=moves.device) > 0
        fits = (is_word[:, None] == self.points) & (sentences[..., :1] >= 0)
        return ((moves != FORBIDDEN)[:, :, None] & fits[:, None]).flatten(2)

    def parse_batches(self, batches: Sequence[Sequence[str]]) -> Iterator[list[Parse]]:
        """Two at a time on a CPU, so that one's Python runs beside the other's arithmetic."""
        threads = torch.get_num_threads()
        if len(batches) < 4 or threads < 2 or self.points.device.type != "cpu":
            yield from super().parse_batches(batches)
            return
        # Whatever is set up on first use is set up by one thread.
        yield self.parse_batch(batches[0])
        pool = ThreadPoolExecutor(2, initializer=torch.set_num_threads, initargs=(threads // 2,))
        try:
            yield from pool.map(torch.inference_mode()(self.parse_batch), batches[1:])
        finally:
            pool.shutdown(cancel_futures=True)
            torch.set_num_threads(threads)

    def parse_batch(self, sentences: Sequence[str]) -> list[Parse]:
        drafts = [PieceDraft(self.encoder, split_words(sentence)) for sentence in sentences]
        self._decode(drafts)
        formulas = [draft.formula(self.speller) for draft in drafts]
        texts = map(show_formula, map(prenex, formulas) if self.prenex else formulas)
        return [Parse(text, draft.cut) for text, draft in zip(texts, drafts, strict=True)]

    def _decode(self, drafts: list[PieceDraft]) -> None:
        """Decode greedily, as a beam gained nothing on validation data."""
        words, device = [draft.words for draft in drafts], self.points.device
        sentences = self.encoder.sentences(words).to(device)
        vectors = self.features(words) if self.features else None
        reads = [member.read(sentences, vectors) for member in self._members]
        memories: list[Memory | None] = [None] * len(reads)
        copied = torch.zeros(sentences.shape[:2], dtype=torch.long, device=device)
        while drafts:
            known = torch.tensor([[draft.known] for draft in drafts], device=device)
            allowed = self._allowed(known[..., STATE], sentences)[:, 0]
            places = place_features(known[..., CONTEXT], copied[:, None])
            votes = []
            for index, member in enumerate(self._members):
                scores, memories[index] = member(
                    reads[index], known[..., CONTEXT], places, memories[index]
                )
                votes.append(_log_chances(scores[:, 0], allowed))
            best = torch.stack(votes).sum(0).argmax(1)
            place, kind = best // len(self.points), best % len(self.points)
            copied[range(len(drafts)), place] += self.copies[kind]
            for draft, *step in zip(drafts, kind.tolist(), place.tolist(), strict=True):
                draft.add(*step)
            going = [index for index, draft in enumerate(drafts) if draft.goes_on]
            if len(going) < len(drafts):
                kept = torch.tensor(going, dtype=torch.long, device=device)
                drafts, sentences, copied = (
                    [drafts[i] for i in going],
                    sentences[kept],
                    copied[kept],
                )
                reads = [Read(*(part[kept] for part in read)) for read in reads]
                memories = [it and (it[0][:, kept], it[1][:, kept]) for it in memories]


def _log_chances(scores: Tensor, allowed: Tensor) -> Tensor:
    return scores.flatten(1).float().masked_fill(~allowed, _IMPOSSIBLE).log_softmax(1)
