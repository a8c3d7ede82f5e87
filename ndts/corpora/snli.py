"""SNLI (Bowman et al. 2015): English sentence pairs with entailment labels."""

import re
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

from ndts.corpora.files import GITHUB, CorpusFile
from ndts.corpora.problem_table import parse_problem_table
from ndts.corpora.table import read_table_text
from ndts.errors import InputError

_SOURCE = f"{GITHUB}/MJ-Jang/BECEL/f5bdd1196e46323e6ec3f4e651bcad78b1883b04/data/snli"
FILES = {
    split: CorpusFile(f"snli/{split}.tsv", sha256, f"{_SOURCE}/{name}.tsv")
    for split, name, sha256 in [
        ("dev", "validation", "dc3cdacf1cef526dccd5ca58fb195b66f249c9b15dff0d46ff0d4d138e1e1e4d"),
        ("test", "test", "c56822451475e7dccf12cd2e68676fa1ccb0ac8c8d9b751c01915003712bb202"),
    ]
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


def official_texts(path: str | Path) -> dict[str, str]:
    """By name, the files of `snli_1.0.zip` or of its folder, or one `.txt` or `.jsonl` of them."""
    path = Path(path).expanduser()
    if path.is_dir():
        names = _one_for_each_split([str(each) for each in path.rglob("snli_1.0_*")], path)
        return {name: read_table_text(name) for name in names}
    if path.suffix.lower() != ".zip":
        return {str(path): read_table_text(path)}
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
    return [
        Pair(" ".join(problem.premises), problem.hypothesis, problem.label)
        for problem in parse_problem_table(text, source, corpus="snli")
    ]
