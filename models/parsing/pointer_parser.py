"""The compact parser: it writes a formula in pieces and copies predicates from the sentence."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import filterfalse
from typing import Annotated, Any, NamedTuple

import torch
from pydantic import Field, NonNegativeInt, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import one_hot
from torch.nn.utils.rnn import pad_sequence

from ndts.encoding.parsing.examples import Parse, ParsingExample
from ndts.encoding.parsing.piece_table import FINISHED, FORBIDDEN
from ndts.encoding.parsing.pointer import CONTEXT, KIND, PLACE, STATE, PointerEncoder
from ndts.encoding.parsing.spelling import Speller, lemma_choices
from ndts.encoding.parsing.words import Segmenter, Words, learn_segmentation
from ndts.errors import InputError
from ndts.logic.formula import TRUE, LimitError
from ndts.logic.normal_forms import prenex
from ndts.logic.prefix import is_closed_formula
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula
from ndts.models.beam_search import beam_search
from ndts.models.parsing.network import ParserNetwork
from ndts.models.parsing.pointer_decoder import BEAM, MARGIN, PointerDecoder
from ndts.models.parsing.pointer_network import PointerNetwork, place_features
from ndts.models.parsing.word_features import WordFeatures, word_encoder
from ndts.script import NAMES, is_japanese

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


class _Prepared(NamedTuple):
    """What no epoch changes of an example."""

    words: Words
    steps: Tensor
    features: Tensor
    is_pretraining: bool


class PointerParser(ParserNetwork):
    """`members` networks learn side by side, and vote on each step of a beam search."""

    batch_size = 128
    is_well_formed = True
    may_fork = True
    copies: Tensor

    @classmethod
    def learn_encoding(
        cls,
        encoding: Mapping[str, Any],
        pretrained: str | None,
        pretrained_layers: NonNegativeInt,
        dictionary: bool = True,
    ) -> dict[str, Any]:
        for example in encoding["train"]:
            if not is_closed_formula(example.formula):
                raise InputError(
                    f"{example.place}: this parser writes only closed formulas; bind each "
                    "variable, and put `_` before a name that looks like one, such as `a` or `k9`"
                )
        pairs = [(it.sentence, read_formula(it.formula)) for it in encoding["train"]]
        segment = Segmenter(segmentation := learn_segmentation(pairs))
        for example in (*encoding["train"], *encoding["held_out"]):
            if refusal := _too_long(segment(example.sentence).texts):
                raise InputError(f"{example.place}: {refusal}")
        tables = PointerEncoder.learn(
            [(segment(sentence), formula) for sentence, formula in pairs],
            [segment(example.sentence) for example in encoding.get("pretraining", ())],
        )
        return {
            **segmentation,
            **tables,
            "lemma_choices": lemma_choices(tables["spellings"]) if dictionary else {},
            "prenex": encoding["prenex"],
            "encoder": pretrained and word_encoder(pretrained, pretrained_layers).describe(),
        }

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
        dictionary: bool = True,
    ) -> None:
        super().__init__()
        self.encoder = PointerEncoder(encoding)
        self.prenex: bool = encoding["prenex"]
        self.segment = Segmenter(encoding)
        self.lemma_choices: dict[str, str] = encoding.get("lemma_choices", {})
        self.features = None
        if pretrained:
            source = word_encoder(pretrained, pretrained_layers)
            self.features = WordFeatures(source, encoding["encoder"])
        width = self.features.width if self.features else 0
        self.members = nn.ModuleList(
            PointerNetwork(self.encoder, width, hidden_dim, layers, dropout, word_dropout)
            for _ in range(members)
        )
        self.register_buffer("copies", torch.tensor(self.encoder.copies), persistent=False)
        self._prepared: dict[ParsingExample, _Prepared] = {}

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.encoder.spellings, self.features, self.lemma_choices)

    def start(self) -> None:
        if self.features:
            self.features.source.fill(self.features.model)

    def parameter_groups(self) -> list[dict[str, Any]]:
        return [group | {"betas": _ADAM_BETAS} for group in super().parameter_groups()]

    def refusal(self, sentence: str) -> str | None:
        words = self.segment(sentence).texts
        is_foreign = is_japanese(sentence) != (self.segment.language == "ja") and any(
            map(str.isalpha, sentence)
        )
        if is_foreign and not any(word.lower() in self.encoder.words for word in words):
            return (
                f"the model was trained on {NAMES[self.segment.language]}, and this sentence is not"
            )
        if self.features and not self.features.fits(words):
            return "the sentence has more tokens than the pretrained encoder takes"
        return _too_long(words)

    def prepare(self, batches: Sequence[Sequence[ParsingExample]]) -> None:
        for examples in batches:
            self._prepare([example for example in examples if not example.is_pretraining])

    def loss(self, examples: Sequence[ParsingExample]) -> Tensor:
        if not (prepared := self._prepare(examples)):
            return 0 * torch.stack([it.sum() for it in self.members.parameters()]).sum()
        words, steps, features, marks = zip(*prepared, strict=True)
        sentences = self.encoder.sentences(words, marks).to(self.copies.device)
        gold = pad_sequence(list(steps), True, FINISHED).to(sentences.device)
        vectors = pad_sequence(list(features), True) if self.features else None
        copy = one_hot(gold[..., PLACE], sentences.shape[1]) * self.copies[gold[..., KIND], None]
        places = place_features(gold[..., CONTEXT], copy.cumsum(1) - copy)
        live = gold[..., STATE] != FINISHED
        kinds, pointed = (
            it.to(sentences.device) for it in self.encoder.choices(sentences.shape[1])
        )
        steps_taken = gold[live]
        present = (sentences[:, pointed, 0] >= 0)[live.nonzero()[:, 0]]
        allowed = self._allowed(steps_taken[:, STATE], kinds) & present
        right = (steps_taken[:, KIND, None] == kinds) & (steps_taken[:, PLACE, None] == pointed)
        wanted = (1 - _SMOOTHING) * right + _SMOOTHING * allowed / allowed.sum(1, keepdim=True)
        losses = []
        for member in self._members:
            scores, _ = member(member.read(sentences, vectors), gold[..., CONTEXT], places)
            losses.append(-(wanted * _log_chances(scores[live], allowed)).sum())
        return torch.stack(losses).mean() / (_USUAL_STEPS * len(examples))

    def _prepare(self, examples: Sequence[ParsingExample]) -> list[_Prepared]:
        """Pretraining pairs are too many to keep, and those that we can't write are left out."""
        new = {}
        for example in filterfalse(self._prepared.__contains__, examples):
            words, steps = self.segment(example.sentence), None
            if not (refusal := self.refusal(example.sentence)):
                formula = read_formula(example.formula)
                steps = self.encoder.steps(words.texts, formula, example.is_pretraining)
            if steps is not None:
                new[example] = _Prepared(words, steps, torch.empty(0), example.is_pretraining)
            elif not example.is_pretraining:
                raise InputError(f"{example.place}: {refusal or 'this parser cannot write it'}")
        if self.features and new:
            vectors = self.features([each.words.texts for each in new.values()])
            for (example, each), own in zip(new.items(), vectors, strict=True):
                new[example] = each._replace(features=own[: 1 + len(each.words.texts)])
        self._prepared.update(item for item in new.items() if not item[0].is_pretraining)
        found = [new.get(example) or self._prepared.get(example) for example in examples]
        return [each for each in found if each]

    @property
    def _members(self) -> list[PointerNetwork]:
        return [member for member in self.members if isinstance(member, PointerNetwork)]

    def _allowed(self, states: Tensor, kinds: Tensor) -> Tensor:
        """For each state, the choices that keep the formula well-formed."""
        return (self.encoder.table.moves(states) != FORBIDDEN).index_select(1, kinds)

    def parse_batch(self, sentences: Sequence[str]) -> list[Parse]:
        words = [self.segment(sentence) for sentence in sentences]
        texts = [each.texts for each in words]
        vectors = self.features(texts) if self.features else None
        decoder = PointerDecoder(self.encoder, self._members, words, vectors)
        limits = torch.tensor(list(map(self.encoder.most_steps, texts)), device=self.copies.device)
        return [
            self._parse(own, [decoder.steps[choice] for choice in best.choices])
            for own, (best, *_) in zip(
                texts, beam_search(decoder, limits, BEAM, MARGIN), strict=True
            )
        ]

    def _parse(self, words: list[str], steps: list[tuple[int, int]]) -> Parse:
        try:
            parse = self.encoder.parse(words, steps, self.speller)
            if self.prenex:
                return parse._replace(text=show_formula(prenex(read_formula(parse.text))))
        except LimitError:
            return Parse(TRUE, cut=True)
        return parse


def _log_chances(scores: Tensor, allowed: Tensor) -> Tensor:
    return scores.float().masked_fill(~allowed, _IMPOSSIBLE).log_softmax(1)
