"""Sentences and formulas as the tokens of a transformers tokenizer, with nothing lost."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from ndts.logic.formula import FormulaError
from ndts.logic.prefix import START, Prefix, extend
from ndts.logic.reader import read_formula

_LONGEST_CHARACTER = 4  # bytes


class Draft(NamedTuple):
    """A formula that is being written under the constraint."""

    text: str = ""
    prefix: Prefix = START
    pending: tuple[int, ...] = ()  # tokens that are only a part of a character
    finished: bool = False


class Tokens:
    """`source` and `target` raise `ValueError` for text that would not reach the model whole."""

    def __init__(self, tokenizer: Any, max_source: int, max_target: int) -> None:
        self.tokenizer = tokenizer
        self.max_source, self.max_target = max_source, max_target
        self.end: int = tokenizer.eos_token_id
        self._special = set(tokenizer.all_special_ids)
        self._size = len(tokenizer)
        self._before: list[int] = tokenizer.encode("a", add_special_tokens=False)
        self._text_of = cache(self._decode_inside)
        # BART and others start each target with tokens of their own.
        probe = self._encode_target("a")
        self.lead = probe[: next(i for i, token in enumerate(probe) if token not in self._special)]

    def source(self, sentence: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(sentence, verbose=False)
        if self.tokenizer.unk_token_id in ids or self.end in ids[:-1]:
            raise ValueError(f"the tokenizer can't encode {self._lost(sentence)}; model=byt5 can")
        if len(ids) > self.max_source:
            raise ValueError(
                f"the sentence has {len(ids):,} tokens, "
                f"and model.network.max_source_tokens is {self.max_source}"
            )
        return ids

    def target(self, formula: str) -> list[int]:
        # T5 has no `<`, and would learn `<->` as `->`. The reader takes `iff` for it.
        for text in dict.fromkeys([formula, formula.replace(" <-> ", " iff ")]):
            ids = self._encode_target(text)
            if _same_formula(self.decode(ids), formula):
                break
        else:
            raise ValueError(f"the tokenizer loses {self._lost(text)}; model=byt5 keeps everything")
        if len(ids) > self.max_target:
            raise ValueError(
                f"the formula has {len(ids):,} tokens, "
                f"and model.network.max_target_tokens is {self.max_target}"
            )
        return ids

    def decode(self, ids: Iterable[int]) -> str:
        known = [token for token in ids if token < self._size]
        text: str = self.tokenizer.decode(
            known, skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        return text

    def add(self, draft: Draft, token: int) -> Draft | None:
        """The draft with one more token, or None if the constraint forbids that."""
        if token == self.end:
            return draft._replace(finished=True) if draft.prefix.is_formula else None
        if token in self._special or token >= self._size:
            return None
        pending = (*draft.pending, token)
        text = self._text_of(pending)
        if not text or "\ufffd" in text:
            may_wait = len(pending) < _LONGEST_CHARACTER and extend(draft.prefix, "é")
            return draft._replace(pending=pending) if may_wait else None
        prefix = extend(draft.prefix, text)
        # Spaces alone are always allowed, so a cornered model would write nothing else.
        if prefix is None or (text.isspace() and draft.text.endswith(" ")):
            return None
        return Draft(draft.text + text, prefix)

    def _decode_inside(self, ids: tuple[int, ...]) -> str:
        """Decode a token as it is in the middle of a text, where it keeps its leading space."""
        return self.decode([*self._before, *ids]).removeprefix(self.decode(self._before))

    def _encode_target(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer(text_target=text, verbose=False)["input_ids"]
        return ids

    def _lost(self, text: str) -> str:
        kept = self.decode(self.tokenizer.encode(text, verbose=False))
        return " ".join(sorted(set(text) - set(kept) - {" "})[:10]) or "a part of the text"


def _same_formula(text: str, formula: str) -> bool:
    try:
        return text == formula or read_formula(text) == read_formula(formula)
    except FormulaError:
        return False
