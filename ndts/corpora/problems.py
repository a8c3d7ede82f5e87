"""Inference problems from a corpus name, a file, a folder or standard input."""

import re
from collections.abc import Mapping
from pathlib import Path

from ndts.corpora import jsick, sick, snli, suites
from ndts.corpora.labels import LABELS, NON_ENTAILMENT, agrees, label_names
from ndts.corpora.problem_table import Problem, parse_problem_table
from ndts.corpora.table import read_table_text
from ndts.corpora.text import UTF_8, read_text
from ndts.errors import InputError

__all__ = ["CORPORA", "LABELS", "NON_ENTAILMENT", "Problem", "agrees", "read_problems"]

_SPLITS = {"sick": sick.FILES, "jsick": jsick.FILES, "snli": snli.FILES}
CORPORA = (*[f"{name}:{split}" for name in _SPLITS for split in _SPLITS[name]], "fracas", "jsem")
_CORPUS_NAME = re.compile(r"(sick|jsick|snli|fracas|jsem)(:\w*)?", re.IGNORECASE)
_LANGUAGE_OF: Mapping[str | None, str] = {
    **dict.fromkeys(["sick", "snli", "breaking_nli", "med", "folio", "fracas"], "en"),
    **dict.fromkeys(["jsick", "jnli", "janli", "jamp", "jsem"], "ja"),
}


def read_problems(
    source: str | Path,
    encoding: str = UTF_8,
    labels: str | Mapping[str, str] | None = None,
    formulas: bool = False,
) -> tuple[list[Problem], str | None]:
    """The problems in input order, and their language if they are of a known corpus.

    A file is recognised by its content. One that is named like a corpus is written `./fracas`.
    `labels` says what a table's own labels mean, as in `1=entailment,0=non-entailment`. With
    `formulas`, a table that has both, as FOLIO's does, gives its formulas and not its sentences.
    """
    if isinstance(source, str) and _CORPUS_NAME.fullmatch(source):
        problems = _corpus(source.lower())
    elif source != "-" and Path(source).is_dir():
        problems = _folder(Path(source), encoding)
    elif (text := read_table_text(source, encoding)).lstrip().startswith("<"):
        problems = suites.parse_suite(text, str(source))
    else:
        names = label_names(labels) if labels else None
        problems = parse_problem_table(text, str(source), names, formulas)
    if not problems:
        raise InputError(f"{source}: holds no problem")
    languages = {_LANGUAGE_OF.get(problem.corpus) for problem in problems}
    return problems, languages.pop() if len(languages) == 1 else None


def _corpus(name: str) -> list[Problem]:
    if name not in CORPORA:
        raise InputError(f"there is no corpus {name}; choose one of {', '.join(CORPORA)}")
    corpus, _, split = name.partition(":")
    if corpus in _SPLITS:
        file = _SPLITS[corpus][split]
        return parse_problem_table(file.text(), file.name, corpus=corpus)
    files = suites.JSEM if corpus == "jsem" else [suites.FRACAS]
    return [problem for file in files for problem in suites.parse_suite(file.text(), file.name)]


def _folder(folder: Path, encoding: str) -> list[Problem]:
    files = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".xml")
    if not files:
        raise InputError(f"{folder}: the folder holds no XML file; name one file in it")
    parsed = (suites.parse_suite(read_text(path, encoding), str(path)) for path in files)
    return [problem for problems in parsed for problem in problems]
