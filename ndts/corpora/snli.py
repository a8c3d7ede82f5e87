"""SNLI (Bowman et al. 2015): English sentence pairs with entailment labels."""

import json
import re
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

from ndts.corpora.files import GITHUB, CorpusFile
from ndts.corpora.table import parse_table
from ndts.corpora.text import read_text
from ndts.errors import InputError

_SOURCE = f"{GITHUB}/MJ-Jang/BECEL/f5bdd1196e46323e6ec3f4e651bcad78b1883b04/data/snli"
FILES = {
    split: CorpusFile(f"snli/{split}.tsv", sha256, f"{_SOURCE}/{name}.tsv")
    for split, name, sha256 in [
        ("dev", "validation", "dc3cdacf1cef526dccd5ca58fb195b66f249c9b15dff0d46ff0d4d138e1e1e4d"),
        ("test", "test", "c56822451475e7dccf12cd2e68676fa1ccb0ac8c8d9b751c01915003712bb202"),
    ]
}
_COLUMNS = {"premise": ["sentence1"], "hypothesis": ["sentence2"], "label": ["gold_label"]}
_NAMES = ("entailment", "neutral", "contradiction")
_LABELS: dict[str, str | None] = {
    **{name: name for name in _NAMES},
    **{str(number): name for number, name in enumerate(_NAMES)},
    **dict.fromkeys(["-", "-1"]),
}
_OFFICIAL_NAME = re.compile(r"snli_1\.0_(dev|test|train)\.(txt|jsonl)")


class Pair(NamedTuple):
    premise: str
    hypothesis: str
    label: str | None  # `None` where the annotators did not agree


def pairs(split: str) -> list[Pair]:
    """The labelled pairs of `dev` or `test`, in file order."""
    if split not in FILES:
        raise InputError(f"SNLI has no split {split} here; choose {' or '.join(FILES)}")
    return parse_pairs(FILES[split].text(), FILES[split].name)


def sentences(split: str) -> list[str]:
    """The distinct sentences of a split, in file order."""
    return distinct_sentences(pairs(split))


def distinct_sentences(of: list[Pair]) -> list[str]:
    return list(dict.fromkeys(s for pair in of for s in (pair.premise, pair.hypothesis) if s))


def official_pairs(path: str | Path) -> list[Pair]:
    """The pairs of `snli_1.0.zip`, of its unpacked folder, or of one `.txt` or `.jsonl` in it."""
    return [pair for name, text in official_texts(path).items() for pair in parse_pairs(text, name)]


def official_texts(path: str | Path) -> dict[str, str]:
    """The content of each file that `official_pairs` reads, by its name."""
    path = Path(path).expanduser()
    if path.is_dir():
        names = _one_for_each_split([str(each) for each in path.rglob("snli_1.0_*")], path)
        return {name: read_text(name) for name in names}
    if path.suffix.lower() != ".zip":
        return {str(path): read_text(path)}
    try:
        with zipfile.ZipFile(path) as archive:
            names = _one_for_each_split(archive.namelist(), path)
            return {f"{path}/{name}": archive.read(name).decode("utf-8-sig") for name in names}
    except (OSError, UnicodeDecodeError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path}: cannot be read as SNLI's zip archive: {error}") from error


def _one_for_each_split(names: list[str], place: Path) -> list[str]:
    """The release has every split twice. `.txt`, which sorts last, is the smaller file."""
    matches = [(_OFFICIAL_NAME.fullmatch(Path(name).name), name) for name in sorted(names)]
    chosen = {match[1]: name for match, name in matches if match}
    if not chosen:
        raise InputError(f"{place}: holds no snli_1.0_dev, _test or _train file (.txt or .jsonl)")
    return [chosen[split] for split in sorted(chosen)]


def parse_pairs(text: str, source: str) -> list[Pair]:
    """The pairs of an official file, or of a table with `premise`, `hypothesis` and `label`."""
    if text.lstrip().startswith("{"):
        lines = enumerate(text.split("\n"), 1)
        return [_json_pair(line, f"{source}, line {n}") for n, line in lines if line.strip()]
    # The official tables quote nothing, and some of their sentences open with a quotation mark.
    quoted = "sentence1_binary_parse" not in text[:4096]
    return [
        _pair(cells["premise"], cells["hypothesis"], cells["label"], f"{source}, line {line}")
        for line, cells in parse_table(text, source, _COLUMNS, quoted=quoted)
    ]


def _json_pair(line: str, place: str) -> Pair:
    try:
        record = json.loads(line)
        premise, hypothesis = record["sentence1"].strip(), record["sentence2"].strip()
        label = str(record["gold_label"])
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(
            f"{place}: not a JSON object with the texts sentence1, sentence2 and gold_label"
        ) from error
    return _pair(premise, hypothesis, label, place)


def _pair(premise: str, hypothesis: str, label: str, place: str) -> Pair:
    if label.lower() not in _LABELS:
        raise InputError(f"{place}: the label is {label!r}; write {', '.join(_NAMES)} or -")
    return Pair(premise, hypothesis, _LABELS[label.lower()])
