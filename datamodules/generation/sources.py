"""Where the generation task's pairs come from, each source already split."""

import hashlib
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from inspect import getsource
from pathlib import Path
from typing import Any, NamedTuple

from ndts import grammar
from ndts.cache import cached, source_checksum
from ndts.corpora import snli, starter
from ndts.corpora.formula_pairs import FormulaPair, parse_pairs, sem_xml_pairs
from ndts.corpora.table import read_table_text
from ndts.corpora.text import read_text
from ndts.datamodules.generation.split import SPLITS, Splitter, fitting_sizes, rank, sentence_key
from ndts.datamodules.grammar_pairs import jsick_pairs, with_formulas
from ndts.encoding.generation.wording import GenerationPair, word_count
from ndts.errors import InputError
from ndts.inference.wording_scores import Formulas
from ndts.logic.printer import show_formula

Sizes = Mapping[str, int | None]
# With the grammar, the logic and the semantics, these decide the pairs.
_MODULES = (
    __name__,
    "ndts.datamodules.generation.split",
    "ndts.datamodules.grammar_pairs",
    "ndts.inference.wording_scores",
)


class Corpus(NamedTuple):
    splits: dict[str, list[GenerationPair]]
    record: dict[str, Any]


def snli_corpus(path: str | None, sizes: Sizes, max_words: int, kind: Formulas = "fol") -> Corpus:
    """SNLI's sentences with the formulas that the English grammar gives them."""
    if path:
        texts = snli.official_texts(path)
    else:
        texts = {file.name: file.text() for file in snli.FILES.values()}
    record = {"sha256": list(map(_checksum, texts.values())), "grammar": grammar.version("en")}

    def make() -> bytes:
        pairs = [pair for name, text in texts.items() for pair in snli.parse_pairs(text, name)]
        every = {" ".join(sentence.split()) for sentence in snli.distinct_sentences(pairs)}
        short = [sentence for sentence in every if len(sentence.split()) <= max_words]
        counts = {"sentences": len(every), "too_long": len(every) - len(short), "unparsed": 0}
        ordered = sorted(short, key=lambda sentence: (rank(sentence), sentence))
        splitter, parsed = Splitter(), _parsed(ordered, kind, counts)
        for name, size in fitting_sizes(sizes, len(set(map(sentence_key, short)))).items():
            splitter.fill(name, parsed, size)
        return json.dumps([splitter.splits, counts | {"repeats": splitter.repeats}]).encode()

    code = (
        source_checksum("ndts.logic", "ndts.semantics"),
        _checksum("".join(getsource(import_module(name)) for name in _MODULES)),
    )
    splits, counts = json.loads(
        cached("snli-pairs-v1", [record, sizes, max_words, kind, code], make)
    )
    return Corpus(
        {name: [GenerationPair(*it) for it in splits[name]] for name in SPLITS}, record | counts
    )


def _parsed(
    sentences: Sequence[str], kind: Formulas, counts: dict[str, int]
) -> Iterator[GenerationPair]:
    """Parse only as many sentences as are asked for: the official release has fifty times more."""
    for sentence, formula in with_formulas(sentences, kind, "en"):
        if formula:
            yield GenerationPair(sentence, formula, "snli")
        else:
            counts["unparsed"] += 1


def jsick_corpus(sizes: Sizes, max_words: int, kind: Formulas = "fol") -> Corpus:
    """JSICK's sentences with the formulas that the Japanese grammar gives them."""
    rows, record = jsick_pairs(kind)
    short = [row for row in rows if word_count(row.sentence) <= max_words]
    splitter = _split(short, sizes)
    counts = {"too_long": len(rows) - len(short), "repeats": splitter.repeats}
    return Corpus(splitter.splits, record | counts)


def file_corpus(path: str | None, sizes: Sizes, max_words: int, encoding: str = "utf-8") -> Corpus:
    """A table, a `.sem.xml` file or a folder of those; without a path, the starter pairs."""
    texts = _texts(path, encoding) if path else {"starter": starter.sentence_table()}
    rows: list[FormulaPair] = []
    unparsed = 0
    for name, text in texts.items():
        if name.lower().endswith(".xml"):
            found, failed = sem_xml_pairs(text, name)
            rows, unparsed = rows + found, unparsed + failed
        else:
            rows += parse_pairs(text, name)
    short = [row for row in rows if word_count(row.sentence) <= max_words]
    splitter = _split(short, sizes)
    counts = {"too_long": len(rows) - len(short), "unparsed": unparsed, "repeats": splitter.repeats}
    if any(counts.values()):
        print(
            f"Left out: {counts['too_long']:,} sentences of over data.max_words={max_words}, "
            f"{unparsed:,} with no formula, {splitter.repeats:,} repeats of a sentence or formula",
            file=sys.stderr,
        )
    checksums = list(map(_checksum, texts.values()))
    return Corpus(
        splitter.splits, {"sha256": checksums, "sentences": len(rows) + unparsed} | counts
    )


def _texts(path: str, encoding: str) -> dict[str, str]:
    if not Path(path).is_dir():
        return {path: read_table_text(path, encoding)}
    if not (files := sorted(Path(path).rglob("*.sem.xml"))):
        raise InputError(f"{path}: the folder holds no .sem.xml file")
    return {str(file): read_text(file, encoding) for file in files}


def _split(rows: list[FormulaPair], sizes: Sizes) -> Splitter:
    """A split that the table names is taken whole; any other is drawn from the training rows."""
    given: dict[str, list[GenerationPair]] = {name: [] for name in SPLITS}
    for row in rows:
        given[row.split or "train"].append(
            GenerationPair(row.sentence, show_formula(row.formula), row.place)
        )
    train = given.pop("train")
    splitter, pool = Splitter(), iter(sorted(train, key=lambda pair: (rank(pair.sentence), pair)))
    for name, pairs in given.items():
        splitter.fill(name, pairs)
    different = len({sentence_key(pair.sentence) for pair in train})
    for name, size in fitting_sizes(sizes, different).items():
        if not given.get(name):
            splitter.fill(name, pool, size)
    return splitter


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
