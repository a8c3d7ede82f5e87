"""Parse many sentences: on every core, with progress, and only those that the cache lacks."""

import json
import sys
import zlib
from collections.abc import Iterable, Iterator
from math import ceil, inf
from pathlib import Path
from typing import Any, NamedTuple

from ndts.cache import cache_dir, locked
from ndts.display import draw
from ndts.dts import Entity, Fact, extract_facts, show
from ndts.garbage import collecting_rarely
from ndts.grammar.analysis import Token, fold_sentence
from ndts.grammar.dependencies import Dependency, dependencies
from ndts.grammar.errors import GrammarError
from ndts.grammar.parser import Parse, Parser, check_count
from ndts.grammar.store import Row, Store, with_store
from ndts.progress import track
from ndts.startup import declare_own_process

_BATCH = 256
_QUEUES = 64
# A worker takes about as long to start as this many sentences take to parse.
_SENTENCES_PER_WORKER = 1000


class Meaning(NamedTuple):
    """A sentence's printed type, derivation and facts; or else the reason that it has none."""

    text: str
    type: str | None = None
    derivation: str | None = None
    facts: tuple[Fact, ...] = ()
    error: str | None = None
    cost: float = 0.0  # over that of the best reading
    conventions: tuple[str, ...] = ()  # those to which one of its words owes its meaning
    others: tuple["Meaning", ...] = ()  # the next best readings, if they were asked for
    dependencies: frozenset[Dependency] = frozenset()

    def _repr_html_(self) -> str:
        return draw("derivations:parse_fragment", self)


class _Depth(NamedTuple):
    """How many readings are wanted, and how much more than the best they may cost."""

    readings: int
    margin: float


@collecting_rarely()
def parse_corpus(
    sentences: Iterable[str],
    lang: str = "ja",
    lexicon: str | None = None,
    conventions: Iterable[str] | str = (),
    readings: int = 1,
    margin: float = inf,
) -> list[Meaning]:
    """One meaning for each sentence, in order, with up to `readings` less one others."""
    texts, parser = list(sentences), Parser(lang, lexicon, conventions)
    check_count(readings)
    depth = _Depth(readings, margin)
    meanings: dict[str, Meaning] = {}
    admitted = []
    for text in dict.fromkeys(map(fold_sentence, texts)):
        try:
            parser.admit(text)
            admitted.append(text)
        except GrammarError as error:
            meanings[text] = Meaning(text, error=str(error))

    def complete(store: Store) -> None:
        if pending := _look_up(store, parser, depth, admitted, meanings):
            with locked(_turn(lang, admitted)):
                # Whoever held the lock may have parsed them.
                pending = _look_up(store, parser, depth, [row.text for row in pending], meanings)
                for rows in _parse_batches(parser, depth, pending) if pending else ():
                    store.put(rows)
                    for row in rows:
                        meanings[row.text] = _decode(row.text, json.loads(row.meaning)[1], depth)

    with_store(lang, complete)
    return [meanings[fold_sentence(text)]._replace(text=text) for text in texts]


def _look_up(
    store: Store, parser: Parser, depth: _Depth, texts: list[str], meanings: dict[str, Meaning]
) -> list[Row]:
    """Add the cached meanings to `meanings`, and return a row for each of the other texts."""
    version, analysis_version = parser.version, parser.analysis_version
    pending = []
    for row in map(store.get, texts):
        stored, readings = json.loads(row.meaning) if row.meaning_version == version else (None, [])
        if stored and (depth.readings == 1 or tuple(stored) == depth):
            meanings[row.text] = _decode(row.text, readings, depth)
        else:
            tokens = row.tokens if row.analysis_version == analysis_version else ""
            pending.append(Row(row.text, analysis_version, tokens, version))
    return pending


def _turn(lang: str, texts: list[str]) -> Path:
    """The lock to hold while parsing. Corpora may overlap, so they share one; small jobs do not."""
    few = len(texts) <= _BATCH
    queue = zlib.crc32(json.dumps(sorted(texts)).encode()) % _QUEUES if few else "corpus"
    return cache_dir() / "parsing" / f"{lang}-{queue}"


def _parse_batches(parser: Parser, depth: _Depth, rows: list[Row]) -> Iterator[list[Row]]:
    _ = parser.lexicon  # a faulty lexicon is reported before any work starts
    if len(rows) <= _BATCH:
        yield _parse_batch(parser, depth, rows)
        return
    from joblib import Parallel, cpu_count, delayed

    # A sentence's rival readings take about as long again as its best.
    effort = len(rows) * min(depth.readings, 2)
    workers = min(cpu_count(), ceil(effort / _SENTENCES_PER_WORKER))
    # Batches of one size, as many for each worker, so that all end together.
    size = ceil(len(rows) / (workers * ceil(len(rows) / (workers * _BATCH))))
    batches = [rows[start : start + size] for start in range(0, len(rows), size)]
    parse = delayed(_parse_in_worker if workers > 1 else _parse_batch)
    finished = Parallel(workers, return_as="generator_unordered", batch_size=1)(
        parse(parser, depth, batch) for batch in batches
    )
    print(f"Parsing {len(rows):,} sentences", file=sys.stderr)  # a log has no progress bar
    yield from track(finished, "Parsing", len(batches), least=2)


def _parse_in_worker(parser: Parser, depth: _Depth, rows: list[Row]) -> list[Row]:
    declare_own_process()
    return _parse_batch(parser, depth, rows)


@collecting_rarely()
def _parse_batch(parser: Parser, depth: _Depth, rows: list[Row]) -> list[Row]:
    unseen = [row.text for row in rows if not row.tokens]
    analyses = iter(parser.language.analyse(unseen) if unseen else ())
    finished = []
    for row in rows:
        tokens = [Token(*each) for each in json.loads(row.tokens)] if row.tokens else next(analyses)
        try:
            meanings = list(map(_printed, parser.interpretations(row.text, tokens, *depth)))
        except GrammarError as error:
            meanings = [Meaning(row.text, error=str(error))]
        encoded = _encode([depth, list(map(_stored, meanings))])
        finished.append(row._replace(tokens=row.tokens or _encode(tokens), meaning=encoded))
    return finished


def _printed(parse: Parse) -> Meaning:
    return Meaning(
        parse.text,
        show(parse.type),
        str(parse.derivation),
        tuple(extract_facts(parse.type)),
        cost=parse.cost,
        conventions=parse.conventions,
        dependencies=dependencies(parse.type),
    )


def _stored(meaning: Meaning) -> list[object]:
    _, *fields, _, relations = meaning
    return [*fields, sorted(relations)]


def _encode(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _decode(text: str, readings: list[Any], depth: _Depth) -> Meaning:
    meanings = []
    for type_, derivation, facts, error, cost, conventions, relations in readings[: depth.readings]:
        restored = tuple([Fact(name, tuple([Entity(*e) for e in each])) for name, each in facts])
        fields = type_, derivation, restored, error, cost, tuple(conventions)
        meanings.append(Meaning(text, *fields, (), frozenset(map(Dependency._make, relations))))
    return meanings[0]._replace(others=tuple(meanings[1:]))
