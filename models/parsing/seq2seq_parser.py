"""A pretrained encoder-decoder, such as ByT5 or T5, fine-tuned to write formulas as text."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import torch
from pydantic import PositiveInt
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ndts.encoding.parsing.examples import Parse, ParsingExample
from ndts.encoding.parsing.tokens import Draft, Tokens
from ndts.errors import InputError
from ndts.logic.prefix import close, is_closed_formula
from ndts.models.parsing.network import ParserNetwork
from ndts.models.pretrained import Pretrained, load_tokenizer
from ndts.models.quick_dropout import use_quick_dropout

_IGNORED = -100  # the label that transformers' losses skip
_TOKENS_A_PASS = 150  # on a CPU, one more pass through the weights costs as much as these tokens


def _source(pretrained: str) -> Pretrained:
    return Pretrained(pretrained, "AutoModelForSeq2SeqLM", "model.network.pretrained")


class Seq2SeqParser(ParserNetwork):
    """Decodes greedily; if `constrained`, among the tokens that keep a closed formula possible."""

    @classmethod
    def learn_encoding(
        cls,
        encoding: Mapping[str, Any],
        pretrained: str,
        max_source_tokens: PositiveInt,
        max_target_tokens: PositiveInt,
        constrained: bool,
    ) -> dict[str, Any]:
        description = _source(pretrained).describe()
        positions = description["config"].get("max_position_embeddings")
        if positions and positions < max(max_source_tokens, max_target_tokens):
            raise InputError(
                f"{pretrained} has {positions} positions: lower "
                "model.network.max_source_tokens and max_target_tokens to that"
            )
        tokens = Tokens(load_tokenizer(description), max_source_tokens, max_target_tokens)
        examples = *encoding["train"], *encoding["held_out"]
        for example in examples:
            try:
                tokens.source(example.sentence)
                tokens.target(example.formula)
            except ValueError as error:
                raise InputError(f"{example.place}: {error}") from error
        if constrained and (barred := [it for it in examples if not is_closed_formula(it.formula)]):
            print(
                f"{len(barred):,} formulas (first: {barred[0].place}) have a free variable or a "
                "name like one, which only model.network.constrained=false can write",
                file=sys.stderr,
            )
        return description

    def __init__(
        self,
        encoding: Mapping[str, Any],
        pretrained: str,
        max_source_tokens: PositiveInt,
        max_target_tokens: PositiveInt,
        constrained: bool,
    ) -> None:
        super().__init__()
        self.encoding = encoding
        self.pretrained = _source(pretrained)
        self.model = self.pretrained.build(encoding)
        use_quick_dropout(self.model)
        self.limits = max_source_tokens, max_target_tokens
        self.constrained = constrained

    @cached_property
    def tokens(self) -> Tokens:
        return Tokens(load_tokenizer(self.encoding), *self.limits)

    def start(self) -> None:
        self.pretrained.fill(self.model)

    def refusal(self, sentence: str) -> str | None:
        try:
            self.tokens.source(sentence)
        except ValueError as error:
            return str(error)
        return None

    def loss(self, examples: Sequence[ParsingExample]) -> Tensor:
        """The mean over the batch's target tokens, computed in groups that need little padding."""
        pairs = [(example.sentence, self.tokens.target(example.formula)) for example in examples]
        pairs.sort(key=lambda pair: -len(pair[1]))
        lengths = [len(target) for _, target in pairs]
        sums = []
        for group in _groups(lengths) if self.model.device.type == "cpu" else [slice(None)]:
            sentences, targets = zip(*pairs[group], strict=True)
            ids, mask = self._sources(sentences)
            labels = self._pad(targets, _IGNORED)
            output = self.model(ids, attention_mask=mask, labels=labels, use_cache=False)
            sums.append(output.loss * sum(lengths[group]))
        return torch.stack(sums).sum() / sum(lengths)

    def parse_batch(self, sentences: Sequence[str]) -> list[Parse]:
        ids, mask = self._sources(sentences)
        encoded = self.model.get_encoder()(ids, attention_mask=mask).last_hidden_state
        start = [self.model.config.decoder_start_token_id, *self.tokens.lead]
        inputs = self._pad([start] * len(sentences), 0)
        drafts = [Draft()] * len(sentences)
        written: list[list[int]] = [[] for _ in sentences]
        rows, past = list(range(len(sentences))), None
        for _ in range(self.tokens.max_target - len(self.tokens.lead)):
            output = self.model(
                encoder_outputs=(encoded,),
                attention_mask=mask,
                decoder_input_ids=inputs,
                cache=past,
                use_cache=True,
            )
            logits, past = output.logits[:, -1], output.cache
            for row, scores, best in zip(rows, logits, logits.argmax(-1).tolist(), strict=True):
                token, drafts[row] = self._choose(drafts[row], scores, best)
                written[row].append(token)
            going = [index for index, row in enumerate(rows) if not drafts[row].finished]
            if not going:
                break
            if len(going) < len(rows):
                kept = torch.tensor(going, device=ids.device)
                past.reorder_cache(kept)
                rows, encoded, mask = [rows[index] for index in going], encoded[kept], mask[kept]
            inputs = self._pad([written[row][-1:] for row in rows], 0)
        return list(map(self._finish, drafts, written))

    def _choose(self, draft: Draft, scores: Tensor, best: int) -> tuple[int, Draft]:
        if not self.constrained:
            return best, Draft(finished=best == self.tokens.end)
        for token in _ranked(scores, best):
            if (longer := self.tokens.add(draft, token)) is not None:
                return token, longer
        return best, draft._replace(finished=True)

    def _finish(self, draft: Draft, written: list[int]) -> Parse:
        if not self.constrained:
            return Parse(" ".join(self.tokens.decode(written).split()), cut=not draft.finished)
        if draft.finished and draft.prefix.is_formula:
            return Parse(draft.text.strip())
        return Parse(close(draft.text).strip(), cut=True)

    def _sources(self, sentences: Sequence[str]) -> tuple[Tensor, Tensor]:
        ids = self._pad(list(map(self.tokens.source, sentences)), _IGNORED)
        mask = ids != _IGNORED
        return ids.where(mask, self.model.config.pad_token_id), mask

    def _pad(self, rows: Sequence[list[int]], padding: int) -> Tensor:
        return pad_sequence(list(map(torch.tensor, rows)), True, padding).to(self.model.device)


def _groups(lengths: Sequence[int]) -> list[slice]:
    """Cut descending lengths into the groups that cost least, each padded to its longest."""
    best: list[tuple[int, list[slice]]] = [(0, [])]
    for end in range(1, len(lengths) + 1):
        costs = [best[start][0] + lengths[start] * (end - start) for start in range(end)]
        start = costs.index(min(costs))
        best.append((costs[start] + _TOKENS_A_PASS, [*best[start][1], slice(start, end)]))
    return best[-1][1]


def _ranked(scores: Tensor, best: int) -> Iterator[int]:
    """Tokens from the likeliest. That one is mostly allowed, so sorting waits until it is not."""
    yield best
    yield from scores.argsort(descending=True, stable=True).tolist()
