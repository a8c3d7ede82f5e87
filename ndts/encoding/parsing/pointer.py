"""Sentences and steps as the tensors of the pointer parser. Place 0 stands for no word."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ndts.encoding.parsing.piece_table import FINISHED, FIRST, FORBIDDEN, PieceTable
from ndts.encoding.parsing.pieces import OPENING, WORD, to_formula, to_steps
from ndts.encoding.parsing.spelling import learn_spellings
from ndts.encoding.vocabulary import Vocabulary
from ndts.logic.formula import Formula
from ndts.logic.prefix import close

_ENDINGS = (1, 2, 3)
# Decoding may take this many times the most steps for a word that training had.
_STEP_ALLOWANCE = 2
_SPARE_WORDS = 2  # for a sentence shorter than any in training
# The columns of `PointerEncoder.steps`: what is known before a step, and then the step.
STATE, CONTEXT, KIND, PLACE = 0, slice(1, 5), 5, 6


class PointerEncoder:
    """Numbers words and kinds of step. A kind is a piece, and whether it points at a word."""

    @staticmethod
    def learn(pairs: Sequence[tuple[list[str], Formula]]) -> dict[str, Any]:
        spellings = learn_spellings(pairs)
        steps = [to_steps(words, formula, spellings) for words, formula in pairs]
        kinds = {(step.piece, step.word is not None) for each in steps for step in each}
        return {
            "spellings": spellings,
            "kinds": sorted(map(list, kinds)),
            "words": dict(Counter(word.lower() for words, _ in pairs for word in words)),
            "steps_a_word": max(
                len(s) / len(pair[0]) for s, pair in zip(steps, pairs, strict=True)
            ),
        }

    def __init__(self, encoding: Mapping[str, Any]) -> None:
        self.spellings: dict[str, list[str]] = encoding["spellings"]
        self.kinds = {tuple(kind): index for index, kind in enumerate(encoding["kinds"])}
        self.table = PieceTable([piece for piece, _ in self.kinds])
        self.points = [points for _, points in self.kinds]
        self.copies = [points and WORD in piece for piece, points in self.kinds]
        self.steps_a_word: float = encoding["steps_a_word"]
        self.counts = [1, *encoding["words"].values()]
        self.words = Vocabulary(encoding["words"])
        self.endings = Vocabulary({word[-n:]: 0 for word in encoding["words"] for n in _ENDINGS})

    def sentences(self, sentences: Sequence[list[str]]) -> Tensor:
        """Shape (sentences, places, 4): each word and its endings, and -1 past the last word."""
        flat = [word.lower() for words in sentences for word in ("", *words)]
        endings = [self.endings.indices(word[-n:] for word in flat) for n in _ENDINGS]
        columns = torch.stack([self.words.indices(flat), *endings], -1)
        return pad_sequence(list(columns.split([1 + len(it) for it in sentences])), True, -1)

    def steps(self, words: list[str], formula: Formula) -> Tensor:
        draft, rows = PieceDraft(self, words), []
        for step in to_steps(words, formula, self.spellings):
            kind = self.kinds[step.piece, step.word is not None]
            place = 0 if step.word is None else step.word + 1
            rows.append((*draft.known, kind, place))
            draft.add(kind, place)
        return torch.tensor(rows)


class PieceDraft:
    """A formula that is being written in steps, in training and in decoding alike."""

    def __init__(self, encoder: PointerEncoder, words: list[str]) -> None:
        self.encoder = encoder
        self.words = words
        # The state, and then the context: the last kind and place, and two variables' places.
        self.known = FIRST, len(encoder.kinds), 0, 0, 0
        self._anchors = [0, 0]
        self._texts = [OPENING]
        self._copies: list[str] = []

    def add(self, kind: int, place: int) -> None:
        table = self.encoder.table
        text, state = table.move(self.known[STATE], kind)
        self._texts.append(text)
        if self.encoder.copies[kind]:
            self._copies.append(self.words[place - 1])
        self._anchors = [*self._anchors, place][: table.depths[state] + 2]
        self.known = state, kind, place, self._anchors[-1], self._anchors[-2]

    @property
    def cut(self) -> bool:
        return self.known[STATE] != FINISHED

    @property
    def goes_on(self) -> bool:
        limit = _STEP_ALLOWANCE * self.encoder.steps_a_word * (len(self.words) + _SPARE_WORDS)
        return self.known[STATE] not in (FINISHED, FORBIDDEN) and len(self._texts) <= limit

    def formula(self, spell: Callable[[str], str]) -> Formula:
        text = "".join(self._texts)
        return to_formula(close(text) if self.cut else text, list(map(spell, self._copies)))
