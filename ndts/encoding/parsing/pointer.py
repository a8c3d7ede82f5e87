"""Sentences and steps as the tensors of the pointer parser. Place 0 stands for no word."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ndts.encoding.parsing.examples import Parse
from ndts.encoding.parsing.piece_table import FINISHED, FIRST, FORBIDDEN, PieceTable
from ndts.encoding.parsing.pieces import OPENING, VERSION, WORD, Step, fill_names, to_steps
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
_SILENT_SHARE = 0.1  # a word that formulas leave out this often may be left out
# The columns of `PointerEncoder.steps`: what is known before a step, and then the step.
STATE, CONTEXT, KIND, PLACE = 0, slice(1, 5), 5, 6


class Draft(NamedTuple):
    """Where the writing of a formula stands, in training and in decoding alike."""

    state: int
    kind: int  # of the last step
    place: int  # of the last step
    anchors: tuple[int, ...]  # two zeros, and then the place of each variable in scope

    @property
    def known(self) -> tuple[int, ...]:
        return self.state, self.kind, self.place, self.anchors[-1], self.anchors[-2]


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
            "silent": _silent_words([words for words, _ in pairs], steps),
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
        # An older checkpoint does not know which words formulas leave out.
        self.silent = frozenset(encoding["silent"]) if "silent" in encoding else None
        self.start = Draft(FIRST, len(self.kinds), 0, (0, 0))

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

    def expected(self, sentences: Sequence[Words]) -> Tensor:
        """Shape (sentences, places): whether a formula should have a name from that word."""
        width, silent = max(len(words.texts) for words in sentences), self.silent
        rows = [
            [silent is not None and it.lower() not in silent for it in words.texts]
            for words in sentences
        ]
        return torch.tensor([[False, *row, *[False] * (width - len(row))] for row in rows])

    def choices(self, places: int) -> tuple[Tensor, Tensor]:
        """The kind and place of each choice: those with no word, and then each word's in turn."""
        plain, pointing = self.by_pointing[: self.plain_kinds], self.by_pointing[self.plain_kinds :]
        counts = torch.tensor([len(plain), *[len(pointing)] * (places - 1)])
        return torch.tensor(plain + pointing * (places - 1)), torch.repeat_interleave(counts)

    def steps(self, words: list[str], formula: Formula, is_pretraining: bool) -> Tensor | None:
        """`None` for a pretraining pair that needs a piece which no training pair has."""
        spellings = lemma_spellings(words, formula) if is_pretraining else self.spellings
        draft, rows = self.start, []
        for step in to_steps(words, formula, spellings, self.version):
            if (kind := self.kinds.get((step.piece, step.word is not None))) is None:
                return None
            place = 0 if step.word is None else step.word + 1
            rows.append((*draft.known, kind, place))
            draft = self.after(draft, kind, place)
        return torch.tensor(rows) if draft.state == FINISHED else None

    def after(self, draft: Draft, kind: int, place: int) -> Draft:
        state = self.table.move(draft.state, kind)[1]
        return Draft(state, kind, place, (*draft.anchors, place)[: self.table.depths[state] + 2])

    def most_steps(self, words: list[str]) -> int:
        return int(_STEP_ALLOWANCE * self.steps_a_word * (len(words) + _SPARE_WORDS))

    def parse(
        self, words: list[str], steps: Iterable[tuple[int, int]], spell: Callable[[str], str]
    ) -> Parse:
        """The formula of some kinds and places. An unfinished one is closed and marked as cut."""
        state, text, names = FIRST, OPENING, []
        for kind, place in steps:
            piece, state = self.table.move(state, kind)
            if state == FORBIDDEN:
                break
            text += piece
            if self.copies[kind]:
                names.append(spell(words[place - 1]))
        cut = state != FINISHED
        return Parse(fill_names(close(text) if cut else text, names), cut)


def _silent_words(sentences: Sequence[Words], steps: Sequence[list[Step]]) -> list[str]:
    uses: Counter[str] = Counter()
    omissions: Counter[str] = Counter()
    for words, own in zip(sentences, steps, strict=True):
        copied = {step.word for step in own if WORD in step.piece}
        for place, word in enumerate(map(str.lower, words.texts)):
            uses[word] += 1
            omissions[word] += place not in copied
    return sorted(word for word in omissions if omissions[word] >= _SILENT_SHARE * uses[word])
