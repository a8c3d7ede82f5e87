"""Frozen vectors for any word, from a spaCy pipeline's table or from a transformer."""

import hashlib
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, normalize

from ndts.cache import cache_dir, unwritable, writing
from ndts.encoding.word_parts import japanese_units, phrase, spaced_words
from ndts.errors import InputError
from ndts.garbage import collecting_rarely
from ndts.models.devices import word_encoder_device
from ndts.models.pretrained import Pretrained
from ndts.progress import track

OPTION = "model.embeddings.pretrained"
# The tables of the pipelines that the grammars use, so that nothing more is downloaded.
USUAL_SOURCES = {"ja": "spacy:ja_ginza", "en": "spacy:en_core_web_md"}
_SPACY = "spacy:"
_CHUNK = 4096
_BATCH = 256


class VectorSource(Protocol):
    """`fingerprint` changes with the weights. A vector has parts of `width`, of length 1 or 0."""

    fingerprint: str
    width: int

    def __call__(self, words: Sequence[str]) -> Tensor: ...


@cache
def source(name: str) -> VectorSource:
    """`spacy:PACKAGE`, or a model on the Hugging Face hub or in a folder."""
    return Table(name.removeprefix(_SPACY)) if name.startswith(_SPACY) else Encoder(name)


def require_same_sources(fingerprints: Mapping[str, str], word: str) -> None:
    """A new `word` needs the very sources that a run was trained with."""
    for name, fingerprint in fingerprints.items():
        if source(name).fingerprint != fingerprint:
            raise InputError(
                f"{OPTION}: {name} is not the version that this run was trained with, so "
                f"it can't give a vector for {word}; install that version, or train again"
            )


def word_vectors(names: Sequence[str], words: Sequence[str]) -> Tensor:
    """A row for each word, with the sources side by side, in 16 bits as they are stored."""
    phrases = list(map(phrase, words))
    parts = [source(name)(phrases).half() for name in names]
    return torch.cat([torch.empty(len(words), 0, dtype=torch.half), *parts], dim=1)


class Table:
    """A word's own vector or else the mean of its parts', and then the vector of its last part.

    That is the head of a compound in both languages, so 文学賞 is known to be a 賞.
    """

    @collecting_rarely()
    def __init__(self, package: str) -> None:
        spec = find_spec(package) if package.isidentifier() else None
        folder = Path(spec.origin).parent if spec and spec.origin else None
        if not folder or not (paths := list(folder.glob("*/vocab/vectors"))):
            raise InputError(
                f"{OPTION}: the spaCy pipeline {package} is not installed; "
                f"run `python -m spacy download {package}`"
            )
        from spacy.vectors import Vectors  # type: ignore[import-not-found]

        self.vectors = Vectors().from_disk(paths[0].parent, exclude=["strings"])
        if not self.vectors.size:
            raise InputError(f"{OPTION}: the spaCy pipeline {package} has no word vectors")
        self.table = torch.from_numpy(np.asarray(self.vectors.data))
        self.width = self.table.shape[1]
        self.fingerprint = _fingerprint([self.table])
        self.split: Callable[[str], list[list[str]]] = (
            self._japanese if package.startswith("ja_") else self._spaced
        )

    def __call__(self, words: Sequence[str]) -> Tensor:
        bags = [self._rows(parts) for word in words for parts in self.split(word)]
        rows = torch.tensor([row for bag in bags for row in bag], dtype=torch.long)
        starts = torch.tensor([0, *map(len, bags)]).cumsum(0)[:-1]
        means = embedding_bag(rows, self.table, starts)
        return normalize(means, dim=1).view(len(words), 2 * self.width)

    def _rows(self, parts: list[str]) -> list[int]:
        found = (self._row(part) for part in parts)
        return [row for row in found if row >= 0]

    def _row(self, word: str) -> int:
        for spelling in (word, word.lower(), word.title()):
            if (row := self.vectors.find(key=spelling)) >= 0:
                return int(row)
        return -1

    def _spaced(self, word: str) -> list[list[str]]:
        parts = spaced_words(word)
        return [[word] if self._row(word) >= 0 else parts, parts[-1:]]

    def _japanese(self, word: str) -> list[list[str]]:
        """The table is keyed by Sudachi's normalised forms."""
        units = japanese_units(word)
        whole = [[form] if self._row(form) >= 0 else parts for form, parts in units]
        return [[part for parts in whole for part in parts], units[-1][1][-1:] if units else []]


class Encoder:
    """The mean of a word's tokens at the last layer. Each word is computed once, and cached."""

    def __init__(self, name: str) -> None:
        pretrained = Pretrained(name, "AutoModel", OPTION)
        self.model = pretrained.load().eval()
        self.tokenizer = pretrained.tokenizer()
        self.width: int = self.model.config.hidden_size
        # A pooler that the model's files lack is drawn at random, and is not used.
        named = self.model.named_parameters()
        self.fingerprint = _fingerprint([w for key, w in named if not key.startswith("pooler.")])

    def __call__(self, words: Sequence[str]) -> Tensor:
        path = cache_dir() / "word-vectors-v1" / f"{self.fingerprint}.sqlite"
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(path, timeout=120)) as store:
                content = bytearray().join(self._stored(store, words))
        except sqlite3.DatabaseError as error:
            raise unwritable(path, f"{error} (the file may be deleted)") from error
        vectors = np.frombuffer(content, np.float16)
        return torch.from_numpy(vectors).view(len(words), self.width)

    def _stored(self, store: sqlite3.Connection, words: Sequence[str]) -> list[bytes]:
        store.execute("CREATE TABLE IF NOT EXISTS vectors (word PRIMARY KEY, vector)")
        query = "SELECT word, vector FROM vectors WHERE word = ?"
        distinct = dict.fromkeys(words)
        found = dict(row for word in distinct for row in store.execute(query, (word,)).fetchall())
        missing = sorted((word for word in distinct if word not in found), key=len)
        chunks = [missing[start : start + _CHUNK] for start in range(0, len(missing), _CHUNK)]
        title = f"Encoding {len(missing):,} words"
        for chunk in track(chunks, title, len(chunks), least=2):
            made = dict(zip(chunk, map(bytes, self._encode(chunk).numpy()), strict=True))
            with store:
                store.executemany("INSERT OR REPLACE INTO vectors VALUES (?,?)", made.items())
            found |= made
        return [found[word] for word in words]

    @torch.no_grad()
    def _encode(self, words: list[str]) -> Tensor:
        tokens = self.tokenizer(words, truncation=True, max_length=32)["input_ids"]
        # Words with the same number of tokens go together, so that none is padded.
        groups = defaultdict(list)
        for row, ids in enumerate(tokens):
            groups[len(ids)].append(row)
        means = torch.empty(len(words), self.width)
        device = self.model.to(word_encoder_device.get()).device
        for group in groups.values():
            for rows in torch.tensor(group).split(_BATCH):
                batch = torch.tensor([tokens[row] for row in rows.tolist()], device=device)
                # The vectors are cached for all runs, so one run's precision must not change them.
                with torch.autocast(device.type, enabled=False):
                    means[rows] = self.model(batch).last_hidden_state.mean(1).cpu()
        return normalize(means, dim=1).half()


def _fingerprint(weights: Sequence[Tensor]) -> str:
    """A sample of every tensor, since hashing half a gigabyte would delay each prediction."""
    digest = hashlib.sha256()
    for weight in weights:
        flat = weight.detach().flatten()
        digest.update(flat[:: 1 + len(flat) // 10_007].numpy().tobytes())
    return digest.hexdigest()[:32]
