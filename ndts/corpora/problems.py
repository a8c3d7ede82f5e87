"""Inference problems from a corpus name, a file, a folder or standard input."""

import re
from collections.abc import Iterable
from pathlib import Path

from ndts.corpora import jsick, sick, snli, suites
from ndts.corpora.problem_table import LABELS, Problem, parse_problem_table, single_spaced
from ndts.corpora.text import read_text
from ndts.errors import InputError

__all__ = ["CORPORA", "LABELS", "Problem", "read_problems"]

CORPORA = (
    *[f"sick:{split}" for split in sick.FILES],
    *[f"jsick:{split}" for split in jsick.FILES],
    *[f"snli:{split}" for split in snli.FILES],
    "fracas",
    "jsem",
)
_CORPUS_NAME = re.compile(r"(sick|jsick|snli|fracas|jsem)(:\w*)?", re.IGNORECASE)
# Columns that only one corpus has.
_COLUMN_OF = {"ja": re.compile("sentence.?a.?ja"), "en": re.compile("entailment.?judgment")}


def read_problems(source: str | Path) -> tuple[list[Problem], str | None]:
    """The problems in input order, and their language if the source tells it.

    A file is recognised by its content. One that is named like a corpus is written `./fracas`.
    """
    if isinstance(source, str) and _CORPUS_NAME.fullmatch(source):
        return _corpus(source.lower())
    if source != "-" and Path(source).is_dir():
        files = sorted(path for path in Path(source).iterdir() if path.suffix.lower() == ".xml")
        if not files:
            raise InputError(f"{source}: the folder holds no XML file; name one file in it")
        return _suites((read_text(path), str(path)) for path in files)
    problems, lang = _parse(read_text(source), str(source))
    if not problems:
        raise InputError(f"{source}: holds no problem")
    return problems, lang


def _corpus(name: str) -> tuple[list[Problem], str | None]:
    if name not in CORPORA:
        raise InputError(f"there is no corpus {name}; choose one of {', '.join(CORPORA)}")
    corpus, _, split = name.partition(":")
    if corpus == "sick":
        return sick.pairs(split), "en"
    if corpus == "jsick":
        return jsick.pairs(split), "ja"
    if corpus == "snli":
        return _numbered(snli.pairs(split)), "en"
    files = suites.JSEM if corpus == "jsem" else [suites.FRACAS]
    return _suites((file.text(), file.name) for file in files)


def _parse(text: str, source: str) -> tuple[list[Problem], str | None]:
    opening = text[:4096].lstrip().casefold()
    if opening.startswith("<"):
        return suites.parse_suite(text, source)
    if opening.startswith("{") or "sentence1_binary_parse" in opening:
        return _numbered(snli.parse_pairs(text, source)), "en"
    lang = next((lang for lang, column in _COLUMN_OF.items() if column.search(opening)), None)
    return parse_problem_table(text, source), lang


def _suites(files: Iterable[tuple[str, str]]) -> tuple[list[Problem], str | None]:
    parsed = [suites.parse_suite(text, source) for text, source in files]
    languages = {lang for _, lang in parsed}
    problems = [problem for part, _ in parsed for problem in part]
    return problems, languages.pop() if len(languages) == 1 else None


def _numbered(pairs: list[snli.Pair]) -> list[Problem]:
    return [
        Problem(str(number), (single_spaced(premise),), single_spaced(hypothesis), label)
        for number, (premise, hypothesis, label) in enumerate(pairs, 1)
    ]
