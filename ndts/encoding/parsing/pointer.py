"""Sentences and steps as the tensors of the pointer parser. Place 0 stands for no word."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ndts.encoding.parsing.piece_table import FINISHED, FIRST, FORBIDDEN, PieceTable
from ndts.encoding.parsing.pieces import OPENING, VERSION, WORD, fill_names, to_steps
from ndts.encoding.parsing.spelling import learn_spellings, lemma_spellings
from ndts.encoding.parsing.words import Words, endings
from ndts.encoding.vocabulary import Vocabulary
from ndts.logic.formula import Formula
from ndts.logic.prefix import close

# Stands at place 0 of a pretraining pair, so that the network can keep two conventions apart.
_PRETRAINING = "<grammar>"
_PRETRAINING_WORD = 3  # occurrences there, for a word to get an embedding
# Decoding may take this many times the most steps for a word that training had.
_STEP_ALLOWANCE = 2
_SPARE_WORDS = 2  # for a sentence shorter than any in training
# The columns of `PointerEncoder.steps`: what is known before a step, and then the step.
STATE, CONTEXT, KIND, PLACE = 0, slice(1, 5), 5, 6


class PointerEncoder:
    """Numbers words and kinds of step. A kind is a piece, and whether it points at a word."""

    @staticmethod
    def learn(
        pairs: Sequence[tuple[Words, Formula]], pretraining: Sequence[Words] = ()
    ) -> dict[str, Any]:
        spellings = learn_spellings([(words.content, formula) for words, formula in pairs])
        steps = [to_steps(words.texts, formula, spellings) for words, formula in pairs]
        kinds = {(step.piece, step.word is not None) for each in steps for step in each}
        counts = Counter(word.lower() for words, _ in pairs for word in words.texts)
        extra = Counter(word.lower() for words in pretraining for word in words.texts)
        counts.update({word: n for word, n in extra.items() if n >= _PRETRAINING_WORD})
        counts += Counter({_PRETRAINING: len(pretraining)})
        sentences = [*(words for words, _ in pairs), *pretraining]
        traits = {
            trait: 0
            for words in sentences
            for word, own in zip(words.texts, words.traits, strict=True)
            if word.lower() in counts
            for trait in own
        }
        return {
            "version": VERSION,
            "spellings": spellings,
            "kinds": sorted(map(list, kinds)),
            "words": dict(counts),
            "traits": list(traits),
            "steps_a_word": max(
                len(s) / len(pair[0].texts) for s, pair in zip(steps, pairs, strict=True)
            ),
        }

    def __init__(self, encoding: Mapping[str, Any]) -> None:
        self.version: int = encoding.get("version", 1)
        self.spellings: dict[str, list[str]] = encoding["spellings"]
        self.kinds = {tuple(kind): index for index, kind in enumerate(encoding["kinds"])}
        self.table = PieceTable([piece for piece, _ in self.kinds])
        self.points = [points for _, points in self.kinds]
        self.by_pointing = sorted(range(len(self.points)), key=self.points.__getitem__)
        self.plain_kinds = self.points.count(False)
        self.copies = [points and WORD in piece for piece, points in self.kinds]
        self.steps_a_word: float = encoding["steps_a_word"]
        self.counts = [1, *encoding["words"].values()]
        self.words = Vocabulary(encoding["words"])
        # A checkpoint with no traits is of English, where they follow from the words.
        own = {ending: 0 for word in encoding["words"] for ending in endings(word)}
        self.endings = Vocabulary(encoding.get("traits", own))

    def sentences(self, sentences: Sequence[Words], pretraining: Sequence[bool] = ()) -> Tensor:
        """Shape (sentences, places, 4): each word and its traits, and -1 past the last word."""
        marked = zip(sentences, pretraining or [False] * len(sentences), strict=True)
        flat = [it.lower() for words, mark in marked for it in (_PRETRAINING * mark, *words.texts)]
        traits = [it for words in sentences for own in (endings(""), *words.traits) for it in own]
        columns = (
            self.words.indices(flat)[:, None],
            self.endings.indices(traits).view(len(flat), -1),
        )
        rows = torch.cat(columns, 1).split([1 + len(words.texts) for words in sentences])
        return pad_sequence(list(rows), True, -1)

    def choices(self, places: int) -> tuple[Tensor, Tensor]:
        """The kind and place of each choice: those with no word, and then each word's in turn."""
        plain, pointing = self.by_pointing[: self.plain_kinds], self.by_pointing[self.plain_kinds :]
        counts = torch.tensor([len(plain), *[len(pointing)] * (places - 1)])
        return torch.tensor(plain + pointing * (places - 1)), torch.repeat_interleave(counts)

    def steps(self, words: list[str], formula: Formula, is_pretraining: bool) -> Tensor | None:
        """`None` for a pretraining pair that needs a piece which no training pair has."""
        spellings = lemma_spellings(words, formula) if is_pretraining else self.spellings
        draft, rows = PieceDraft(self, words), []
        for step in to_steps(words, formula, spellings, self.version):
            if (kind := self.kinds.get((step.piece, step.word is not None))) is None:
                return None
            place = 0 if step.word is None else step.word + 1
            rows.append((*draft.known, kind, place))
            draft.add(kind, place)
        return None if draft.cut else torch.tensor(rows)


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

    def allows(self, kind: int) -> bool:
        return self.encoder.table.move(self.known[STATE], kind)[1] != FORBIDDEN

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

    def formula(self, spell: Callable[[str], str]) -> str:
        text = "".join(self._texts)
        return fill_names(close(text) if self.cut else text, list(map(spell, self._copies)))
