"""From each `data=` of the classification task to facts, with a record of where they came from."""

import hashlib
import sys
from random import Random
from typing import Any, Literal, TypeVar

from ndts.corpora import starter, wnja
from ndts.corpora.fact_files import Statements, parse_facts, unprinted_lines
from ndts.corpora.table import read_table_text
from ndts.corpora.text import read_text
from ndts.errors import InputError

CorpusName = Literal["starter", "wnja", "text", "facts"]
_T = TypeVar("_T")


def load_statements(
    corpus: CorpusName,
    path: str | None,
    sample: int | None,
    seed: int,
    lexicon: str | None,
    encoding: str,
) -> tuple[Statements, dict[str, Any]]:
    """The facts of all distinct sentences, or of `sample` of them, drawn before any is parsed."""
    if corpus == "starter":
        print("Using the starter corpus; choose another with data=…", file=sys.stderr)
        text = "\n".join(starter.japanese_sentences()) + "\n"
    elif corpus == "wnja":
        text = "\n".join(wnja.examples())
    else:
        text = (read_table_text if corpus == "facts" else read_text)(path or "", encoding)
    record: dict[str, Any] = {
        "corpus": corpus,
        "path": path,
        "sha256": wnja.FILE.sha256 if corpus == "wnja" else _sha256(text),
    }
    source = path or corpus
    if not text.strip():
        raise InputError(f"{source} is empty")
    if corpus == "facts":
        sentences, roles = parse_facts(text, source)
        sentences = _sample(sentences, sample, seed)
        counts = {"sentences": len(sentences), "unprinted": unprinted_lines(text)}
        return Statements(sentences, roles), record | counts
    lines = dict.fromkeys(filter(None, map(str.strip, text.split("\n"))))
    statements, parsing = _parse(_sample(list(lines), sample, seed), source, lexicon)
    return statements, record | parsing


def _parse(
    sentences: list[str], source: str, lexicon: str | None
) -> tuple[Statements, dict[str, Any]]:
    from ndts.grammar import parse_corpus, version

    meanings = parse_corpus(sentences, "ja", lexicon)
    parsed = [list(meaning.facts) for meaning in meanings if meaning.error is None]
    if not parsed:
        raise InputError(f"{source}: no sentence parses; {meanings[0].text}: {meanings[0].error}")
    if failed := len(meanings) - len(parsed):
        print(
            f"{failed:,} of {len(meanings):,} sentences don't parse and are left out; "
            "`ndts parse` says why",
            file=sys.stderr,
        )
    record = {"grammar": version("ja", lexicon), "sentences": len(meanings), "parsed": len(parsed)}
    return Statements(parsed, roles=True), record


def _sample(items: list[_T], count: int | None, seed: int) -> list[_T]:
    return items if count is None or count >= len(items) else Random(seed).sample(items, count)


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
