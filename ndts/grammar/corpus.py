"""Parse many sentences: on every core, with progress, and only those that the cache lacks."""

import json
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ndts.cache import cache_dir, locked
from ndts.display import draw
from ndts.dts import Entity, Fact, extract_facts, show
from ndts.grammar.analysis import Token
from ndts.grammar.errors import GrammarError
from ndts.grammar.parser import Parser, composed
from ndts.grammar.store import Row, Store, open_store

_BATCH = 256
_QUEUES = 64
# A worker takes about as long to start as this many sentences take to analyse.
_SENTENCES_PER_WORKER = 1000


class Meaning(NamedTuple):
    """A sentence's printed type, derivation and facts; or else the reason that it has none."""

    text: str
    type: str | None = None
    derivation: str | None = None
    facts: tuple[Fact, ...] = ()
    error: str | None = None

    def _repr_html_(self) -> str:
        return draw("derivations:parse_fragment", self)


def parse_corpus(
    sentences: Iterable[str], lang: str = "ja", lexicon: str | None = None
) -> list[Meaning]:
    """One meaning for each sentence, in order."""
    texts, parser = list(sentences), Parser(lang, lexicon)
    meanings: dict[str, Meaning] = {}
    admitted = []
    for text in dict.fromkeys(map(composed, texts)):
        try:
            parser.admit(text)
            admitted.append(text)
        except GrammarError as error:
            meanings[text] = Meaning(text, error=str(error))
    with open_store(lang) as store:
        if pending := _look_up(store, parser, admitted, meanings):
            with locked(_turn(lang, admitted)):
                # Whoever held the lock may have parsed them.
                pending = _look_up(store, parser, [row.text for row in pending], meanings)
                for rows in _parse_batches(parser, pending) if pending else ():
                    store.put(rows)
                    meanings.update((row.text, _decode(row)) for row in rows)
    return [meanings[composed(text)]._replace(text=text) for text in texts]


def _look_up(
    store: Store, parser: Parser, texts: list[str], meanings: dict[str, Meaning]
) -> list[Row]:
    """Add the cached meanings to `meanings`, and return a row for each of the other texts."""
    version, analysis_version = parser.version, parser.analysis_version
    pending = []
    for row in map(store.get, texts):
        if row.meaning_version == version:
            meanings[row.text] = _decode(row)
        else:
            tokens = row.tokens if row.analysis_version == analysis_version else ""
            pending.append(Row(row.text, analysis_version, tokens, version))
    return pending


def _turn(lang: str, texts: list[str]) -> Path:
    """Corpora take turns, as they may overlap. A few sentences don't wait for a corpus."""
    few = len(texts) <= _BATCH
    queue = zlib.crc32(json.dumps(sorted(texts)).encode()) % _QUEUES if few else "corpus"
    return cache_dir() / "parsing" / f"{lang}-{queue}"


def _parse_batches(parser: Parser, rows: list[Row]) -> Iterator[list[Row]]:
    from joblib import Parallel, cpu_count, delayed
    from rich.console import Console
    from rich.progress import track

    _ = parser.lexicon  # a faulty lexicon is reported before any work starts
    batches = [rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)]
    # Composing alone is about five times quicker than analysing.
    effort = sum(0.2 if row.tokens else 1 for row in rows)
    workers = max(1, min(cpu_count(), int(effort / _SENTENCES_PER_WORKER)))
    finished = Parallel(workers, return_as="generator_unordered", batch_size=1)(
        delayed(_parse_batch)(parser, batch) for batch in batches
    )
    yield from track(
        finished,
        f"Parsing {len(rows):,} sentences",
        total=len(batches),
        console=Console(stderr=True),
        disable=len(batches) == 1,
    )


def _parse_batch(parser: Parser, rows: list[Row]) -> list[Row]:
    unseen = [row.text for row in rows if not row.tokens]
    analyses = iter(parser.language.analyse(unseen) if unseen else ())
    finished = []
    for row in rows:
        tokens = [Token(*each) for each in json.loads(row.tokens)] if row.tokens else next(analyses)
        try:
            _, derivation, type_ = parser.interpret(row.text, tokens)
            meaning = Meaning(row.text, show(type_), str(derivation), tuple(extract_facts(type_)))
        except GrammarError as error:
            meaning = Meaning(row.text, error=str(error))
        finished.append(row._replace(tokens=_encode(tokens), meaning=_encode(meaning[1:])))
    return finished


def _encode(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _decode(row: Row) -> Meaning:
    type_, derivation, facts, error = json.loads(row.meaning)
    restored = [Fact(name, tuple([Entity(*each) for each in entities])) for name, entities in facts]
    return Meaning(row.text, type_, derivation, tuple(restored), error)
