"""Princeton WordNet 3.0, with its own words or with those of Japanese WordNet.

A sense is a synset's offset and part of speech, such as `02084071-n`, and is the same in both
languages. A synset is read only when it is asked for, so loading takes a fraction of a second,
where NLTK's reader takes several.
"""

import json
import zipfile
import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ndts.cache import cached
from ndts.corpora import wnja, wordnet_files
from ndts.errors import InputError

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# The pointer symbols of each relation, from WordNet's manual page wninput(5).
RELATIONS = {
    "hypernym": ("@", "@i"),
    "hyponym": ("~", "~i"),
    "instance_of": ("@i",),
    "antonym": ("!",),
    "similar": ("&",),
    "also": ("^",),
    "entailment": ("*",),
    "cause": (">",),
    "verb_group": ("$",),
    "derivation": ("+",),
    "pertainym": ("\\",),
    "participle": ("<",),
    "attribute": ("=",),
    "holonym": ("#m", "#s", "#p"),
    "meronym": ("%m", "%s", "%p"),
}
# By their numbers in wninput(5).
_TRANSITIVE_FRAMES = frozenset([5, 8, 9, 10, 11, *range(14, 22), 24, 25, 30, 31])
_HOW_TO_GET = "delete it, and `ndts fetch` downloads the right one"


class _Synset(NamedTuple):
    words: list[str]
    pointers: list[tuple[str, str]]
    gloss: str
    frames: list[int]


class WordNet:
    """English words are in lower case, with `_` for a space. Japanese ones are spelt as the grammar
    names its predicates: 呼吸する, 静かな.
    """

    def __init__(self, lang: str = "en") -> None:
        if lang not in ("en", "ja"):
            raise InputError(f"there is a WordNet for en and for ja, but not for {lang}")
        self.lang = lang
        self._database = _open(wordnet_files.locate())
        self._japanese = _Japanese(self._database) if lang == "ja" else None
        self._ancestors: dict[str, dict[str, int]] = {}

    def senses(self, word: str, pos: str | None = None) -> list[str]:
        """The senses of a lemma, most frequent first. `pos` is n, v, a or r.

        Japanese has no counts of its own, so its senses go by those of their English words.
        """
        if self._japanese:
            return [sense for sense in self._japanese.senses(word) if pos in (None, sense[-1])]
        lemma = word.lower().replace(" ", "_")
        if pos:
            return self._database.senses(lemma, pos)
        found = [sense for each in _FILES for sense in self._database.senses(lemma, each)]
        counts = self._database.counts(lemma)
        return sorted(found, key=lambda sense: -counts.get(sense, 0))

    def words(self, sense: str) -> list[str]:
        """The lemmas of a sense. In Japanese, half of the senses have none."""
        if self._japanese:
            return list(self._japanese.words.get(sense, ()))
        return list(self._database.synset(sense).words)

    def vocabulary(self) -> list[str]:
        """All lemmas."""
        if self._japanese:
            return list(self._japanese.index)
        return list(dict.fromkeys(word for pos in _FILES for word in self._database.lemmas(pos)))

    def count(self, word: str, sense: str) -> int:
        """How often SemCor uses an English word in this sense; in Japanese, any word of it."""
        if self._japanese:
            return self._database.totals[sense]
        return self._database.counts(word).get(sense, 0)

    def definition(self, sense: str) -> str:
        """In English, without the examples."""
        return self._database.synset(sense).gloss.partition('; "')[0].strip()

    def takes_object(self, sense: str) -> bool:
        """Whether one of a verb's sentence frames has a direct object."""
        return not _TRANSITIVE_FRAMES.isdisjoint(self._database.synset(sense).frames)

    def related(self, sense: str, relation: str) -> list[str]:
        """The senses one step away by one of `RELATIONS`, be it between synsets or their words."""
        symbols = RELATIONS[relation]
        pointers = self._database.synset(sense).pointers
        return list(dict.fromkeys(target for symbol, target in pointers if symbol in symbols))

    def hypernyms(self, sense: str) -> list[str]:
        """The classes right above a sense, or those of which it is an instance."""
        return self.related(sense, "hypernym")

    def ancestors(self, sense: str) -> dict[str, int]:
        """All classes above a sense, nearest first, each with the number of steps to it."""
        if sense not in self._ancestors:
            steps = {sense: 0}
            queue = [sense]
            for lower in queue:
                for upper in self.hypernyms(lower):
                    if upper not in steps:
                        steps[upper] = steps[lower] + 1
                        queue.append(upper)
            del steps[sense]
            self._ancestors[sense] = steps
        return self._ancestors[sense]


class _Database:
    """The files of NLTK's `wordnet` package, zipped or not, as wndb(5) describes them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._data = {pos: self._read(f"data.{name}") for pos, name in _FILES.items()}
        if b"WordNet 3.0 " not in self._data["n"][:2000]:
            raise InputError(f"{path} is not WordNet 3.0; {_HOW_TO_GET}")
        self._indices: dict[str, list[str]] = {}
        self._synsets: dict[str, _Synset] = {}
        self._counts: dict[str, dict[str, int]] = {}

    def lemmas(self, pos: str) -> list[str]:
        return [line.partition(" ")[0] for line in self._index(_FILES[pos]) if line[0] != " "]

    def senses(self, lemma: str, pos: str) -> list[str]:
        for line in self._entries(_FILES[pos], f"{lemma} {pos} "):
            fields = line.split()
            return [f"{offset}-{pos}" for offset in fields[-int(fields[2]) :]]
        return []

    def synset(self, sense: str) -> _Synset:
        if sense not in self._synsets:
            data, start = self._data[sense[-1]], int(sense[:8])
            head, _, gloss = data[start : data.index(b"\n", start)].decode().partition("|")
            if not head.startswith(sense[:8]):
                raise KeyError(sense)
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            # An adjective may carry its position, as in galore(ip).
            words = [word.partition("(")[0].lower() for word in fields[4:end:2]]
            places = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            pointers = [(fields[at], f"{fields[at + 1]}-{fields[at + 2]}") for at in places]
            frames = [int(number) for number in fields[places.stop + 2 :: 3]]
            self._synsets[sense] = _Synset(list(dict.fromkeys(words)), pointers, gloss, frames)
        return self._synsets[sense]

    def counts(self, lemma: str) -> dict[str, int]:
        """How often SemCor uses each sense of a lemma."""
        if lemma not in self._counts:
            self._counts[lemma] = dict(_sense_counts(self._entries("sense", f"{lemma}%")))
        return self._counts[lemma]

    @cached_property
    def totals(self) -> Counter[str]:
        """How often SemCor uses each sense, with any of its lemmas."""
        totals: Counter[str] = Counter()
        for sense, count in _sense_counts(self._index("sense")):
            totals[sense] += count
        return totals

    def _entries(self, name: str, prefix: str) -> list[str]:
        lines = self._index(name)
        return lines[bisect_left(lines, prefix) : bisect_left(lines, f"{prefix}\x7f")]

    def _index(self, name: str) -> list[str]:
        """Searching the sorted lines spares the time that a dictionary would take to build."""
        if name not in self._indices:
            self._indices[name] = sorted(self._read(f"index.{name}").decode().splitlines())
        return self._indices[name]

    def _read(self, name: str) -> bytes:
        try:
            if self.path.is_dir():
                return (self.path / name).read_bytes()
            with zipfile.ZipFile(self.path) as archive:
                return archive.read(f"wordnet/{name}")
        except (OSError, KeyError, zipfile.BadZipFile, zlib.error) as error:
            raise InputError(f"{self.path}: {error}; {_HOW_TO_GET}") from error


def _sense_counts(lines: list[str]) -> Iterator[tuple[str, int]]:
    """The senses that SemCor uses among these lines of `index.sense`, and how often."""
    for line in lines:
        if not line.endswith(" 0"):
            key, offset, _, count = line.split()
            yield f"{offset}-{' nvara'[int(key.partition('%')[2][0])]}", int(count)


class _Japanese:
    def __init__(self, database: _Database) -> None:
        def make() -> bytes:
            by_use = sorted(wnja.synsets().items(), key=lambda item: -database.totals[item[0]])
            return json.dumps(dict(by_use), ensure_ascii=False).encode()

        self.words: dict[str, list[str]] = json.loads(cached("wnja-v1", wnja.FILE.sha256, make))
        self.index: dict[str, list[str]] = {}
        for sense, words in self.words.items():
            for word in words:
                self.index.setdefault(word, []).append(sense)

    def senses(self, word: str) -> Sequence[str]:
        """きれい ends as an adjective does, so it is listed without the grammar's な."""
        own = self.index.get(word, [])
        if not word.endswith("な"):
            return own
        return own + [s for s in self.index.get(word[:-1], []) if s[-1] == "a" and s not in own]


@cache
def _open(path: Path) -> _Database:
    return _Database(path)
