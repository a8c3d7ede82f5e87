"""In-context learning: a chat model sees a few training pairs and then the sentence."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import log
from pathlib import Path
from random import Random
from typing import Any, Literal

import numpy as np
from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from ndts.corpora.text import read_text
from ndts.encoding.parsing.examples import Parse
from ndts.encoding.parsing.words import split_words
from ndts.errors import InputError
from ndts.models.parsing.chat_service import OPENAI, ChatService, checked_address, checked_key
from ndts.models.parsing.network import ParserNetwork

Selection = Literal["random", "similar"]
_SLOT = re.compile(r"\{(examples|text)\}")
# Chat models dress an answer in a code block, or repeat the prompt's last word.
_DRESSING = re.compile(r"```(?:\w*\n)?|^\s*(?:formula:\s*)?`?|`\s*$", re.IGNORECASE)


class InContextParser(ParserNetwork):
    """It has no weights. Its checkpoint holds the prompt and the pairs that it may show."""

    batch_size = 256

    @classmethod
    def learn_encoding(
        cls,
        encoding: Mapping[str, Any],
        base_url: str | None,
        shots: NonNegativeInt,
        selection: Selection,
        seed: int | None,
        prompt: str,
        prompt_path: str | None,
        run_seed: int = 0,
    ) -> dict[str, Any]:
        checked_key(checked_address(base_url))
        if prompt_path:
            prompt = read_text(Path(prompt_path).expanduser()).strip()
        for slot in ("{text}", "{examples}") if shots else ("{text}",):
            if slot not in prompt:
                raise InputError(f"{prompt_path or 'model.network.prompt'} has no {slot} in it")
        pairs = list({it.sentence: [it.sentence, it.formula] for it in encoding["train"]}.values())
        if shots > len(pairs):
            raise InputError(f"model.network.shots={shots}, but training has {len(pairs)} pairs")
        if selection == "random":
            pairs = Random(run_seed if seed is None else seed).sample(pairs, shots)
        return {"prompt": prompt, "pairs": pairs}

    def __init__(
        self,
        encoding: Mapping[str, Any],
        name: str,
        base_url: str | None,
        shots: NonNegativeInt,
        selection: Selection,
        seed: int | None,
        temperature: NonNegativeFloat | None,
        max_tokens: PositiveInt | None,
        prompt: str,
        prompt_path: str | None,
        concurrency: PositiveInt,
        retries: NonNegativeInt,
        timeout: PositiveFloat,
        max_tokens_name: Literal["max_tokens", "max_completion_tokens"] | None = None,
        run_seed: int = 0,
    ) -> None:
        super().__init__()
        self.address = checked_address(base_url)
        # A checkpoint may come from anyone, so the address in it does not get the user's key.
        self.trusted = self.address == checked_address(None)
        self.connection = concurrency, retries, timeout
        # OpenAI has renamed the limit, and other servers may not know the new name.
        usual_name = "max_completion_tokens" if self.address == OPENAI else "max_tokens"
        options = {"model": name, "seed": seed, "temperature": temperature}
        options[max_tokens_name or usual_name] = max_tokens
        self.options = {key: value for key, value in options.items() if value is not None}
        self.prompt: str = encoding["prompt"]
        self.pairs: list[list[str]] = encoding["pairs"]
        self.shots = shots
        self.index = _Index([pair[0] for pair in self.pairs]) if selection == "similar" else None

    @cached_property
    def service(self) -> ChatService:
        return ChatService(self.address, self.trusted, *self.connection)

    def start(self) -> None:
        self.trusted = True

    def parse_batch(self, sentences: Sequence[str]) -> list[Parse]:
        requests = [
            {**self.options, "messages": [{"role": "user", "content": self._prompt(sentence)}]}
            for sentence in sentences
        ]
        return [
            answer._replace(text=" ".join(_DRESSING.sub("", answer.text).split()))
            for answer in self.service.ask(requests)
        ]

    def _prompt(self, sentence: str) -> str:
        pairs = self.pairs
        if self.index:
            pairs = [pairs[row] for row in reversed(self.index.nearest(sentence, self.shots))]
        examples = "\n\n".join(f"Text: {text}\nFormula: {formula}" for text, formula in pairs)
        return _SLOT.sub(lambda slot: sentence if slot[1] == "text" else examples, self.prompt)


class _Index:
    """Sentences by the cosine of their sets of words, weighted by inverse document frequency."""

    def __init__(self, sentences: Sequence[str]) -> None:
        rows = defaultdict(list)
        for row, sentence in enumerate(sentences):
            for word in _words(sentence):
                rows[word].append(row)
        self.rows = {word: np.array(found) for word, found in rows.items()}
        self.size = len(sentences)
        self.norms = np.sqrt(self._products(list(rows)))

    def _products(self, words: Sequence[str]) -> Any:
        products = np.zeros(self.size)
        for word in filter(self.rows.__contains__, words):
            products[self.rows[word]] += log(1 + self.size / len(self.rows[word])) ** 2
        return products

    def nearest(self, sentence: str, count: int) -> list[int]:
        order = np.argsort(-self._products(_words(sentence)) / self.norms, kind="stable")
        return list(order[:count])


def _words(sentence: str) -> list[str]:
    return sorted(set(split_words(sentence.lower())))
